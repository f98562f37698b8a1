"""Whom the table waits for, and how it goes on without them."""

from app.engine.core.values import PlayerId
from app.engine.games.lost_found import actions, rounds, search
from app.engine.games.lost_found.box import LostFoundContext
from app.engine.games.lost_found.state import LostFoundState


def waiting_for(state: LostFoundState) -> tuple[PlayerId, ...]:
    player = {"over": None, "answering": state.bin_master, "taking": state.taker}.get(state.phase, state.turn)
    return (player,) if player else ()


def skip(state: LostFoundState, context: LostFoundContext) -> LostFoundState:
    if state.taker:
        return actions.take(state, state.taker, None, context.now)
    if state.phase == "answering":
        return search.withdraw(state, unanswered=True)
    if state.search.open:
        state = search.stop(state, context.now)
    return rounds.end_turn(state, context)


def countdown(state: LostFoundState) -> str | None:
    """The timer starts afresh with each step of a turn, and for a new Bin Master."""
    players = waiting_for(state)
    return f"{players[0]} {state.phase} {state.step} {len(state.history)}" if players else None


def too_few(state: LostFoundState) -> bool:
    """The server can stand in for the Bin Master, but a game of several Customers needs two of them."""
    needed = 1 if state.options.bin_master == "auto" else rounds.FEWEST - 1
    return len(state.seating.present(state.order)) + len(rounds.late_joiners(state)) < needed


def carry_on(state: LostFoundState, context: LostFoundContext) -> LostFoundState:
    """Go past an absent taker, and past an absent Customer even if their clue awaits its answer."""
    while state.winners is None and (state.taker or state.turn) in state.seating.absent:
        state = skip(state, context)
    return state
