"""When each part of a reveal is shown, and what in it a table would cheer. Screens and bots keep to this."""

from collections.abc import Mapping

from pydantic import Field

from app.engine.components.scenes.bets import Verdict
from app.engine.core.result import best
from app.engine.core.values import Frozen, SeatId
from app.engine.games.wasn_das.track import Result

ANSWER = 1.2
FIRST_BEAT = 3.0
SLOWEST_BEAT = 2.2
PRACTICE_BEAT = 1.2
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


def show_of(
    result: Result,
    positions: Mapping[SeatId, int],
    hurried_at: int | None,
    paused_for: int = 0,
    *,
    practice: bool = False,
) -> Show:
    """A hurried show starts again at its end, with all else behind it. A paused one starts that much later."""
    count, (start, answer) = len(result.moves), answer_told(result, hurried_at, paused_for)
    if hurried_at is None:
        length = min(PRACTICE_BEAT if practice else SLOWEST_BEAT, (LATEST_END - FIRST_BEAT) / count)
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
        hurried=hurried_at is not None,
        verdict=result.guessed.verdict,
        new_leader=_new_leader(result, positions),
    )


def answer_told(result: Result, hurried_at: int | None, paused_for: int) -> tuple[int, float]:
    """The show's start, and the seconds from there to its answer."""
    return (result.at + paused_for, ANSWER) if hurried_at is None else (hurried_at, LONG_AGO)


def _beat(turns: float, length: float) -> Beat:
    return Beat(
        turns=round(turns, 2), hops=round(turns + 0.25 * length, 2), lands=round(turns + 0.85 * length, 2)
    )


def _new_leader(result: Result, positions: Mapping[SeatId, int]) -> SeatId | None:
    leaders = best(positions)
    return leaders[0] if len(leaders) == 1 and leaders != best(result.before(positions)) else None
