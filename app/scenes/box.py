"""The cards, objects and practice scenes."""

from collections.abc import Callable
from functools import cache
from typing import Any

from app.content.files import Listing, read_box
from app.decks.box import cards_for
from app.engine.components.scenes.box import SceneBox
from app.engine.components.scenes.memory import SCENES as SEEN
from app.engine.core.chance import Chance
from app.engine.room.room import Room
from app.stage.physics import settle
from app.store.store import Store

SITUATIONS = Listing("situations.json", "cards")
OBJECTS = Listing("objects.json", "objects")
SCENES = Listing("scenes.json", "scenes")


@cache
def load_box() -> SceneBox:
    box = read_box(SceneBox, cards=SITUATIONS, things=OBJECTS, scenes=SCENES)
    # A card that is taken out of the deck takes its practice scene with it.
    return box.but(scenes=[scene for scene in box.scenes if scene.card in box.card], gravity=settle)


async def additions(
    within_reach: Callable[[Any], int], store: Store, room: Room, chance: Chance
) -> dict[str, Any]:
    """To a `SceneBox`. `within_reach` says how many cards a game with the room's options could come to deal."""
    cards = await cards_for(store, room, chance, most=within_reach(room.options))
    return cards | {"scenes_seen": SEEN.of(room.programme.memories).seen} if room.options.practice else cards
