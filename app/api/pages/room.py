"""A room's pages: the door, a phone, and the table screen."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse
from markupsafe import Markup
from pydantic import Field

from app.api import models
from app.api.assets import build
from app.api.pages import cookies
from app.api.pages.live import ScreenKind, open_screen, stamp_of
from app.api.pages.templating import page
from app.api.problems import Problem, problem_for
from app.api.visit import Visit, count, rooms_of, visit
from app.engine.room.seats import can_seat
from app.engine.room.state import HOST, Actor
from app.rooms import seating
from app.rooms.codes import read_code
from app.rooms.errors import Unauthorised
from app.rooms.keys import key_of, new_token
from app.rooms.moment import Moment, now

router = APIRouter(prefix="/r/{code}", include_in_schema=False)


class Handover(models.Request):
    """From the fragment of a link, which is never logged nor sent as a Referer."""

    seat_pass: str | None = Field(default=None, max_length=200)
    claim_id: str | None = Field(default=None, min_length=16, max_length=200)
    token: str = Field(default="", max_length=200)


def room_address(request: Request, code: str) -> str:
    return f"{rooms_of(request).settings.root_path}/r/{code}"


def seat_address(request: Request, code: str, actor: Actor) -> str:
    room = room_address(request, code)
    return f"{room}/table" if actor == HOST else f"{room}?seat={actor}"


def lead_to(request: Request, address: str) -> Response:
    """The answer to a form. A page's script cannot read a redirect, so it asks for JSON."""
    if "application/json" in request.headers.get("accept", ""):
        return JSONResponse({"url": address})
    return RedirectResponse(address, 303)


def seats_held(request: Request, moment: Moment) -> list[Actor]:
    return [
        actor
        for (code, actor), token in cookies.held(request).items()
        if code == moment.room.code and moment.keyring.holders.get(key_of(token)) == actor
    ]


@router.get("")
async def phone(request: Request, code: str, seat: str | None = None) -> Response:
    if seat is None:
        return await _door(request, code)
    try:
        return await _live_page(request, await cookies.seat_visit(request, code, seat), "phone")
    except Unauthorised as refusal:
        had_it = (read_code(code), seat) in cookies.held(request)
        return await _door(
            request, code, seat_moved=had_it, problem=None if had_it else problem_for(refusal, request)
        )


@router.get("/table")
async def table(request: Request, code: str) -> Response:
    try:
        visitor = await cookies.seat_visit(request, code, HOST)
    except Unauthorised:
        visitor = await visit(request, code, None)
    return await _live_page(request, visitor, "table")


@router.post("")
async def join(
    request: Request,
    code: str,
    join_id: Annotated[str, Form(min_length=16, max_length=200)],
    name: Annotated[str, Form()] = "",
) -> Response:
    visitor = await visit(request, code, None)
    count(request, "join")
    cookies.require(request)
    as_host = HOST in seats_held(request, await visitor.latest())
    player, token = await seating.join(
        visitor.rooms, visitor.code, name, f"{join_id} {name}", as_host=as_host
    )
    response = lead_to(request, seat_address(request, visitor.code, player))
    cookies.keep(request, response, visitor.code, player, token)
    return response


@router.post("/handover")
async def take_seat(request: Request, code: str, body: Handover) -> Response:
    count(request, "join")
    cookies.require(request)
    token = body.token
    if body.seat_pass is not None:
        visitor = await visit(request, code, None)
        _, token = await seating.claim(visitor.rooms, visitor.code, body.seat_pass, body.claim_id)
    visitor = await visit(request, code, token)
    assert visitor.actor is not None
    response = JSONResponse({"url": seat_address(request, visitor.code, visitor.actor)})
    cookies.keep(request, response, visitor.code, visitor.actor, token)
    return response


async def _door(
    request: Request, code: str, *, problem: Problem | None = None, seat_moved: bool = False
) -> Response:
    moment = await (await visit(request, code, None)).latest()
    held = seats_held(request, moment)
    shared = moment.shared
    values = {
        "room": shared,
        "my_seats": [seat for seat in shared.players + shared.removed if seat.id in held],
        "hosting": HOST in held,
        "has_room": can_seat(moment.room),
        "join_id": new_token(),
        "problem": problem,
        "seat_moved": seat_moved,
    }
    return cookies.probe(request, page(request, "door.html", values))


async def _live_page(request: Request, visitor: Visit, screen: ScreenKind) -> Response:
    moment = await visitor.latest()
    online = visitor.rooms.hub.online(visitor.code) | ({visitor.actor} if visitor.actor else set())
    values = {
        "code": visitor.code,
        "screen": screen,
        "seat": visitor.actor or cookies.WATCHING,
        "version": moment.room.version,
        "step": moment.room.step,
        "stamp": stamp_of(moment, online),
        "now": now(),
        "build": build(),
        "content": Markup(open_screen(visitor, screen).whole(moment, online)),
    }
    return cookies.probe(request, page(request, "room.html", values))
