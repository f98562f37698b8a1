"""The room's own moves that are open to the host, and to a player about their seat."""

from collections.abc import Iterator
from typing import get_args

from app.engine.core.game import BotLevel
from app.engine.core.moves import Offer, offer
from app.engine.registry import GAMES
from app.engine.room import lobby, moves, seats
from app.engine.room.state import Room, Seat

AWAY = offer(moves.Away())
BACK = offer(moves.Back())
LEAVE = offer(moves.Leave())
AT_THE_TABLE = (AWAY, LEAVE)


def host_offers(room: Room) -> Iterator[Offer]:
    """The one that moves things on comes first."""
    seated = [seat.id for seat in room.seated]
    other_games = [game for game in GAMES if game != room.game]
    match room.status:
        case "lobby":
            if lobby.obstacle(room) is None:
                yield offer(moves.Start())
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


def _about_seats(room: Room) -> Iterator[Offer]:
    seated = room.seated
    vacant = [seat.id for seat in seated if seat.away and seats.can_return(room, seat)]
    places = [*([None] if seats.can_seat(room) else []), *vacant]
    if places:
        yield offer(moves.AddBot(player=places[0]), level=get_args(BotLevel), player=places)
    if ids := [seat.id for seat in seated]:
        yield offer(moves.MarkAway(player=ids[-1]), player=ids, away=[True, False])
        yield offer(moves.Kick(player=ids[-1]), player=ids)
    removed = [seat.id for seat in room.seats if seat.removed]
    if removed and seats.has_room(room):
        yield offer(moves.LetBack(player=removed[0]), player=removed)
    if people := [seat.id for seat in seated if seat.person]:
        yield offer(moves.PassHost(player=people[0]), player=[*people, None])
    yield offer(moves.Lock(locked=not room.locked), locked=[not room.locked])


def seat_offers(room: Room, seat: Seat) -> tuple[Offer, ...]:
    if room.state is not None and not seat.away and not seat.bot:
        return AT_THE_TABLE
    always = (BACK if seat.away or seat.bot else AWAY, LEAVE) if seats.can_return(room, seat) else (LEAVE,)
    return always if room.state is not None else (*always, *_in_the_lobby(room, seat))


def _in_the_lobby(room: Room, seat: Seat) -> Iterator[Offer]:
    yield offer(moves.SetColour(colour=seat.colour), colour=seats.colours_open_to(room, seat))
    for component in room.rules.lobby.components:
        yield from component.offers(component.of(room.memories), seat.id)
