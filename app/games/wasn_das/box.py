"""The cards, objects and practice scenes of Was'n das?"""

from typing import Any

from app.decks.box import cards_for, check_decks
from app.engine.core.chance import Chance
from app.engine.games.wasn_das.deck import within_reach
from app.engine.games.wasn_das.options import WasnDasOptions
from app.engine.room.room import Room
from app.rooms.boxes import BoxMaker
from app.scenes.box import load_box, scenes_for
from app.store.store import Store


async def _additions(store: Store, room: Room, chance: Chance) -> dict[str, Any]:
    assert isinstance(room.options, WasnDasOptions)
    return await cards_for(store, room, chance, most=within_reach(room.options)) | scenes_for(room)


BOX_MAKER = BoxMaker(load=load_box, checks={"decks": check_decks}, additions=_additions)
