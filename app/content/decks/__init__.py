"""Reads the decks that users bring, and writes them out again. See docs/decks.md."""

from app.content.decks.export import template_csv, to_csv, to_json
from app.content.decks.limits import MAX_CARDS, MAX_FILE_BYTES, MAX_NAME, MAX_UNPACKED_BYTES
from app.content.decks.notices import IN_SHEET, Notice
from app.content.decks.reader import read_deck, read_rows, read_text
from app.content.decks.reading import DeckCard, Reading, Row

__all__ = [
    "IN_SHEET",
    "MAX_CARDS",
    "MAX_FILE_BYTES",
    "MAX_NAME",
    "MAX_UNPACKED_BYTES",
    "DeckCard",
    "Notice",
    "Reading",
    "Row",
    "read_deck",
    "read_rows",
    "read_text",
    "template_csv",
    "to_csv",
    "to_json",
]
