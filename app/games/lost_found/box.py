"""The Items of Lost & Found, and the automatic Bin Master's words for them."""

from functools import cache

from app.content.files import Listing, read_box
from app.engine.core.text import LANGUAGES, Language
from app.engine.games.lost_found.box import LostFoundBox
from app.games.lost_found.dictionary import Dictionary, read_lexicon
from app.paths import DATA


@cache
def load_box() -> LostFoundBox:
    return _items().but(lexicon=load_lexicon())


@cache
def load_lexicon(*, strict: bool = False) -> Dictionary:
    return read_lexicon(DATA / "lexicon", {each: item_names(each) for each in LANGUAGES}, strict=strict)


def item_names(language: Language = "en") -> dict[str, str]:
    return _items().names(language)


@cache
def _items() -> LostFoundBox:
    return read_box(LostFoundBox, items=Listing("items.json", "items"))
