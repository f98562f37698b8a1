"""What Lost & Found is played with."""

from functools import cached_property

from pydantic import Field

from app.engine.core.box import Box, Index
from app.engine.core.game import Context
from app.engine.core.text import Text, spoken
from app.engine.core.values import Frozen
from app.engine.games.lost_found.lexicon import Lexicon, NoWords


class Item(Frozen):
    id: str
    name: Text
    value: int = Field(ge=1, le=3)
    looks: Text


class LostFoundBox(Box):
    items: tuple[Item, ...] = ()
    lexicon: Lexicon = Field(default=NoWords(), exclude=True)

    @cached_property
    def item(self) -> Index[Item]:
        return Index({item.id: item for item in self.items})

    def names(self, language: str) -> dict[str, str]:
        return {item.id: spoken(item.name, language) for item in self.items if item.name}


LostFoundContext = Context[LostFoundBox]
