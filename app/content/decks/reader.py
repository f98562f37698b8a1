"""The two ways in: a file or a paste, and an editor's rows. Neither raises; faults are in the Reading."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from app.content.decks.delimited import add_delimited
from app.content.decks.encoding import decode
from app.content.decks.export import can_be_imported
from app.content.decks.json_deck import add_json, is_json
from app.content.decks.limits import MAX_FILE_BYTES, MEGABYTE
from app.content.decks.notices import Unreadable, notice
from app.content.decks.reading import Draft, Reading, Row, check, check_width, clean
from app.content.decks.workbook import add_workbook

Source = TypeVar("Source")

CODE_FENCE = re.compile(r"\s*+```\w*+(?=[\r\n])")  # Around text copied from a chat.
MARKUP_START = re.compile(r"\s*+(\{\\rtf|<\?xml|<!doctype|<html|<table)", re.IGNORECASE)
ZIP_START = (b"PK\x03\x04", b"PK\x05\x06")
OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"  # Also the wrapping of an XLSX file that has a password.


def read_deck(data: bytes) -> Reading:
    """Read CSV, TSV, XLSX, ODS or JSON. Only the content decides which: file names are often wrong."""
    return _read(_add_file, data)


def read_rows(rows: Iterable[Row]) -> Reading:
    """Read an editor's rows, which keep their numbers. Blank ones are passed over."""
    return _read(_add_rows, rows)


def _read(add: Callable[[Draft, Source], None], source: Source) -> Reading:
    draft = Draft()
    try:
        add(draft, source)
    except Unreadable as refusal:
        return Reading(errors=(refusal.notice,))
    reading = check(draft)
    if reading.errors or can_be_imported(reading.cards):
        return reading
    return reading.but(errors=(notice("deck_too_large", limit=MAX_FILE_BYTES // MEGABYTE),))


def _add_file(draft: Draft, data: bytes) -> None:
    if len(data) > MAX_FILE_BYTES:
        raise Unreadable("file_too_large", limit=MAX_FILE_BYTES // MEGABYTE)
    if data.startswith(OLD_OFFICE_START):
        raise Unreadable("old_or_locked")
    if data.startswith(ZIP_START):
        add_workbook(draft, data)
    else:
        _add_text(draft, decode(draft, data))


def _add_text(draft: Draft, text: str) -> None:
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")  # Old programs end a file with these.
    if MARKUP_START.match(text):
        raise Unreadable("unknown_format")
    if fence := CODE_FENCE.match(text):
        text = text[fence.end() :].rstrip().removesuffix("```")
    if is_json(text):
        add_json(draft, text)
    else:
        add_delimited(draft, text)


def _add_rows(draft: Draft, rows: Iterable[Row]) -> None:
    for row in rows:
        check_width(row.number, len(row.cells))
        cells = [clean(cell) for cell in row.cells]
        if any(cells):
            draft.add(row.number, cells, row.sheet)
