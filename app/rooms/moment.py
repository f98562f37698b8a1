"""A room at one version. What is the same for every viewer is worked out once."""

import time
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from app.engine.base import Frozen
from app.engine.box import Box
from app.engine.lexicon import Lexicon
from app.engine.room.state import Actor, Room
from app.engine.room.views import OwnView, SharedView, own_view, shared_view
from app.rooms.encoding import to_json
from app.rooms.keys import Keyring


def now() -> int:
    return time.time_ns() // 1_000_000


class Snapshot(Frozen):
    """What is stored of a room. It is the truth; the log of moves serves recap and replay."""

    format: Literal[1] = 1
    room: Room
    keyring: Keyring


@dataclass(frozen=True, slots=True)
class Kit:
    """What one game is played with."""

    box: Box
    secret: str


@dataclass(frozen=True)
class Moment:
    room: Room
    keyring: Keyring
    kit: Kit
    lexicon: Lexicon
    changed_at: int

    @cached_property
    def shared(self) -> SharedView:
        return shared_view(self.room, self.kit.box)

    def own(self, viewer: Actor | None, earlier: OwnView | None = None) -> OwnView:
        return own_view(self.room, self.shared, viewer, self.kit.box, self.lexicon, earlier)

    def document(self, viewer: Actor | None) -> bytes:
        """The room document as JSON: the shared half and a viewer's own, spliced into one object."""
        return self.opening + closing(self.own(viewer))

    def snapshot(self) -> str:
        return to_json(Snapshot(room=self.room, keyring=self.keyring)).decode()

    @cached_property
    def opening(self) -> bytes:
        return to_json(self.shared)[:-1] + b","


def closing(own: OwnView) -> bytes:
    """What follows a moment's `opening` in one viewer's document."""
    return to_json(own)[1:]
