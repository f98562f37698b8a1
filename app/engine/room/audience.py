"""The audience: named people beyond the seats, who bet for points of their own. Nobody ever waits for them."""

from app.engine.core.question import Question
from app.engine.core.refusals import Illegal, Malformed
from app.engine.core.text import _
from app.engine.core.values import PlayerId
from app.engine.room import names
from app.engine.room.people import Audience
from app.engine.room.state import Room

MOST = 100


def join(room: Room, name: str) -> Room:
    return with_person(room, room.next_id, names.newcomer(room, name)).but(joined=room.joined + 1)


def has_room(room: Room) -> bool:
    return len(room.audience.names) < MOST


def with_person(room: Room, id: PlayerId, name: str) -> Room:
    if not has_room(room):
        message = _("The audience is full: it has %(most)s places. You can still watch.")
        raise Illegal("audience_full", message, most=MOST)
    return room.but(audience=room.audience.but(names=room.audience.names | {id: name}))


def without(room: Room, person: PlayerId) -> Room:
    """Their bet stays, so that nobody bets twice by going and coming back."""
    left = {id: name for id, name in room.audience.names.items() if id != person}
    return room.but(audience=room.audience.but(names=left))


def question(room: Room) -> Question | None:
    questions = room.rules.questions
    return questions.current(room.state) if questions and room.state else None


def bet(room: Room, person: PlayerId, number: int) -> Room:
    asked, audience = question(room), room.audience
    if asked is None or not asked.open:
        raise Illegal("betting_closed", _("The betting is not open."))
    if person in audience.bets:
        raise Illegal("already_bet", _("You have already bet, and a bet is final."))
    if not 1 <= number <= asked.choices:
        raise Malformed("no_such_choice", _("Bet on a number from 1 to %(most)s."), most=asked.choices)
    return room.but(audience=audience.but(question=asked.id, bets=audience.bets | {person: number}))


def following_the_game(room: Room) -> Room:
    """A right bet is 1 point, once the answer is out. Points last for one game."""
    audience = room.audience
    if room.state is None and (audience.points or audience.bets):
        return room.but(audience=Audience(names=audience.names))
    if not audience.bets:
        return room
    asked = question(room)
    if asked is None or asked.id != audience.question:
        return room.but(audience=Audience(names=audience.names, points=audience.points))
    if asked.answer is None or audience.scored:
        return room
    right = [id for id, number in audience.bets.items() if number == asked.answer.number]
    points = audience.points | {id: audience.points.get(id, 0) + 1 for id in right}
    return room.but(audience=audience.but(points=points, scored=True))
