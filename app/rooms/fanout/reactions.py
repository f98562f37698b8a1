"""The reactions that are in the air in each room, on this node and on the others. None is stored."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from app.engine.room.roster import Actor
from app.rooms.clock import Clock

SECONDS = 4
"""How long one is shown, and so how long a page that polls has to hear of it."""
MOST = 24
"""In one room at a time."""


class Floating(NamedTuple):
    id: int
    player: Actor
    reaction: str


class Reactions:
    def __init__(self, wake: Callable[[str], None], clock: Clock) -> None:
        self._clock = clock
        self.tell_others: Callable[[str, Actor, str], None] = lambda code, player, reaction: None
        self._wake = wake
        self._floating: dict[str, tuple[Floating, ...]] = {}
        # A page outlives a restart, and must not take a new one for one that it has seen.
        self._ids = count(clock.now())

    def floating(self, code: str) -> tuple[Floating, ...]:
        return self._floating.get(code, ())

    def send(self, code: str, player: Actor, reaction: str) -> None:
        self.show(code, player, reaction)
        self.tell_others(code, player, reaction)

    def show(self, code: str, player: Actor, reaction: str) -> None:
        newest = Floating(next(self._ids), player, reaction)
        self._floating[code] = (*self.floating(code), newest)[-MOST:]
        self._clock.call_later(SECONDS, lambda: self._land(code, newest.id))
        self._wake(code)

    def _land(self, code: str, id: int) -> None:
        if left := tuple(each for each in self._floating.pop(code, ()) if each.id > id):
            self._floating[code] = left
