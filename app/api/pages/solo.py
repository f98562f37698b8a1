"""Try it alone: a practice game against two bots, and what a browser carries from one such game to the next."""

from collections.abc import Sequence

from fastapi import APIRouter, Request, Response

from app.api.http.caller import rooms_of
from app.api.http.languages import catalogue, language_of
from app.api.pages import cookies
from app.api.pages.live import SeatCaller
from app.api.pages.room import lead_to, seat_address
from app.engine.core.game import BotLevel
from app.engine.core.text import _
from app.engine.registry import COMPONENTS, GAMES, GameId
from app.engine.room import lobby, moves
from app.engine.room.state import HOST, Room
from app.rooms import seating
from app.rooms.tokens import key_of

BOTS: tuple[BotLevel, ...] = ("easy", "easy")

router = APIRouter(include_in_schema=False)


async def open_solo(request: Request, game: GameId, earlier: Sequence[Room]) -> Response:
    """The visitor is seated as the host, and the game starts."""
    rooms, language = rooms_of(request), language_of(request)
    options = {"language": language, **GAMES[game].lobby.solo_options}
    code, host_token = await rooms.create(game, options, [_carried(request, game), *earlier])
    player, token = await seating.join(rooms, code, catalogue(language).gettext(_("Guest")), as_host=True)
    bots = [moves.AddBot(level=level) for level in BOTS]
    for move in (*bots, moves.Start(wait_for_demonstration=True)):
        snapshot, _aside = await rooms.move(code, key_of(host_token), move)
    response = lead_to(request, seat_address(request, code, player))
    await cookies.keep(request, response, code, HOST, host_token)
    await cookies.keep(request, response, code, player, token)
    return _carrying(request, response, snapshot.room)


@router.post("/r/{code}/carry")
async def carry(request: Request, caller: SeatCaller) -> Response:
    """A page asks at each step of a practice game, because the room may be gone by the browser's next visit."""
    return _carrying(request, Response(status_code=204), (await caller.latest()).room)


def _carried(request: Request, game: GameId) -> Room:
    """An earlier room that holds just what the cookies do."""
    unpacked = {name: each.unpack(cookies.carried(request, name)) for name, each in COMPONENTS.items()}
    memories = {name: memory for name, memory in unpacked.items() if memory}
    return lobby.open_room("", game, {}).but(memories=memories)


def _carrying(request: Request, response: Response, room: Room) -> Response:
    memories = lobby.open_room("", room.game, {}, after=[_carried(request, room.game), room]).memories
    for name, memory in memories.items():
        if packed := COMPONENTS[name].pack(memory):
            cookies.carry(request, response, name, packed)
    return response
