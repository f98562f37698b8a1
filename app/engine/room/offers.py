"""The room's own moves that are open to the host, and to a player about their seat."""

from collections.abc import Iterator
from functools import lru_cache
from typing import get_args

from app.engine.core.game import BotLevel
from app.engine.core.moves import Offer, offer
from app.engine.core.values import PlayerId
from app.engine.registry import GAMES
from app.engine.room import audience, guests, keeping, lobby, moves, requests, seats, teams
from app.engine.room.state import Actor, Room, Seat

AWAY = offer(moves.Away())
BACK = offer(moves.Back())
LEAVE = offer(moves.Leave())
LEAVE_TEAM = offer(moves.LeaveTeam())
AT_THE_TABLE = (AWAY, LEAVE)


def host_offers(room: Room, host: Actor | None) -> Iterator[Offer]:
    """The one that moves things on comes first."""
    seated = [seat.id for seat in room.seated]
    other_games = [game for game in GAMES if game != room.game]
    match room.status:
        case "lobby":
            if lobby.obstacle(room) is None:
                yield offer(moves.Start())
            yield from _about_teams(room)
            yield offer(moves.SetOptions(options={}))
            yield offer(moves.Arrange(order=tuple(seated)), order=seated)
            yield offer(moves.SetFirst(player=None), player=[None, *seated])
            yield offer(moves.Rematch(game=other_games[0]), game=other_games)
        case "playing":
            if not room.halted:
                yield offer(moves.Skip())
            yield offer(moves.Resume() if room.paused else moves.Pause())
            yield offer(moves.EndGame())
        case "finished":
            yield offer(moves.Rematch(), game=GAMES)
    yield from _about_seats(room)
    if room.is_owner(host):
        yield offer(moves.Keep(name=room.kept.name if room.kept else "Our room"))
    if room.kept and room.state is None:
        yield offer(moves.SendHome(players=()), players=room.people_here())


def _about_teams(room: Room) -> Iterator[Offer]:
    ways = [*([False] if teams.too_big(room) else []), *([True] if room.audience.names else [])]
    if ways:
        yield offer(moves.MakeTeams(audience=ways[0]), audience=ways)
    if room.homes:
        yield offer(moves.SplitTeams())


def _about_seats(room: Room) -> Iterator[Offer]:
    seated = room.seated
    vacant = [seat.id for seat in seated if seat.away and seats.can_return(room, seat)]
    places = [*([None] if seats.can_seat(room) else []), *vacant]
    if places:
        yield offer(moves.AddBot(player=places[0]), level=get_args(BotLevel), player=places)
    if ids := [seat.id for seat in seated]:
        yield offer(moves.MarkAway(player=ids[-1]), player=ids, away=[True, False])
    if everyone := list(room.present()):
        yield offer(moves.Kick(player=everyone[-1]), player=everyone)
    if seats.can_seat(room) and (seatless := [id for id in everyone if guests.may_be_seated(room, id)]):
        yield offer(
            moves.GiveSeat(player=seatless[0]), player=[*seatless, *([None] if room.audience.names else [])]
        )
    removed = [seat.id for seat in room.seats if seat.removed] if seats.has_room(room) else []
    if removed := removed + [id for id in room.gone if guests.may_be_let_back(room, id)]:
        yield offer(moves.LetBack(player=removed[0]), player=removed)
    if people := [seat.id for seat in seated if seat.person and seat.id not in room.gone]:
        yield offer(moves.PassHost(player=people[0]), player=[*people, None])
    yield offer(moves.Lock(locked=not room.locked), locked=[not room.locked])


def seat_offers(room: Room, person: Actor, seat: Seat | None) -> tuple[Offer, ...]:
    if person in room.regulars:
        somewhere_to_go = seats.can_seat(room) or audience.has_room(room)
        return (BACK,) if keeping.may_come_back(room, person) and somewhere_to_go else ()
    offers = _about_a_seat(room, person, seat) if seat else (LEAVE,) if person in room.audience.names else ()
    if offers and (seat is None or seat.id != person or room.state is None):
        offers = (*offers, *_about_changing_places(room, person))
    return (*offers, *_answers(room, person)) if room.requests else offers


def _about_a_seat(room: Room, person: Actor, seat: Seat) -> tuple[Offer, ...]:
    if room.state is not None and not seat.away and not seat.bot:
        return AT_THE_TABLE
    always = (BACK if seat.away or seat.bot else AWAY, LEAVE) if seats.can_return(room, seat) else (LEAVE,)
    return always if room.state is not None else (*always, *_in_the_lobby(room, person, seat))


def _in_the_lobby(room: Room, person: Actor, seat: Seat) -> Iterator[Offer]:
    yield offer(moves.SetColour(colour=seat.colour), colour=seats.colours_open_to(room, seat))
    for component in room.rules.lobby.components:
        yield from component.offers(component.of(room.memories), person)


def _about_changing_places(room: Room, person: Actor) -> Iterator[Offer]:
    if len(room.requests) < requests.MOST and (open := tuple(requests.teams_open_to(room, person))):
        yield _ask_to_join(open)
    somewhere_to_go = audience.has_room(room) or seats.can_seat(room)
    if room.is_member(person) and guests.may_be_seated(room, person) and somewhere_to_go:
        yield LEAVE_TEAM


@lru_cache(maxsize=256)
def _ask_to_join(open: tuple[PlayerId, ...]) -> Offer:
    """The whole audience is offered the same."""
    return offer(moves.AskToJoin(player=open[0]), player=open)


def _answers(room: Room, person: Actor) -> Iterator[Offer]:
    if ids := [request.id for request in room.requests if requests.decides(room, person, request)]:
        yield offer(moves.Accept(request=ids[0]), request=ids)
    if ids := [request.id for request in room.requests if requests.may_decline(room, person, request)]:
        yield offer(moves.Decline(request=ids[0]), request=ids)
