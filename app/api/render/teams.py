"""The fragments for being in a team, joining one, and as the host, making them."""

from collections.abc import Iterator

from app.api.render.fragments import Fragment, slice_of
from app.api.render.page import AnyPage
from app.engine.registry import GAMES

COSY = 4
"""The audience is dealt in with the same tap, if no team then has more people than this."""


def fragments(page: AnyPage) -> Iterator[Fragment]:
    you, status = page.you, page.room.status
    names = tuple([person.name for person in page.roster.teams[you.id]]) if you and you.members else ()
    if names and status == "playing":
        picks = tuple([(page.name_of(pick.person), pick.move) for pick in page.live.picks])
        yield slice_of("room/team/picks", picks=picks)
    elif names and status == "lobby":
        yield slice_of("room/team/mates", names=names)
    if page.is_host and status == "lobby":
        yield _tools(page)
    if "menu" in page.sheets and page.device.screen == "phone":
        open = tuple([page.seats[id] for id in page.offered("ask_to_join")])
        yield slice_of("room/team/menu", names=names, may_leave=page.seat_can("leave_team"), open=open)


def _tools(page: AnyPage) -> Fragment:
    seats, ways = GAMES[page.room.game].seats, page.offered("make_teams", "audience")
    too_many = False in ways
    return slice_of(
        "lobby/teams",
        needed=seats if too_many else None,
        with_audience=True in ways and (not too_many or len(page.roster.present) <= COSY * seats),
        may_seat_audience=not too_many and None in page.offered("give_seat"),
        may_split=not too_many and "split_teams" in page.can,
    )
