"""In practice, a bot without sight knows the ready-made scenes by heart, and plays at guessing them."""

from collections.abc import Sequence
from typing import NamedTuple

from app.engine.components.scenes.bets import Bet, modelled_bet
from app.engine.components.scenes.box import SceneBox
from app.engine.components.stage.things import Placement
from app.engine.core.chance import Chance
from app.engine.core.values import SeatId

HASTY, CAREFUL = 0.5, 0.8
"""How often the earliest bet is right, and the latest."""


class Script(NamedTuple):
    answer: int
    patience: float
    """From 0, for the earliest bet, to 1, for the latest."""

    def between(self, earliest: float, latest: float) -> float:
        return earliest + self.patience * (latest - earliest)

    def bet(self, chance: Chance) -> Bet:
        return modelled_bet(self.answer, HASTY + self.patience * (CAREFUL - HASTY), chance)


def script_for(bot: SeatId, card: str, scene: Sequence[Placement], box: SceneBox) -> Script | None:
    """It goes by what is on show. The table sees when a bot bets, so that owes nothing to the number."""
    known = next((each for each in box.scenes if each.card == card and each.placements == scene), None)
    return Script(known.number, Chance(known.mark, bot).below(101) / 100) if known else None
