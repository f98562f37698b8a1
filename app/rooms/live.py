"""The rooms that are in memory. A room is loaded when someone asks for it, and dropped when it is idle."""

import asyncio
import logging
import time
from dataclasses import dataclass, field

from pydantic import ValidationError

from app.engine.base import _
from app.engine.lexicon import Lexicon
from app.rooms.errors import Unavailable, no_such_room
from app.rooms.hub import Hub
from app.rooms.moment import Moment, Snapshot
from app.rooms.shelf import Shelf
from app.store import queries
from app.store.queries import AnyRow
from app.store.store import Store

MAX_UNWATCHED = 200
"""Rooms that stay in memory although nobody is connected to them."""

log = logging.getLogger("whatsit")


@dataclass(slots=True)
class LiveRoom:
    moment: Moment
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    used_at: float = field(default_factory=time.monotonic)
    doubtful: bool = False
    """A commit ended without a clear answer, so the disk may be ahead."""


class LiveRooms:
    def __init__(self, store: Store, shelf: Shelf, hub: Hub, lexicon: Lexicon) -> None:
        self._store = store
        self._shelf = shelf
        self._hub = hub
        self._lexicon = lexicon
        self._rooms: dict[str, LiveRoom] = {}

    def __len__(self) -> int:
        return len(self._rooms)

    async def open(self, code: str) -> LiveRoom:
        live = self._rooms.get(code)
        if live is None:
            row = await self._store.read(queries.room(code))
            if row is None:
                raise no_such_room()
            moment = await self._restore(row)
            self._make_space()
            live = self._rooms.setdefault(code, LiveRoom(moment))
        elif live.doubtful:
            await self.catch_up(live)
        live.used_at = time.monotonic()
        return live

    async def catch_up(self, live: LiveRoom) -> bool:
        """Whether the database had a newer version."""
        code, version = live.moment.room.code, live.moment.room.version
        stored = await self._store.read(queries.room_version(code))
        if stored is None:
            self.forget(code)
            raise no_such_room()
        if stored > version and (row := await self._store.read(queries.room(code))):
            self.advance(live, await self._restore(row))
        live.doubtful = False
        return live.moment.room.version > version

    def advance(self, live: LiveRoom, moment: Moment) -> None:
        """Let viewers see a version that is on disk."""
        code = moment.room.code
        for copy in (
            live,
            self._rooms.get(code),
        ):  # The room may have been dropped and loaded again meanwhile.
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

    async def _restore(self, row: AnyRow) -> Moment:
        try:
            snapshot = Snapshot.model_validate_json(row.snapshot)
            room, kit = snapshot.room, self._shelf.lobby_kit
            if room.state is not None and (
                game := await self._store.read(queries.game(room.code, room.games))
            ):
                kit = await self._shelf.stored_kit(game)
        except ValidationError as error:
            # The error's own text would quote the snapshot, secrets and all.
            log.error("Room %s cannot be read: %s", row.code, error.errors()[0]["type"])
            raise Unavailable(
                "room_unreadable", _("This room's saved state is damaged. Please open a new room.")
            ) from None
        return Moment(room, snapshot.keyring, kit, self._lexicon, row.changed_at)
