"""The made-up turn that shows a room how Lost & Found goes."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render.fragments import Fragment, fragment
from app.games.lost_found.parts import LostFoundPage

HAND = ("key", "teddy-bear", "violin", "banana", "glasses", "kite", "sock", "cat")
BIN = (
    "umbrella", "boot", "camera", "ball", "book",
    "pencil", "dentures", "wallet", "apple", "hat",
    "slipper", "bicycle", "banana", "phone", "mug",
    "headphones", "comb", "backpack", "torch", "dice",
    "glove", "whistle", "scarf", "pen", "suitcase",
)  # fmt: skip
LEFT = (("boot", "hat", "pencil", "torch", "banana"), ("pencil", "torch", "banana"), ("banana",))
"""After "yellow", "long" and "tasty"."""


@fragment("lost-and-found/demonstration")
class Demonstration(NamedTuple):
    at: int
    win_needs: str
    hand: tuple[str, ...] = HAND
    bin: tuple[str, ...] = BIN
    left: tuple[tuple[str, ...], ...] = LEFT


def demonstration(page: LostFoundPage) -> Iterator[Fragment]:
    if shown := page.room.demonstration:
        yield Demonstration(shown.at, page.options.win_needs)
