"""The card of each round: from the deck, or for a bot, the one that comes with a practice scene."""

from app.engine.components.cards.dealing import built_in, freshest, having_seen, spare_card
from app.engine.core.chance import Chance
from app.engine.games.wasn_das.box import WasnDasBox
from app.engine.games.wasn_das.options import WasnDasOptions
from app.engine.games.wasn_das.state import WasnDasState

SPARE = 50
"""Own cards that a game keeps besides two for each round, for voids and extra rounds."""


def within_reach(options: WasnDasOptions) -> int:
    """How many cards of the host's decks a game could come to deal, with a pass in every round."""
    return 2 * options.rounds + SPARE


def deal_card(state: WasnDasState, box: WasnDasBox, chance: Chance) -> WasnDasState:
    card = state.deck[0] if state.deck else spare_card(state.options, state.seen, box, chance)
    return _showing(state, card).but(practice=None)


def practice_scenes(state: WasnDasState, box: WasnDasBox) -> list[int]:
    """The scenes that a bot has not built in this game, and can build from the objects in play."""
    in_play = {piece.id for piece in state.objects}
    return [
        index
        for index, scene in enumerate(box.scenes)
        if index not in state.practised and all(placed.object in in_play for placed in scene.placements)
    ]


def deal_practice(state: WasnDasState, box: WasnDasBox, chance: Chance) -> WasnDasState:
    scenes = {box.scenes[index].card: index for index in practice_scenes(state, box)}
    suitable = [card for card in built_in(state.options, box) if card.id in scenes]
    card = freshest(suitable or [box.card[id] for id in scenes], state.seen, chance)[0]
    return _showing(state, card).but(practice=scenes[card], practised=(*state.practised, scenes[card]))


def _showing(state: WasnDasState, card: str) -> WasnDasState:
    deck = tuple(other for other in state.deck if other != card)
    return state.but(card=card, seen=having_seen(state.seen, card), deck=deck)
