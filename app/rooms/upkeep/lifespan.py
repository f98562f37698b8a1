"""Starting and stopping the room service."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from contextlib import asynccontextmanager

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

RESTART_SECONDS = 1

log = logging.getLogger("whatsit")


@asynccontextmanager
async def running_rooms(
    engine: Engine, box_makers: Mapping[str, BoxMaker], settings: Settings, clock: Clock
) -> AsyncIterator[Rooms]:
    memory.share_heaps()
    store, chores = Store(engine), _Chores()
    try:
        rooms = Rooms(store, box_makers, settings, clock)
        await rooms.boxes.store_editions()
        chores.start("scheduler", lambda: keep_time(rooms))
        chores.start("sweeper", lambda: sweep(rooms))
        if store.channel:
            chores.start("link to other nodes", Peers(rooms, store.channel).keep_in_touch)
        yield rooms
    finally:
        await chores.stop()
        await store.close()


class _Chores:
    """Tasks that run as long as the server does. One that ends, however it ends, is started again."""

    def __init__(self) -> None:
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._stopping = False

    def start(self, name: str, chore: Callable[[], Coroutine[None, None, None]]) -> None:
        def start_again(ended: asyncio.Task[None]) -> None:
            if not self._stopping:
                fault = None if ended.cancelled() else ended.exception()
                log.error("The %s stopped, and starts again", name, exc_info=fault)
                ended.get_loop().call_later(RESTART_SECONDS, self.start, name, chore)

        if not self._stopping:
            self._tasks[name] = asyncio.create_task(chore(), name=name)
            self._tasks[name].add_done_callback(start_again)

    async def stop(self) -> None:
        self._stopping = True
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)
