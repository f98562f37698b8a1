"""The fragments of the host's tools. They show what this host may do, and nothing else."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render.fragments import Fragment, fragment
from app.api.render.page import AnyPage, Player
from app.engine.room.published import Member
from app.engine.room.room import Status


class Say(NamedTuple):
    """Whom each of these moves may be about."""

    add_bot: frozenset[str | None]
    give_seat: frozenset[str | None]
    kick: frozenset[str]
    let_back: frozenset[str]
    pass_host: frozenset[str | None]
    rename: frozenset[str]
    forget: frozenset[str]

    @classmethod
    def of(cls, page: AnyPage) -> "Say":
        return cls(*(frozenset(page.offered(move)) for move in cls._fields))


def fragments(page: AnyPage) -> Iterator[Fragment]:
    if "host-tools" in page.sheets:
        yield from _tools(page)
    if (id := page.sheets.get("rename")) and id in page.offered("rename"):
        yield Renaming(id, page.name_of(id))


def _tools(page: AnyPage) -> Iterator[Fragment]:
    room, say = page.room, Say.of(page)
    teams = tuple([(seat, page.people_at(seat)) for seat in page.players])
    absent = [
        (Member(id=id, name=each.name), each.absence)
        for id, each in page.roster.people.items()
        if each.absence
    ]
    kept, stands_in = room.name is not None, "host" not in page.roles
    yield HostTools(room.game, room.status, room.locked, room.reactions, page.can, kept, stands_in)
    yield People(teams, say, room.status, room.host, page.host_seat, page.viewer, page.live.online)
    if absent:
        yield Absentees(tuple(reversed(absent)), say, not room.free_seats)
    if room.waiting_for:
        yield HoldUp(room.game, tuple(page.seats[id] for id in room.waiting_for), page.live.online)


@fragment("room/host-tools")
class HostTools(NamedTuple):
    game: str
    status: Status
    locked: bool
    reactions: bool
    can: frozenset[str]
    kept: bool
    stands_in: bool


@fragment("room/people")
class People(NamedTuple):
    teams: tuple[tuple[Player, tuple[Member, ...]], ...]
    say: Say
    status: Status
    host: str | None
    host_seat: str | None
    viewer: str | None
    online: frozenset[str]


@fragment("room/absent")
class Absentees(NamedTuple):
    people: tuple[tuple[Member, str], ...]
    """Each with why."""
    say: Say
    full: bool


@fragment("room/rename")
class Renaming(NamedTuple):
    id: str
    name: str


@fragment("room/hold-up")
class HoldUp(NamedTuple):
    game: str
    waiting_for: tuple[Player, ...]
    online: frozenset[str]
