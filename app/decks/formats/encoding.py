"""Turns the bytes of a text file into text."""

import chardet

from app.decks.formats.limits import MAX_FILE_BYTES
from app.decks.formats.notices import Unreadable
from app.decks.formats.reading import Extraction

# What spreadsheets and editors save. Every rarer one would be a further way to misread a short deck.
ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *(f"cp{page}" for page in (850, 874, 932, 949, *range(1250, 1259))),
    *("mac-roman", "koi8-r", "euc-jp", "gb18030", "big5"),
)
# Word's line break, DOS's end of file and a terminal's colours occur in text, but chardet takes them for binary.
AS_SPACES = bytes.maketrans(b"\x0b\x1a\x1b", b"   ")


def decode(extraction: Extraction, data: bytes) -> str:
    encoding = chardet.detect(
        data.translate(AS_SPACES),
        max_bytes=MAX_FILE_BYTES,
        include_encodings=ENCODINGS,
        prefer_superset=False,
    )["encoding"]
    if encoding is None:
        raise Unreadable("unknown_format")
    if not encoding.lower().startswith(("utf", "ascii")):
        extraction.warn("guessed_encoding", encoding=encoding)
    return data.decode(encoding, errors="replace")
