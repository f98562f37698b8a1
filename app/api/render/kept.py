"""The fragments of a room's past: its tally of wins, and keeping it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from app.api.render.fragments import Fragment, fragment
from app.api.render.page import AnyPage, ScreenKind
from app.engine.core.values import PlayerId
from app.engine.room.views import SharedView


class Wins(NamedTuple):
    name: str
    wins: int


def winners(room: SharedView, present: Mapping[PlayerId, str]) -> tuple[Wins, ...]:
    """The most wins first."""
    names = {**{seat.id: seat.name for seat in room.removed if seat.person}, **room.regulars, **present}
    found = [Wins(names[id], wins) for id, wins in room.tally.items() if id in names]
    return tuple(sorted(found, key=lambda each: -each.wins))


def fragments(page: AnyPage) -> Iterator[Fragment]:
    room = page.room
    if room.status == "lobby" and (room.tally or room.name):
        yield Tally(
            room.code, room.name, winners(room, page.crowd.names), room.game_number, page.device.screen
        )
    if "send_home" in page.can and (
        absent := tuple(id for id in page.offered("send_home", "players") if id not in page.connected)
    ):
        yield NotHere(absent, tuple(page.crowd.names[id] for id in absent))
    if page.viewer in room.regulars:
        may_come_back = any(offer.type == "back" for offer in page.own.seat_offers)
        yield WelcomeBack(
            room.code, room.regulars[page.viewer], room.tally.get(page.viewer, 0), may_come_back
        )
    if "keep" in page.sheets and "keep" in page.can:
        yield Keep(room.name)


@fragment("kept/tally")
class Tally(NamedTuple):
    code: str
    name: str | None
    winners: tuple[Wins, ...]
    played: int
    screen: ScreenKind


@fragment("kept/not-here")
class NotHere(NamedTuple):
    ids: tuple[PlayerId, ...]
    names: tuple[str, ...]


@fragment("kept/welcome")
class WelcomeBack(NamedTuple):
    code: str
    name: str
    wins: int
    may_come_back: bool


@fragment("kept/keep")
class Keep(NamedTuple):
    name: str | None
