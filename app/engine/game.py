"""What a room asks of a game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar

from pydantic import BeforeValidator, Field
from pydantic_core import PydanticKnownError

from app.engine.base import Frozen, Language, PlayerId
from app.engine.box import Box, Card, Placement
from app.engine.chance import Chance
from app.engine.lexicon import Lexicon
from app.engine.move import Move, Offer
from app.engine.refusals import Refusal
from app.engine.report import Reporter
from app.engine.result import GameResult

BotLevel = Literal["easy", "hard"]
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


class Seating(Frozen):
    """Everyone who has joined, in seat order."""

    players: tuple[PlayerId, ...]
    absent: tuple[PlayerId, ...] = ()
    bots: tuple[PlayerId, ...] = ()

    def present(self, among: Iterable[PlayerId] | None = None) -> tuple[PlayerId, ...]:
        players = tuple(self.players if among is None else among)
        return tuple(player for player in players if player not in self.absent) if self.absent else players


class GameState(Frozen):
    seating: Seating
    players: tuple[PlayerId, ...]
    """Those who have been dealt in. Anyone else who has a seat is watching."""
    step: int = 0
    seen: tuple[str, ...] = ()
    """The cards that this room has seen, longest ago first."""


class Nothing(Frozen):
    """An empty view."""


@dataclass(frozen=True, slots=True)
class Context:
    """All that a move may draw on besides the state."""

    box: Box
    chance: Chance
    now: int
    """Milliseconds since 1970."""


@dataclass(frozen=True, slots=True)
class LooseScene:
    """A scene that gravity has yet to act on, and the move that takes the result."""

    scene: tuple[Placement, ...]
    moved: str | None
    settle: Callable[[tuple[Placement, ...]], Move]


OptionsT = TypeVar("OptionsT", bound=GameOptions)
StateT = TypeVar("StateT", bound=GameState)
PublicT = TypeVar("PublicT", bound=Frozen)
PrivateT = TypeVar("PrivateT", bound=Frozen)


class View(NamedTuple, Generic[OptionsT, PublicT, PrivateT]):
    """All that one viewer knows. Offers and bots get nothing else, so they can neither leak nor cheat."""

    me: PlayerId | None
    host: bool
    options: OptionsT
    seating: Seating
    public: PublicT
    private: PrivateT | None
    box: Box


@dataclass(frozen=True, kw_only=True)
class Game(Generic[OptionsT, StateT, PublicT, PrivateT]):
    id: str
    title: str
    options: type[OptionsT]
    moves: tuple[type[Move], ...]
    most: int
    """How many seats there are."""

    obstacle: Callable[[OptionsT, Seating], Refusal | None]
    """Why these people cannot start, if they cannot."""
    setup: Callable[[OptionsT, Seating, PlayerId | None, tuple[str, ...], Context], StateT]
    """Takes who starts (or None for chance) and the cards that the room has seen."""
    apply: Callable[[StateT, PlayerId | None, bool, Any, Context], StateT]
    """Takes the player who moves (None for the host token), and whether they are the host."""
    skip: Callable[[StateT, Context], StateT]
    end: Callable[[StateT, Box], StateT]
    """Stop here, and name the winners as things stand."""
    too_few: Callable[[StateT], bool]
    too_many: Callable[[StateT], bool] = lambda state: False
    """Whether more would be playing than the game takes, as when a newcomer has an absent player's place."""
    carry_on: Callable[[StateT, Context], StateT]
    """Go past whoever is absent."""
    waiting_for: Callable[[StateT], tuple[PlayerId, ...]]
    countdown: Callable[[StateT], str | None]
    """A name for what the timer is timing, or None while it rests. A new name starts it afresh."""
    outcome: Callable[[StateT], tuple[PlayerId, ...] | None]
    """The winners, once the game is over."""
    result: Callable[[StateT, Box], GameResult]
    """Of a game that is over."""
    dealt_in_next: Callable[[StateT], Sequence[PlayerId]]
    """Those who are watching, and will play from the next round."""

    public: Callable[[StateT, Box], PublicT]
    private: Callable[[StateT, PlayerId, Box, Lexicon], PrivateT | None]
    offers: Callable[[View[OptionsT, PublicT, PrivateT]], Iterable[Offer]]
    bot_delay: Callable[[View[OptionsT, PublicT, PrivateT]], float | None]
    """How many seconds after the last move a bot in this seat moves, or None if it has nothing to do."""
    bot: Callable[[View[OptionsT, PublicT, PrivateT], BotLevel, Lexicon, Chance], Move]

    keepsake: Callable[[StateT, StateT, Box], Frozen | None]
    """What to keep of a move for the recap, given the states before and after it."""
    recap: Callable[[StateT, Sequence[Any], Box], Frozen]
    """The story of a finished game, from its last state and its keepsakes as JSON."""
    reporter: Reporter[StateT]

    suggested_options: dict[str, Any]
    """What the front page picks where it differs from the book."""
    solo_options: dict[str, Any]
    """What suits one person and two bots."""
    rematch_options: Callable[[StateT], OptionsT]
    decks: Callable[[OptionsT], tuple[str, ...]] | None = None
    """The ids of the host's own decks. None in a game without Situation cards."""
    own_cards: Callable[[OptionsT, Sequence[Card], Sequence[str], Chance], tuple[Card, ...]] | None = None
    """Those of the own cards that a game could come to deal, given what the room has seen."""
    interpret: Callable[[StateT, PlayerId, Move, Box, Lexicon], Move] = lambda state, player, move, *_: move
    """The move that a player meant, or a `Refusal`. A replay has only what came of it."""
    reflex: Callable[[StateT, Lexicon], Move | LooseScene | None] = lambda state, lexicon: None
    """What the server does before anyone sees this state. It is logged as a move of its own."""
    show_photo: Callable[[str], Move] | None = None
    """The move by which a player shows an uploaded photo. None in a game without photos."""
