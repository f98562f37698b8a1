"""A change to a room while it is being worked out. Nobody sees it until it has been committed."""

import json
from collections.abc import Collection, Sequence
from typing import Any

from app.engine.core.chance import Chance
from app.engine.core.game import Context, Errand
from app.engine.core.moves import Move
from app.engine.core.values import Frozen
from app.engine.room import clock, moves, rules
from app.engine.room.state import HOST, SERVER, Actor, Room
from app.rooms.errands import Errands
from app.rooms.kits import Kits
from app.rooms.recaps import read_recap
from app.rooms.snapshot import Snapshot
from app.store import queries
from app.store.store import Store
from app.store.writer import Change, Job


class Transaction:
    def __init__(self, base: Snapshot, kits: Kits, now: int) -> None:
        self.base = base
        self.room = base.room
        self.keyring = base.keyring
        self.kit = base.kit
        self.now = now
        self.also: list[Job] = []
        """More to write in the same transaction."""
        self.aside: Sequence[Any] = ()
        """What an errand had to show to the mover alone. It is never stored."""
        self.only_for: Collection[Actor] | None = None
        """The mover and their team, if nobody else will see anything of this change."""
        self._kits = kits
        self._log: list[dict[str, Any]] = []

    @property
    def empty(self) -> bool:
        return not self._log

    def discard(self) -> None:
        self._log.clear()

    async def play(self, actor: Actor | None, move: Move, errands: Errands | None = None) -> None:
        """Apply a move, and then whatever the server does in answer to it."""
        move = rules.interpret(self.room, actor, move, self.kit.box)
        before, quiet = self.room, self.empty and rules.is_quiet(self.room, move)
        self._apply(actor, move)
        self.only_for = before.company(actor) if quiet and before.requests is self.room.requests else None
        while reflex := rules.reflex(self.room, self.kit.box):
            if isinstance(reflex, Errand):
                reflex, self.aside = await (errands or Errands()).outcome(reflex, quiet=quiet)
            self._apply(SERVER, reflex)

    async def finished(self, store: Store, pace: float) -> tuple[Snapshot, Change]:
        room = self.room
        recap = await self._recap(store) if room.status == "finished" else None
        snapshot = Snapshot(room, self.keyring, self.kit, self.now, recap)
        return snapshot, Change(
            code=room.code,
            seen=self.base.room.version,
            version=room.version,
            snapshot=snapshot.stored(),
            wake_at=clock.wake_at(room, self.kit.box, pace),
            changed_at=self.now,
            moves=self._log,
            also=self.also,
        )

    async def _recap(self, store: Store) -> Frozen | None:
        if self.base.room.status == "finished":
            return self.base.recap
        unlogged = [entry["keepsake"] for entry in self._log if entry["keepsake"]]
        return await read_recap(store, self.room, self.kit.box, self.base.room.version, unlogged)

    def _keep_keys(self, before: Room, after: Room, move: Move) -> None:
        """A token lasts while the room knows its holder. One that was let back in takes the old ones' place."""
        request = before.request(move.request) if isinstance(move, moves.Accept) else None
        if request and request.kind == "return":
            self.keyring = self.keyring.passing(request.id, to=request.player)
        self.keyring = self.keyring.only_for({HOST, *after.known()})

    def _apply(self, actor: Actor | None, move: Move) -> None:
        before, box = self.room, self.kit.box
        after = rules.apply(
            before, actor, move, Context(box, Chance(self.kit.secret, before.version), self.now)
        )
        keepsake = (
            after.rules.story.keepsake(before.state, after.state, box)
            if before.state and after.state
            else None
        )
        if after.status == "finished" and before.status != "finished":
            self.also.append(queries.close_game(after.code, after.games, after.model_dump_json()))
        if after.joined != before.joined or after.requests is not before.requests:
            self._keep_keys(before, after, move)
        if after.kept != before.kept:
            self.also.append(queries.keep_room(after.code, after.kept.name if after.kept else None))
        logged = move.as_json()
        logged.pop("step", None)
        self.room = after
        if after.state is None:
            self.kit = self._kits.for_lobby(after.game)
        self._log.append(
            {
                "room": after.code,
                "version": after.version,
                "actor": actor,
                "move_id": logged.pop("move_id", None),
                "at": self.now,
                "move": json.dumps(logged),
                "keepsake": keepsake.model_dump_json() if keepsake else None,
            }
        )
