"""A finished room's recap, for its pages. It is read when the game ends or the room is loaded, and never stored."""

import asyncio
import json
import logging
from collections.abc import Sequence

from app.engine.core.box import Box
from app.engine.core.values import Frozen
from app.engine.room.room import Room
from app.store import queries
from app.store.store import Store

log = logging.getLogger("whatsit")


def recap_of(room: Room, keepsakes: Sequence[str], box: Box) -> Frozen:
    return room.game.story.recap(room.state, [json.loads(keepsake) for keepsake in keepsakes], box)


async def read_recap(
    store: Store, room: Room, box: Box, logged_until: int, unlogged: Sequence[str] = ()
) -> Frozen | None:
    """From the keepsakes up to a version, and those still to be logged. A damaged log does not stop the room."""
    try:
        logged = await store.read(queries.keepsakes_between(room.code, room.usage.since, logged_until))
        # A thread takes turns with other rooms' moves, and unlike a helper process it starts at once.
        return await asyncio.to_thread(recap_of, room, [*logged, *unlogged], box)
    except (ValueError, LookupError, TypeError) as error:
        log.error("The recap of room %s cannot be read: %s", room.code, type(error).__name__)
        return None
