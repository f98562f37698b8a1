"""What may be known of the audience. Until the answer is out, a bet is known to whoever made it alone."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple, cast

from pydantic import Field

from app.engine.core.moves import Move, Offer, offer
from app.engine.core.question import Answer
from app.engine.core.values import Frozen, PlayerId, unchecked
from app.engine.room import audience
from app.engine.room.state import Room

LEADERS = 3


class Leader(Frozen):
    id: PlayerId
    name: str
    score: int


class Verdict(NamedTuple):
    """How the audience did on the question whose answer is being shown."""

    answer: Answer
    right: int
    bets: int
    leaders_before: tuple[Leader, ...]


class AudienceView(Frozen):
    count: int
    leaders: tuple[Leader, ...] = Field(description="The best few who have points, as of the last reveal.")


class AudienceSecret(Frozen):
    """What someone in the audience has as `private`."""

    bet: int | None = Field(description="On the scene that is on show.")
    score: int
    place: int | None = Field(description="In the audience, from 1. Null without a point.")


_NOBODY = AudienceView(count=0, leaders=())
_leader = unchecked(Leader)
_secret = unchecked(AudienceSecret)


def public(room: Room) -> AudienceView:
    names = room.audience.names
    return AudienceView(count=len(names), leaders=_leaders(names, room.audience.points)) if names else _NOBODY


def _leaders(names: Mapping[PlayerId, str], points: Mapping[PlayerId, int]) -> tuple[Leader, ...]:
    """Of equals, whoever scored first comes first."""
    ranked = sorted([id for id in points if id in names and points[id]], key=points.__getitem__, reverse=True)
    return tuple([_leader(id=id, name=names[id], score=points[id]) for id in ranked[:LEADERS]])


def verdict(room: Room) -> Verdict | None:
    crowd = room.audience
    asked = audience.question(room) if crowd.names else None
    if asked is None or asked.answer is None:
        return None
    right = {id for id, number in crowd.bets.items() if number == asked.answer.number}
    before = {id: points - (id in right) for id, points in crowd.points.items()}
    return Verdict(asked.answer, len(right), len(crowd.bets), _leaders(crowd.names, before))


def private(room: Room, person: PlayerId) -> AudienceSecret:
    crowd = room.audience
    score = crowd.points.get(person, 0)
    ahead = sum([points > score and id in crowd.names for id, points in crowd.points.items()]) if score else 0
    return _secret(bet=crowd.bets.get(person), score=score, place=ahead + 1 if score else None)


def offers(room: Room, person: PlayerId) -> tuple[Offer, ...]:
    asked, questions = audience.question(room), room.rules.questions
    if questions is None or asked is None or not asked.open or person in room.audience.bets:
        return ()
    return (_bet(cast(Any, questions.bet), asked.choices),)


@cache
def _bet(move: Callable[..., Move], choices: int) -> Offer:
    return offer(move(number=1), number=range(1, choices + 1))
