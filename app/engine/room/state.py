"""A room, secrets included. Tokens and the game's seed are kept beside it, not in it."""

from collections.abc import Sequence
from typing import Literal, get_args

from pydantic import Field, JsonValue

from app.engine.base import Frozen, PlayerId, _
from app.engine.game import BotLevel, Seating
from app.engine.refusals import Illegal
from app.engine.registry import GAMES, AnyGame, AnyOptions, AnyState, GameId

HOST = "host"
SERVER = "server"
Actor = str
"""Who makes a move: a player's id, `HOST` for the host token, or `SERVER`."""

Colour = Literal["red", "blue", "yellow", "green", "purple", "orange", "teal", "pink", "brown"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
Status = Literal["lobby", "playing", "finished"]
NoticeKind = Literal[
    "seat_moved",
    "seat_shared",
    "host_passed",
    "bot_took_over",
    "removed",
    "left",
    "let_back",
    "skipped",
    "timed_out",
]


class Seat(Frozen):
    id: PlayerId
    name: str
    colour: Colour
    bot: BotLevel | None = Field(default=None, description="The level of the bot that plays this seat.")
    person: bool = Field(
        default=True, description="A person joined in this seat, even if a bot now stands in."
    )
    away: bool = False
    removed: bool = False


def seating_of(seats: Sequence[Seat]) -> Seating:
    return Seating(
        players=tuple(seat.id for seat in seats),
        absent=tuple(seat.id for seat in seats if seat.away or seat.removed),
        bots=tuple(seat.id for seat in seats if seat.bot),
    )


class Notice(Frozen):
    """Something that the whole table should be told."""

    kind: NoticeKind
    players: tuple[PlayerId, ...]
    version: int


class WrittenCard(Frozen):
    """A card that a player wrote in the lobby."""

    id: str
    author: PlayerId
    title: str
    propositions: tuple[str, ...]


class Timer(Frozen):
    name: str
    deadline: int


class Room(Frozen):
    code: str
    game: GameId
    options: AnyOptions
    version: int = 1
    seats: tuple[Seat, ...] = ()
    joined: int = 0
    """How many seats there have ever been, so that no id is given out twice."""
    host: PlayerId | None = None
    """A player who has the host's powers, besides the host token."""
    host_on_break: PlayerId | None = None
    """Whose role `host` is only looking after."""
    put_aside: dict[GameId, dict[str, JsonValue]] = Field(default_factory=dict)
    """The house rules of the other games that this room has chosen."""
    first: PlayerId | None = None
    locked: bool = False
    paused: bool = False
    written: tuple[WrittenCard, ...] = ()
    notices: tuple[Notice, ...] = ()
    games: int = 0
    """How many games have been started."""
    moves: int = 0
    """How many moves this game, or this stay in the lobby, has taken."""
    seen: tuple[str, ...] = ()
    """The cards seen in earlier games. While a game is on, its state carries them."""
    played_at: int = 0
    """When play last went on. Bots pace themselves by it."""
    timer: Timer | None = None
    state: AnyState | None = None

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def status(self) -> Status:
        if self.state is None:
            return "lobby"
        return "playing" if self.rules.outcome(self.state) is None else "finished"

    @property
    def step(self) -> str:
        return f"g{self.games}s{self.state.step}" if self.state else f"g{self.games}"

    @property
    def halted(self) -> Literal["host", "too_few"] | None:
        """Why a game that is on is not being played."""
        if self.status != "playing":
            return None
        return "host" if self.paused else "too_few" if self.rules.too_few(self.state) else None

    @property
    def seated(self) -> tuple[Seat, ...]:
        return tuple([seat for seat in self.seats if not seat.removed])

    def seating(self) -> Seating:
        return seating_of(self.seats)

    def find(self, player: str | None) -> Seat | None:
        for seat in self.seats:
            if seat.id == player:
                return seat
        return None

    def seat(self, player: str) -> Seat:
        seat = self.find(player)
        if seat is None or seat.removed:
            raise Illegal("unknown_player", _("Nobody in this room has the id “%(player)s”."), player=player)
        return seat

    def is_host(self, actor: Actor | None) -> bool:
        return actor is not None and actor in (HOST, SERVER, self.host)

    def with_seat(self, seat: Seat) -> "Room":
        return self.but(seats=tuple(seat if other.id == seat.id else other for other in self.seats))

    def telling(self, kind: NoticeKind, *players: PlayerId) -> "Room":
        notice = Notice(kind=kind, players=players, version=self.version + 1)
        return self.but(notices=(*self.notices[-4:], notice))
