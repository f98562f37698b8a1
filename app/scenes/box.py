"""The cards, objects and practice scenes."""

from functools import cache
from typing import Any

from app.content.files import Listing, read_box
from app.decks.box import SITUATIONS
from app.engine.components.scenes.box import SceneBox
from app.engine.components.scenes.memory import SCENES as SEEN
from app.engine.room.room import Room
from app.stage.box import OBJECTS
from app.stage.physics import gravity

SCENES = Listing("scenes.json", "scenes")


@cache
def load_box() -> SceneBox:
    box = read_box(SceneBox, cards=SITUATIONS, things=OBJECTS, scenes=SCENES)
    # A card that is taken out of the deck takes its practice scene with it.
    return box.but(scenes=[scene for scene in box.scenes if scene.card in box.card], gravity=gravity)


def scenes_for(room: Room) -> dict[str, Any]:
    """The additions to a `SceneBox`."""
    return {"scenes_seen": SEEN.of(room.programme.memories).seen} if room.options.practice else {}
