"""The cards and objects of All at Once, and what a pair has to beat."""

from functools import cache
from typing import Any

from app.decks.box import cards_for, check_decks
from app.engine.core.chance import Chance
from app.engine.games.all_at_once.box import AllAtOnceBox
from app.engine.games.all_at_once.dealing import within_reach
from app.engine.games.all_at_once.options import AllAtOnceOptions
from app.engine.games.all_at_once.pair import PAIRS
from app.engine.room.room import Room
from app.rooms.boxes import BoxMaker
from app.scenes.box import load_box, scenes_for
from app.store.store import Store


@cache
def _load() -> AllAtOnceBox:
    box = load_box()
    return AllAtOnceBox(cards=box.cards, things=box.things, scenes=box.scenes, **box.aids())


async def _additions(store: Store, room: Room, chance: Chance) -> dict[str, Any]:
    assert isinstance(room.options, AllAtOnceOptions)
    best = PAIRS.of(room.programme.memories).of(room.seating().present())
    cards = await cards_for(store, room, chance, most=within_reach(room.options))
    return cards | scenes_for(room) | {"best": best.model_dump() if best else None}


BOX_MAKER = BoxMaker(load=_load, checks={"decks": check_decks}, additions=_additions)
