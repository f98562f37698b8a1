"""Writes a date, a time or a duration the way that its format shows it."""

import re
from datetime import date, datetime, time, timedelta

from babel import localedata
from babel.dates import format_datetime

from app.decks.formats.format_codes import UnknownFormat, sections

MIDNIGHT = datetime(1900, 1, 1)
TIME_CODE = re.compile(r"y{1,4}|m{1,5}|d{1,4}|hh?|ss?(\.0{1,3})?|am/pm|\[.+")
DATE_FIELDS = {"y": "yy", "yyy": "yyyy", "ddd": "EEE", "dddd": "EEEE", "am/pm": "a"}
SECONDS_IN = {"h": 3600, "m": 60, "s": 1}


def time_text(value: date | time | timedelta, number_format: str) -> str:
    section = sections(number_format)[0]
    codes = section.codes
    if not (codes and all(map(TIME_CODE.fullmatch, codes)) and localedata.exists(section.language)):
        raise UnknownFormat
    decimals = max(len(code.partition(".")[2]) for code in codes)
    sign = "-" if isinstance(value, timedelta) and value < timedelta() else ""
    elapsed = timedelta(seconds=round(_since_midnight(value).total_seconds(), decimals))
    moment = MIDNIGHT + elapsed
    return sign + section.filled(
        [
            str(int(elapsed.total_seconds()) // SECONDS_IN[code[1]]).zfill(len(code) - 2)
            if code[0] == "["
            else format_datetime(moment, _field(codes, index), locale=section.language)
            for index, code in enumerate(codes)
        ]
    )


def _since_midnight(value: date | time | timedelta) -> timedelta:
    match value:
        case timedelta():
            return abs(value)
        case datetime():
            return value - MIDNIGHT
        case date():
            return value - MIDNIGHT.date()
        case time():
            return datetime.combine(MIDNIGHT, value) - MIDNIGHT


def _field(codes: list[str], index: int) -> str:
    """A spreadsheet's date code as Babel spells it."""
    code = codes[index]
    if code[0] == "h":
        return code if "am/pm" in codes else code.upper()
    if code[0] == "m":
        after_hours = index > 0 and "h" in codes[index - 1]
        before_seconds = index + 1 < len(codes) and "s" in codes[index + 1]
        return code[:2] if after_hours or before_seconds else code.upper()
    return DATE_FIELDS.get(code, code.replace("0", "S"))
