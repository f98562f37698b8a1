"""A change to a room while it is being worked out. Nobody sees it until it has been committed."""

import json
from typing import Any

from app.engine.chance import Chance
from app.engine.game import Context, LooseScene
from app.engine.move import Move
from app.engine.room import clock, rules
from app.engine.room.state import SERVER, Actor
from app.rooms import offload
from app.rooms.moment import Moment, now
from app.stage.physics import Frame, settle
from app.store import queries
from app.store.writer import Change, Job


class Draft:
    def __init__(self, base: Moment) -> None:
        self.base = base
        self.room = base.room
        self.keyring = base.keyring
        self.kit = base.kit
        self.now = now()
        self.also: list[Job] = []
        """More to write in the same transaction."""
        self.fall: list[Frame] = []
        """How the scene fell, for the sender's eyes only. It is never stored."""
        self._log: list[dict[str, Any]] = []

    @property
    def empty(self) -> bool:
        return not self._log

    def discard(self) -> None:
        self._log.clear()

    async def play(self, actor: Actor | None, move: Move) -> None:
        """Apply a move, and then whatever the server does in answer to it."""
        lexicon = self.base.lexicon
        self._apply(actor, rules.interpret(self.room, actor, move, self.kit.box, lexicon))
        while reflex := rules.reflex(self.room, lexicon):
            if isinstance(reflex, LooseScene):
                things = {placed.object: self.kit.box.thing[placed.object] for placed in reflex.scene}
                settled = await offload.run_for_move(settle, reflex.scene, things, reflex.moved)
                self.fall = settled.fall
                reflex = reflex.settle(settled.scene)
            self._apply(SERVER, reflex)

    def finished(self, pace: float) -> tuple[Moment, Change]:
        room, lexicon = self.room, self.base.lexicon
        moment = Moment(room, self.keyring, self.kit, lexicon, self.now)
        return moment, Change(
            code=room.code,
            seen=self.base.room.version,
            version=room.version,
            snapshot=moment.snapshot(),
            wake_at=clock.wake_at(room, self.kit.box, lexicon, pace),
            changed_at=self.now,
            moves=self._log,
            also=self.also,
        )

    def _apply(self, actor: Actor | None, move: Move) -> None:
        before, box = self.room, self.kit.box
        after = rules.apply(
            before, actor, move, Context(box, Chance(self.kit.secret, before.version), self.now)
        )
        keepsake = (
            after.rules.keepsake(before.state, after.state, box) if before.state and after.state else None
        )
        if after.status == "finished" and before.status != "finished":
            self.also.append(queries.close_game(after.code, after.games, after.model_dump_json()))
        logged = move.as_json()
        logged.pop("step", None)
        self.room = after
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
