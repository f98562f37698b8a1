"""What the Customers were still seeking at the end, and how close it was."""

from collections.abc import Collection, Iterator, Mapping
from operator import itemgetter

from pydantic import Field

from app.engine.core.values import Frozen, SeatId
from app.engine.games.lost_found.customer import MATCHES_TO_WIN
from app.engine.games.lost_found.history import Searched
from app.engine.games.lost_found.state import LostFoundState


class NearMiss(Frozen):
    """An Item in play, whose Seeking card a Customer held at the end."""

    player: SeatId
    item: str
    holder: SeatId | None = Field(description="In front of whom it lay. Null is the bin.")
    last_two: Searched | None = Field(
        description="A search that was down to this and one other, and left it behind."
    )
    third_match: bool = Field(description="It would have been the third match of someone who did not win.")


def near_misses(
    state: LostFoundState, winners: Collection[SeatId], last_twos: Mapping[str, list[Searched]]
) -> tuple[NearMiss, ...]:
    """The closest first, but each loser's closest before anyone's second, and the winners' last."""
    ranked = [
        ((player in winners, rank, _distance(miss)), miss)
        for player in state.order
        if player not in state.seating.removed
        for rank, miss in enumerate(sorted(_of(player, player in winners, state, last_twos), key=_distance))
    ]
    return tuple(miss for _, miss in sorted(ranked, key=itemgetter(0)))


def _of(
    player: SeatId, won: bool, state: LostFoundState, last_twos: Mapping[str, list[Searched]]
) -> Iterator[NearMiss]:
    customer = state.customers[player]
    holders = {item.id: other for other in state.order for item in state.customers[other].items}
    one_short = len(customer.matches()) == MATCHES_TO_WIN - 1 and not won
    for item in customer.hand:
        if item in state.bin or holders.get(item, player) != player:
            searches = last_twos.get(item, [])
            own = [search for search in searches if search.player == player]
            last_two = (own or searches)[-1] if searches else None
            yield NearMiss(
                player=player, item=item, holder=holders.get(item), last_two=last_two, third_match=one_short
            )


def _distance(miss: NearMiss) -> tuple[bool, ...]:
    own_search = miss.last_two is not None and miss.last_two.player == miss.player
    return not miss.third_match, not own_search, miss.holder is None, miss.last_two is None
