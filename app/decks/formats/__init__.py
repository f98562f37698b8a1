"""Reads the decks that users bring, and writes them out again. See docs/decks.md."""

from app.decks.formats.export import template_csv, to_csv, to_json
from app.decks.formats.limits import MAX_CARDS, MAX_FILE_BYTES, MAX_NAME, MAX_UNPACKED_BYTES
from app.decks.formats.notices import TOO_LARGE, DeckNotice
from app.decks.formats.reader import read_deck, read_rows
from app.decks.formats.reading import DeckCard, Reading, Row, clean

__all__ = [
    "MAX_CARDS",
    "MAX_FILE_BYTES",
    "MAX_NAME",
    "MAX_UNPACKED_BYTES",
    "TOO_LARGE",
    "DeckCard",
    "DeckNotice",
    "Reading",
    "Row",
    "clean",
    "read_deck",
    "read_rows",
    "template_csv",
    "to_csv",
    "to_json",
]
