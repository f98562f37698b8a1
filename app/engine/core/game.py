"""What a room asks of a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar

from pydantic import BeforeValidator, Field
from pydantic_core import PydanticKnownError

from app.engine.core.box import Box
from app.engine.core.chance import Chance
from app.engine.core.component import Component, Memories
from app.engine.core.moves import Move, Offer
from app.engine.core.question import Questions
from app.engine.core.refusals import Illegal, Refusal
from app.engine.core.result import GameResult
from app.engine.core.story import Story
from app.engine.core.text import Language, _
from app.engine.core.values import Frozen, Nothing, PlayerId

BotLevel = Literal["easy", "hard"]
Setback = Literal["late", "failed"]
Seconds = Annotated[int, Field(ge=1, le=600)]


def _off_is_none(timer: object) -> object:
    if timer is True:  # It would pass for one second.
        raise PydanticKnownError("int_type")
    return None if timer in ("off", 0) else timer


class GameOptions(Frozen):
    """The house rules that every game has. The defaults are the book."""

    language: Language = Field(default="en", description="Of the cards and names in the room document.")
    timer: Annotated[Seconds | None, BeforeValidator(_off_is_none)] = Field(
        default=None, description="Seconds, or null for no timer."
    )
    practice: bool = Field(
        default=False, description="The mode of Try it alone, for one person and some bots."
    )


class Seating(Frozen):
    """Everyone who has joined, in seat order."""

    players: tuple[PlayerId, ...]
    absent: tuple[PlayerId, ...] = ()
    departed: tuple[PlayerId, ...] = ()
    """Those of the absent who have left or been removed."""
    bots: tuple[PlayerId, ...] = ()

    def present(self, among: Iterable[PlayerId] | None = None) -> tuple[PlayerId, ...]:
        players = tuple(self.players if among is None else among)
        return tuple(player for player in players if player not in self.absent) if self.absent else players

    def people(self, among: Iterable[PlayerId] | None = None) -> tuple[PlayerId, ...]:
        """Those who are present, and are no bots."""
        return tuple(player for player in self.present(among) if player not in self.bots)


def too_few(seating: Seating, fewest: int) -> Refusal | None:
    if len(seating.present()) >= fewest:
        return None
    message = _("This game needs at least %(fewest)s players. Invite friends, or add bots.")
    return Illegal("too_few_players", message, fewest=fewest)


class GameState(Frozen):
    seating: Seating
    players: tuple[PlayerId, ...]
    """Those who have been dealt in. Anyone else who has a seat is watching."""
    step: int = 0


OptionsT = TypeVar("OptionsT", bound=GameOptions)
StateT = TypeVar("StateT", bound=GameState)
BoxT = TypeVar("BoxT", bound=Box)
PublicT = TypeVar("PublicT", bound=Frozen)
PrivateT = TypeVar("PrivateT", bound=Frozen)
ViewT = TypeVar("ViewT")


class Context(NamedTuple, Generic[BoxT]):
    """All that a move may draw on besides the state."""

    box: BoxT
    chance: Chance
    now: int
    """Milliseconds since 1970."""
    elapsed: int = 0
    """For a player's move, the milliseconds for which the countdown has run. Pauses do not count."""


class View(NamedTuple, Generic[OptionsT, PublicT, PrivateT, BoxT]):
    """All that one viewer knows. Offers and bots get nothing else, so they can neither leak nor cheat."""

    me: PlayerId | None
    host: bool
    options: OptionsT
    seating: Seating
    public: PublicT
    private: PrivateT | None
    box: BoxT


class Errand(NamedTuple):
    """Slow work, which the server does in another process, so it must pickle."""

    function: Callable[..., tuple[Move, Sequence[Any]]]
    arguments: tuple[Any, ...]

    def work(self) -> tuple[Move, Sequence[Any]]:
        """The server's move, and what to show to the player alone who caused it."""
        return self.function(*self.arguments)


class Plan(NamedTuple):
    """How a group would best play a game in the time that it has."""

    minutes: int
    """About how long that takes, which may be more than they have."""
    options: Mapping[str, Any]
    bots: int = 0
    """How many it takes to make up the numbers."""


class Study(NamedTuple):
    """Slow work that the bots wait for, and nobody else. There is at most one in a step."""

    work: Callable[[bytes | None], Move]
    """Takes the upload, and gives the server's move. It is done in another process, so it must pickle."""
    instead: Callable[[Setback], Move]
    upload: str | None = None
    """The id of a file that a player sent to the room."""


@dataclass(frozen=True, kw_only=True)
class Types:
    """For whoever decodes a game, or describes it."""

    options: type[GameOptions] = GameOptions
    box: type[Box] = Box
    state: type[GameState]
    moves: tuple[type[Move], ...]
    quiet: tuple[type[Move], ...] = ()
    """Those of a component's moves that count as `Move.quiet` in this game."""
    public: type[Frozen]
    private: tuple[type[Frozen], ...] = ()
    recap: type[Frozen] = Nothing


