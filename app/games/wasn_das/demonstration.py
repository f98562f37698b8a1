"""The made-up turn that shows a room how Was'n das? goes."""

from app.api.render.fragments import Fragment, slice_of
from app.engine.components.scenes.bets import PlacedBet
from app.engine.games.wasn_das.track import pawn_moves
from app.games.wasn_das.parts import WasnDasPage
from app.scenes.demonstration import BUILDER, NUMBER, OSTRICH
from app.stage.fragments import Picture

PILE = [
    PlacedBet(player=name, number=number, after=after)
    for name, number, after in (("Leo", NUMBER, 3500), ("Zoe", 5, 5000), ("Tom", NUMBER, 6500))
]
MOVES = tuple(pawn_moves(PILE, NUMBER, BUILDER, dict.fromkeys([BUILDER, *(bet.player for bet in PILE)], 3)))


def demonstration(page: WasnDasPage, at: int) -> Fragment:
    picture = Picture(OSTRICH, "flat", page.box.thing)
    return slice_of("wasn-das/demonstration", at=at, number=NUMBER, picture=picture, moves=MOVES)
