"""Who is connected to each room, on this node and on the others."""

import math
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterable

from app.engine.room.roster import Actor
from app.rooms.clock import Clock

Actors = frozenset[Actor]
REMEMBERED = 20_000
"""How many people's last sign of life is kept."""


class PresenceTracker:
    def __init__(self, wake: Callable[[str], None], clock: Clock) -> None:
        self._clock = clock
        self.tell_others: Callable[[str], None] = lambda code: None
        """Called when a room's company on this node has changed."""
        self._wake = wake
        self._screens: dict[str, Counter[Actor]] = {}
        self._elsewhere: dict[str, dict[str, tuple[Actors, float]]] = {}
        self._online: dict[str, Actors] = {}
        self._seen_at: OrderedDict[tuple[str, Actor], tuple[float, float]] = OrderedDict()
        """When someone was last heard from, and last connected."""
        self._remembers_since = self._clock.uptime()

    def online(self, code: str) -> Actors:
        return self._online.get(code, frozenset())

    def see(self, code: str, actor: Actor, *, connected: bool = False) -> None:
        """Someone has made a request, or was connected until now."""
        now, before = self._clock.uptime(), self._seen_at.pop((code, actor), (0, -math.inf))
        self._seen_at[code, actor] = now, now if connected else before[1]
        if len(self._seen_at) > REMEMBERED:
            _who, (self._remembers_since, _connected) = self._seen_at.popitem(last=False)

    def was_connected(self, code: str, actor: Actor, within_seconds: float) -> bool:
        _seen, until = self._seen_at.get((code, actor), (0, -math.inf))
        return actor in self.online(code) or self._clock.uptime() - until < within_seconds

    def seconds_since(self, code: str, actors: Iterable[Actor]) -> float:
        """How long it is, at least, since any of these was seen."""
        return self._clock.uptime() - max(
            self._seen_at.get((code, actor), (self._remembers_since,))[0] for actor in actors
        )

    def here(self, code: str) -> Actors:
        return frozenset(self._screens.get(code, ()))

    def rooms_here(self) -> set[str]:
        return set(self._screens)

    def count(self, code: str, viewer: Actor | None, change: int) -> None:
        """A screen has connected to this node, or gone."""
        if viewer is None:
            return
        before, screens = self.here(code), self._screens.pop(code, Counter())
        screens[viewer] += change
        if screens := +screens:
            self._screens[code] = screens
        if self.here(code) != before:
            self._update(code)
            self.tell_others(code)

    def hear(self, node: str, code: str, actors: Actors) -> None:
        self._elsewhere.setdefault(code, {})[node] = actors, self._clock.uptime()
        self._update(code)

    def forget_unconfirmed(self, seconds: float) -> None:
        """A node that has died says no goodbye."""
        since = self._clock.uptime() - seconds
        for code, reports in list(self._elsewhere.items()):
            if silent := [node for node, (_actors, heard_at) in reports.items() if heard_at < since]:
                for node in silent:
                    del reports[node]
                if not reports:
                    del self._elsewhere[code]
                self._update(code)

    def _update(self, code: str) -> None:
        before = self._online.pop(code, frozenset())
        online = self.here(code).union(*(actors for actors, _at in self._elsewhere.get(code, {}).values()))
        if online:
            self._online[code] = online
        for gone in before - online:
            self.see(code, gone, connected=True)
        if online != before:
            self._wake(code)
