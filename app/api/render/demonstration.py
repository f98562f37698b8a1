"""The turn that a room's screens play by themselves before its first round of a game."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render.fragments import Fragment, fragment
from app.api.render.page import AnyPage, ScreenKind
from app.engine.room.schedule import DEMONSTRATION


@fragment("show/demonstration")
class Demonstration(NamedTuple):
    game: str
    at: int
    seconds: float
    screen: ScreenKind
    may_skip: bool
    holds_play: bool


def demonstration(page: AnyPage) -> Iterator[Fragment]:
    if shown := page.room.demonstration:
        may_skip = page.me is not None or page.is_host
        yield Demonstration(
            page.room.game, shown.at, DEMONSTRATION / 1000, page.device.screen, may_skip, shown.holds_play
        )
