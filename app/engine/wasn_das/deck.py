"""Which Situation card comes next. A room deals what it has not seen, then what it saw longest ago."""

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest

from app.engine.box import Box, Card
from app.engine.chance import Chance
from app.engine.wasn_das.options import WasnDasOptions
from app.engine.wasn_das.state import WasnDasState

REMEMBERED = 1000
"""How many cards a room remembers having seen."""
SPARE = 50
"""Own cards that a game keeps besides two for each round, for voids and extra rounds."""


def within_reach(
    options: WasnDasOptions, own: Sequence[Card], seen: Sequence[str], chance: Chance
) -> tuple[Card, ...]:
    """A game keeps the written cards, and as many of a deck's as it could deal with a pass in every round."""
    from_decks = {card.id: card for card in own if not card.written}
    kept = _freshest(from_decks.values(), seen, chance)[: 2 * options.rounds + SPARE]
    return (*(card for card in own if card.written), *(from_decks[id] for id in kept))


def set_up_deck(options: WasnDasOptions, seen: Sequence[str], box: Box, chance: Chance) -> tuple[str, ...]:
    """Cards that were written for tonight come first, and then decks' cards take turns with built-in ones."""
    known = set(seen)
    own = _freshest(box.own_cards, seen, chance)
    built_in = _freshest(_built_in(options, box), seen, chance)
    written = tuple(card for card in own if box.card[card].written and card not in known)
    own, rounds = tuple(card for card in own if card not in written), max(0, options.rounds - len(written))
    if options.cards == "own":
        return (*written, *own, *built_in)[: options.rounds]
    own = tuple(card for card in own if card not in known)
    if len(own) <= rounds:
        built_in = built_in[: rounds - len(own)]
    mixed = (card for card in chain.from_iterable(zip_longest(own, built_in)) if card)
    return (*written, *mixed)[: options.rounds]


def deal_card(state: WasnDasState, box: Box, chance: Chance) -> WasnDasState:
    if state.deck:
        return _showing(state, state.deck[0]).but(practice=None)
    known = set(state.seen)
    unseen_own = [card for card in box.own_cards if card.id not in known]
    written = [card for card in unseen_own if card.written]
    rest = written or unseen_own or [*box.own_cards, *_built_in(state.options, box)]
    return _showing(state, _freshest(rest, state.seen, chance)[0]).but(practice=None)


def practice_scenes(state: WasnDasState, box: Box) -> list[int]:
    """The scenes that a bot has not built in this game, and can build from the objects in play."""
    in_play = {piece.id for piece in state.objects}
    return [
        index
        for index, scene in enumerate(box.scenes)
        if index not in state.practised and all(placed.object in in_play for placed in scene.placements)
    ]


def deal_practice(state: WasnDasState, box: Box, chance: Chance) -> WasnDasState:
    scenes = {box.scenes[index].card: index for index in practice_scenes(state, box)}
    suitable = [card for card in _built_in(state.options, box) if card.id in scenes]
    card = _freshest(suitable or [box.card[id] for id in scenes], state.seen, chance)[0]
    return _showing(state, card).but(practice=scenes[card], practised=(*state.practised, scenes[card]))


def _showing(state: WasnDasState, card: str) -> WasnDasState:
    seen = (*(other for other in state.seen if other != card), card)[-REMEMBERED:]
    return state.but(card=card, seen=seen, deck=tuple(other for other in state.deck if other != card))


def _built_in(options: WasnDasOptions, box: Box) -> Sequence[Card]:
    if options.cards in ("all", "own"):
        return box.cards
    if options.cards == "children":
        return [card for card in box.cards if card.children] or box.cards
    return [card for card in box.cards if card.difficulty == options.cards] or box.cards


def _freshest(cards: Iterable[Card], seen: Sequence[str], chance: Chance) -> tuple[str, ...]:
    ids = {card.id for card in cards}
    return (*chance.shuffled(sorted(ids.difference(seen))), *(card for card in seen if card in ids))
