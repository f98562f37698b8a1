"""The one path: a move → the rules → a commit → "room changed". Phones, scripts, bots and timers all take it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import Any

from app.engine.core.chance import Chance
from app.engine.core.moves import Move
from app.engine.core.refusals import Refusal
from app.engine.core.text import _
from app.engine.registry import GameId
from app.engine.room import keeping, lobby, moves
from app.engine.room.clock import due_move
from app.engine.room.state import HOST, Actor, Room
from app.rooms.cache import CachedRoom, RoomCache
from app.rooms.clock import Clock
from app.rooms.codes import new_code
from app.rooms.errands import Errands, StepAsideError
from app.rooms.errors import TooMany, room_busy
from app.rooms.fanout.hub import Hub
from app.rooms.kits import Equipment, Kits
from app.rooms.snapshot import Snapshot
from app.rooms.tokens import Key, Keyring, key_of, new_token
from app.rooms.transaction import Transaction
from app.rooms.upkeep.health import Health
from app.rooms.upkeep.metrics import Metrics
from app.settings import Settings
from app.store import queries, schema
from app.store.store import Store
from app.store.writer import Conflict

MAX_ATTEMPTS = 50
"""Each lost race means that another node's move went in, so a room runs out of rivals long before this."""

Plan = Callable[[Transaction, bool], Awaitable[None]]
"""Works out a change. The flag says that an earlier attempt met a conflict."""

log = logging.getLogger("whatsit")


