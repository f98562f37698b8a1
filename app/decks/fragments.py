"""The fragments for choosing and writing cards in a lobby, and a card as templates get it."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from app.api.render.fragments import Fragment, fragment
from app.api.render.page import AnyPage
from app.engine.components.cards.card import Card
from app.engine.components.cards.memory import CARDS, CardsWritten, WrittenCard, YourCards
from app.engine.core.text import spoken


class Face(NamedTuple):
    """A card in the viewer's language."""

    id: str
    title: str
    propositions: tuple[str, ...]

    @classmethod
    def of(cls, card: Card, language: str) -> "Face":
        return cls(card.id, spoken(card.title, language), spoken(card.propositions, language))


def cards_written(page: AnyPage) -> int:
    """For the next game."""
    return cast(CardsWritten, page.room.components[CARDS.name]).cards_unplayed


def writing(page: AnyPage) -> Iterator[Fragment]:
    """For the regions `decks/write` and `decks/written`."""
    if page.me and page.device.screen == "phone":
        yield WriteCard()
        yield Written(cards_written(page), cast(YourCards, page.own.components[CARDS.name]).your_cards)


@fragment("decks/write")
class WriteCard(NamedTuple):
    pass


@fragment("decks/written")
class Written(NamedTuple):
    cards_written: int
    your_cards: tuple[WrittenCard, ...]


@fragment("decks/choose")
class Choose(NamedTuple):
    cards: str
    decks: tuple[str, ...] | None
    """None for a stand-in."""

    @classmethod
    def of(cls, page: AnyPage) -> "Choose":
        return cls(page.options.cards, page.options.decks if page.may("see_decks") else None)
