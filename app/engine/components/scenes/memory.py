"""Which ready-made scenes practice has shown, in this room and in a browser's earlier ones."""

from collections.abc import Iterable

from app.engine.components.cards.dealing import having_seen
from app.engine.components.cards.memory import CARDS
from app.engine.core.component import Component, Memories
from app.engine.core.values import Frozen, Nothing

REMEMBERED = 500
"""Scenes. Their marks fill half a cookie."""


class SceneMemory(Frozen):
    seen: tuple[str, ...] = ()
    """Their marks, longest ago first."""


def having_shown(marks: Iterable[str]) -> SceneMemory:
    return SceneMemory(seen=having_seen(marks, most=REMEMBERED))


_NOTHING = Nothing()

SCENES = Component(
    name="scenes",
    blank=SceneMemory(),
    public=lambda memory, seated: _NOTHING,
    inherit=lambda earlier: having_shown(mark for memory in earlier for mark in memory.seen),
)


def remembering(cards: tuple[str, ...], shown: tuple[str, ...], memories: Memories) -> Memories:
    """All the cards that the room has now seen, and the marks of the scenes that this game has shown."""
    memories = {**memories, CARDS.name: CARDS.of(memories).but(seen=cards)}
    return {**memories, SCENES.name: having_shown((*SCENES.of(memories).seen, *shown))} if shown else memories
