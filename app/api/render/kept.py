"""The fragments of a room's past: its tally of wins, and keeping it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from app.api.render.fragments import Fragment, fragment
from app.api.render.page import AnyPage, ScreenKind
from app.engine.core.values import PersonId
from app.engine.room.roster import Person
from app.engine.room.views import SharedView


class Wins(NamedTuple):
    name: str
    wins: int


def winners(room: SharedView, people: Mapping[PersonId, Person]) -> tuple[Wins, ...]:
    """The most wins first."""
    found = [
        Wins(people[id].name, wins)
        for id, wins in room.tally.items()
        if not (people[id].bot and people[id].absence)
    ]
    return tuple(sorted(found, key=lambda each: -each.wins))


def fragments(page: AnyPage) -> Iterator[Fragment]:
    room = page.room
    if room.status == "lobby" and (room.tally or room.name):
        has_gallery = room.game_number > 0 and page.may("see_the_past")
        yield Tally(room.code, room.name, winners(room, page.roster.people), has_gallery, page.device.screen)
    if "send_home" in page.can and (
        absent := tuple(id for id in page.offered("send_home", "players") if id not in page.connected)
    ):
        yield NotHere(absent, tuple(page.name_of(id) for id in absent))
    if (person := page.roster.find(page.viewer)) and "absent" in page.roles and not person.asks:
        wins = room.tally.get(person.id, 0)
        yield WelcomeBack(room.code, person.name, wins, page.seat_can("back"), person.absence == "left")
    if "keep" in page.sheets and "keep" in page.can:
        yield Keep(room.name)


@fragment("kept/tally")
class Tally(NamedTuple):
    code: str
    name: str | None
    winners: tuple[Wins, ...]
    has_gallery: bool
    screen: ScreenKind


@fragment("kept/not-here")
class NotHere(NamedTuple):
    ids: tuple[PersonId, ...]
    names: tuple[str, ...]


@fragment("kept/welcome")
class WelcomeBack(NamedTuple):
    code: str
    name: str
    wins: int
    may_come_back: bool
    has_left: bool


@fragment("kept/keep")
class Keep(NamedTuple):
    name: str | None
