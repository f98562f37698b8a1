"""What is in the box: cards, objects and Items. A game keeps the box that it started with."""

import unicodedata
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from app.engine.base import Frozen

STAGE_WIDTH = 1000
STAGE_HEIGHT = 750
MAX_TITLE = 120
MAX_PROPOSITION = 160

Id = Annotated[str, Field(max_length=64)]
Text = dict[str, str]
"""One text, keyed by language."""
Difficulty = Literal["easy", "medium", "hard"]

_REORDERING = {*map(chr, range(0x202A, 0x202F)), *map(chr, range(0x2066, 0x206A)), "\ufeff", "\u200b"}


def tidy(text: str) -> str:
    """One line with single spaces, and nothing invisible that could disturb the text around it."""
    kept = (
        character
        for character in text
        if character.isspace()
        or (unicodedata.category(character) not in ("Cc", "Cs") and character not in _REORDERING)
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


class Card(Frozen):
    """A Situation card."""

    id: str
    title: Text
    propositions: dict[str, Annotated[tuple[str, ...], Field(min_length=6, max_length=6)]]
    difficulty: Difficulty | None = None
    children: bool = False
    written: bool = Field(default=False, description="A player wrote it in the lobby.")

    def blank(self) -> "Card":
        """What dealing needs of it, and none of its words."""
        return self.but(title={"en": ""}, propositions={"en": ("",) * 6})


class Pose(Frozen):
    """One shape that an object can take, in stage units about its centre."""

    id: str
    width: float
    height: float
    outline: tuple[tuple[tuple[float, float], ...], ...] = ()
    """Convex polygons."""
    radius: float | None = None
    """A true disc has this in place of an outline."""


class Thing(Frozen):
    """An object that has a picture: one of the 13, or one that a tile can swap in."""

    id: str
    name: Text
    set: Literal["box", "room", "pocket"]
    wooden: bool = False
    red: bool = False
    stand_in: Text | None = None
    poses: tuple[Pose, ...] = Field(min_length=1)

    def pose(self, id: str | None) -> Pose:
        return next((pose for pose in self.poses if pose.id == id), self.poses[0])


class Placement(Frozen):
    """Where an object's centre lies on the stage. y grows downward, and angles are degrees clockwise."""

    object: Id
    x: float = Field(ge=0, le=STAGE_WIDTH)
    y: float = Field(ge=0, le=STAGE_HEIGHT)
    angle: float = Field(default=0, ge=-36000, le=36000)
    flipped: bool = False
    pose: Id | None = None


class PracticeScene(Frozen):
    """A scene that a bot can build, with the card and the number that it shows."""

    card: str
    number: int = Field(ge=1, le=6)
    placements: tuple[Placement, ...]


class Item(Frozen):
    id: str
    name: Text
    value: int = Field(ge=1, le=3)
    looks: Text


class Box(Frozen):
    cards: tuple[Card, ...] = ()
    own_cards: tuple[Card, ...] = ()
    """From the host's decks, and written in the lobby."""
    things: tuple[Thing, ...] = ()
    scenes: tuple[PracticeScene, ...] = ()
    items: tuple[Item, ...] = ()

    @cached_property
    def card(self) -> dict[str, Card]:
        return {card.id: card for card in self.cards + self.own_cards}

    @cached_property
    def thing(self) -> dict[str, Thing]:
        return {thing.id: thing for thing in self.things}

    @cached_property
    def item(self) -> dict[str, Item]:
        return {item.id: item for item in self.items}

    def with_own_cards(self, cards: tuple[Card, ...]) -> "Box":
        return Box(
            cards=self.cards, own_cards=cards, things=self.things, scenes=self.scenes, items=self.items
        )
