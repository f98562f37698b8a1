"""Reads CSV, TSV and pasted text."""

import re
from collections.abc import Iterator
from itertools import islice

from app.decks.formats.header import Cells
from app.decks.formats.layout import CARD_WIDTH, Line, add_table, filled_lines, find_header, only_column
from app.decks.formats.limits import MAX_CELLS, PROPOSITIONS
from app.decks.formats.notices import Unreadable, column_name
from app.decks.formats.reading import Extraction

SEPARATORS = "\t;,|"  # In a tie the earlier wins: commas are the likelier to be part of a sentence.
LINE_END = r"\r{0,2}\n|\r"
SEPARATOR_LINE = re.compile(rf'\s*+"?sep=([^\w\r\n"])"?[,;\t ]*+(?:{LINE_END}|\Z)', re.IGNORECASE)
SAMPLE_CHARACTERS = 50_000
SAMPLE_ROWS = 100
MONTH = "jan|feb|fév|mar|mär|mrz|apr|avr|may|mai|jun|jui|jul|aug|aoû|sep|oct|okt|nov|dec|dez|déc"
# What a spreadsheet makes of 1/2 or 3-4. People do not write dates like this.
MADE_DATE = re.compile(rf"\d\d?-(?:{MONTH})\w?|\d\d\. (?:{MONTH})|(?:{MONTH})\w?-\d\d", re.IGNORECASE)


def add_delimited(extraction: Extraction, text: str) -> None:
    if declared := SEPARATOR_LINE.match(text):
        # Excel hides this line, so row 1 is the one after it.
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _separator(text)
    add_table(extraction, split_only_column(extraction, filled_lines(_records(extraction, text, separator))))
    for row in extraction.rows:
        if date := next(filter(MADE_DATE.fullmatch, row.cells), None):
            extraction.warn("date_cell", row=row.number, text=date)


def split_only_column(extraction: Extraction, lines: list[Line]) -> list[Line]:
    """A spreadsheet that opens a CSV file with the wrong separator puts each whole row into one cell."""
    column = only_column(lines)
    if column is None:
        return lines
    separator = _separator("\n".join(line.cells[column] for line in lines[:SAMPLE_ROWS]))
    split = filled_lines(
        (line.number, cells)
        for line in lines
        for _, cells in _records(extraction, line.cells[column], separator)
    )
    if not any(len(line.cells) >= CARD_WIDTH for line in split):
        return lines
    extraction.warn("split_column", column=column_name(column), separator=separator)
    return split


def _separator(text: str) -> str:
    sample = text.lstrip()[:SAMPLE_CHARACTERS]
    return max(SEPARATORS, key=lambda candidate: _fit(sample, candidate))


def _fit(sample: str, separator: str) -> tuple[int, ...]:
    filled = (record for record in _records(Extraction(), sample, separator) if record[1])
    try:
        lines = filled_lines(islice(filled, SAMPLE_ROWS))
    except Unreadable:
        return (False, 0, 0, 1)  # Far too many cells: it beats only a separator that splits nothing.
    widths = [len(line.cells) for line in lines]
    return (
        find_header(lines) is not None,
        sum(width >= PROPOSITIONS for width in widths),
        sum(width in (CARD_WIDTH, CARD_WIDTH + 1) for width in widths),
        sum(width - 1 for width in widths),
    )


def _records(extraction: Extraction, text: str, separator: str) -> Iterator[tuple[int, Cells]]:
    """Split the text into numbered rows.

    Quotes count only where they enclose a whole cell. The csv module would drop those of `"Yes," she said`
    without a word, and let one that is never closed swallow the rest of the file.
    """
    mark = re.escape(separator)
    unquoted = r"(?:\\\||[^|\r\n])*+" if separator == "|" else rf"[^{mark}\r\n]*+"  # Markdown writes \|.
    field = re.compile(
        rf'(?: *+"(?P<quoted>(?:[^"]++|"")*+)" *+|(?P<plain>{unquoted}))(?P<end>{mark}|{LINE_END}|\Z)'
    )
    row, column = 1, 0
    cells: Cells = {}
    for count, match in enumerate(field.finditer(text)):
        if count > MAX_CELLS:
            raise Unreadable("too_many_cells", row=row, column=column_name(column), limit=MAX_CELLS)
        quoted, plain, end = match.groups()
        if quoted:
            cells[column] = quoted.replace('""', '"')
            if quoted.count(separator) >= PROPOSITIONS and re.search(LINE_END, quoted):
                extraction.warn("joined_lines", row=row)
        elif plain:
            cells[column] = plain.replace(r"\|", "|") if separator == "|" else plain
        column += 1
        if end != separator:
            yield row, cells
            row, column, cells = row + 1, 0, {}
