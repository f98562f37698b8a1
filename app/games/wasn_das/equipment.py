"""The cards, objects and practice scenes of Was'n das?"""

from functools import cache
from typing import Any

from app.content.files import read_box
from app.decks.equipment import SITUATIONS, cards_for, check_decks
from app.engine.core.chance import Chance
from app.engine.games.wasn_das.box import WasnDasBox
from app.engine.games.wasn_das.deck import within_reach
from app.engine.games.wasn_das.options import WasnDasOptions
from app.engine.room.state import Room
from app.rooms.kits import Equipment
from app.stage.equipment import OBJECTS, SCENES
from app.stage.physics import gravity
from app.store.store import Store


@cache
def load_box() -> WasnDasBox:
    box = read_box(WasnDasBox, cards=SITUATIONS, things=OBJECTS, scenes=SCENES)
    # A card that is taken out of the deck takes its practice scene with it.
    return box.but(scenes=[scene for scene in box.scenes if scene.card in box.card], gravity=gravity)


async def _additions(store: Store, room: Room, chance: Chance) -> dict[str, Any]:
    assert isinstance(room.options, WasnDasOptions)
    return await cards_for(store, room, chance, most=within_reach(room.options))


EQUIPMENT = Equipment(load=load_box, checks={"decks": check_decks}, additions=_additions)
