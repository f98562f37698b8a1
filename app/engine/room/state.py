"""A room, secrets included. Tokens and the game's seed are kept beside it, not in it."""

from collections.abc import Sequence
from typing import Any, Literal, get_args

from pydantic import Field, JsonValue, SerializeAsAny, TypeAdapter, model_validator

from app.engine.core.game import AnyGame, BotLevel, GameOptions, GameState, Seating
from app.engine.core.refusals import Illegal
from app.engine.core.text import _
from app.engine.core.values import Frozen, PlayerId
from app.engine.registry import COMPONENTS, GAMES, GameId
from app.engine.room.people import Audience, Gone, Member, SeatRequest
from app.engine.room.upgrades import upgraded_room

HOST = "host"
SERVER = "server"
Actor = str
"""Who makes a move: a person's id, `HOST` for the host token, or `SERVER`."""

Colour = Literal["red", "blue", "yellow", "green", "purple", "orange", "teal", "pink", "brown"]
COLOURS: tuple[Colour, ...] = get_args(Colour)
HATS = 4
"""Counting none."""
Status = Literal["lobby", "playing", "finished"]
Halt = Literal["host", "too_few", "idle"]
NoticeKind = Literal[
    "seat_moved",
    "seat_shared",
    "team_joined",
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
    hat: int = Field(
        default=0, description="Tells pawns of one colour apart at a table of more than nine. 0 is none."
    )
    bot: BotLevel | None = Field(default=None, description="The level of the bot that plays this seat.")
    person: bool = Field(
        default=True, description="A person joined in this seat, even if a bot now stands in."
    )
    away: bool = False
    removed: bool = False
    members: tuple[Member, ...] = Field(default=(), description="Who else plays in this seat, as a team.")


def seating_of(seats: Sequence[Seat]) -> Seating:
    return Seating(
        players=tuple(seat.id for seat in seats),
        absent=tuple(seat.id for seat in seats if seat.away or seat.removed),
        departed=tuple(seat.id for seat in seats if seat.removed),
        bots=tuple(seat.id for seat in seats if seat.bot),
    )


class Keeping(Frozen):
    name: str
    by: Actor


class Regular(Frozen):
    """One of a kept room's people, who is not here tonight."""

    name: str
    pawn: tuple[Colour, int] | None
    removed: bool = False


class Notice(Frozen):
    """Something that the whole table should be told."""

    kind: NoticeKind
    players: tuple[PlayerId, ...]
    version: int


class Timer(Frozen):
    name: str
    deadline: int
    stopped_at: int | None = None
    """Since when a game's own clock has stood still."""


class Demonstration(Frozen):
    """One turn, which the screens play before a room's first round of a game. The first real move ends it."""

    at: int = Field(description="When it began, in milliseconds since 1970.")
    holds_play: bool = Field(description="Bots and the timer wait for it.")


_BY_NAME = TypeAdapter(dict[str, Any])


class Room(Frozen):
    code: str
    game: GameId
    options: SerializeAsAny[GameOptions]
    version: int = 1
    seats: tuple[Seat, ...] = ()
    joined: int = 0
    """How many ids have been given out, so that none is given twice."""
    audience: Audience = Audience()
    gone: dict[PlayerId, Gone] = Field(default_factory=dict)
    """A seat's own id is here if its first holder has left it to their team."""
    homes: dict[PlayerId, Seat] = Field(default_factory=dict)
    """The seat to go back to, for each person whom the host has put in a team."""
    requests: tuple[SeatRequest, ...] = ()
    knocks: int = 0
    """How many requests have come from the door in this game, or this stay in the lobby."""
    kept: Keeping | None = None
    regulars: dict[PlayerId, Regular] = Field(default_factory=dict)
    tally: dict[PlayerId, int] = Field(default_factory=dict)
    host: PlayerId | None = None
    """A player who has the host's powers, besides the host token."""
    host_on_break: PlayerId | None = None
    """Whose role `host` is only looking after."""
    put_aside: dict[GameId, dict[str, JsonValue]] = Field(default_factory=dict)
    """The house rules of the other games that this room has chosen."""
    first: PlayerId | None = None
    locked: bool = False
    paused: bool = False
    reactions: bool = True
    demonstrated: tuple[GameId, ...] = ()
    """The games that this room has started, and so has been shown."""
    demonstration: Demonstration | None = None
    memories: dict[str, SerializeAsAny[Frozen]] = Field(default_factory=dict)
    """What the games' components keep, by name."""
    notices: tuple[Notice, ...] = ()
    games: int = 0
    """How many games have been started."""
    moves: int = 0
    """How many moves this game, or this stay in the lobby, has taken."""
    played_at: int = 0
    """When play last went on. Bots pace themselves by it."""
    ended_at: int | None = None
    timer: Timer | None = None
    state: SerializeAsAny[GameState] | None = None

    @model_validator(mode="before")
    @classmethod
    def _decode_by_game(cls, stored: Any) -> Any:
        """Only the room's game says what its options and its state are."""
        if (
            not isinstance(stored, dict)
            or not isinstance(stored.get("game"), str)
            or stored["game"] not in GAMES
        ):
            return stored
        types = GAMES[stored["game"]].types
        room = upgraded_room(stored, types.state)
        memories = _BY_NAME.validate_python(room.get("memories", {}))
        return room | {
            "options": types.options.model_validate(room.get("options")),
            "state": room.get("state") and types.state.model_validate(room["state"]),
            "memories": {
                name: COMPONENTS[name].blank.model_validate(kept)
                for name, kept in memories.items()
                if name in COMPONENTS
            },
        }

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def status(self) -> Status:
        if (state := self.state) is None:
            return "lobby"
        return "finished" if GAMES[self.game].play.is_over(state) else "playing"

    @property
    def step(self) -> str:
        return f"g{self.games}s{self.state.step}" if self.state else f"g{self.games}"

    @property
    def halted(self) -> Halt | None:
        """Why a game that is on is not being played."""
        state, rules = self.state, GAMES[self.game]
        if state is None or rules.play.is_over(state):
            return None
        if self.paused:
            return "idle" if rules.play.idle(state) else "host"
        return "too_few" if rules.attendance.too_few(state) else None

    @property
    def deadline(self) -> int | None:
        return self.timer.deadline if self.timer and self.timer.stopped_at is None else None

    @property
    def held(self) -> bool:
        """Bots and the timer are waiting for the demonstration."""
        return self.demonstration is not None and self.demonstration.holds_play

    @property
    def seated(self) -> tuple[Seat, ...]:
        return tuple([seat for seat in self.seats if not seat.removed])

    def is_owner(self, actor: Actor | None) -> bool:
        """Between evenings, anyone with the code could step in as the host. That must not cost a group its past."""
        return self.is_host(actor) and (self.kept is None or actor in (HOST, self.kept.by))

    def may_move(self, actor: Actor | None, person: PlayerId) -> bool:
        """To another phone. Whoever only stands in for the host cannot take the owner's place."""
        return self.is_owner(actor) if self.kept and self.kept.by == person else self.is_host(actor)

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
            raise self.nobody(player)
        return seat

    @staticmethod
    def nobody(player: str) -> Illegal:
        return Illegal("unknown_player", _("Nobody in this room has the id “%(player)s”."), player=player)

    @property
    def next_id(self) -> PlayerId:
        return f"p{self.joined + 1}"

    def seat_of(self, person: Actor | None) -> Seat | None:
        """The seat that someone plays in: their own, or their team's."""
        if person in self.gone or person in self.audience.names:
            return None
        for seat in self.seats:
            if seat.id == person or (seat.members and any(each.id == person for each in seat.members)):
                return None if seat.removed else seat
        return None

    def is_member(self, person: Actor | None) -> bool:
        seat = self.seat_of(person)
        return seat is not None and seat.id != person

    def people_at(self, seat: Seat) -> tuple[Member, ...]:
        return seat.members if seat.id in self.gone else (Member(id=seat.id, name=seat.name), *seat.members)

    def company(self, person: Actor | None) -> set[Actor]:
        """Those who know what this person does, and they themselves."""
        seat = self.seat_of(person)
        if seat is None:
            return {person} if person else set()
        return {seat.id, *[member.id for member in seat.members]}

    def playing(self) -> dict[PlayerId, str]:
        """The names of all who have a seat, or share one."""
        names = {seat.id: seat.name for seat in self.seats if not seat.removed and seat.id not in self.gone}
        return names | {member.id: member.name for seat in self.seats for member in seat.members}

    def present(self) -> dict[PlayerId, str]:
        return self.playing() | self.audience.names

    def people_here(self) -> dict[PlayerId, str]:
        bots = {seat.id for seat in self.seats if not seat.person}
        return {id: name for id, name in self.present().items() if id not in bots}

    def known(self) -> dict[PlayerId, str]:
        """Also those who are asking, those who can be let back, and the regulars."""
        return (
            {request.id: request.name for request in self.requests}
            | {id: regular.name for id, regular in self.regulars.items()}
            | {seat.id: seat.name for seat in self.seats}
            | {id: gone.name for id, gone in self.gone.items()}
            | self.present()
        )

    def request(self, id: Actor | None) -> SeatRequest | None:
        return next((request for request in self.requests if request.id == id), None)

    def is_host(self, actor: Actor | None) -> bool:
        return actor is not None and actor in (HOST, SERVER, self.host)

    def with_seat(self, seat: Seat) -> "Room":
        return self.but(seats=tuple(seat if other.id == seat.id else other for other in self.seats))

    def telling(self, kind: NoticeKind, *players: PlayerId) -> "Room":
        notice = Notice(kind=kind, players=players, version=self.version + 1)
        return self.but(notices=(*self.notices[-4:], notice))
