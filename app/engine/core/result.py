"""How a game came out. Every screen, the recap and the saved file show this, and work out nothing themselves."""

from collections.abc import Mapping
from typing import Any, TypeVar

from pydantic import Field

from app.engine.core.state import GameState
from app.engine.core.values import Frozen, SeatId

Who = TypeVar("Who")


class Standing(Frozen):
    player: SeatId
    place: int = Field(description="From 1. Equals share a place, and the next one is left out: 1, 2, 2, 4.")
    score: int


class GameResult(Frozen):
    decided_by: str = Field(description="What settled first place. Each game has its own few values.")
    places: tuple[Standing, ...] = Field(
        description="Best first, and then those who left. A removed player has none. Empty if nobody scored."
    )

    @property
    def winners(self) -> tuple[SeatId, ...]:
        return tuple(standing.player for standing in self.places if standing.place == 1)


def result_of(
    state: GameState, decided_by: str, scores: Mapping[SeatId, int], ranks: Mapping[SeatId, Any] | None = None
) -> GameResult:
    """Whoever has left is listed last, and does not win. To remove a winner afterwards makes nobody else one."""
    gone, removed = state.out_of_the_running, state.seating.removed
    listed = {seat: score for seat, score in scores.items() if not (seat in gone and seat in removed)}
    unwon = state.void or not any(listed.values()) or set(listed) <= set(gone)
    if unwon and not state.old_rulings:
        listed = {}
    places = standings(listed, {seat: (seat not in gone, (ranks or scores)[seat]) for seat in listed})
    return GameResult(
        decided_by=decided_by, places=tuple(each for each in places if each.player not in removed)
    )


def standings(
    scores: Mapping[SeatId, int], ranks: Mapping[SeatId, Any] | None = None
) -> tuple[Standing, ...]:
    """Best first: by score, or by `ranks` where more than the score counts."""
    order = scores if ranks is None else ranks
    ladder = sorted(order.values(), reverse=True)
    return tuple(
        Standing(player=player, place=1 + ladder.index(order[player]), score=scores[player])
        for player in sorted(scores, key=order.__getitem__, reverse=True)
    )


def standing_of(player: SeatId, scores: Mapping[SeatId, int]) -> Standing | None:
    """One of the `standings`, without the cost of all the others."""
    if (own := scores.get(player)) is None:
        return None
    return Standing(player=player, place=1 + sum([score > own for score in scores.values()]), score=own)


def best(tally: Mapping[Who, Any]) -> tuple[Who, ...]:
    """Everyone who shares the top figure."""
    top = max(tally.values(), default=None)
    return tuple(player for player, figure in tally.items() if figure == top)


def new_leader(before: Mapping[SeatId, int], now: Mapping[SeatId, int]) -> SeatId | None:
    """Who leads alone now, and did not before."""
    leaders = best(now)
    return leaders[0] if len(leaders) == 1 and leaders != best(before) else None
