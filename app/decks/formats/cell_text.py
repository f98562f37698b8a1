"""Writes a cell's value as text."""

import re
from datetime import date, time, timedelta

from app.decks.formats.format_codes import UnknownFormat
from app.decks.formats.number_text import number_text
from app.decks.formats.time_text import time_text

Value = str | bool | int | float | date | time | timedelta


def shown_text(value: Value, number_format: str) -> str | None:
    """What the spreadsheet shows, or None if the format is not understood or shows nothing."""
    if isinstance(value, str | bool):
        return plain_text(value)
    try:
        if isinstance(value, int | float):
            return number_text(value, number_format).strip() or None
        return time_text(value, number_format) if number_format else plain_text(value)
    except (UnknownFormat, ArithmeticError):
        return None


def plain_text(value: Value) -> str:
    match value:
        case str():
            return value
        case bool():
            return str(value).upper()
        case int() | float():
            return f"{value:.15g}"
        case _:
            return re.sub(r"(\d\d:\d\d):00$", r"\1", str(value))
