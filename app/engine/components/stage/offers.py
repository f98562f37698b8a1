"""The moves that are open to a builder."""

from collections.abc import Iterator, Sequence

from app.engine.components.stage.moves import Done, Lift, Place, SetScene, SetView
from app.engine.components.stage.things import Placement
from app.engine.core.moves import Offer, offer

DONE = offer(Done())
SET_VIEW = offer(SetView(view="flat"), view=["flat", "upright"])
CLEAR = offer(SetScene(scene=()))


def building_offers(objects: Sequence[str], scene: Sequence[Placement]) -> Iterator[Offer]:
    yield offer(Place(object=objects[0], x=500, y=375), object=objects)
    yield SET_VIEW
    if placed := [placement.object for placement in scene]:
        yield offer(Lift(object=placed[0]), object=placed)
        yield CLEAR
