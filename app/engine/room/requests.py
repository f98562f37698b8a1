"""Asking to join a team, or for one's own place on a new phone. Nothing is given until someone says yes."""

from app.engine.core.refusals import Illegal
from app.engine.core.text import _
from app.engine.core.values import PersonId, SeatId
from app.engine.room import door, moves, names, places, teams
from app.engine.room.room import Room
from app.engine.room.roster import Person, Request, Roster, nobody
from app.engine.room.wins import seat_known_to

MOST = 20
"""That wait in one room."""
MINUTES = 5
MAX_KNOCKS = 500
"""In one game. Even a locked room takes requests, and a stranger must not use up its moves with them."""


def knock(room: Room, move: moves.Knock, now: int) -> Room:
    if room.usage.knocks >= MAX_KNOCKS:
        raise Illegal("too_many_requests", _("This game takes no more requests. Ask the host for a QR code."))
    request = Request(
        kind="team" if move.name else "return", player=move.player, until=_lapse(now), by=move.known_as
    )
    if move.name:
        request = request.but(player=room.roster.seat(move.player).id, namesake=move.namesake)
        places.check_team(room.roster, SeatId(request.player))
    elif move.player not in may_return(room.roster):
        raise nobody(move.player)
    room, person = door.arriving(room.but(usage=room.usage.but(knocks=room.usage.knocks + 1)), move)
    return _asking(room, person, request)


def ask_to_join(room: Room, person: Person, team: str, now: int) -> Room:
    seat = room.roster.seat(team).id
    if seat not in teams_open_to(room, person):
        places.check_loyalty(room, person, seat)
        places.check_team(room.roster, seat)
        raise Illegal("cannot_join_team", _("You cannot join that team now."))
    return _asking(room, person, Request(kind="team", player=seat, until=_lapse(now)))


def answer(room: Room, move: moves.Accept | moves.Decline) -> Room:
    asker = room.roster.find(move.request)
    if asker is None or (request := asker.asks) is None:
        raise Illegal("no_such_request", _("That request has been answered, or has lapsed."))
    if isinstance(move, moves.Decline):
        return room.but(roster=_turning_away(room.roster, [asker.id]))
    if request.kind == "return":
        returning = {id: each.player for id, each in room.roster.requests.items() if each.kind == "return"}
        rivals = [id for id, player in returning.items() if player == request.player]
        return new_phone(room.but(roster=_turning_away(room.roster, rivals)), request.player, far=asker.far)
    team = SeatId(request.player)
    if (same := who_is(room.roster, asker)) is not asker:
        if same.absence != "left" or seat_known_to(room, same):
            raise names.taken(same)
        room, asker = room.but(roster=room.roster.without([asker.id])), same.but(met=asker.met, far=asker.far)
    room = room.but(roster=door.without_namesakes(room.roster, asker)).telling("team_joined", team)
    return (
        teams.merged(room, asker.own_seat, team) if asker.in_own_seat else places.to_seat(room, asker, team)
    )


def who_is(roster: Roster, asker: Person) -> Person:
    """Once their request is accepted: the one whose place they ask for, or whose name they gave at the door."""
    if asker.asks and asker.asks.kind == "return":
        return roster.person(asker.asks.player)
    return (asker.asks and roster.find(asker.asks.namesake)) or asker


def new_phone(room: Room, id: str, *, far: str) -> Room:
    person = room.roster.person(id).but(far=far)
    if person.absence:
        return places.come_back(room, person)
    room = room.but(roster=room.roster.with_people(person))
    return room.telling("seat_moved", person.seat) if person.seat else room


def may_return(roster: Roster) -> dict[PersonId, str]:
    """Everyone whose place can be asked for. Those who are not here come first."""
    absent = (each for each in roster.people.values() if each.absence in ("regular", "left"))
    return {person.id: person.name for person in (*absent, *roster.present.values()) if not person.bot}


def teams_open_to(room: Room, person: Person) -> list[SeatId]:
    """For someone who is in the room. Whoever opened a seat can give it up only in the lobby, and brings its team."""
    opened = person.seat if person.in_own_seat else None
    if seat_known_to(room, person) or (opened and room.match):
        return []
    open = places.teams_with_room(room.roster, len(room.roster.teams[opened]) if opened else 1)
    return [seat for seat in open if seat != person.seat]


def still_waiting(room: Room, now: int) -> Room:
    """A request lapses with its time, or with its point."""
    roster = room.roster

    def stands(asker: Person, request: Request) -> bool:
        if request.kind == "return":
            return request.player in may_return(roster)
        if asker.present:
            return request.player in teams_open_to(room, asker)
        return request.player in roster.taken and seat_known_to(room, asker) in (None, request.player)

    lapsed = [
        id for id, each in roster.requests.items() if now >= each.until or not stands(roster.people[id], each)
    ]
    return room.but(roster=_turning_away(roster, lapsed)) if lapsed else room


def _lapse(now: int) -> int:
    return now + MINUTES * 60_000


def _asking(room: Room, person: Person, request: Request) -> Room:
    if len(room.roster.requests.keys() - {person.id}) >= MOST:
        message = _("%(most)s requests are waiting already. Ask the host to answer them first.")
        raise Illegal("too_many_requests", message, most=MOST)
    return room.but(roster=room.roster.with_people(person.but(asks=request)))


def _turning_away(roster: Roster, ids: list[PersonId]) -> Roster:
    askers = [roster.people[id].but(asks=None) for id in ids]
    return roster.with_people(*askers).without(each.id for each in askers if each.place.at == "door")
