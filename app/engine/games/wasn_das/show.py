"""When each part of a reveal is shown, and what in it a table would cheer. Screens and bots keep to this."""

from pydantic import Field

from app.engine.components.scenes.bets import Verdict
from app.engine.core.result import new_leader
from app.engine.core.values import Frozen, SeatId
from app.engine.games.wasn_das.state import Revealed, WasnDasState
from app.engine.games.wasn_das.track import Result

ANSWER = 1.2
FIRST_BEAT = 3.0
LATEST_END = 14.2
BREATH = 0.7
"""From the end until screens offer to go on, so that a late tap on Hurry does not do that."""
LONG_AGO = -5.0
"""Screens neither sound nor announce what is this far behind them."""


class Beat(Frozen):
    """One pawn's part: the bet is turned, and then the pawn hops along until it lands."""

    turns: float
    hops: float
    lands: float


class Show(Frozen):
    """How screens play a reveal. Its times are in seconds from `start`, before the server's pace."""

    start: int = Field(description="Milliseconds since 1970.")
    answer: float
    beats: tuple[Beat, ...] = Field(description="One for each of the reveal's moves.")
    end: float
    go_on: float
    hurried: bool
    verdict: Verdict | None = Field(description="`same_mistake` is nobody right, and all on one number.")
    new_leader: SeatId | None = Field(description="Who leads alone now, and did not before.")


def show_of(state: WasnDasState, result: Result, phase: Revealed) -> Show:
    """A hurried show starts again at its end, with all else behind it. A paused one starts that much later."""
    count, (start, answer) = len(result.moves), answer_told(result, phase)
    if phase.hurried_at is None:
        length = min(state.options.variant.slowest_beat, (LATEST_END - FIRST_BEAT) / count)
        end = round(FIRST_BEAT + length * count, 2)
        beats = tuple(_beat(FIRST_BEAT + length * place, length) for place in range(count))
    else:
        end, beats = 0.0, (_beat(LONG_AGO, 0),) * count
    return Show(
        start=start,
        answer=answer,
        beats=beats,
        end=end,
        go_on=round(end + BREATH, 2),
        hurried=phase.hurried_at is not None,
        verdict=result.guessed.verdict,
        new_leader=new_leader(result.before(state.positions), state.positions),
    )


def answer_told(result: Result, phase: Revealed) -> tuple[int, float]:
    """The show's start, and the seconds from there to its answer."""
    return (
        (result.at + phase.paused_for, ANSWER) if phase.hurried_at is None else (phase.hurried_at, LONG_AGO)
    )


def _beat(turns: float, length: float) -> Beat:
    return Beat(
        turns=round(turns, 2), hops=round(turns + 0.25 * length, 2), lands=round(turns + 0.85 * length, 2)
    )
