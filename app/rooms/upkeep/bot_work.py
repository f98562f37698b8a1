"""The slow work that bots wait for. It holds no room's lock, so people play on meanwhile.

Nothing of it is stored until it is done. A room that wants it is due to be woken, so a restart begins it again.
"""

import asyncio
import logging

from app.engine.core.moves import Move
from app.engine.core.work import Work
from app.engine.room.roster import SERVER
from app.engine.room.schedule import Bots
from app.rooms import archive, offload
from app.rooms.service import Rooms
from app.rooms.transaction import Transaction

REST_AFTER_FAULT = 5
"""Seconds."""

log = logging.getLogger("whatsit")


class BotWork:
    def __init__(self, rooms: Rooms, tasks: asyncio.TaskGroup) -> None:
        self._rooms = rooms
        self._tasks = tasks
        self._running: dict[str, tuple[str, asyncio.Task[None]]] = {}
        """For a room, the step that it is for."""

    async def see_to(self, code: str) -> None:
        """Begin what this room's bots are waiting for, unless that is under way."""
        snapshot = await self._rooms.latest(code)
        step, work = snapshot.room.step, Bots(snapshot.room, snapshot.box).needed()
        self._running = {code: each for code, each in self._running.items() if not each[1].done()}
        if running := self._running.get(code):
            if running[0] != step:
                running[1].cancel()
        elif work:
            self._running[code] = step, self._tasks.create_task(self._do(code, step, work))

    async def _do(self, code: str, step: str, work: Work) -> None:
        async def edit(transaction: Transaction) -> None:
            if transaction.room.step == step and Bots(transaction.room, transaction.box).needed():
                await transaction.play(SERVER, move)

        try:
            move = await self._outcome(code, work)
            await self._rooms.change(code, edit)
        except Exception as error:
            log.warning("Room %s could not take in what its bots had worked out: %r", code, error)
            await self._rooms.clock.sleep(REST_AFTER_FAULT)

    async def _outcome(self, code: str, work: Work) -> Move:
        assert work.instead is not None
        try:
            async with asyncio.timeout(self._rooms.settings.sight_patience):
                upload = [(await archive.photo(self._rooms, code, work.upload)).jpeg] if work.upload else []
                return (await offload.run_for_bots(work.do, *upload))[0]
        except TimeoutError:
            log.warning("The bots of room %s go on unprepared, because that took too long", code)
            return work.instead("late")
        except Exception as error:
            log.warning("The bots of room %s go on unprepared: %s: %s", code, type(error).__name__, error)
            return work.instead("failed")