class Rooms:
    def __init__(
        self, store: Store, equipment: Mapping[str, Equipment], settings: Settings, clock: Clock
    ) -> None:
        self.clock = clock
        self.store = store
        self.settings = settings
        self.hub = Hub(settings.max_connections, clock)
        self.health = Health(store)
        self.kits = Kits(store, equipment)
        self.cache = RoomCache(store, self.kits, self.hub, clock)
        self.metrics = Metrics(rooms=self.cache.__len__, connections=lambda: self.hub.connections)
        self.alarm = asyncio.Event()
        """Set when a room has asked to be woken."""

    async def create(
        self, game: GameId, options: Mapping[str, Any], after: Sequence[Room] = ()
    ) -> tuple[str, str]:
        """A new room's code, and its host token. `after` has its host's earlier rooms, oldest first."""
        await self.kits.check(lobby.open_room("", game, options))
        if await self.store.read(queries.room_count()) >= self.settings.max_rooms:
            raise TooMany(
                "too_many_rooms", _("This server has as many rooms as it can keep. Try again later.")
            )
        token = new_token()
        keyring = Keyring(holders={key_of(token): HOST})
        now = self.clock.now()
        for attempt in count():
            room = lobby.open_room(new_code(attempt), game, options, after)
            stored = Snapshot(room, keyring, self.kits.for_lobby(game), now).stored()
            with suppress(Conflict):
                row = {"code": room.code, "version": room.version, "changed_at": now, "snapshot": stored}
                await self.store.write(queries.add(schema.rooms, **row))
                break
        self.cache.forget(room.code)  # Another node may have deleted an old room that had this code.
        self.hub.presence.see(room.code, HOST)
        self.metrics.rooms_created.inc()
        log.info("Room %s opened for %s", room.code, game)
        return room.code, token

    async def delete(self, code: str, key: Key | None) -> None:
        """With its games and photos. Whoever is connected is told that there is no such room."""
        snapshot = await self.read(code)
        keeping.check_owner(snapshot.room, snapshot.keyring.actor(key))
        await self.store.erase(queries.delete_room(code))
        self.cache.forget(code)
        log.info("Room %s deleted by its host", code)

    async def read(self, code: str) -> Snapshot:
        """The room as it is stored."""
        cached = await self.cache.open(code)
        if self.store.shared:
            await self.cache.catch_up(cached)
        return cached.snapshot

    async def latest(self, code: str) -> Snapshot:
        """The room as this node last heard of it: for a viewer whom the hub has just woken."""
        return (await self.cache.open(code)).snapshot

    async def move(self, code: str, key: Key | None, move: Move) -> tuple[Snapshot, Sequence[Any]]:
        """The room once the move is on disk, and whatever the mover alone is to be shown."""
        errands = Errands(may_step_aside=True)

        async def plan(transaction: Transaction, contested: bool) -> None:
            actor = transaction.keyring.actor(key)
            if contested and await self._was_applied(code, actor, move):
                return
            try:
                await self._play(transaction, actor, move, errands)
            except Refusal:
                if not await self._was_applied(code, actor, move):
                    raise
                transaction.discard()

        try:
            snapshot, transaction = await self.change(code, plan)
        except StepAsideError:
            await errands.catch_up()
            snapshot, transaction = await self.change(code, plan)
        return snapshot, transaction.aside

    async def wake(self, code: str) -> bool:
        """Let a bot move, or a timer run out. Whether anything was due."""

        async def plan(transaction: Transaction, contested: bool) -> None:
            chance = Chance(transaction.kit.secret, f"bot {transaction.room.version}")
            if due := due_move(
                transaction.room, transaction.kit.box, chance, transaction.now, self.settings.pace
            ):
                await transaction.play(*due)

        return not (await self.change(code, plan))[1].empty

    async def change(self, code: str, plan: Plan) -> tuple[Snapshot, Transaction]:
        """Work out a change and commit it. If another node got in first, start again from its version."""
        cached = await self.cache.open(code)
        async with cached.lock:
            for attempt in range(MAX_ATTEMPTS):
                transaction = Transaction(cached.snapshot, self.kits, self.clock.now())
                try:
                    await plan(transaction, attempt > 0)
                except Refusal:
                    if await self._was_behind(cached, transaction):
                        continue
                    raise
                if transaction.empty:
                    if await self._was_behind(cached, transaction):
                        continue
                    return cached.snapshot, transaction
                snapshot, change = await transaction.finished(self.store, self.settings.pace)
                try:
                    await self.store.commit(change)
                except Conflict:
                    await self.cache.catch_up(cached)
                    continue
                except BaseException:
                    cached.doubtful = True
                    raise
                self.cache.advance(cached, snapshot, transaction.only_for)
                self.metrics.moves.inc()
                _log_milestones(transaction.base.room, snapshot.room)
                if change.wake_at is not None and transaction.only_for is None:
                    self.alarm.set()
                return snapshot, transaction
        raise room_busy()

    async def _was_behind(self, cached: CachedRoom, transaction: Transaction) -> bool:
        if self.store.shared or cached.doubtful:
            await self.cache.catch_up(cached)
        return cached.snapshot is not transaction.base

    async def _play(
        self, transaction: Transaction, actor: Actor | None, move: Move, errands: Errands
    ) -> None:
        if (
            isinstance(move, moves.Start)
            and transaction.room.state is None
            and transaction.room.is_host(actor)
        ):
            transaction.kit, store_game = await self.kits.new(transaction.room)
            transaction.also.append(store_game)
        await transaction.play(actor, move, errands)
        if isinstance(move, moves.SetOptions):
            await self.kits.check(transaction.room, changed=move.options)
        if isinstance(move, moves.Keep) and transaction.room.kept and not transaction.base.room.kept:
            most = self.settings.max_kept_rooms
            if len(await self.store.read(queries.kept_rooms())) >= most:
                message = _(
                    "This server keeps at most %(most)s rooms for good. Delete one, or stop keeping it."
                )
                raise TooMany("too_many_kept_rooms", message, most=most)

    async def _was_applied(self, code: str, actor: Actor | None, move: Move) -> bool:
        if actor is None or move.move_id is None:
            return False
        return await self.store.read(queries.was_applied(code, actor, move.move_id)) is not None


def _log_milestones(before: Room, room: Room) -> None:
    """Never a name, a card or a token."""
    if room.games > before.games:
        log.info("Room %s started game %d: %s, %d seats", room.code, room.games, room.game, len(room.seated))
    elif before.status == "playing" and room.status == "finished":
        log.info("Room %s ended game %d after %d moves", room.code, room.games, room.moves)
