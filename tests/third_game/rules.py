"""Everyone draws a card in secret, and the highest wins."""

from typing import Literal

from app.engine.core.game import Attendance, Bots, Game, GameOptions, GameState, Lobby, Play, Types, Views
from app.engine.core.moves import Move, offer
from app.engine.core.refusals import Illegal
from app.engine.core.result import GameResult, standings
from app.engine.core.values import Frozen


class HighCardOptions(GameOptions):
    highest: int = 13


class DrawCard(Move):
    """Take a card from the top of the pile, or from the bottom."""

    type: Literal["draw"] = "draw"
    side: Literal["top", "bottom"]


class HighCardState(GameState):
    highest: int
    cards: dict[str, int]

    @property
    def waiting_for(self):
        return tuple(player for player in self.players if player not in self.cards)


class HighCardPublic(Frozen):
    status: Literal["drawing", "shown"]
    picture: str


class HighCardPrivate(Frozen):
    card: int | None


def obstacle(options, seating):
    return None if len(seating.present()) >= 2 else Illegal("too_few_players", "It takes two.")


def setup(options, seating, first, context):
    return HighCardState(seating=seating, players=seating.present(), highest=options.highest, cards={})


def draw(state, player, host, move, context):
    if player not in state.waiting_for:
        raise Illegal("not_your_turn", "You draw once.")
    return state.but(cards=state.cards | {player: 1 + context.chance.below(state.highest)})


def without(state, players):
    return state.but(cards=dict.fromkeys(players, 0) | state.cards) if players else state


def public(state, box):
    return HighCardPublic(status="drawing" if state.waiting_for else "shown", picture="🂠" * len(state.cards))


def offers(view):
    if view.private and view.private.card is None:
        yield offer(DrawCard(side="top"), side=["top", "bottom"])


HIGH_CARD = Game(
    id="high-card",
    title="High Card",
    types=Types(
        options=HighCardOptions,
        state=HighCardState,
        moves=(DrawCard,),
        public=HighCardPublic,
        private=(HighCardPrivate,),
    ),
    lobby=Lobby(seats=12, obstacle=obstacle, setup=setup),
    play=Play(
        apply=draw,
        waiting_for=lambda state: state.waiting_for,
        skip=lambda state, context: without(state, state.waiting_for),
        end=lambda state, box: without(state, state.waiting_for),
        is_over=lambda state: not state.waiting_for,
        result=lambda state, box: GameResult(decided_by="highest", places=standings(state.cards)),
    ),
    attendance=Attendance(
        carry_on=lambda state, context: without(
            state, [p for p in state.waiting_for if p in state.seating.absent]
        )
    ),
    views=Views(
        public=public,
        private=lambda state, player, box: (
            HighCardPrivate(card=state.cards.get(player)) if player in state.players else None
        ),
        offers=offers,
    ),
    bots=Bots(
        delay=lambda view, level: 1 if any(offers(view)) else None,
        move=lambda view, level, chance: DrawCard(side="top"),
    ),
)
