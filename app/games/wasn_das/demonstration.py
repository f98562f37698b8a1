"""The made-up turn that shows a room how Was'n das? goes."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render.fragments import Fragment, fragment
from app.engine.components.stage.things import Placement
from app.engine.games.wasn_das.track import PawnMove, PlacedBet, pawn_moves
from app.games.wasn_das.parts import WasnDasPage
from app.stage.fragments import Picture

OSTRICH = (
    Placement(object="legs", pose="apart", x=490, y=630),
    Placement(object="pebble", x=490, y=490),
    Placement(object="toothbrush", x=578, y=325, angle=-78),
    Placement(object="feather", x=300, y=425, angle=25, flipped=True),
    Placement(object="clothespin", pose="open", x=710, y=150, flipped=True),
    Placement(object="token", x=608, y=135),
)
NUMBER = 3
PILE = [
    PlacedBet(player=name, number=number, after=after)
    for name, number, after in (("Leo", NUMBER, 3500), ("Zoe", 5, 5000), ("Tom", NUMBER, 6500))
]
MOVES = tuple(pawn_moves(PILE, NUMBER, "Mia", dict.fromkeys(("Mia", "Leo", "Zoe", "Tom"), 3)))


@fragment("wasn-das/demonstration")
class Demonstration(NamedTuple):
    at: int
    number: int
    picture: Picture
    moves: tuple[PawnMove, ...]


def demonstration(page: WasnDasPage) -> Iterator[Fragment]:
    if shown := page.room.demonstration:
        yield Demonstration(shown.at, NUMBER, Picture(OSTRICH, "flat", page.box.thing), MOVES)
