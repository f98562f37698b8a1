"""The audience bets for points of its own. Nobody ever waits for it."""

from app.engine.core.question import Question
from app.engine.core.refusals import Illegal, Malformed
from app.engine.core.text import _
from app.engine.core.values import PersonId
from app.engine.room.match import Wagers
from app.engine.room.room import Room


def question(room: Room) -> Question | None:
    questions = room.game.questions
    return questions.current(room.state) if questions and room.state else None


def bet(room: Room, wagers: Wagers, person: PersonId, number: int) -> Room:
    asked = question(room)
    if asked is None or not asked.open:
        raise Illegal("betting_closed", _("The betting is not open."))
    if person in wagers.bets:
        raise Illegal("already_bet", _("You have already bet, and a bet is final."))
    if not 1 <= number <= asked.choices:
        raise Malformed("no_such_choice", _("Bet on a number from 1 to %(most)s."), most=asked.choices)
    return room.with_match(wagers=wagers.but(question=asked.id, bets=wagers.bets | {person: number}))


def following_the_game(room: Room) -> Room:
    """A right bet is 1 point, once the answer is out."""
    if room.match is None or not (wagers := room.match.wagers).bets:
        return room
    asked = question(room)
    if asked is None or asked.id != wagers.question:
        return room.with_match(wagers=Wagers(points=wagers.points))
    if asked.answer is None or wagers.scored:
        return room
    right = [id for id, number in wagers.bets.items() if number == asked.answer.number]
    points = wagers.points | {id: wagers.points.get(id, 0) + 1 for id in right}
    return room.with_match(wagers=wagers.but(points=points, scored=True))