@dataclass(frozen=True, kw_only=True)
class Lobby(Generic[OptionsT, StateT, BoxT]):
    """For the room, before and between games."""

    seats: int
    obstacle: Callable[[OptionsT, Seating], Refusal | None]
    """Why these people, who are not too many, cannot start."""
    setup: Callable[[OptionsT, Seating, PlayerId | None, Context[BoxT]], StateT]
    """Takes who starts, or None for chance."""
    suggested_options: Mapping[str, Any] = field(default_factory=dict)
    """What the front page picks where it differs from the book."""
    plan: Callable[[int, int], Plan] | None = None
    """For the front page, from how many seats a group would take, and its minutes."""
    solo_options: Mapping[str, Any] = field(default_factory=dict)
    """What suits one person and two bots."""
    demonstrates: Callable[[OptionsT], bool] = lambda options: True
    """Whether the screens may show a turn before the first one is played."""
    rematch_options: Callable[[StateT], OptionsT] | None = None
    components: tuple[Component[Any], ...] = ()
    remember: Callable[[StateT, Memories], Memories] = lambda state, memories: memories
    """What the components keep of a finished game."""


@dataclass(frozen=True, kw_only=True)
class Play(Generic[StateT, BoxT]):
    """For the room, during a game."""

    apply: Callable[[StateT, PlayerId | None, bool, Any, Context[BoxT]], StateT]
    """Takes the player who moves (None for the host token), and whether they are the host."""
    waiting_for: Callable[[StateT], tuple[PlayerId, ...]]
    skip: Callable[[StateT, Context[BoxT]], StateT]
    end: Callable[[StateT, BoxT], StateT]
    """Stop here, as things stand."""
    is_over: Callable[[StateT], bool]
    result: Callable[[StateT, BoxT], GameResult]
    countdown: Callable[[StateT], str | None] = lambda state: f"step {state.step}"
    """A name for what the timer is timing, or None while it rests. A new name starts it afresh."""
    seconds: Callable[[StateT], float] | None = None
    """How long the countdown is, in a game that runs by its own clock rather than by the house rule `timer`.

    A pause stops that clock, bots keep to it, and the table is not told when it runs out.
    """
    idle: Callable[[StateT], bool] = lambda state: False
    """Nobody seems to be playing, so the room pauses. `resume` clears this."""
    interpret: Callable[[StateT, PlayerId, Move, BoxT], Move] = lambda state, player, move, box: move
    """The move that a player meant, or a `Refusal`. A replay has only what came of it."""
    resume: Callable[[StateT, int], StateT] = lambda state, milliseconds: state
    """The host has ended a pause of this length, so that a show can go on from where it stood."""
    may_react: Callable[[StateT, PlayerId], bool] = lambda state, player: True
    """False where a reaction would be a clue."""
    reflex: Callable[[StateT, BoxT], Move | Errand | None] = lambda state, box: None
    """What the server does before anyone sees this state. It is logged as a move of its own."""


@dataclass(frozen=True, kw_only=True)
class Attendance(Generic[StateT, BoxT]):
    """For the room, when people come and go during a game."""

    carry_on: Callable[[StateT, Context[BoxT]], StateT]
    """Go past whoever is absent."""
    too_few: Callable[[StateT], bool] = lambda state: not state.seating.present(state.players)
    too_many: Callable[[StateT], bool] = lambda state: False
    """Whether more would be playing than the game takes, as when a newcomer has an absent player's place."""
    dealt_in_next: Callable[[StateT], Sequence[PlayerId]] = lambda state: ()
    """Those who are watching, and will play from the next round."""


@dataclass(frozen=True, kw_only=True)
class Views(Generic[OptionsT, StateT, PublicT, PrivateT, BoxT]):
    """For whoever shows a game to someone."""

    public: Callable[[StateT, BoxT], PublicT]
    private: Callable[[StateT, PlayerId, BoxT], PrivateT | None] = lambda state, player, box: None
    offers: Callable[[View[OptionsT, PublicT, PrivateT, BoxT]], Iterable[Offer]]


@dataclass(frozen=True, kw_only=True)
class Bots(Generic[ViewT]):
    """For the clock."""

    delay: Callable[[ViewT, BotLevel], float | None]
    """When a bot in this seat moves, or None if it has nothing to do.

    It is in seconds after the last move, or in a game with its own clock, after the countdown began.
    """
    move: Callable[[ViewT, BotLevel, Chance], Move]
    study: Callable[[ViewT], Study | None] = lambda view: None
    """What a bot in this seat needs first. No bot moves until the server has made the move that comes of it."""
    have_levels: Callable[[Any], bool] = lambda box: False
    """Whether, with this box, an easy bot plays differently from a hard one."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[OptionsT, StateT, PublicT, PrivateT, BoxT]):
    id: str
    title: str
    types: Types
    lobby: Lobby[OptionsT, StateT, BoxT]
    play: Play[StateT, BoxT]
    attendance: Attendance[StateT, BoxT]
    views: Views[OptionsT, StateT, PublicT, PrivateT, BoxT]
    bots: Bots[View[OptionsT, PublicT, PrivateT, BoxT]]
    story: Story[StateT, BoxT] = field(default_factory=Story)
    questions: Questions[StateT] | None = None
    """What the audience bets on, if anything."""


AnyGame = Game[Any, Any, Any, Any, Any]
