"""The scene that the demonstrations build, and its number on their card."""

from app.engine.components.stage.things import Placement
from app.engine.core.values import SeatId

OSTRICH = (
    Placement(object="legs", pose="apart", x=490, y=630),
    Placement(object="pebble", x=490, y=490),
    Placement(object="toothbrush", x=578, y=325, angle=-78),
    Placement(object="feather", x=300, y=425, angle=25, flipped=True),
    Placement(object="clothespin", pose="open", x=710, y=150, flipped=True),
    Placement(object="token", x=608, y=135),
)
NUMBER = 3
BUILDER = SeatId("Mia")
