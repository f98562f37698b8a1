"""The rooms that are in memory. A room is loaded when someone asks for it, and dropped when it is idle."""

import asyncio
import logging
import time
from dataclasses import dataclass, field
from typing import Literal

from pydantic import ValidationError

from app.engine.base import _
from app.engine.lexicon import Lexicon
from app.rooms.errors import Unavailable, no_such_room, room_busy
from app.rooms.hub import Hub
from app.rooms.moment import Moment, Snapshot
from app.rooms.shelf import Shelf
from app.store import queries
from app.store.queries import AnyRow
from app.store.store import Store
from app.store.writer import PATIENCE, StoreDown

MAX_UNWATCHED = 200
"""Rooms that stay in memory although nobody is connected to them."""

log = logging.getLogger("whatsit")


class _Turn(asyncio.Lock):
    """Moves that pile up, behind the database or behind each other, are refused together, not one by one."""

    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store

    async def acquire(self) -> Literal[True]:
        if not self.locked():
            return await super().acquire()
        try:
            async with asyncio.timeout(PATIENCE):
                return await super().acquire()
        except TimeoutError:
            if self._store.in_trouble():
                raise StoreDown("the room's earlier moves are still waiting") from None
            raise room_busy() from None


@dataclass(slots=True)
class LiveRoom:
    moment: Moment
    lock: asyncio.Lock
    used_at: float = field(default_factory=time.monotonic)
    doubtful: bool = False
    """The disk may be ahead: another node has moved, or a commit ended without a clear answer."""


class LiveRooms:
    def __init__(self, store: Store, shelf: Shelf, hub: Hub, lexicon: Lexicon) -> None:
        self._store = store
        self._shelf = shelf
        self._hub = hub
        self._lexicon = lexicon
        self._rooms: dict[str, LiveRoom] = {}

    def __len__(self) -> int:
        return len(self._rooms)

    def __contains__(self, code: str) -> bool:
        return code in self._rooms

    async def open(self, code: str) -> LiveRoom:
        live = self._rooms.get(code)
        if live is None:
            row = await self._store.read(queries.room(code))
            if row is None:
                raise no_such_room()
            moment = await self._restore(row)
            self._make_space()
            live = self._rooms.setdefault(code, LiveRoom(moment, _Turn(self._store)))
        elif live.doubtful:
            await self.catch_up(live)
        live.used_at = time.monotonic()
        return live

    def at_hand(self, code: str) -> Moment | None:
        """The room, if it is in memory and up to date."""
        live = self._rooms.get(code)
        return live.moment if live and not live.doubtful else None

    def hear(self, code: str, version: int | None) -> None:
        """The database has this version, or no such room. Whoever looks next fetches it."""
        live = self._rooms.get(code)
        if live and live.moment.room.version != version:
            live.doubtful = True
            self._hub.wake(code)

    async def catch_up(self, live: LiveRoom) -> None:
        before = live.moment
        code, version = before.room.code, before.room.version
        # Cleared first, so that one viewer fetches for all, and news that comes meanwhile is not lost.
        doubted, live.doubtful = live.doubtful, False
        try:
            row = await self._store.read(queries.room(code, known=version))
            if row is None:
                self.forget(code)
                raise no_such_room()
            if row.version > version:
                self.advance(live, await self._restore(row, before))
            elif row.version < version:  # The database was restored, or a new room has this code.
                live.moment = await self._restore(row)
                self._hub.wake(code)
        except BaseException:
            if doubted:
                self.hear(code, None)
            raise

    def advance(self, live: LiveRoom, moment: Moment) -> None:
        """Let viewers see a version that is on disk."""
        code = moment.room.code
        # The room may have been dropped and loaded again meanwhile.
        for copy in (live, self._rooms.get(code)):
            if copy and copy.moment.room.version < moment.room.version:
                copy.moment = moment
        self._hub.wake(code)

    def forget(self, code: str) -> None:
        self._rooms.pop(code, None)
        self._hub.wake(code)

    def drop_idle(self, seconds: float) -> None:
        since = time.monotonic() - seconds
        for code in [code for code in self._unwatched() if self._rooms[code].used_at < since]:
            del self._rooms[code]

    def _make_space(self) -> None:
        if len(self._rooms) >= MAX_UNWATCHED:
            for code in sorted(self._unwatched(), key=lambda code: self._rooms[code].used_at)[
                :-MAX_UNWATCHED
            ]:
                del self._rooms[code]

    def _unwatched(self) -> list[str]:
        return [
            code
            for code, live in self._rooms.items()
            if not self._hub.watched(code) and not live.lock.locked()
        ]

    async def _restore(self, row: AnyRow, before: Moment | None = None) -> Moment:
        try:
            snapshot = Snapshot.model_validate_json(row.snapshot)
            room, kit = snapshot.room, self._shelf.lobby_kit
            if before and before.room.state is not None and before.room.games == room.games:
                kit = before.kit
            elif room.state is not None:
                if (game := await self._store.read(queries.game(room.code, room.games))) is None:
                    raise LookupError("its game is missing")
                kit = await self._shelf.stored_kit(game)
        except (ValidationError, LookupError) as error:
            # A validation error's own text would quote the snapshot, secrets and all.
            reason = error.errors()[0]["type"] if isinstance(error, ValidationError) else error
            log.error("Room %s cannot be read: %s", row.code, reason)
            raise Unavailable(
                "room_unreadable", _("This room's saved state is damaged. Please open a new room.")
            ) from None
        return Moment(room, snapshot.keyring, kit, self._lexicon, row.changed_at)
