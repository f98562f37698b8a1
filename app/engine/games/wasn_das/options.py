"""The house rules of Was'n das?"""

from typing import Literal

from pydantic import Field

from app.engine.components.cards.options import CardOptions
from app.engine.core.options import Plan

FEWEST = 3
MOST = 9
MINUTES_A_ROUND = 3


class WasnDasOptions(CardOptions):
    rounds: int = Field(default=18, ge=1, le=200)
    tiles: bool = True
    stage: Literal["real", "virtual"] = "real"
    betting_opens: Literal["at_draw", "after_done"] = "at_draw"
    finish: Literal["first", "furthest"] = Field(
        default="first", description="Who wins when several pawns reach the finish in one reveal."
    )
    card_pass: bool = Field(default=False, description="The sender may take one new card before the draw.")

    def with_equal_turns(self, players: int) -> int:
        """The number of rounds that the lobby suggests."""
        return fair_rounds(self.rounds, players) if players else self.rounds


def fair_rounds(rounds: int, players: int) -> int:
    """The nearest number of rounds that gives everyone the same number of turns."""
    return players * max(1, (2 * rounds + players) // (2 * players))


def plan(people: int, minutes: int) -> Plan:
    """The book's 18 rounds if there is time, and otherwise as many equal turns as fit, but one at least."""
    seats, rounds = max(people, FEWEST), WasnDasOptions().rounds
    if rounds * MINUTES_A_ROUND > minutes:
        rounds = seats * max(1, minutes // MINUTES_A_ROUND // seats)
    return Plan(rounds * MINUTES_A_ROUND, {"rounds": rounds}, bots=seats - people)
