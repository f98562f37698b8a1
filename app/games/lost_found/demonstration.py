"""The made-up turn that shows a room how Lost & Found goes."""

from app.api.render.fragments import Fragment, slice_of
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


def demonstration(page: LostFoundPage, at: int) -> Fragment:
    return slice_of(
        "lost-and-found/demonstration", at=at, win_needs=page.options.win_needs, hand=HAND, bin=BIN, left=LEFT
    )
