"""What the pages of Lost & Found ask besides the view. None of it depends on a secret."""

from collections.abc import Sequence
from functools import cache

from app.content.lexicon import load_lexicon
from app.engine.lost_found.options import LostFoundOptions
from app.engine.lost_found.rounds import first_keeper
from app.engine.room.state import Seat, seating_of


@cache
def fitting_words(item: str) -> tuple[str, ...]:
    """They come with the page, because a request for them would put a hand into the server's log."""
    return tuple(load_lexicon().hints(item))


def who_keeps_the_bin(options: LostFoundOptions, players: Sequence[Seat]) -> Seat | None:
    """Who would, if the game started now."""
    keeper = first_keeper(options, seating_of(players))
    return next((seat for seat in players if seat.id == keeper), None)
