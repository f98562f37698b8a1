"""The house rules of a game with cards."""

from typing import Literal

from pydantic import Field

from app.engine.core.options import GameOptions
from app.engine.core.values import Id


class CardOptions(GameOptions):
    hosts_own = ("decks",)

    cards: Literal["all", "children", "easy", "medium", "hard", "own"] = Field(
        default="all", description="Which built-in cards to deal. With `own`, they only top up a short deck."
    )
    decks: tuple[Id, ...] = Field(
        default=(), max_length=10, description="The ids of own decks to mix in. Only the host sees them."
    )
