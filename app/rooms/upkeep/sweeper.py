"""Idle rooms leave memory, and old ones the disk. A room stays if it is kept, or anyone is connected to it."""

import logging
import math
from collections.abc import Sequence
from contextlib import suppress

from app.rooms.service import Rooms
from app.store import queries
from app.store.writer import StoreDown

ROUND_SECONDS = 60
DELETED_AT_ONCE = 100
RENEWED_AT_ONCE = 1_000
DAY = 86_400_000

log = logging.getLogger("whatsit")


async def sweep(rooms: Rooms) -> None:
    """A room is deleted only once it has stayed overdue for `idle_seconds` and a round.

    So after a start, or a jump of the clock, phones have time to come back, and every node to renew its rooms.
    """
    settings, now = rooms.settings, rooms.clock.now
    keep, pause = round(settings.keep_days * DAY), min(ROUND_SECONDS, settings.idle_seconds)
    while True:
        with suppress(StoreDown):
            await rooms.store.write(queries.resume_ageing(now()))
        cutoff = now() - keep
        for _round in range(math.ceil(settings.idle_seconds / pause) + 1):
            await rooms.clock.sleep(pause)
            rooms.cache.drop_idle(settings.idle_seconds)
            await rooms.store.scrub()
            with suppress(StoreDown):
                await _renew(rooms, rooms.hub.watched_rooms(), unchanged_since=now() - min(DAY, keep // 2))
        with suppress(StoreDown):
            await _delete(rooms, unchanged_since=min(cutoff, now() - keep))


async def _renew(rooms: Rooms, codes: Sequence[str], unchanged_since: int) -> None:
    for start in range(0, len(codes), RENEWED_AT_ONCE):
        some = codes[start : start + RENEWED_AT_ONCE]
        await rooms.store.write(queries.renew_rooms(some, unchanged_since, rooms.clock.now()))


async def _delete(rooms: Rooms, unchanged_since: int) -> None:
    hub, store = rooms.hub, rooms.store
    if not (overdue := await store.read(queries.rooms_unchanged_since(unchanged_since))):
        return
    # Another node's own renewal is not enough, if this node's clock is ahead of that one's.
    await _renew(rooms, [code for code in overdue if hub.watched(code) or hub.online(code)], unchanged_since)
    while deleted := await store.erase(queries.delete_rooms(unchanged_since, DELETED_AT_ONCE)):
        log.info("Deleted %d rooms that had been idle for %g days", len(deleted), rooms.settings.keep_days)
        for code in deleted:
            rooms.cache.forget(code)
