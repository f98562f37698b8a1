"""The buttons that send a reaction, and the reactions that float over the screens that play the show."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render.fragments import Fragment, fragment
from app.api.render.page import AnyPage
from app.engine.room.reactions import REACTIONS

MOST_ON_A_PHONE = 4


@fragment("show/reaction-bar")
class ReactionBar(NamedTuple):
    reactions: tuple[str, ...] = REACTIONS


@fragment("show/floating")
class InTheAir(NamedTuple):
    floating: tuple[tuple[int, str, str | None, str], ...]
    """Each one's id, its sender's name and colour, and which it is."""


def reaction_bar(page: AnyPage) -> Iterator[Fragment]:
    """The room lists it for whoever is waiting. A game may list it for others too."""
    alone = page.options.practice and len(page.roster.present) - len(page.seating.bots) == 1
    if page.own.may_react and not alone:
        yield ReactionBar()


def in_the_air(page: AnyPage) -> Iterator[Fragment]:
    if page.room.reactions:
        present = page.roster.present
        floating = page.live.reactions[-MOST_ON_A_PHONE if page.device.no_tv else None :]
        yield InTheAir(
            tuple(
                (id, page.name_of(who), _colour(page, who), reaction)
                for id, who, reaction in floating
                if who in present
            )
        )


def _colour(page: AnyPage, person: str) -> str | None:
    seat = page.roster.seat_of(person)
    return seat.pawn[0] if seat else None
