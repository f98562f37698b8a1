"""No two people in a room look as if they had the same name."""

import unicodedata
from itertools import count

from app.engine.core.refusals import Illegal, Malformed
from app.engine.core.text import _, tidy
from app.engine.core.values import PlayerId
from app.engine.room.state import Room

MAX_NAME = 24
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"
_TRACELESS = {*_BLANK_LETTERS, *map(chr, range(0xFE00, 0xFE10)), "\u034f"}


def as_seen(name: str) -> str:
    """Case, and characters that leave no mark, do not tell two names apart."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return tidy("".join(c for c in letters if unicodedata.category(c) != "Cf" and c not in _TRACELESS))


def is_readable(name: str) -> bool:
    return any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANK_LETTERS for c in name)


def bearer(room: Room, name: str) -> PlayerId | None:
    wanted = as_seen(name)
    return next((id for id, other in room.present().items() if as_seen(other) == wanted), None)


def newcomer(room: Room, text: str) -> str:
    """The name under which someone may come in."""
    if room.locked:
        raise Illegal("room_locked", _("The host has locked this room. Ask them to open it."))
    name = tidy(text)
    if not is_readable(name):
        raise Malformed("name_empty", _("Type a name that the others can read."))
    if len(name) > MAX_NAME:
        raise Malformed("name_too_long", _("A name can have at most %(most)s characters."), most=MAX_NAME)
    if bearer(room, name):
        raise Illegal(
            "name_taken", _("Someone here is already called %(name)s. Choose another name."), name=name
        )
    if any(as_seen(regular.name) == as_seen(name) for regular in room.regulars.values()):
        message = _(
            "%(name)s is a regular here. If that is you, ask for your place back. If not, choose another name."
        )
        raise Illegal("name_taken", message, name=name)
    return name


def freed(room: Room, name: str) -> Room:
    """Whoever has joined under a removed person's name may be anybody, so they keep their place, as "Ann 2"."""
    namesake = bearer(room, name)
    if namesake is None:
        return room
    others = (f"{name[: MAX_NAME - 3].rstrip()} {number}" for number in count(2))
    other = next(each for each in others if not bearer(room, each))
    seat = room.seat_of(namesake)
    if seat is None:
        return room.but(audience=room.audience.but(names=room.audience.names | {namesake: other}))
    members = tuple(each.but(name=other) if each.id == namesake else each for each in seat.members)
    goes_by_it = room.people_at(seat)[0].id == namesake
    return room.with_seat(seat.but(name=other if goes_by_it else seat.name, members=members))
