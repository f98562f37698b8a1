"""The audience's fragments. The room lists them all; a game only shows its own bet form to whoever may `bet`."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render.fragments import Fragment, fragment
from app.api.render.host_tools import Say
from app.api.render.page import AnyPage
from app.engine.core.question import Answer
from app.engine.registry import GAMES
from app.engine.room.audience_views import AudienceSecret, AudienceView, Verdict
from app.engine.room.published import Member


def fragments(page: AnyPage) -> Iterator[Fragment]:
    audience, own = page.room.audience, page.private
    if not audience.count:
        return
    if page.device.screen == "table":
        yield Leaders(audience, page.verdict)
    elif isinstance(own, AudienceSecret) and "bet" in page.can:
        yield Stake()
    elif isinstance(own, AudienceSecret) and page.viewer:
        answer = page.verdict.answer if page.verdict and own.bet else None
        scoring = page.room.status != "lobby" and GAMES[page.room.game].questions is not None
        yield Place(page.name_of(page.viewer), own if scoring else None, answer)
    if page.is_host and "host-tools" in page.sheets:
        people = tuple([Member(id=id, name=each.name) for id, each in page.roster.audience.items()])
        yield Listing(people, Say.of(page))
    if page.room.status == "playing" and page.room.free_seats:
        take = page.seat_can("take_seat")
        if take or None in page.offered("give_seat"):
            yield FreeSeat(take)


@fragment("room/audience/leaders")
class Leaders(NamedTuple):
    audience: AudienceView
    verdict: Verdict | None


@fragment("room/audience/stake")
class Stake(NamedTuple):
    pass


@fragment("room/audience/place")
class Place(NamedTuple):
    name: str
    own: AudienceSecret | None
    answer: Answer | None
    """To the question that they bet on, while it is being shown."""


@fragment("room/audience/list")
class Listing(NamedTuple):
    people: tuple[Member, ...]
    say: Say


@fragment("room/audience/free-seat")
class FreeSeat(NamedTuple):
    for_you: bool
    """Or else the host is told."""
