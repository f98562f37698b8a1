"""Starting and stopping the room service."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from sqlalchemy import Engine

from app.content.box import load_box
from app.content.lexicon import load_lexicon
from app.rooms import offload
from app.rooms.peers import Peers
from app.rooms.scheduler import keep_time, sweep
from app.rooms.service import Rooms
from app.settings import Settings
from app.store.store import Store


@asynccontextmanager
async def running_rooms(engine: Engine, settings: Settings) -> AsyncIterator[Rooms]:
    store = Store(engine)
    chores: list[asyncio.Task[None]] = []
    try:
        rooms = Rooms(store, load_box(), load_lexicon(), settings)
        await rooms.shelf.store_edition()
        chores += [asyncio.create_task(chore(rooms)) for chore in (keep_time, sweep)]
        if store.channel:
            chores.append(asyncio.create_task(Peers(rooms, store.channel).keep_in_touch()))
        yield rooms
    finally:
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*chores, return_exceptions=True)
        offload.stop()
        await store.close()
