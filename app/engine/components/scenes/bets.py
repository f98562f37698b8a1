"""Betting on a scene."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from pydantic import Field

from app.engine.core.chance import Chance
from app.engine.core.moves import Move, offer
from app.engine.core.values import Frozen, SeatId
from app.engine.core.work import Setback

Verdict = Literal["everyone_right", "nobody_right", "same_mistake", "no_bets"]
Seen = Literal["sure", "likely", "hunch", "scripted", "blind", Setback]
BLIND = ("blind", *get_args(Setback))
SEEN = (
    "Null for a person. A bot saw it, and was `sure`, found it `likely` or had a `hunch`. Or it was `scripted`, on a "
    "bot's scene in practice. Or it bet at random: it was `blind`, or its look was `late` or `failed`."
)


class Bet(Move, type="bet"):
    """A guesser lays a bet face down on the pile. It is final."""

    number: int = Field(ge=1, le=6, strict=True, examples=[3])


BET = offer(Bet(number=1), number=range(1, 7))


def modelled_bet(answer: int, accuracy: float, chance: Chance) -> Bet:
    """For a simulation: right with this chance, and otherwise on any of the five other numbers."""
    right = chance.below(10_000) < 10_000 * accuracy
    return Bet(number=answer if right else (answer + chance.below(5)) % 6 + 1)


class PlacedBet(Frozen):
    player: SeatId
    number: int
    after: int = Field(description="Milliseconds since the betting opened.")
    sight: Seen | None = Field(default=None, description=SEEN)


class Guessed(NamedTuple):
    """A scene's answer, and what the table made of it."""

    builder: SeatId
    number: int
    pile: Sequence[PlacedBet]
    """The earliest first."""

    @property
    def right(self) -> tuple[PlacedBet, ...]:
        return tuple(bet for bet in self.pile if bet.number == self.number)

    @property
    def wrong(self) -> tuple[int, ...]:
        """The wrong numbers that were bet on: the most bets first, and of two with as many, the earlier."""
        numbers = [bet.number for bet in self.pile if bet.number != self.number]
        return tuple(sorted(dict.fromkeys(numbers), key=numbers.count, reverse=True))

    @property
    def verdict(self) -> Verdict | None:
        """It takes two to be everyone. `same_mistake` is nobody right, and all on one number."""
        if not self.pile:
            return "no_bets"
        all_alike = len(self.pile) > 1 and len({bet.number for bet in self.pile}) == 1
        if self.right:
            return "everyone_right" if all_alike else None
        return "same_mistake" if all_alike else "nobody_right"

    def on(self, number: int) -> tuple[SeatId, ...]:
        return tuple(bet.player for bet in self.pile if bet.number == number)

    def sights(self, number: int) -> tuple[Seen | None, ...]:
        return tuple(bet.sight for bet in self.pile if bet.number == number)

    @property
    def setback(self) -> Setback | None:
        sights = {bet.sight for bet in self.pile}
        return next((setback for setback in get_args(Setback) if setback in sights), None)

    @property
    def all_blind(self) -> bool:
        return bool(self.pile) and all(bet.sight in BLIND for bet in self.pile)
