"""Writes a number the way that its format shows it."""

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

from babel.numbers import format_decimal

from app.decks.formats.format_codes import UnknownFormat, sections

DIGITS = re.compile(r"(?P<pattern>(?:[#0,]*[#0])?(?:\.0*#*)?(?:e[-+]0+)?)(?P<thousands>,*)")
FRACTION = re.compile(r"(?P<whole>.+ )?[#?]+/(?P<below>.+)")


def number_text(value: float, number_format: str) -> str:
    number = Decimal(f"{value:.15g}")  # Spreadsheets keep 15 digits; the rest is binary noise.
    choices = sections(number_format)
    index = 0 if number > 0 else 1 if number < 0 else 2
    section = choices[index if index < len(choices) else 0]
    sign = "-" if number < 0 and len(choices) == 1 else ""  # A section for negatives writes its own.
    number = abs(number) * 100 ** section.codes.count("%")
    places = [code for code in section.codes if code != "%"]
    with localcontext(rounding=ROUND_HALF_UP):
        pieces = iter([_digits(number, places[0])] if len(places) == 1 else _spread(number, places))
    return sign + section.filled([code if code == "%" else next(pieces) for code in section.codes])


def _digits(number: Decimal, code: str) -> str:
    if code in ("general", "@"):
        rounded = Decimal(f"{number:.{max(10, number.adjusted() + 1)}g}")  # As in a wide column.
        return f"{rounded.normalize():f}"
    if fraction := FRACTION.fullmatch(code):
        return _fraction(Fraction(number), fraction["below"], mixed=bool(fraction["whole"]))
    digits = DIGITS.fullmatch(code.replace("?", "#"))
    if not digits or ("e" in code and not code.startswith(("0.", "0e"))):
        raise UnknownFormat
    text = format_decimal(number / 1000 ** len(digits["thousands"]), digits["pattern"].upper(), locale="en")
    return text if "0" in code.partition(".")[0] else text.removeprefix("0")


def _fraction(number: Fraction, below: str, *, mixed: bool) -> str:
    denominator = (
        int(below) if below.isdecimal() else number.limit_denominator(10 ** len(below) - 1).denominator
    )
    numerator = round(number * denominator)
    whole, rest = divmod(numerator, denominator) if mixed else (0, numerator)
    return f"{whole or ''} {f'{rest}/{denominator}' if rest else ''}".strip() or "0"


def _spread(number: Decimal, places: list[str]) -> list[str]:
    """Digits with text between them, as in a phone number. They fill their places from the right."""
    if not all(re.fullmatch("[#0]+", place) for place in places):
        raise UnknownFormat
    digits = f"{number:.0f}".zfill(len("".join(places).lstrip("#")))
    pieces: list[str] = []
    for place in reversed(places[1:]):
        digits, pieces = digits[: -len(place)], [digits[-len(place) :], *pieces]
    return [digits, *pieces]
