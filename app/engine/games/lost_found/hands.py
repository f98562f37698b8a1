"""The Seeking deck."""

from app.engine.core.chance import Chance
from app.engine.core.values import SeatId
from app.engine.games.lost_found.customer import HAND
from app.engine.games.lost_found.state import LostFoundState


def draw_up(state: LostFoundState, player: SeatId, chance: Chance) -> LostFoundState:
    """Draw back to 8. When the deck runs out, the discards are shuffled into a new one."""
    customer = state.customers[player]
    missing = HAND - len(customer.hand)
    if len(state.deck) < missing:
        state = state.but(deck=state.deck + chance.shuffled(state.discards), discards=())
    hand = tuple(sorted(customer.hand + state.deck[:missing]))
    return state.with_customer(player, customer.but(hand=hand)).but(deck=state.deck[missing:])
