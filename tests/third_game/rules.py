"""Everyone draws a card in secret, and the highest wins."""

from typing import Literal

from app.engine.core.game import Game, Types
from app.engine.core.moves import Move, offer
from app.engine.core.options import GameOptions
from app.engine.core.refusals import Illegal
from app.engine.core.result import result_of
from app.engine.core.state import GameState
from app.engine.core.values import Frozen


class HighCardOptions(GameOptions):
    highest: int = 13


class DrawCard(Move, type="draw"):
    """Take a card from the top of the pile, or from the bottom."""

    side: Literal["top", "bottom"]


class State(GameState):
    highest: int
    cards: dict[str, int]


class Public(Frozen):
    status: Literal["drawing", "shown"]
    picture: str


class Private(Frozen):
    card: int | None


class HighCard(Game):
    id, title = "high-card", "High Card"
    fewest, seats = 2, 12
    types = Types(options=HighCardOptions, state=State, moves=(DrawCard,), public=Public, private=(Private,))

    def setup(self, options, seating, first, context):
        return State(seating=seating, players=seating.present(), highest=options.highest, cards={})

    def apply(self, state, move, context):
        if context.player not in self.waiting_for(state):
            raise Illegal("not_your_turn", "You draw once.")
        return state.but(cards=state.cards | {context.player: 1 + context.chance.below(state.highest)})

    def waiting_for(self, state):
        return tuple(player for player in state.players if player not in state.cards)

    def skip(self, state, context):
        return state.but(cards=dict.fromkeys(state.players, 0) | state.cards)

    def result(self, state, box):
        return result_of(state, "highest", state.cards)

    def public(self, state, box):
        return Public(status="shown" if self.is_over(state) else "drawing", picture="🂠" * len(state.cards))

    def private(self, state, player, box):
        return Private(card=state.cards.get(player)) if player in state.players else None

    def offers(self, view):
        if view.private and view.private.card is None:
            yield offer(DrawCard(side="top"), side=["top", "bottom"])
