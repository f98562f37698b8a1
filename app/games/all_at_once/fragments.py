"""The fragments of All at Once, each with the slice of a view that its template shows."""

from typing import NamedTuple

from app.api.render.fragments import fragment
from app.api.render.page import Player, Seats
from app.engine.core.result import Standing
from app.engine.core.values import SeatId
from app.engine.games.all_at_once.options import AllAtOnceOptions
from app.engine.games.all_at_once.pair import PairScore
from app.engine.games.all_at_once.views import Together
from app.stage.fragments import Picture


class Progress(NamedTuple):
    heat: int
    heats: int
    showing: int | None
    scenes: int | None


class Tile(NamedTuple):
    """A scene that has been revealed, with its answer."""

    builder: Player
    answer: str
    picture: Picture


class Favourites(NamedTuple):
    heat: int
    votes: int
    tiles: tuple[Tile, ...]


@fragment("all-at-once/lobby")
class LobbyRules(NamedTuple):
    options: AllAtOnceOptions
    heats: int
    minutes: int
    together: bool
    best: PairScore | None
    cards_written: int
    bots: bool


@fragment("all-at-once/aside")
class Aside(NamedTuple):
    pass


@fragment("all-at-once/options")
class Options(NamedTuple):
    options: AllAtOnceOptions


@fragment("all-at-once/howto")
class HowTo(NamedTuple):
    pass


@fragment("all-at-once/host")
class HostButtons(NamedTuple):
    pass


@fragment("all-at-once/skip")
class SkipNote(NamedTuple):
    phase: str


@fragment("all-at-once/standings")
class Standings(NamedTuple):
    standings: tuple[Standing, ...]
    seats: Seats
    together: Together | None
    me: SeatId | None = None
    gains: tuple[tuple[SeatId, int], ...] = ()
    builders: tuple[SeatId, ...] = ()
    """While scenes are being built."""
    done: tuple[SeatId, ...] = ()
    narrow: bool = False
    """It shares the screen with the podium."""


@fragment("all-at-once/stake")
class Stake(NamedTuple):
    thirds: tuple[tuple[int, int, int, int], ...]
    """When each begins and ends, and what a right and a wrong bet are worth in it."""


@fragment("all-at-once/waiting")
class Waiting(NamedTuple):
    """Who has done what the phase asks, and who has yet to."""

    phase: str
    ready: tuple[SeatId, ...]
    awaited: tuple[SeatId, ...]
    seats: Seats


@fragment("all-at-once/favourite")
class LastFavourite(NamedTuple):
    favourites: Favourites


@fragment("all-at-once/phone")
class Phone(NamedTuple):
    phase: str
    step: str
    body: str
    editing: bool


@fragment("all-at-once/phone/status")
class Status(NamedTuple):
    progress: Progress
    you: Player | None
    own: Standing | None
    together: bool
    before: tuple[Standing, int, float] | None
    """In a reveal, where they stood, the show's start, and the seconds until that changes."""


@fragment("all-at-once/phone/building")
class Building(NamedTuple):
    title: str
    secret: str
    done: bool
    empty: bool


@fragment("all-at-once/phone/news")
class FavouriteNews(NamedTuple):
    heat: int
    names: tuple[str, ...]
    votes: int
    own_votes: int


@fragment("all-at-once/phone/looking-on")
class LookingOn(NamedTuple):
    playing: bool
    last_heat: bool


@fragment("all-at-once/phone/betting")
class Betting(NamedTuple):
    builder: Player
    own: bool
    may_bet: bool
    bet: int | None
    secret: str | None
    alone: bool
    bots_see: bool
    first: bool


@fragment("all-at-once/phone/voting")
class Voting(NamedTuple):
    tiles: tuple[Tile, ...]
    may_vote: bool
    voted: bool
    step: str


@fragment("all-at-once/table")
class Table(NamedTuple):
    body: str


@fragment("all-at-once/table/building")
class TableBuilding(NamedTuple):
    progress: Progress
    deadline: int | None
    favourite: bool


@fragment("all-at-once/table/betting")
class TableBetting(NamedTuple):
    progress: Progress
    builder: Player


@fragment("all-at-once/table/voting")
class TableVoting(NamedTuple):
    tiles: tuple[Tile, ...]
