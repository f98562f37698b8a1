"""The buttons that send a reaction, and the reactions that float over the screens that play the show."""

from collections.abc import Iterator

from app.api.render.fragments import Fragment, slice_of
from app.api.render.page import AnyPage
from app.engine.room.reactions import REACTIONS

MOST_ON_A_PHONE = 4


def reaction_bar(page: AnyPage) -> Iterator[Fragment]:
    """The room lists it for whoever is waiting. A game may list it for others too."""
    alone = page.options.practice and len(page.roster.present) - len(page.seating.bots) == 1
    if page.own.may_react and not alone:
        yield slice_of("show/reaction-bar", reactions=REACTIONS)


def in_the_air(page: AnyPage) -> Iterator[Fragment]:
    if page.room.reactions:
        latest = page.live.reactions[-MOST_ON_A_PHONE if page.device.no_tv else None :]
        floating = [
            (id, page.name_of(who), _colour(page, who), reaction)
            for id, who, reaction in latest
            if who in page.roster.present
        ]
        yield slice_of("show/floating", floating=tuple(floating))


def _colour(page: AnyPage, person: str) -> str | None:
    seat = page.roster.seat_of(person)
    return seat.pawn[0] if seat else None
