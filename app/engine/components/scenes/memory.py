"""Which ready-made scenes practice has shown, in this room and in a browser's earlier ones."""

from collections.abc import Iterable

from app.engine.core.component import Component, Memories
from app.engine.core.values import Frozen, Nothing

REMEMBERED = 500
"""Scenes. Their marks fill half a cookie."""


class SceneMemory(Frozen):
    seen: tuple[str, ...] = ()
    """Their marks, longest ago first."""


def having_shown(marks: Iterable[str]) -> SceneMemory:
    """Each counts where it came last."""
    return SceneMemory(seen=tuple(dict.fromkeys(reversed([*marks])))[:REMEMBERED][::-1])


_NOTHING = Nothing()

SCENES = Component(
    name="scenes",
    blank=SceneMemory(),
    public=lambda memory, seated: _NOTHING,
    inherit=lambda earlier: having_shown(mark for memory in earlier for mark in memory.seen),
)


def remembering(shown: tuple[str, ...], memories: Memories) -> Memories:
    return {**memories, SCENES.name: having_shown((*SCENES.of(memories).seen, *shown))} if shown else memories
