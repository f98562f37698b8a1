"""The made-up turn that shows a room how Was'n das? goes."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render.fragments import Fragment, fragment
from app.engine.components.scenes.bets import PlacedBet
from app.engine.games.wasn_das.track import PawnMove, pawn_moves
from app.games.wasn_das.parts import WasnDasPage
from app.scenes.demonstration import BUILDER, NUMBER, OSTRICH
from app.stage.fragments import Picture

PILE = [
    PlacedBet(player=name, number=number, after=after)
    for name, number, after in (("Leo", NUMBER, 3500), ("Zoe", 5, 5000), ("Tom", NUMBER, 6500))
]
MOVES = tuple(pawn_moves(PILE, NUMBER, BUILDER, dict.fromkeys([BUILDER, *(bet.player for bet in PILE)], 3)))


@fragment("wasn-das/demonstration")
class Demonstration(NamedTuple):
    at: int
    number: int
    picture: Picture
    moves: tuple[PawnMove, ...]


def demonstration(page: WasnDasPage) -> Iterator[Fragment]:
    if shown := page.room.demonstration:
        yield Demonstration(shown.at, NUMBER, Picture(OSTRICH, "flat", page.box.thing), MOVES)
