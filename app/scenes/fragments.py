"""The fragments for a card on show, for betting on it, and for what the bots can see."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render.fragments import fragment
from app.api.render.page import AnyPage
from app.decks.fragments import Face


@fragment("scenes/card")
class CardFace(NamedTuple):
    card: Face
    lit: tuple[int, int, float] | None = None
    """The answer's number, the show's start, and the seconds until it lights up."""
    read_in: str | None = None
    """While the table screen may read it aloud, its language."""
    own: int | None = None
    """The number that this phone is to build."""


@fragment("scenes/bet")
class BetForm(NamedTuple):
    card: Face
    pictured: bool
    step: str
    game: str
    """Its `stake` goes beside the `Lock`."""


@fragment("scenes/lock")
class Lock(NamedTuple):
    may_bet: bool


@fragment("scenes/sight")
class SightNote(NamedTuple):
    bots_see: bool
    is_host: bool


def sight_note(page: AnyPage) -> Iterator[SightNote]:
    """For a lobby."""
    if any(seat.bot for seat in page.players):
        yield SightNote(page.box.sight is not None, page.is_host)
