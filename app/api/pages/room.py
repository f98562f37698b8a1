"""A room's pages: the door, a phone, and the table screen."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse
from markupsafe import Markup
from pydantic import Field

from app.api.http.assets import build
from app.api.http.caller import Caller, count, identify, rooms_of
from app.api.http.problems import Problem, problem_for
from app.api.pages import cookies
from app.api.pages.live import open_screen, stamp_of
from app.api.render.page import ScreenKind
from app.api.render.templating import page
from app.api.rest import models
from app.engine.room.seats import can_seat
from app.engine.room.state import HOST, Actor
from app.rooms import seating
from app.rooms.codes import read_code
from app.rooms.errors import Unauthorised
from app.rooms.fanout.hub import Live
from app.rooms.snapshot import Snapshot, now
from app.rooms.tokens import key_of, new_token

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


def seats_held(request: Request, snapshot: Snapshot) -> list[Actor]:
    return [
        actor
        for (code, actor), token in cookies.held(request).items()
        if code == snapshot.room.code and snapshot.keyring.holders.get(key_of(token)) == actor
    ]


@router.get("")
async def phone(request: Request, code: str, seat: str | None = None) -> Response:
    if seat is None:
        return await _door(request, code)
    try:
        return await _live_page(request, await cookies.seat_caller(request, code, seat), "phone")
    except Unauthorised as refusal:
        had_it = (read_code(code), seat) in cookies.held(request)
        return await _door(
            request, code, seat_moved=had_it, problem=None if had_it else problem_for(refusal, request)
        )


@router.get("/table")
async def table(request: Request, code: str) -> Response:
    try:
        caller = await cookies.seat_caller(request, code, HOST)
    except Unauthorised:
        caller = await identify(request, code, None)
    return await _live_page(request, caller, "table")


@router.post("")
async def join(
    request: Request,
    code: str,
    join_id: Annotated[str, Form(min_length=16, max_length=200)],
    name: Annotated[str, Form()] = "",
) -> Response:
    caller = await identify(request, code, None)
    count(request, "join")
    cookies.require(request)
    as_host = HOST in seats_held(request, await caller.latest())
    player, token = await seating.join(caller.rooms, caller.code, name, f"{join_id} {name}", as_host=as_host)
    response = lead_to(request, seat_address(request, caller.code, player))
    cookies.keep(request, response, caller.code, player, token)
    return response


@router.post("/handover")
async def take_seat(request: Request, code: str, body: Handover) -> Response:
    count(request, "join")
    cookies.require(request)
    token = body.token
    if body.seat_pass is not None:
        caller = await identify(request, code, None)
        _, token = await seating.claim(caller.rooms, caller.code, body.seat_pass, body.claim_id)
    caller = await identify(request, code, token)
    assert caller.actor is not None
    response = JSONResponse({"url": seat_address(request, caller.code, caller.actor)})
    cookies.keep(request, response, caller.code, caller.actor, token)
    return response


async def _door(
    request: Request, code: str, *, problem: Problem | None = None, seat_moved: bool = False
) -> Response:
    snapshot = await (await identify(request, code, None)).latest()
    held = seats_held(request, snapshot)
    shared = snapshot.shared
    values = {
        "room": shared,
        "my_seats": [seat for seat in shared.players + shared.removed if seat.id in held],
        "hosting": HOST in held,
        "has_room": can_seat(snapshot.room),
        "join_id": new_token(),
        "problem": problem,
        "seat_moved": seat_moved,
    }
    return cookies.probe(request, page(request, "door.html", values))


async def _live_page(request: Request, caller: Caller, screen: ScreenKind) -> Response:
    snapshot = await caller.latest()
    # The page is about to connect. It has missed the reactions that are in the air.
    live = Live(caller.rooms.hub.online(caller.code) | ({caller.actor} if caller.actor else set()))
    values = {
        "code": caller.code,
        "screen": screen,
        "seat": caller.actor or cookies.WATCHING,
        "version": snapshot.room.version,
        "step": snapshot.room.step,
        "stamp": stamp_of(snapshot, live, screen),
        "now": now(),
        "build": build(),
        "content": Markup(open_screen(caller, screen).whole(snapshot, live)),
    }
    return cookies.probe(request, page(request, "room.html", values))
