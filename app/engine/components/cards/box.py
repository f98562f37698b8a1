"""The cards that one game is played with."""

from collections.abc import Collection
from functools import cached_property
from typing import Self

from app.engine.components.cards.card import Card
from app.engine.core.box import Box


class CardBox(Box):
    cards: tuple[Card, ...] = ()
    own_cards: tuple[Card, ...] = ()
    """Written in the lobby, and from the host's decks."""
    seen: tuple[str, ...] = ()
    """What the room had seen before this game, longest ago first."""

    @cached_property
    def card(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards + self.own_cards}

    def published(self, shown: Collection[str]) -> Self:
        """Without the words of the own cards that the room has yet to play."""
        return self.but(
            own_cards=tuple(card if card.id in shown else card.blank() for card in self.own_cards)
        )
