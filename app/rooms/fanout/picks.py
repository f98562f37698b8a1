"""What team-mates have picked and not yet sent, on this node and on the others. None is stored."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from app.engine.core.values import SeatId
from app.engine.room.roster import Actor
from app.rooms.clock import Cancel, Clock

SECONDS = 30
"""How long one is kept. A page repeats its own sooner than that."""


class Pick(NamedTuple):
    person: Actor
    step: str
    move: str
    """As JSON, or empty for none."""


class Picks:
    def __init__(self, wake: Callable[[str, Collection[Actor]], None], clock: Clock) -> None:
        self._clock = clock
        self.tell_others: Callable[[str, SeatId, Pick, Collection[Actor]], None] = lambda *news: None
        self._wake = wake
        self._picks: dict[tuple[str, SeatId], dict[Actor, Pick]] = {}
        self._lapses: dict[tuple[str, SeatId, Actor], Cancel] = {}

    def at(self, code: str, seat: SeatId, step: str) -> tuple[Pick, ...]:
        return tuple([pick for pick in self._picks.get((code, seat), {}).values() if pick.step == step])

    def send(self, code: str, seat: SeatId, pick: Pick, team: Collection[Actor]) -> None:
        self.show(code, seat, pick, team)
        self.tell_others(code, seat, pick, team)

    def show(self, code: str, seat: SeatId, pick: Pick, team: Collection[Actor]) -> None:
        """Nobody outside the team is woken."""
        if cancel := self._lapses.pop((code, seat, pick.person), None):
            cancel()
        picks = self._picks.pop((code, seat), {})
        before = picks.pop(pick.person, None)
        if pick.move:
            picks[pick.person] = pick
            self._lapses[code, seat, pick.person] = self._clock.call_later(
                SECONDS, lambda: self.show(code, seat, pick._replace(move=""), team)
            )
        if picks:
            self._picks[code, seat] = dict(sorted(picks.items()))
        if before != picks.get(pick.person):
            self._wake(code, team)
