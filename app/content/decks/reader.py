"""The three ways in: a file, a paste and an editor. None of them raises; faults are in the Reading."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from app.content.decks.delimited import add_delimited
from app.content.decks.encoding import decode
from app.content.decks.json_deck import add_json, is_json
from app.content.decks.limits import MAX_FILE_BYTES, MEGABYTE
from app.content.decks.notices import Unreadable
from app.content.decks.reading import Draft, Reading, check, check_width, clean
from app.content.decks.workbook import add_workbook

Source = TypeVar("Source")

CODE_FENCE = re.compile(r"\s*+```\w*+(?=[\r\n])")  # Around text copied from a chat.
ZIP_START = (b"PK\x03\x04", b"PK\x05\x06")
OLD_OFFICE_START = b"\xd0\xcf\x11\xe0"  # Also the wrapping of an XLSX file that has a password.


def read_deck(data: bytes, filename: str = "") -> Reading:
    """Read CSV, TSV, XLSX, ODS or JSON. Only the content decides which: file names are often wrong."""
    return _read(_add_file, data)


def read_text(text: str) -> Reading:
    """Read a paste, with the same tolerance as a file."""
    return _read(_add_paste, text)


def read_rows(rows: Iterable[Sequence[str]]) -> Reading:
    """Read an editor's rows, each a title and six propositions. Blank rows are passed over but counted."""
    return _read(_add_rows, rows)


def _read(add: Callable[[Draft, Source], None], source: Source) -> Reading:
    draft = Draft()
    try:
        add(draft, source)
    except Unreadable as refusal:
        return Reading(errors=(refusal.notice,))
    return check(draft)


def _add_file(draft: Draft, data: bytes) -> None:
    _check_size(len(data))
    if data.startswith(OLD_OFFICE_START):
        raise Unreadable("old_or_locked")
    if data.startswith(ZIP_START):
        add_workbook(draft, data)
    else:
        _add_text(draft, decode(draft, data))


def _add_paste(draft: Draft, text: str) -> None:
    _check_size(len(text.encode(errors="replace")))
    _add_text(draft, text)


def _add_text(draft: Draft, text: str) -> None:
    text = text.lstrip("\ufeff")
    if fence := CODE_FENCE.match(text):
        text = text[fence.end() :].rstrip().removesuffix("```")
    if is_json(text):
        add_json(draft, text)
    else:
        add_delimited(draft, text)


def _add_rows(draft: Draft, rows: Iterable[Sequence[str]]) -> None:
    size = 0
    for number, row in enumerate(rows, 1):
        size += 1 + len(row) + sum(map(len, row))
        _check_size(size)
        check_width(number, len(row))
        cells = [clean(cell) for cell in row]
        if any(cells):
            draft.add(number, cells)


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise Unreadable("file_too_large", limit=MAX_FILE_BYTES // MEGABYTE)
