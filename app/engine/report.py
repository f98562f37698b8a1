"""What `whatsit simulate` and `whatsit replay` ask of a game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from app.engine.base import PlayerId
from app.engine.box import Box
from app.engine.chance import Chance
from app.engine.move import Move

T = TypeVar("T")


@dataclass(frozen=True)
class Summary:
    rounds: int
    ending: str
    """How the game ended, in a few words that are the same for all games that end so."""


@dataclass(frozen=True, kw_only=True)
class Reporter(Generic[T]):
    summary: Callable[[T, Box], Summary]
    commentary: Callable[[T | None, T, Box, Mapping[PlayerId, str]], Iterable[str]]
    """What came of a move, given the states before (None at the start) and after it, and the names."""
    simulated: str
    """Who plays a simulated game, for whoever reads the figures. May hold {level} and {accuracy}."""
    simulated_options: dict[str, Any] = field(default_factory=dict)
    people: Callable[[T, Box, float, Chance], tuple[PlayerId, Move]] | None = None
    """The next move at a table of people of some accuracy, where bots would say nothing about a real one."""
