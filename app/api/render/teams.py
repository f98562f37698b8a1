"""The fragments for being in a team, joining one, and as the host, making them."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render.fragments import Fragment, fragment
from app.api.render.page import AnyPage, Player
from app.engine.registry import GAMES

COSY = 4
"""The audience is dealt in with the same tap, if no team then has more people than this."""


def fragments(page: AnyPage) -> Iterator[Fragment]:
    you, status = page.you, page.room.status
    if you and you.members and status == "playing":
        yield Picks(tuple([(page.name_of(pick.person), pick.move) for pick in page.live.picks]))
    elif you and you.members and status == "lobby":
        yield Mates(_names(page, you))
    if page.is_host and status == "lobby":
        yield _tools(page)
    if "menu" in page.sheets and page.device.screen == "phone":
        open = tuple([page.seats[id] for id in page.offered("ask_to_join")])
        yield Menu(_names(page, you) if you and you.members else (), page.seat_can("leave_team"), open)


def _names(page: AnyPage, seat: Player) -> tuple[str, ...]:
    return tuple([person.name for person in page.people_at(seat)])


def _tools(page: AnyPage) -> Fragment:
    seats, ways = GAMES[page.room.game].seats, page.offered("make_teams", "audience")
    seat_them = None in page.offered("give_seat")
    if False in ways:
        return Tools(seats, True in ways and len(page.roster.present) <= COSY * seats, False, False)
    return Tools(None, True in ways, seat_them, "split_teams" in page.can)


@fragment("room/team/picks")
class Picks(NamedTuple):
    picks: tuple[tuple[str, str], ...]
    """A team-mate's name, and their move as JSON."""


@fragment("room/team/mates")
class Mates(NamedTuple):
    names: tuple[str, ...]


@fragment("room/team/menu")
class Menu(NamedTuple):
    names: tuple[str, ...]
    may_leave: bool
    open: tuple[Player, ...]


@fragment("lobby/teams")
class Tools(NamedTuple):
    needed: int | None
    """How many teams, if there are too many players."""
    with_audience: bool
    may_seat_audience: bool
    may_split: bool
