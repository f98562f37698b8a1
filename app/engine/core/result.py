"""How a game came out. Every screen, the recap and the saved file show this, and work out nothing themselves."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from app.engine.core.values import Frozen, PlayerId


class Standing(Frozen):
    player: PlayerId
    place: int = Field(description="From 1. Equals share a place, and the next one is left out: 1, 2, 2, 4.")
    score: int


class GameResult(Frozen):
    decided_by: str = Field(description="What settled first place. Each game has its own few values.")
    places: tuple[Standing, ...] = Field(description="Everyone who played for a score, best first.")

    @property
    def winners(self) -> tuple[PlayerId, ...]:
        return tuple(standing.player for standing in self.places if standing.place == 1)


def standings(
    scores: Mapping[PlayerId, int], ranks: Mapping[PlayerId, Any] | None = None
) -> tuple[Standing, ...]:
    """Best first: by score, or by `ranks` where more than the score counts."""
    order = scores if ranks is None else ranks
    ladder = sorted(order.values(), reverse=True)
    return tuple(
        Standing(player=player, place=1 + ladder.index(order[player]), score=scores[player])
        for player in sorted(scores, key=order.__getitem__, reverse=True)
    )


def standing_of(player: PlayerId, scores: Mapping[PlayerId, int]) -> Standing | None:
    """One of the `standings`, without the cost of all the others."""
    if (own := scores.get(player)) is None:
        return None
    return Standing(player=player, place=1 + sum([score > own for score in scores.values()]), score=own)


def best(tally: Mapping[PlayerId, Any]) -> tuple[PlayerId, ...]:
    """Everyone who shares the top figure."""
    top = max(tally.values(), default=None)
    return tuple(player for player, figure in tally.items() if figure == top)
