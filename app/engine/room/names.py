"""No two people of a room look as if they had the same name."""

import unicodedata
from functools import lru_cache
from itertools import count, groupby, islice

from disarm import skeleton_key

from app.engine.core.refusals import Illegal, Malformed
from app.engine.core.text import _, tidy
from app.engine.room.roster import Person, Roster

MAX_NAME = 24
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"


def readable(typed: str, most: int = MAX_NAME) -> str:
    name = _unstacked(tidy(typed))
    if not any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANK_LETTERS for c in name):
        raise Malformed("name_empty", _("Type a name that the others can read."))
    if len(name) > most:
        raise Malformed("name_too_long", _("A name can have at most %(most)s characters."), most=most)
    return name


def _unstacked(name: str) -> str:
    """No script needs more accents in one place than this, and a tower of them draws over the name above."""
    kept: list[str] = []
    for (category, place), run in groupby(
        name, lambda c: (unicodedata.category(c), unicodedata.combining(c))
    ):
        kept += islice(run, None if category != "Mn" else 2 if place else 4)
    return "".join(kept)


def look_alike(name: str, other: str) -> bool:
    return not _as_seen(name).isdisjoint(_as_seen(other))


@lru_cache(maxsize=4096)
def _as_seen(name: str) -> frozenset[str]:
    """By Unicode's table of confusable letters. "Ian" looks like "lan" as it stands, and like "ian" in any case."""
    return frozenset([skeleton_key(name), skeleton_key(name.casefold())])


def bearer(roster: Roster, name: str) -> Person | None:
    """To stand at the door reserves no name."""
    people = (*roster.present.values(), *(each for each in reversed(roster.people.values()) if each.absence))
    return next((person for person in people if look_alike(person.name, name)), None)


def numbered(roster: Roster, name: str) -> str:
    """The first of "Ann 2", "Ann 3" and so on that is free."""
    choices = (f"{name[: MAX_NAME - 4].rstrip()} {number}" for number in count(2))
    return next(each for each in choices if not bearer(roster, each))


def taken(person: Person, *, at_the_door: bool = True) -> Illegal:
    if person.present or person.bot or not at_the_door:
        message = _("Someone here is already called %(name)s. Choose another name.")
    elif person.absence == "removed":
        message = _("The host has removed someone of that name. If that is you, ask them to let you back.")
    else:
        message = _(
            "%(name)s has been here before. If that is you, ask for your place back. If not, choose another name."
        )
    return Illegal("name_taken", message, name=person.name)
