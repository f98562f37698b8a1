"""Teams: a seat that several named people play from."""

from collections.abc import Sequence

from app.engine.core.refusals import Illegal
from app.engine.core.text import _
from app.engine.core.values import PlayerId
from app.engine.room import audience, seats
from app.engine.room.people import Member
from app.engine.room.state import COLOURS, HATS, Room, Seat

MOST = 8
"""People in one team."""


def with_room_for(room: Room, newcomers: int) -> list[PlayerId]:
    gone, most = room.gone, MOST - newcomers
    return [
        seat.id
        for seat in room.seats
        if seat.person and not seat.removed and len(seat.members) + (seat.id not in gone) <= most
    ]


def has_room(room: Room, seat: Seat, newcomers: int = 1) -> bool:
    return seat.id in with_room_for(room, newcomers)


def check_room(room: Room, seat: Seat, newcomers: int = 1) -> None:
    if not seat.person:
        raise Illegal("not_a_person", _("That seat belongs to a bot."))
    if not has_room(room, seat, newcomers):
        raise Illegal("team_full", _("A team has at most %(most)s people."), most=MOST)


def with_members(room: Room, seat: Seat, newcomers: Sequence[Member]) -> Room:
    check_room(room, seat, len(newcomers))
    return room.with_seat(seat.but(members=(*seat.members, *newcomers)))


def merged(room: Room, seat: Seat, into: Seat) -> Room:
    """In the lobby, everyone at one seat moves to another."""
    room = with_members(room, into, room.people_at(seat))
    return room.but(
        seats=tuple(other for other in room.seats if other.id != seat.id),
        first=into.id if room.first == seat.id else room.first,
        host_on_break=None if room.host_on_break == seat.id else room.host_on_break,
    )


def without(room: Room, person: PlayerId) -> Room:
    """Takes a member out. A seat whose first holder has gone goes by the next name, and ends with the last."""
    seat = room.seat_of(person) or room.seat(person)
    seat = seat.but(members=tuple(member for member in seat.members if member.id != person))
    room = room.but(homes={id: home for id, home in room.homes.items() if id != person})
    if people := room.people_at(seat):
        return room.with_seat(seat.but(name=people[0].name))
    gone = dict(room.gone)
    return seats.remove(room.but(gone=gone).with_seat(seat.but(name=gone.pop(seat.id).name)), seat.id)


def too_big(room: Room) -> bool:
    return len(room.seating().present()) > room.rules.lobby.seats


def make(room: Room, *, with_audience: bool) -> Room:
    """As many teams as the game has seats, as even as can be. Bots make way first, and nobody else has to."""
    room = split(room)
    most = room.rules.lobby.seats
    onlookers = dict(room.audience.names) if with_audience else {}
    present = [seat for seat in room.seated if not seat.away]
    bots = [seat for seat in present if not seat.person]
    for bot in bots[::-1][: max(0, len(present) + len(onlookers) - most)]:
        room = seats.remove(room, bot.id)
        present.remove(bot)
    for seat in sorted(present, key=lambda seat: seat.id != room.host)[most:]:
        people = room.people_at(seat)
        if team := _smallest(room, len(people), most):
            home = seat.but(members=())
            room = merged(room, seat, team).but(homes=room.homes | {each.id: home for each in people})
    for id, name in onlookers.items():
        if len(room.seating().present()) < most and _has_a_pawn(room):
            room = seats.with_person(audience.without(room, id), id, name)
        elif team := _smallest(room, 1, most):
            room = with_members(audience.without(room, id), team, [Member(id=id, name=name)])
            room = room.but(homes=room.homes | {id: Seat(id=id, name=name, colour=COLOURS[0])})
    return room


def _smallest(room: Room, newcomers: int, most: int) -> Seat | None:
    """Of the seats that stay, among which is the host's."""
    staying = sorted((seat for seat in room.seated if not seat.away), key=lambda seat: seat.id != room.host)
    open = [seat for seat in staying[:most] if has_room(room, seat, newcomers)]
    return min(open, key=lambda seat: len(room.people_at(seat)), default=None)


def split(room: Room) -> Room:
    """Undoes `make`, as far as there are pawns. Those who chose to play together stay together."""
    for person, home in room.homes.items():
        own = room.seat_of(home.id)
        rejoins = own is not None and own.id == home.id and has_room(room, own)
        if rejoins or _has_a_pawn(room):
            name = room.present()[person]
            room = without(room, person)
            if rejoins:
                room = with_members(room, room.seat(home.id), [Member(id=person, name=name)])
            else:
                room = seats.with_person(room, person, name, (home.colour, home.hat))
    return room


def _has_a_pawn(room: Room) -> bool:
    return len(room.seated) < len(COLOURS) * HATS


def for_another_game(room: Room) -> Room:
    """Teams that the host made come apart, or if they are still needed, are made afresh."""
    return make(room, with_audience=False) if room.homes else room
