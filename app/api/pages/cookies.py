"""A browser holds one cookie for each of its seats, so each tab can be a different player."""

import re
from contextlib import suppress
from typing import Annotated, cast

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from app.api.http.caller import Caller, identify, rooms_of
from app.api.pages import ledger
from app.engine.core.refusals import Forbidden
from app.engine.core.text import _
from app.engine.room import powers
from app.engine.room.roster import Actor
from app.rooms.codes import read_code
from app.rooms.errors import NotFound, Unauthorised, Unavailable
from app.rooms.snapshot import Snapshot
from app.rooms.tokens import key_of
from app.store import queries

MAX_SEATS = 40
"""This server's, in one browser. Past it the oldest are forgotten, to keep requests small. Kept rooms go last."""
DAYS = 400
"""The longest that browsers keep a cookie. Any room may come to be kept."""
WATCHING = "none"
"""The `seat` of a tab that only watches."""
PROBE = "whatsit_cookies"
"""It holds nothing. That it comes back shows that the browser keeps cookies."""
CHOICES = tuple(
    f"whatsit_{name}"
    for name in (
        "language",
        "tv",
        "address",
        "theme",
        "muted",
        "music",
        "speech",
        "phone_music",
        "phone_speech",
    )
)
"""What a device chooses for itself, in `js/choices.js`."""
_CHOSEN = re.compile(r"[0-9A-Za-z.:]{1,45}")
_NAME = re.compile(r"whatsit_([A-Z]{4,8})_(host|p\d{1,9})")


def held(connection: HTTPConnection) -> dict[tuple[str, Actor], str]:
    """The tokens that this browser has, by room and seat, oldest first."""
    found = ((_NAME.fullmatch(name), token) for name, token in connection.cookies.items())
    return {(name[1], cast(Actor, name[2])): token for name, token in found if name}


async def held_here(request: Request) -> dict[tuple[str, Actor], str]:
    """Without another Whatsit's. Looking for those is no guess at a code, since only the right token finds one."""
    codes, found = ledger.read(request, "rooms"), {}
    for (code, actor), token in held(request).items():
        with suppress(NotFound, Unavailable):
            if code in codes or key_of(token) in (await rooms_of(request).read(code)).keyring.holders:
                found[code, actor] = token
    return found


def working(connection: HTTPConnection, snapshot: Snapshot) -> dict[Actor, str]:
    """Those of them that still work in this room, by who they are now."""
    holders = snapshot.keyring.holders
    tokens = (token for (code, _actor), token in held(connection).items() if code == snapshot.room.code)
    return {holders[key_of(token)]: token for token in tokens if key_of(token) in holders}


def probe(request: Request, response: Response) -> Response:
    """For a page that leads to a request that will `require` cookies. It renews the device's choices too."""
    _set(request, response, PROBE, "kept")
    for name in CHOICES:
        renew_choice(request, response, name)
    return response


def renew_choice(request: Request, response: Response, name: str) -> None:
    """Safari drops a cookie that a script has set after seven days, but not once the server has set it again."""
    if name in CHOICES and _CHOSEN.fullmatch(value := request.cookies.get(name, "")):
        _set(request, response, name, value)


def require(request: Request) -> None:
    """Comes before a seat, a room or a pass is used up for a cookie: if it were dropped, nobody would hold them."""
    is_a_browser = "origin" in request.headers  # A script can read its token from the reply.
    if is_a_browser and PROBE not in request.cookies:
        message = _("Whatsit needs cookies to keep your seat. Allow them for this site, and reload the page.")
        raise Forbidden("cookies_needed", message)


async def keep(request: Request, response: Response, code: str, actor: Actor, token: str) -> None:
    """In place of any cookie that has this token for someone else."""
    seats = held(request)
    old = [seat for seat, other in seats.items() if other == token and seat != (code, actor)]
    codes = ledger.read(request, "rooms")
    own = [seat for seat in seats if seat[0] in codes]
    if not old and (too_many := len(own) + 1 - MAX_SEATS) > 0:
        kept = await rooms_of(request).store.read(queries.kept_rooms())
        old = sorted(own, key=lambda seat: seat[0] in kept)[:too_many]
    for seat in old:
        forget(request, response, *seat)
    _set(request, response, f"whatsit_{code}_{actor}", token)
    listed = ledger.adding(request, "rooms", code, (held_in for held_in, _actor in seats))
    _set(request, response, ledger.name(request, "rooms"), listed)


def renew(request: Request, response: Response, code: str) -> None:
    """A kept room outlasts any cookie, unless each visit sets it again."""
    for (held_in, actor), token in held(request).items():
        if held_in == code:
            _set(request, response, f"whatsit_{code}_{actor}", token)


def carried(connection: HTTPConnection, name: str) -> str:
    return connection.cookies.get(f"whatsit_{name}", "")


def carry(request: Request, response: Response, name: str, text: str) -> None:
    _set(request, response, f"whatsit_{name}", text)


def gallery_key(caller: Caller) -> str:
    """A browser keeps it from the gallery's link, for the photos and the other pages."""
    return carried(caller.connection, f"{caller.code}_gallery")


def _set(request: Request, response: Response, name: str, value: str) -> None:
    settings = rooms_of(request).settings
    response.set_cookie(
        name,
        value,
        max_age=DAYS * 86_400,
        path=f"{settings.root_path}/",
        secure=request.url.is_secure,
        httponly=name not in CHOICES,
        samesite="lax",
    )


def forget(request: Request, response: Response, code: str, actor: str) -> None:
    response.delete_cookie(f"whatsit_{code}_{actor}", path=f"{rooms_of(request).settings.root_path}/")


async def seat_caller(connection: HTTPConnection, code: str, seat: str = WATCHING) -> Caller:
    """The tab's address says which of this browser's seats it is."""
    if seat == WATCHING:
        return await identify(connection, code, None)
    token = held(connection).get((read_code(code), cast(Actor, seat)))
    if token is None:
        raise Unauthorised("wrong_token", _("This browser does not hold that seat."))
    return await identify(connection, code, token)


async def any_caller(connection: HTTPConnection, code: str) -> Caller:
    """For a page that is no one seat's: whichever of this browser's people may do most."""
    nobody = await identify(connection, code, None)
    snapshot = await nobody.latest()
    tokens = working(connection, snapshot)

    def rank(actor: Actor) -> list[bool]:
        roles = powers.roles(snapshot.room, actor)
        return ["owner" in roles, "host" in roles, "insider" in roles, bool(roles & powers.HERE)]

    return await identify(connection, code, tokens[max(tokens, key=rank)]) if tokens else nobody


AnyCaller = Annotated[Caller, Depends(any_caller)]
