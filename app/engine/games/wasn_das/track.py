"""The track, and how a reveal moves the pawns along it."""

from collections.abc import Iterator, Mapping, Sequence

from pydantic import ConfigDict, Field

from app.engine.components.scenes.bets import SEEN, Guessed, PlacedBet, Seen
from app.engine.core.values import Frozen, SeatId

START = 0
FINISH = 40


class PawnMove(Frozen):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    player: SeatId
    bet: int | None = Field(description="Null for the sender.")
    spaces: int = Field(description="What was won or lost, even where the start cut the fall short.")
    start: int = Field(alias="from")
    to: int
    after: int | None = Field(description="Milliseconds from the draw to the bet.")
    sight: Seen | None = Field(default=None, description=SEEN)


class Result(Frozen):
    """A reveal, as it happened."""

    number: int
    moves: tuple[PawnMove, ...] = Field(description="The latest bet first, and the sender last.")
    at: int = Field(description="When it began, in milliseconds since 1970.")

    @property
    def guessed(self) -> Guessed:
        pile = [
            PlacedBet(player=move.player, number=move.bet, after=move.after or 0, sight=move.sight)
            for move in reversed(self.moves)
            if move.bet
        ]
        return Guessed(self.moves[-1].player, self.number, tuple(pile))

    def before(self, positions: Mapping[SeatId, int]) -> dict[SeatId, int]:
        """Where the pawns stood, given where they stand now."""
        return {**positions, **{move.player: move.start for move in self.moves}}


def pawn_moves(
    pile: Sequence[PlacedBet], number: int, sender: SeatId, positions: Mapping[SeatId, int]
) -> Iterator[PawnMove]:
    """Turn the pile from the top: the earlier a bet was placed, the more it wins or loses."""

    def move(player: SeatId, spaces: int, bet: PlacedBet | None = None) -> PawnMove:
        start = positions[player]
        moved = PawnMove(
            player=player, bet=None, spaces=spaces, start=start, to=max(START, start + spaces), after=None
        )
        return moved.but(bet=bet.number, after=bet.after, sight=bet.sight) if bet else moved

    for stake, bet in enumerate(reversed(pile), start=1):
        yield move(bet.player, stake if bet.number == number else -stake, bet)
    yield move(sender, sum(bet.number == number for bet in pile))


def finisher(moves: Sequence[PawnMove], *, furthest: bool) -> SeatId | None:
    home = [move for move in moves if move.to >= FINISH]
    if not home:
        return None
    return (max(home, key=lambda move: move.to) if furthest else home[0]).player
