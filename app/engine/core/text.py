"""Texts: in several languages, as people type them, and marked for translation."""

import unicodedata
from collections.abc import Mapping
from typing import Literal, TypeVar, get_args

T = TypeVar("T")

Language = Literal["en", "de", "fr"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
Text = dict[str, str]
"""One text, keyed by language."""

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


def fold(word: str) -> str:
    """The form in which words are compared: case, accents, spaces, hyphens and apostrophes do not count."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", word.casefold()) if letter.isalnum())


def spoken(texts: Mapping[str, T], language: str) -> T:
    """The text in this language, or else in the first one that it was written in."""
    return texts[language] if language in texts else next(iter(texts.values()))


def _(message: str) -> str:
    """Mark a message for the catalogues. It is translated later, for whoever reads it."""
    return message
