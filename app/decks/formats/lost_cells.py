"""Knows what spreadsheets leave in a cell in place of what was typed."""

import re
from collections.abc import Iterable

LOST = re.compile(
    r"""
    \#[A-ZÄÉÜ][A-ZÄÉÜ/_0]+[!?] | \#N/A | \#NV | (?:Err|Fehler)\ ?:\ ?5\d\d  # A formula's error.
    | \#{3,}  # Too narrow a column.
    | \d(?:[.,]\d+)?E\+[1-9]\d  # A long number, without its last digits.
    | \?\?[?\ ]* | (?:.*\ )?\?[^\W\d].* | .*[^\W\d]\?+[a-zß-ÿ].*  # Letters that the encoding lacks.
    """,
    re.VERBOSE,
)
MONTH = "jan|feb|fév|mar|mär|mrz|apr|avr|may|mai|jun|jui|jul|aug|aoû|sep|oct|okt|nov|dec|dez|déc"
# What becomes of 1/2 or 3-4. People do not write dates like this.
MADE_DATE = re.compile(rf"\d\d?-(?:{MONTH})\w?|\d\d\. (?:{MONTH})|(?:{MONTH})\w?-\d\d", re.IGNORECASE)


def lost_cell(cells: Iterable[str]) -> str | None:
    return next(filter(LOST.fullmatch, cells), None)


def made_date(cells: Iterable[str]) -> str | None:
    return next(filter(MADE_DATE.fullmatch, cells), None)
