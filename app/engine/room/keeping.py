"""A room that outlasts an evening: its name, its tally of wins, and the regulars who are not here tonight."""

from collections.abc import Iterable

from app.engine.core.refusals import Forbidden, Illegal, Malformed
from app.engine.core.result import GameResult
from app.engine.core.text import _, tidy
from app.engine.core.values import PlayerId
from app.engine.room import audience, guests, names, seats
from app.engine.room.state import Actor, Keeping, Regular, Room

MAX_NAME = 40
MAX_REGULARS = 100


def keep(room: Room, actor: Actor, typed: str | None) -> Room:
    check_owner(room, actor)
    if typed is None:
        return room.but(kept=None)
    name = tidy(typed)
    if not names.is_readable(name):
        raise Malformed("name_empty", _("Type a name that the others can read."))
    if len(name) > MAX_NAME:
        raise Malformed("name_too_long", _("A name can have at most %(most)s characters."), most=MAX_NAME)
    return room.but(kept=Keeping(name=name, by=room.kept.by if room.kept else actor))


def check_owner(room: Room, actor: Actor | None) -> None:
    if not room.is_host(actor):
        raise Forbidden("not_the_host", _("Only the host can do that."))
    if not room.is_owner(actor):
        raise Forbidden("not_the_keeper", _("Only whoever opened this room, or kept it, can do that."))


def with_win(room: Room, result: GameResult) -> Room:
    """It counts for everyone in a winning team. Those whom the room has forgotten drop out."""
    teams = [seat for seat in room.seats if seat.id in result.winners]
    won = {person.id: room.tally.get(person.id, 0) + 1 for seat in teams for person in room.people_at(seat)}
    known = room.known()
    return room.but(tally={id: wins for id, wins in (room.tally | won).items() if id in known})


def send_home(room: Room, people: Iterable[PlayerId]) -> Room:
    """In the lobby, they give up their places, and keep their names and wins. So do past winners who have left."""
    if room.kept is None:
        raise Illegal("not_kept", _("Only a room that is kept remembers its people."))
    people, known = dict.fromkeys(people), room.known()
    if strangers := people.keys() - room.people_here():
        raise room.nobody(min(strangers))
    regulars = {id: _regular(room, id, known[id]) for id in people}
    for id in sorted(people, key=lambda id: room.find(id) is not None):
        room = _without(room, id)
    for id in [*room.gone, *(seat.id for seat in room.seats if seat.removed and seat.person)]:
        seat = room.find(id)
        if id in room.tally and (seat is None or seat.removed) and not names.bearer(room, known[id]):
            regulars.setdefault(id, _regular(room, id, known[id]).but(removed=True))
    regulars = room.regulars | regulars
    forgotten = sorted(regulars, key=lambda id: room.tally.get(id, 0))[:-MAX_REGULARS]
    return room.but(
        regulars={id: regular for id, regular in regulars.items() if id not in forgotten},
        seats=tuple(seat for seat in room.seats if seat.id not in regulars),
        gone={id: gone for id, gone in room.gone.items() if id not in regulars},
    )


def _regular(room: Room, person: PlayerId, name: str) -> Regular:
    seat = room.find(person) or room.homes.get(person)
    return Regular(name=name, pawn=(seat.colour, seat.hat) if seat else None)


def _without(room: Room, person: PlayerId) -> Room:
    seat = room.seat_of(person)
    if seat is None or seat.id != person:
        return guests.taken_out(room, person)
    for member in seat.members:
        room = guests.leave_team(room, member.id)
    return seats.remove(room.but(host=None) if room.host == person else room, person)


def may_come_back(room: Room, person: Actor | None) -> bool:
    """On their own phone, without asking. In a locked room, or after a removal, the host decides."""
    regular = room.regulars.get(person or "")
    return regular is not None and not regular.removed and not room.locked


def welcome_back(room: Room, person: PlayerId) -> Room:
    """To a seat, or if none is free, to the audience."""
    regular = room.regulars[person]
    room = room.but(regulars={id: other for id, other in room.regulars.items() if id != person})
    room = names.freed(room, regular.name)
    if seats.can_seat(room):
        return seats.with_person(room, person, regular.name, regular.pawn)
    return audience.with_person(room, person, regular.name)
