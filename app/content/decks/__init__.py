"""Reads the decks that users bring, and writes them out again. See docs/decks.md."""

from app.content.decks.export import template_csv, to_csv, to_json
from app.content.decks.limits import MAX_CARDS, MAX_FILE_BYTES, MAX_NAME, MAX_UNPACKED_BYTES
from app.content.decks.notices import TOO_LARGE, Notice
from app.content.decks.reader import read_deck, read_rows
from app.content.decks.reading import DeckCard, Reading, Row, clean

__all__ = [
    "MAX_CARDS",
    "MAX_FILE_BYTES",
    "MAX_NAME",
    "MAX_UNPACKED_BYTES",
    "TOO_LARGE",
    "DeckCard",
    "Notice",
    "Reading",
    "Row",
    "clean",
    "read_deck",
    "read_rows",
    "template_csv",
    "to_csv",
    "to_json",
]
