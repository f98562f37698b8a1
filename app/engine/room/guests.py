"""The coming and going of those in a team or in the audience."""

from app.engine.core.refusals import Illegal
from app.engine.core.text import _
from app.engine.core.values import PlayerId
from app.engine.room import audience, moves, names, seats, teams
from app.engine.room.people import Gone, Member
from app.engine.room.state import Actor, Room

MAX_GONE = 60
"""How many of those who have left can still be let back."""


def apply(room: Room, actor: Actor, move: moves.SeatMove) -> Room:
    """A move about someone who is alone in their seat is a move about that seat."""
    match move:
        case moves.Kick() if _is_a_guest(room, move.player):
            return _remove(room, move.player)
        case moves.Leave() if _is_a_guest(room, actor):
            return _remove(room, actor)
        case moves.LetBack() if move.player in room.gone:
            return _let_back(room, move.player)
    return seats.apply(room, actor, move)


def _is_a_guest(room: Room, person: PlayerId) -> bool:
    seat = room.seat_of(person)
    return bool(seat.members) if seat else person in room.audience.names


def team_in_this_game(room: Room, person: Actor | None) -> PlayerId | None:
    """The seat whose secrets they know, or knew, while those still count."""
    if person is None or room.state is None or room.status != "playing":
        return None
    seat, gone = room.seat_of(person) or room.find(person), room.gone.get(person)
    team = seat.id if seat else gone.team if gone and gone.game == room.games else None
    return team if team in room.state.players else None


def check_loyalty(room: Room, person: Actor | None, team: PlayerId | None) -> None:
    if team_in_this_game(room, person) not in (None, team):
        message = _("Whoever has played in one seat cannot change sides until this game is over.")
        raise Illegal("knows_secrets", message)


def give_seat(room: Room, person: PlayerId | None) -> Room:
    """With None, to as many of the audience as there are seats, in the order of their coming."""
    if not seats.can_seat(room):
        raise seats.full(room)
    if person is None:
        if not room.audience.names:
            raise Illegal("no_audience", _("Nobody is in the audience."))
        for id in room.audience.names:
            room = give_seat(room, id) if seats.can_seat(room) else room
        return room
    if not may_be_seated(room, person):
        check_loyalty(room, person, None)
        raise Illegal(
            "not_a_guest", _("Only someone in the audience or in another’s team can be given a seat.")
        )
    return seats.with_person(taken_out(room, person), person, room.present()[person])


def may_be_seated(room: Room, person: PlayerId) -> bool:
    return person in room.audience.names or (room.is_member(person) and not team_in_this_game(room, person))


def leave_team(room: Room, person: PlayerId) -> Room:
    """For a seat of their own, or if none is free, for the audience."""
    if not room.is_member(person):
        raise Illegal("not_in_a_team", _("You are not in another’s team."))
    check_loyalty(room, person, None)
    name, room = room.present()[person], teams.without(room, person)
    return (seats.with_person if seats.can_seat(room) else audience.with_person)(room, person, name)


def taken_out(room: Room, person: PlayerId) -> Room:
    return audience.without(room, person) if person in room.audience.names else teams.without(room, person)


def _remove(room: Room, person: PlayerId) -> Room:
    """One person goes. Their team plays on, even if the seat was theirs first."""
    seat = room.seat_of(person)
    gone = Gone(name=room.present()[person], team=seat and seat.id, game=room.games)
    if seat and seat.id == person:
        room = room.with_seat(seat.but(name=seat.members[0].name))
    else:
        room = taken_out(room, person)
    room = room.but(gone=room.gone | {person: gone})
    forgotten = [id for id in room.gone if room.find(id) is None][:-MAX_GONE]
    room = room.but(gone={id: each for id, each in room.gone.items() if id not in forgotten})
    return seats.without_host(room, person)


def may_be_let_back(room: Room, person: PlayerId) -> bool:
    try:
        _let_back(room, person, check_name=False)
    except Illegal:
        return False
    return True


def _let_back(room: Room, person: PlayerId, *, check_name: bool = True) -> Room:
    name, team = room.gone[person].name, room.find(room.gone[person].team)
    if team is None or team.removed:
        check_loyalty(room, person, None)
    else:
        teams.check_room(room, team)
    room = names.freed(room, name) if check_name else room
    room = room.but(gone={id: gone for id, gone in room.gone.items() if id != person})
    if team is None or team.removed:
        return audience.with_person(room, person, name)
    if team.id == person:
        return room.with_seat(room.seat(person).but(name=name))
    return teams.with_members(room, room.seat(team.id), [Member(id=person, name=name)])
