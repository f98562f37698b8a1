"""The room's own moves that are open to the host, and to a player about their seat."""

from collections.abc import Iterator
from typing import get_args

from app.engine.game import BotLevel
from app.engine.move import Offer, offer
from app.engine.registry import GameId
from app.engine.room import lobby, moves, seats
from app.engine.room.state import COLOURS, Room, Seat

AWAY = offer(moves.Away())
BACK = offer(moves.Back())
LEAVE = offer(moves.Leave())
WRITE_CARD = offer(
    moves.WriteCard(title="Weather", propositions=("Sun", "Rain", "Snow", "Fog", "Hail", "A storm"))
)


def host_offers(room: Room) -> Iterator[Offer]:
    """The one that moves things on comes first."""
    seated = [seat.id for seat in room.seated]
    other_games = [game for game in get_args(GameId) if game != room.game]
    match room.status:
        case "lobby":
            if room.rules.obstacle(room.options, room.seating()) is None:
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
            yield offer(moves.Rematch(), game=get_args(GameId))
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


def seat_offers(room: Room, seat: Seat) -> Iterator[Offer]:
    if seats.can_return(room, seat):
        yield BACK if seat.away or seat.bot else AWAY
    yield LEAVE
    if room.state is not None:
        return
    taken = {other.colour for other in room.seated if other is not seat}
    yield offer(
        moves.SetColour(colour=seat.colour), colour=[colour for colour in COLOURS if colour not in taken]
    )
    if lobby.may_write(room, seat.id):
        yield WRITE_CARD
    if mine := [card.id for card in room.written if card.author == seat.id]:
        yield offer(moves.EraseCard(card=mine[0]), card=mine)
