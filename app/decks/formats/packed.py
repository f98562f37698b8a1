"""Readings and exports with their cards as JSON text, which passes between processes far faster than objects."""

from dataclasses import dataclass

from pydantic import TypeAdapter

from app.decks.formats.export import to_csv, to_json
from app.decks.formats.notices import DeckNotice
from app.decks.formats.reader import read_deck, read_rows
from app.decks.formats.reading import DeckCard, Reading, Row

_CARDS = TypeAdapter(tuple[DeckCard, ...])
_ROWS = TypeAdapter(tuple[Row, ...])


@dataclass(frozen=True, slots=True)
class PackedReading:
    name: str
    cards: str
    rows: str | None  # None if there are none.
    errors: tuple[DeckNotice, ...]
    warnings: tuple[DeckNotice, ...]


def read_file(data: bytes) -> PackedReading:
    return _packed(read_deck(data))


def check_rows(rows: list[tuple[int, tuple[str, ...], str | None]]) -> PackedReading:
    """Each row is its number, its cells and its sheet."""
    return _packed(read_rows(Row(number=number, cells=cells, sheet=sheet) for number, cells, sheet in rows))


def export(cards: str, name: str, format: str, language: str) -> bytes:
    unpacked = _CARDS.validate_json(cards)
    return to_csv(unpacked, language) if format == "csv" else to_json(name, unpacked)


def _packed(reading: Reading) -> PackedReading:
    cards = _CARDS.dump_json(reading.cards).decode()
    rows = _ROWS.dump_json(reading.rows).decode() if reading.rows else None
    return PackedReading(reading.name, cards, rows, reading.errors, reading.warnings)
