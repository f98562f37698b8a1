"""What the macros in `show/guesses.html` take. `at` is in seconds from a show's start; with None, it is just there."""

from typing import NamedTuple

from app.api.render.page import Player


class Answer(NamedTuple):
    title: str
    """The card's."""
    number: int
    text: str
    at: float | None = None


class Guess(NamedTuple):
    """What one player saw in a scene, or several."""

    who: tuple[Player, ...]
    text: str
    right: bool
    gain: int | None = None
    at: float | None = None
    sights: tuple[str | None, ...] = ()
    """For each of `who`, how well a bot could see: its bet's `sight`."""
