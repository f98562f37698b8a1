"""A game of All at Once, secrets included."""

from typing import Annotated, Literal

from pydantic import Field

from app.engine.components.scenes.bets import Guessed, PlacedBet
from app.engine.components.scenes.sight import Impression
from app.engine.components.stage.stage import Stage
from app.engine.core.game import GameState
from app.engine.core.values import Frozen, PlayerId
from app.engine.games.all_at_once.options import AllAtOnceOptions
from app.engine.games.all_at_once.points import SceneReveal


class Build(Frozen):
    """One player's part in a heat."""

    card: str
    number: int
    practice: int | None = None
    """Which of the box's scenes a bot is building."""
    stage: Stage = Stage()
    done: bool = False


class Favourite(Frozen):
    """How a heat's vote came out."""

    heat: int
    votes: dict[PlayerId, PlayerId]
    builds: dict[PlayerId, Build]
    """Those with the most votes."""


class Building(Frozen):
    name: Literal["building"] = "building"
    idle: bool = False
    """The time ran out with nothing built."""


class Betting(Frozen):
    name: Literal["betting"] = "betting"
    pile: tuple[PlacedBet, ...] = ()
    impression: Impression | None = None
    """The bots', once they have looked."""


class Revealed(Frozen):
    name: Literal["revealed"] = "revealed"
    reveal: SceneReveal


class Voting(Frozen):
    name: Literal["voting"] = "voting"
    votes: dict[PlayerId, PlayerId] = Field(default_factory=dict)


class Over(Frozen):
    name: Literal["over"] = "over"


Phase = Annotated[Building | Betting | Revealed | Voting | Over, Field(discriminator="name")]


class AllAtOnceState(GameState):
    options: AllAtOnceOptions
    heats: int
    heat: int = 0
    together: bool
    scores: dict[PlayerId, int]
    builds: dict[PlayerId, Build] = Field(default_factory=dict)
    order: tuple[PlayerId, ...] = ()
    """Whose scenes this heat shows, once the building is over."""
    showing: int = 0
    favourite: Favourite | None = None
    """Of the last heat that has ended, if anyone voted."""
    dealt: tuple[str, ...] = ()
    shown: tuple[str, ...] = ()
    """Those of the cards that were dealt which the whole table has seen."""
    scenes_shown: tuple[str, ...] = ()
    """In practice, the marks of the bots' scenes among them."""
    phase: Phase = Building()

    @property
    def builder(self) -> PlayerId | None:
        """Whose scene is on show."""
        return self.order[self.showing] if isinstance(self.phase, Betting | Revealed) else None

    def guessed(self) -> Guessed:
        """The scene on show."""
        assert isinstance(self.phase, Betting | Revealed)
        builder = self.order[self.showing]
        pile = self.phase.pile if isinstance(self.phase, Betting) else self.phase.reveal.bets
        return Guessed(builder, self.builds[builder].number, pile)

    def waiting_for(self) -> tuple[PlayerId, ...]:
        """A reveal waits for the clock alone."""
        match self.phase:
            case Building():
                return self.seating.present([player for player, its in self.builds.items() if not its.done])
            case Betting(pile=pile):
                settled = {self.builder, *[bet.player for bet in pile]}
            case Voting(votes=votes):
                settled = {*votes}
            case _:
                return ()
        return self.seating.present([player for player in self.players if player not in settled])

    def going_on(self, phase: Phase) -> "AllAtOnceState":
        """Each phase is a step, so a late move or a second tap on Skip is refused."""
        return self.but(phase=phase, step=self.step + 1)
