"""Turns the bytes of a text file into text."""

import codecs
import io
import re

from app.content.decks.notices import Unreadable
from app.content.decks.reading import Draft

BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # Before UTF-16, whose mark it starts with.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
OTHER_FORMAT = re.compile(r"\s*(%PDF-|\{\\rtf|<\?xml|<!doctype|<html|<table)", re.IGNORECASE)
CONTROL = re.compile("[\x00-\x08\x0e-\x1a]")
SAMPLE = 4096


def decode(draft: Draft, data: bytes) -> str:
    if wide := _wide_encoding(data):
        text = data.decode(wide, errors="replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = data.decode()
        except UnicodeDecodeError:
            draft.warn("guessed_encoding")
            text = _decode_legacy(data)
    text = text.rstrip("\x00\x1a")  # Old programs end a file with these.
    start = text[:SAMPLE]
    if OTHER_FORMAT.match(start) or len(CONTROL.findall(start)) * 25 > len(start):
        raise Unreadable("unknown_format")
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero byte beside each separator, space and Latin letter.
    start = data[:SAMPLE]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if abs(even - odd) * 20 > len(start):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_legacy(data: bytes) -> str:
    """Line by line, because rows added in another program can leave both encodings in one file."""
    lines = io.StringIO()
    for line in io.BytesIO(data):
        text = line.decode(errors="replace")
        lines.write(line.decode("cp1252", errors="replace") if "\ufffd" in text else text)
    return lines.getvalue()
