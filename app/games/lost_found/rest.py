"""The REST routes about Items and words. None of them depends on what is in any bin."""

from typing import Annotated, Literal

from fastapi import APIRouter, Path, Query
from pydantic import BaseModel, Field

from app.api.http.problems import documented
from app.engine.core.refusals import Malformed
from app.engine.core.text import Language, _, spoken
from app.engine.games.lost_found.moves import MAX_WORD
from app.engine.games.lost_found.words import adjectives_in, as_meant, well_formed
from app.games.lost_found.equipment import load_box, load_lexicon
from app.games.lost_found.word_list import MAX_NEAR
from app.rooms.errors import NotFound


class ItemCard(BaseModel):
    id: str
    name: str
    value: int
    looks: str


class Word(BaseModel):
    word: str
    kind: Literal["adjective", "noun", "unknown", "refused"]
    items: list[str] = Field(description="The Items that it fits, in the whole deck.")
    borderline: list[str] = Field(description="Those of `items` that people would argue about.")
    suggestions: list[str] = Field(description="Near words, where this one cannot be used as an adjective.")


router = APIRouter(tags=["words"], responses=documented(404, 422))


@router.get("/items")
async def list_items(language: Language = "en") -> list[ItemCard]:
    """The 100 Items of Lost & Found."""
    return [
        ItemCard(
            id=item.id, name=spoken(item.name, language), value=item.value, looks=spoken(item.looks, language)
        )
        for item in load_box().items
    ]


@router.get("/items/{item}/hints")
async def list_hints(item: str) -> list[str]:
    """Everyday adjectives that the automatic Bin Master is sure to accept for an Item."""
    if item not in load_box().item:
        raise NotFound("unknown_item", _("There is no Item “%(item)s”."), item=item[:64])
    return load_lexicon().hints(item)


@router.get("/words")
async def complete_word(prefix: Annotated[str, Query(max_length=MAX_WORD)], nouns: bool = False) -> list[str]:
    """A few known words that start like this, the commonest first."""
    return load_lexicon().complete(prefix, nouns=nouns)


@router.get("/words/{word:path}")
async def look_up_word(
    word: Annotated[str, Path(max_length=1000, examples=["shiny"])], nouns: bool = False
) -> Word:
    """What the automatic Bin Master makes of a word. `refused` is what could never be a clue, such as a phrase.

    With `nouns`, a word that is both ("glass") also fits what the noun fits, as in a search with nouns.
    """
    lexicon = load_lexicon()
    meant = as_meant(word, lexicon)
    meaning = lexicon.meaning(meant, nouns=nouns)
    near = [] if meaning and meaning.kind == "adjective" else lexicon.near(word[:MAX_WORD], nouns=nouns)
    if not _could_be_a_clue(meant, nouns=meaning is not None and (nouns or meaning.kind == "noun")):
        return Word(
            word=word,
            kind="refused",
            items=[],
            borderline=[],
            suggestions=near or adjectives_in(word, lexicon)[:MAX_NEAR],
        )
    if meaning is None:
        return Word(word=word, kind="unknown", items=[], borderline=[], suggestions=near)
    return Word(
        word=word,
        kind=meaning.kind,
        items=sorted(meaning.fits),
        borderline=sorted(meaning.borderline),
        suggestions=near,
    )


def _could_be_a_clue(word: str, *, nouns: bool) -> bool:
    try:
        well_formed(word, nouns=nouns)
    except Malformed:
        return False
    return len(word) <= MAX_WORD
