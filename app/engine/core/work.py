"""Slow work that the rules ask of the server. What comes of it is a move, so a replay does without it."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from app.engine.core.moves import Move

Setback = Literal["late", "failed"]
Outcome = tuple[Move, Sequence[Any]]
"""The server's move, and what to show to the player alone who caused it."""


class Work(NamedTuple):
    """It is done in another process, so it must pickle."""

    function: Callable[..., Outcome]
    arguments: tuple[Any, ...]
    upload: str | None = None
    """The id of a file that a player sent to the room. Its bytes are one more argument."""
    instead: Callable[[Setback], Move] | None = None
    """For work that only bots wait for: the move to make if it comes to nothing."""

    def do(self, *upload: bytes) -> Outcome:
        return self.function(*self.arguments, *upload)
