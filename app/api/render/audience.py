"""The audience's fragments. The room lists them all; a game only shows its own bet form to whoever may `bet`."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render.fragments import Fragment, fragment
from app.api.render.page import AnyPage
from app.engine.core.question import Answer
from app.engine.core.values import PlayerId
from app.engine.registry import GAMES
from app.engine.room.audience_views import AudienceSecret, Leader, Verdict
from app.engine.room.people import Member


def fragments(page: AnyPage) -> Iterator[Fragment]:
    crowd, audience, own = page.crowd, page.room.audience, page.private
    if not audience.count:
        return
    if page.device.screen == "table":
        yield Leaders(audience.count, audience.leaders, crowd.verdict)
    elif isinstance(own, AudienceSecret) and "bet" in page.can:
        yield Stake()
    elif isinstance(own, AudienceSecret) and page.viewer:
        answer = crowd.verdict.answer if crowd.verdict and own.bet else None
        scoring = page.room.status != "lobby" and GAMES[page.room.game].questions is not None
        yield Place(crowd.names[page.viewer], own if scoring else None, answer)
    if page.is_host and "host-tools" in page.sheets:
        people = tuple([Member(id=id, name=name) for id, name in crowd.audience.items()])
        yield Listing(people, frozenset(page.offered("give_seat")))


@fragment("room/audience/leaders")
class Leaders(NamedTuple):
    size: int
    leaders: tuple[Leader, ...]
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
    may_be_seated: frozenset[PlayerId | None]
