"""For whoever runs the server."""

from typing import Literal

from fastapi import APIRouter, HTTPException, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel

from app.api.http.caller import is_tunnelled, rooms_of
from app.api.http.problems import documented

router = APIRouter(tags=["operating"])


class Health(BaseModel):
    status: Literal["ok"]


@router.get("/healthz", responses=documented(503))
async def check_health(request: Request) -> Health:
    """Whether the database takes a write, as a move needs it to."""
    await rooms_of(request).health.check()
    return Health(status="ok")


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def read_metrics(request: Request) -> Response:
    """This process's totals, for Prometheus."""
    if is_tunnelled(request):
        raise HTTPException(404)
    return Response(generate_latest(rooms_of(request).metrics.registry), media_type=CONTENT_TYPE_LATEST)
