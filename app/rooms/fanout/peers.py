"""Keeping up with the other nodes: their moves, their reactions and picks, and who is connected to them."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from urllib.parse import quote, unquote

from app.engine.core.values import PersonId, SeatId
from app.rooms.fanout.picks import Pick
from app.rooms.service import Rooms
from app.store import queries
from app.store.channel import Channel
from app.store.writer import StoreDown

ROUND_SECONDS = 2
"""How often a node repeats who is connected to it, and checks the versions of the rooms being watched."""
SILENCE_SECONDS = 7
"""After this long without a word from a node, its players no longer count as connected."""
ROOMS_AT_ONCE = 1_000


class Peers:
    def __init__(self, rooms: Rooms, channel: Channel) -> None:
        self._rooms = rooms
        self._channel = channel
        self._presence = rooms.hub.presence
        self._untold = set[str]()
        """The rooms whose company on this node is to be told, as it is by then."""
        self._words: list[str] = []
        self._news = asyncio.Event()
        self._missed = asyncio.Event()
        self._presence.tell_others = self._say_who_is_in
        rooms.hub.reactions.tell_others = partial(self._say, "reacted")
        rooms.hub.picks.tell_others = self._say_pick

    async def keep_in_touch(self) -> None:
        with self._channel.listening(self._hear, self._connected):
            async with asyncio.TaskGroup() as chores:
                chores.create_task(self._tell())
                chores.create_task(self._make_rounds())

    def _connected(self) -> None:
        self._say("hello")
        self._missed.set()

    def _hear(self, node: str, words: list[str]) -> None:
        for word in words:
            match word.split(":"):
                case ["moved", code, version] if version.isdecimal():
                    self._rooms.cache.hear(code, int(version))
                case ["present", code, *actors]:
                    self._presence.hear(node, code, frozenset(map(PersonId, actors)))
                case ["reacted", code, player, reaction]:
                    self._rooms.hub.reactions.show(code, PersonId(player), reaction)
                case ["picked", code, seat, person, step, move, *team]:
                    pick = Pick(PersonId(person), step, unquote(move))
                    self._rooms.hub.picks.show(code, SeatId(seat), pick, list(map(PersonId, team)))
                case ["hello"]:
                    self._say_who_is_in(*self._presence.rooms_here())

    def _say(self, *parts: str) -> None:
        self._words.append(":".join(parts))
        self._news.set()

    def _say_pick(self, code: str, seat: str, pick: Pick, team: Collection[str]) -> None:
        self._say("picked", code, seat, pick.person, pick.step, quote(pick.move), *team)

    def _say_who_is_in(self, *codes: str) -> None:
        self._untold.update(codes)
        self._news.set()

    async def _tell(self) -> None:
        while True:
            await self._news.wait()
            self._news.clear()
            words = [":".join(["present", code, *self._presence.here(code)]) for code in self._untold]
            words, self._words, self._untold = words + self._words, [], set()
            if words:
                with suppress(StoreDown):  # The next round makes up for it.
                    await self._rooms.store.write(partial(self._channel.say, words=words))

    async def _make_rounds(self) -> None:
        while True:
            self._missed.clear()
            self._say_who_is_in(*self._presence.rooms_here())
            self._presence.forget_unconfirmed(SILENCE_SECONDS)
            with suppress(StoreDown):
                await self._check_versions()
            with suppress(TimeoutError):
                async with asyncio.timeout(ROUND_SECONDS):
                    await self._missed.wait()

    async def _check_versions(self) -> None:
        """It finds what no notification told of: a move during a gap, or a room that was deleted."""
        watched = self._rooms.hub.watched_rooms()
        for start in range(0, len(watched), ROOMS_AT_ONCE):
            codes = watched[start : start + ROOMS_AT_ONCE]
            versions = await self._rooms.store.read(queries.room_versions(codes))
            for code in codes:
                self._rooms.cache.hear(code, versions.get(code))
