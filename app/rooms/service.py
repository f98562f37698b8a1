"""The one path: a move → the rules → a commit → "room changed". Phones, scripts, bots and timers all take it."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from itertools import count
from typing import Any

from app.engine.base import _
from app.engine.box import Box
from app.engine.chance import Chance
from app.engine.lexicon import Lexicon
from app.engine.move import Move
from app.engine.refusals import Illegal, Refusal
from app.engine.registry import GameId
from app.engine.room import clock, lobby, moves
from app.engine.room.state import HOST, Actor, Room
from app.rooms import offload
from app.rooms.codes import new_code
from app.rooms.draft import Draft
from app.rooms.errors import TooMany, room_busy
from app.rooms.health import Health
from app.rooms.hub import Hub
from app.rooms.keys import Key, Keyring, key_of, new_token
from app.rooms.live import LiveRoom, LiveRooms
from app.rooms.metrics import Metrics
from app.rooms.moment import Moment, now
from app.rooms.shelf import Shelf
from app.settings import Settings
from app.stage.photos import clean_photo
from app.stage.physics import Frame
from app.store import queries, schema
from app.store.store import Store
from app.store.writer import Conflict

MAX_ATTEMPTS = 50
"""Each lost race means that another node's move went in, so a room runs out of rivals long before this."""

Plan = Callable[[Draft, bool], Awaitable[None]]
"""Works out a change. The flag says that an earlier attempt met a conflict."""

log = logging.getLogger("whatsit")


class Rooms:
    def __init__(self, store: Store, box: Box, lexicon: Lexicon, settings: Settings) -> None:
        self.store = store
        self.lexicon = lexicon
        self.settings = settings
        self.hub = Hub(settings.max_connections)
        self.health = Health(store)
        self.shelf = Shelf(store, box)
        self.live = LiveRooms(store, self.shelf, self.hub, lexicon)
        self.metrics = Metrics(rooms=self.live.__len__, connections=lambda: self.hub.connections)
        self.alarm = asyncio.Event()
        """Set when a room has asked to be woken."""
        self.archive_turn = offload.Turn()
        self._photo_turn = offload.Turn()

    async def create(self, game: GameId, options: Mapping[str, Any]) -> tuple[str, str]:
        """A new room's code, and its host token."""
        await self.shelf.check_decks(lobby.open_room("", game, options))
        if await self.store.read(queries.room_count()) >= self.settings.max_rooms:
            raise TooMany(
                "too_many_rooms", _("This server has as many rooms as it can keep. Try again later.")
            )
        token = new_token()
        keyring = Keyring(holders={key_of(token): HOST})
        for attempt in count():
            room = lobby.open_room(new_code(attempt), game, options)
            snapshot = Moment(room, keyring, self.shelf.lobby_kit, self.lexicon, now()).snapshot()
            with suppress(Conflict):
                row = {"code": room.code, "version": room.version, "changed_at": now(), "snapshot": snapshot}
                await self.store.write(queries.add(schema.rooms, **row))
                break
        self.live.forget(room.code)  # Another node may have deleted an old room that had this code.
        self.hub.presence.see(room.code, HOST)
        self.metrics.rooms_created.inc()
        log.info("Room %s opened for %s", room.code, game)
        return room.code, token

    async def read(self, code: str) -> Moment:
        """The room as it is stored."""
        live = await self.live.open(code)
        if self.store.shared:
            await self.live.catch_up(live)
        return live.moment

    async def latest(self, code: str) -> Moment:
        """The room as this node last heard of it: for a viewer whom the hub has just woken."""
        return (await self.live.open(code)).moment

    async def move(self, code: str, key: Key | None, move: Move) -> tuple[Moment, list[Frame]]:
        """The room once the move is on disk, and how the scene fell, if it did."""

        async def plan(draft: Draft, contested: bool) -> None:
            actor = draft.keyring.actor(key)
            if contested and await self._was_applied(code, actor, move):
                return
            try:
                await self._play(draft, actor, move)
            except Refusal:
                if not await self._was_applied(code, actor, move):
                    raise
                draft.discard()

        moment, draft = await self.change(code, plan)
        return moment, draft.fall

    async def show_photo(
        self, code: str, key: Key | None, read_upload: Callable[[], Awaitable[bytes]], step: str | None
    ) -> Moment:
        id = secrets.token_urlsafe(12)

        async def show(draft: Draft) -> None:
            if draft.room.rules.show_photo is None:
                raise Illegal("wrong_game", _("That move belongs to another game."))
            await draft.play(draft.keyring.actor(key), draft.room.rules.show_photo(id).but(step=step))
            if await self.store.read(queries.photo_count(code)) >= self.settings.max_photos:
                message = _("A room keeps at most %(most)s photos. Play on without, or open a new room.")
                raise Illegal("too_many_photos", message, most=self.settings.max_photos)

        rehearsal = Draft(await self.read(code))
        step = step or rehearsal.room.step
        await show(rehearsal)  # Refuse before the costly part.
        async with self._photo_turn:
            jpeg = await offload.run(clean_photo, await read_upload())

        async def plan(draft: Draft, contested: bool) -> None:
            await show(draft)
            draft.also.append(queries.add(schema.photos, room=code, id=id, jpeg=jpeg))

        return (await self.change(code, plan))[0]

    async def wake(self, code: str) -> bool:
        """Let a bot move, or a timer run out. Whether anything was due."""

        async def plan(draft: Draft, contested: bool) -> None:
            chance = Chance(draft.kit.secret, f"bot {draft.room.version}")
            if due := clock.due_move(
                draft.room, draft.kit.box, self.lexicon, chance, draft.now, self.settings.pace
            ):
                await draft.play(*due)

        return not (await self.change(code, plan))[1].empty

    async def change(self, code: str, plan: Plan) -> tuple[Moment, Draft]:
        """Work out a change and commit it. If another node got in first, start again from its version."""
        live = await self.live.open(code)
        async with live.lock:
            for attempt in range(MAX_ATTEMPTS):
                draft = Draft(live.moment)
                try:
                    await plan(draft, attempt > 0)
                except Refusal:
                    if await self._was_behind(live, draft):
                        continue
                    raise
                if draft.empty:
                    if await self._was_behind(live, draft):
                        continue
                    return live.moment, draft
                moment, change = draft.finished(self.settings.pace)
                try:
                    await self.store.commit(change)
                except Conflict:
                    await self.live.catch_up(live)
                    continue
                except BaseException:
                    live.doubtful = True
                    raise
                self.live.advance(live, moment)
                self.metrics.moves.inc()
                _log_milestones(draft.base.room, moment.room)
                if change.wake_at is not None:
                    self.alarm.set()
                return moment, draft
        raise room_busy()

    async def _was_behind(self, live: LiveRoom, draft: Draft) -> bool:
        if self.store.shared or live.doubtful:
            await self.live.catch_up(live)
        return live.moment is not draft.base

    async def _play(self, draft: Draft, actor: Actor | None, move: Move) -> None:
        if isinstance(move, moves.Start) and draft.room.state is None and draft.room.is_host(actor):
            draft.kit, store_game = await self.shelf.new_kit(draft.room)
            draft.also.append(store_game)
        await draft.play(actor, move)
        if isinstance(move, moves.SetOptions) and "decks" in move.options:
            await self.shelf.check_decks(draft.room)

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
