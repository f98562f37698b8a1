"""The application: routes, error handling, and the room service's life span."""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from sqlalchemy import Engine
from starlette.exceptions import HTTPException

from app.api import assets, openapi, operating, rest_decks, rest_rooms, rest_words, sockets
from app.api.guard import Guard
from app.api.pages import decks, front, live, recap, room
from app.api.pages.templating import page
from app.api.problems import problem_for
from app.api.root_path import UnderRootPath
from app.api.throttle import Throttle
from app.engine.refusals import Refusal
from app.rooms.running import running_rooms
from app.settings import Settings
from app.store.database import open_database
from app.store.writer import StoreDown

API = "/api/v1"


def create_app(settings: Settings | None = None, engine: Engine | None = None) -> FastAPI:
    """Without arguments, it takes its settings from the environment, and opens the database itself."""
    settings = settings or Settings()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with ExitStack() as stack:
            async with running_rooms(
                engine or stack.enter_context(open_database(settings.database)), settings
            ) as rooms:
                app.state.rooms = rooms
                yield

    app = FastAPI(
        title="Whatsit",
        version=version("whatsit"),
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        strict_content_type=False,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.throttle = Throttle(settings.rate_limits)
    app.add_middleware(
        sockets.Sockets,
        routes={f"{API}/rooms/{{code}}/socket": sockets.room_socket, "/r/{code}/live": live.page_socket},
    )
    app.add_middleware(Guard, public_url=settings.public_url)
    if settings.root_path:
        app.add_middleware(UnderRootPath, root_path=settings.root_path)
    for error in (Refusal, StoreDown, RequestValidationError, HTTPException):
        app.add_exception_handler(error, _refuse)
    for router in (rest_rooms.router, rest_words.router, rest_decks.router):
        app.include_router(router, prefix=API)
    for router in (
        live.router,
        recap.router,
        room.router,
        front.router,
        decks.router,
        assets.router,
        operating.router,
    ):
        app.include_router(router)
    openapi.describe(app)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    problem = problem_for(error, request)
    if "text/html" in request.headers.get("accept", "") and f"{API}/" not in request.url.path:
        return page(request, "problem.html", {"problem": problem}, problem.status)
    return problem.response(error.headers if isinstance(error, HTTPException) else None)
