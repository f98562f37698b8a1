"""The made-up heat that shows a room how All at Once goes."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render.fragments import Fragment, fragment
from app.engine.components.scenes.bets import Guessed, PlacedBet
from app.engine.games.all_at_once.points import points
from app.games.all_at_once.parts import AllAtOncePage
from app.scenes.demonstration import BUILDER, NUMBER, OSTRICH
from app.stage.fragments import Picture

BET_SECONDS = 3
PILE = tuple(
    PlacedBet(player=name, number=number, after=after)
    for name, number, after in (("Leo", NUMBER, 500), ("Zoe", 5, 1500), ("Tom", NUMBER, 2500))
)
SCENE = Guessed(BUILDER, NUMBER, PILE)


@fragment("all-at-once/demonstration")
class Demonstration(NamedTuple):
    at: int
    scene: Guessed
    picture: Picture
    points: tuple[int, ...]
    """For each bet, and then the builder."""


def demonstration(page: AllAtOncePage) -> Iterator[Fragment]:
    if shown := page.room.demonstration:
        picture = Picture(OSTRICH, "flat", page.box.thing)
        yield Demonstration(shown.at, SCENE, picture, tuple(points(SCENE, BET_SECONDS).values()))
