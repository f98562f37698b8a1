"""Writes a spreadsheet's numbers, dates and times the way that their format shows them."""

import re
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction

from babel.dates import format_datetime
from babel.numbers import format_decimal

Value = str | bool | int | float | date | datetime | time | timedelta

LONGEST_FORMAT = 255  # Excel's own limit.
TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^]-]*)[^]]*\]|\[[^]]*\]|[_*].'
    r"|(?P<code>AM/PM|General|[#0?][#0?,.]*|y+|m+|d+|h+|s+)|(?P<plain>.)",
    re.IGNORECASE,
)
DATE_FIELDS = {"y": "yy", "yyy": "yyyy", "ddd": "EEE", "dddd": "EEEE", "am/pm": "a"}


def cell_text(value: Value, number_format: str = "") -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, timedelta):
        minutes, seconds = divmod(abs(round(value.total_seconds())), 60)
        sign = "-" if value < timedelta() else ""
        return f"{sign}{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    number_format = number_format[:LONGEST_FORMAT].split(";")[0]
    if isinstance(value, date | time):
        return _moment(value, _tokens(number_format))
    return _number(value, number_format)


def _tokens(number_format: str) -> list[tuple[str, str]]:
    """The pieces of a format, each either (code, "") or ("", literal text)."""
    return [
        ((m["code"] or "").lower(), m["quoted"] or m["escaped"] or m["currency"] or m["plain"] or "")
        for m in TOKEN.finditer(number_format)
    ]


def _number(value: float, number_format: str) -> str:
    number = Decimal(f"{value:.15g}")  # Spreadsheets keep 15 digits; the rest is binary noise.
    if "?/" in number_format:
        whole, part = divmod(abs(Fraction(number).limit_denominator(999)), 1)
        return "-" * (number < 0) + (" ".join(str(piece) for piece in (whole, part) if piece) or "0")
    tokens = _tokens(number_format)
    if "%" in re.sub(r'"[^"]*"|\\.', "", number_format):
        number = (number * 100).normalize()
    codes = [code for code, _ in tokens if code]
    if len(codes) != 1 or not number.is_finite() or abs(number.adjusted()) > 15:
        return f"{number:f}"
    digits = f"{abs(number):f}"
    if re.fullmatch(r"[#,]*0+(\.0*#*)?", codes[0]) and len(codes[0]) < 20:
        # A format that hides decimals must not change what was typed.
        digits = format_decimal(abs(number), codes[0], locale="en", decimal_quantization=False)
    return "-" * (number < 0) + "".join(digits if code else literal for code, literal in tokens)


def _moment(value: date | time, tokens: list[tuple[str, str]]) -> str:
    codes = [code for code, _ in tokens if code]
    if not codes or not all(code[0] in "ymdhsa" and len(code) <= 5 for code in codes):
        return re.sub(r"(\d\d:\d\d):00$", r"\1", str(value))
    if isinstance(value, time):
        value = datetime.combine(date(1900, 1, 1), value)
    elif not isinstance(value, datetime):
        value = datetime.combine(value, time())
    fields = iter(_date_field(codes, index) for index in range(len(codes)))
    return "".join(
        format_datetime(value, next(fields), locale="en") if code else literal for code, literal in tokens
    )


def _date_field(codes: list[str], index: int) -> str:
    """A spreadsheet's date code as Babel spells it."""
    code = codes[index]
    if code[0] == "h":
        return code[:2] if "am/pm" in codes else code[:2].upper()
    if code[0] == "m":
        after_hours = index > 0 and codes[index - 1][0] == "h"
        before_seconds = index + 1 < len(codes) and codes[index + 1][0] == "s"
        return code[:2] if after_hours or before_seconds else code.upper()
    return DATE_FIELDS.get(code, code)
