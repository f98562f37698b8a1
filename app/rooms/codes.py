"""Room codes, which people read from across a room."""

import re
import secrets
import unicodedata

from app.rooms.errors import no_such_room

LETTERS = "BCDFGHJKMNPRSTWXZ"
"""No vowels, so no words; and none of I, L, O, Q, U and V, which pass for other letters or for digits."""
_READS_AS_A_WORD = re.compile(
    "FCK|FKN|FKR|CNT|CCK|DCK|SHT|FGT|FGS|NGR|NGG|KKK|PRN|PNS|WTF|TWT|WNK|RPS|SS|XXX|SX"
)


def new_code(attempt: int) -> str:
    """Four letters, and more once the short ones keep turning out to be taken."""
    while True:
        code = "".join(secrets.choice(LETTERS) for _ in range(min(4 + attempt // 3, 8)))
        if not _READS_AS_A_WORD.search(code):
            return code


def read_code(typed: str) -> str:
    """From a code as people type it, or from a link to the room. Only its letters count."""
    text = unicodedata.normalize("NFKC", typed).upper()
    link = re.search(r"(?:/R/|[?&]CODE=)(\w+)", text)
    code = "".join(filter(str.isalnum, link[1] if link else text))
    if not re.fullmatch("[A-Z]{4,8}", code):
        raise no_such_room()
    return code
