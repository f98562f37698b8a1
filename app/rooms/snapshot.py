"""A room at one version. What is the same for every viewer is worked out once."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, TypeVar, cast

from app.engine.core.box import Box
from app.engine.core.values import Frozen
from app.engine.room.state import Actor, Room
from app.engine.room.views import OwnView, SharedView, own_view, shared_view
from app.rooms.encoding import to_json
from app.rooms.tokens import Keyring

T = TypeVar("T")

AN_EVENING = 6 * 3_600_000
"""Milliseconds."""


class StoredRoom(Frozen):
    """What is stored of a room. It is the truth; the log of moves serves recap and replay."""

    format: Literal[1, 2] = 2
    room: Room
    keyring: Keyring


@dataclass(frozen=True, slots=True)
class Kit:
    """What one game is played with."""

    box: Box
    secret: str


@dataclass(frozen=True)
class Snapshot:
    room: Room
    keyring: Keyring
    kit: Kit
    changed_at: int
    recap: Frozen | None = None
    """Of the game, while the room is finished."""
    _derived: dict[object, Any] = field(default_factory=dict, repr=False, compare=False)

    @cached_property
    def shared(self) -> SharedView:
        return shared_view(self.room, self.kit.box)

    def between_evenings(self, now: int) -> bool:
        """Whether it is kept, and has not been played in for hours. An early guest's knock is no play."""
        since = self.changed_at if self.room.status == "lobby" else min(self.changed_at, self.room.played_at)
        return self.room.kept is not None and now - since > AN_EVENING

    def derive(self, work_out: Callable[["Snapshot"], T]) -> T:
        """Anything else that is the same for every viewer."""
        if work_out not in self._derived:
            self._derived[work_out] = work_out(self)
        return cast(T, self._derived[work_out])

    def own(self, viewer: Actor | None, earlier: OwnView | None = None) -> OwnView:
        return own_view(self.room, self.shared, viewer, self.kit.box, earlier)

    def document(self, viewer: Actor | None) -> bytes:
        """The room document as JSON: the shared half and a viewer's own, spliced into one object."""
        return self.opening + closing(self.own(viewer))

    def stored(self) -> str:
        return to_json(StoredRoom(room=self.room, keyring=self.keyring)).decode()

    @cached_property
    def opening(self) -> bytes:
        return b"{%b," % _members(self.shared)


def closing(own: OwnView) -> bytes:
    """What follows a snapshot's `opening` in one viewer's document."""
    return _members(own) + b"}"


def _members(view: SharedView | OwnView) -> bytes:
    return b",".join([to_json(part)[1:-1] for part in (view, *view.components.values()) if vars(part)])
