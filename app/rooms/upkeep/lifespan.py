"""Starting and stopping the room service."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress

from sqlalchemy import Engine

from app.rooms import memory
from app.rooms.boxes import BoxMaker
from app.rooms.clock import Clock
from app.rooms.fanout.peers import Peers
from app.rooms.service import Rooms
from app.rooms.upkeep.scheduler import keep_time
from app.rooms.upkeep.sweeper import sweep
from app.settings import Settings
from app.store.store import Store
from app.store.writer import StoreDown

RESTART_SECONDS = 1

log = logging.getLogger("whatsit")


@asynccontextmanager
async def running_rooms(
    engine: Engine, box_makers: Mapping[str, BoxMaker], settings: Settings, clock: Clock
) -> AsyncIterator[Rooms]:
    memory.share_heaps()
    store, chores = Store(engine), list[asyncio.Task[None]]()
    try:
        rooms = Rooms(store, box_makers, settings, clock)
        await rooms.boxes.store_editions()
        with suppress(StoreDown):
            await rooms.pulse.catch_up()
        chores.append(_start("pulse", rooms.pulse.keep_beating))
        chores += [_start("scheduler", lambda: keep_time(rooms)), _start("sweeper", lambda: sweep(rooms))]
        if store.channel:
            chores.append(_start("link to other nodes", Peers(rooms, store.channel).keep_in_touch))
        yield rooms
    finally:
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*chores, return_exceptions=True)
        await store.close()


def _start(name: str, chore: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
    """It runs as long as the server does. If it ends, however it ends, it is started again."""

    async def keep_up() -> None:
        while True:
            [fault] = await asyncio.gather(chore(), return_exceptions=True)
            log.error("The %s stopped, and starts again", name, exc_info=fault)
            await asyncio.sleep(RESTART_SECONDS)

    return asyncio.create_task(keep_up(), name=name)
