"""The fragments for a card on show, for betting on it, for what the bots can see, and for practice."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from app.api.render.fragments import Fragment, fragment, slice_of
from app.api.render.page import AnyPage, InACookie
from app.decks.fragments import Face
from app.engine.components.scenes.box import MARK
from app.engine.components.scenes.memory import SCENES, having_shown

SCENES_SEEN = InACookie(
    SCENES.name,
    pack=lambda memory: "".join(memory.seen),
    unpack=lambda packed: having_shown(re.findall(f"[A-Za-z0-9_-]{{{MARK}}}", packed)),
)


@fragment("scenes/card")
class CardFace(NamedTuple):
    card: Face
    lit: tuple[int, int, float] | None = None
    """The answer's number, the show's start, and the seconds until it lights up."""
    read_in: str | None = None
    """While the table screen may read it aloud, its language."""
    own: int | None = None
    """The number that this phone is to build."""


def bet_form(page: AnyPage, card: Face, *, pictured: bool) -> Iterator[Fragment]:
    """The game's `stake` goes beside the lock."""
    yield slice_of("scenes/bet", card=card, pictured=pictured, step=page.room.step, game=page.room.game)
    yield slice_of("scenes/lock", may_bet="bet" in page.can)


@fragment("scenes/sight")
class SightNote(NamedTuple):
    bots_see: bool
    is_host: bool
    practice: bool


def sight_note(page: AnyPage) -> Iterator[SightNote]:
    """For a lobby."""
    if any(seat.bot for seat in page.players):
        yield SightNote(page.box.sight is not None, page.is_host, page.options.practice)


def how_to_get_sight(page: AnyPage) -> Iterator[SightNote]:
    """For a builder on whose scene bots have bet blind. Try it alone has no lobby to say it in."""
    if page.box.sight is None and page.is_host:
        yield SightNote(bots_see=False, is_host=True, practice=False)


def is_scripted(page: AnyPage) -> bool:
    """Whether bots bet by a script on each other's scenes."""
    return page.options.practice and page.box.sight is None and any(seat.bot for seat in page.players)


def practice(page: AnyPage) -> Iterator[Fragment]:
    """For a phone's status line."""
    if page.options.practice:
        yield slice_of("scenes/practice", scripted=is_scripted(page), step=page.room.step)
