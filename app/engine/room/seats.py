"""Coming and going."""

from itertools import chain, count

from app.engine.core.refusals import Forbidden, Illegal, Refusal
from app.engine.core.text import _
from app.engine.core.values import PlayerId
from app.engine.room import moves, names
from app.engine.room.state import COLOURS, HATS, SERVER, Actor, Colour, Room, Seat

MAX_SEATS_EVER = 60
"""A game remembers everyone who has sat in it, so that they can be let back."""
BOT_NAMES = ("Gizmo", "Doodad", "Widget", "Thingummy", "Doohickey", "Gubbins", "Dingus", "Oojah", "Whatnot")


def join(room: Room, name: str) -> Room:
    return _seat_someone(room, names.newcomer(room, name))


def apply(room: Room, actor: Actor, move: moves.SeatMove) -> Room:
    match move:
        case moves.AddBot(player=None):
            choices = chain(BOT_NAMES, (f"Bot {number}" for number in count(1)))
            room = _seat_someone(room, next(name for name in choices if not names.bearer(room, name)))
            return room.with_seat(room.seats[-1].but(bot=move.level, person=False))
        case moves.AddBot(player=str(player)):
            if not room.seat(player).away:
                raise Illegal("not_away", _("A bot can take over only from someone who is away."))
            if not can_return(room, room.seat(player)):
                raise full(room)
            return room.with_seat(room.seat(player).but(bot=move.level, away=False)).telling(
                "bot_took_over", player
            )
        case moves.MarkAway():
            return _set_away(room, move.player, move.away)
        case moves.Away() | moves.Back():
            seat = room.seat_of(actor)
            return _set_away(room, seat.id if seat else actor, isinstance(move, moves.Away))
        case moves.Kick():
            return remove(room, move.player).telling("removed", move.player)
        case moves.Leave():
            return remove(room, actor).telling("left", actor)
        case moves.LetBack():
            return _let_back(room, move.player)
        case moves.Lock():
            return room.but(locked=move.locked)
        case moves.PassHost(player=str(player)):
            if not _own_seat(room, player).person:
                raise Illegal("not_a_person", _("A bot cannot be the host."))
            stands_in = actor == SERVER and player != room.host_on_break
            room = room if stands_in else room.but(host_on_break=None)
            return room.but(host=player).telling("host_passed", player)
    return room.but(host=None, host_on_break=None)


def returning_host(room: Room) -> moves.PassHost | None:
    """A host who is back from a break gets the role again."""
    seat = room.find(room.host_on_break) if room.host_on_break else None
    return moves.PassHost(player=seat.id) if seat and not seat.away and not seat.bot else None


def has_room(room: Room) -> bool:
    """During a game, someone may sit down in place of a player who is away."""
    seated = room.seated
    taken = len(seated) if room.state is None else sum(not seat.away for seat in seated)
    return taken < room.rules.lobby.seats and len(seated) < max(room.rules.lobby.seats, len(COLOURS))


def can_seat(room: Room) -> bool:
    return has_room(room) and (room.state is None or len(room.seats) < MAX_SEATS_EVER)


def can_return(room: Room, seat: Seat) -> bool:
    """Someone whose place has gone to a newcomer waits until there is a free one, or for the next game."""
    if not seat.away or room.state is None or room.status == "finished":
        return True
    seating = room.with_seat(seat.but(away=False)).seating()
    return not room.rules.attendance.too_many(room.state.but(seating=seating))


def may_not_hand_over(room: Room, actor: Actor | None, player: PlayerId, *, shared: bool) -> Refusal | None:
    """A seat's holder may share it, or move it to another phone. The host may only move it, which shows."""
    if actor != player and shared:
        return Forbidden("not_your_seat", _("Only whoever holds a seat can share it."))
    if actor != player and not room.may_move(actor, player):
        return Forbidden("not_the_host", _("Only the host can do that."))
    try:
        seat = _own_seat(room, player)
    except Illegal as unknown:
        return unknown
    return None if seat.person else Illegal("not_a_person", _("That seat belongs to a bot."))


def _own_seat(room: Room, player: PlayerId) -> Seat:
    """Not one that they have left to their team."""
    if player in room.gone:
        raise room.nobody(player)
    return room.seat(player)


def full(room: Room) -> Illegal:
    return Illegal(
        "room_full",
        _("All %(most)s seats are taken. You can join the audience, or a team."),
        most=room.rules.lobby.seats,
    )


def _seat_someone(room: Room, name: str) -> Room:
    if not can_seat(room):
        raise full(room)
    return with_person(room, room.next_id, name).but(joined=room.joined + 1)


def with_person(room: Room, id: PlayerId, name: str, pawn: tuple[Colour, int] | None = None) -> Room:
    """In a seat of their own, with that pawn if it is free."""
    seats = room.seats
    if len(seats) >= MAX_SEATS_EVER:
        forgotten = next(seat for seat in seats if seat.removed)
        seats = tuple(seat for seat in seats if seat is not forgotten)
    colour, hat = _free_pawn(room, pawn)
    return room.but(seats=(*seats, Seat(id=id, name=name, colour=colour, hat=hat)))


def colours_open_to(room: Room, seat: Seat) -> list[Colour]:
    taken = {other.colour for other in room.seated if other.hat == seat.hat and other.id != seat.id}
    return [colour for colour in COLOURS if colour not in taken]


def _free_pawn(room: Room, wish: tuple[Colour, int] | None = None) -> tuple[Colour, int]:
    """During a game, the colour of someone who has left goes last: their pawn is still on the board."""
    taken = {(seat.colour, seat.hat) for seat in room.seated}
    if wish and wish not in taken:
        return wish
    left_behind = {(seat.colour, seat.hat) for seat in room.seats} if room.state else set()
    free = ((colour, hat) for hat in range(HATS) for colour in COLOURS if (colour, hat) not in taken)
    return min(free, key=lambda pawn: (pawn[1], pawn in left_behind))


def _set_away(room: Room, player: PlayerId, away: bool) -> Room:
    seat = room.seat(player)
    if not away and not can_return(room, seat):
        raise full(room)
    room = room.with_seat(seat.but(away=away, bot=None if seat.person else seat.bot))
    if not away or room.host != player:
        return room
    relieved = _relieve_host(room, player)
    return room if relieved is room else relieved.but(host_on_break=room.host_on_break or player)


def remove(room: Room, player: PlayerId) -> Room:
    room = without_host(room.with_seat(_own_seat(room, player).but(removed=True)), player)
    return room.but(first=None if room.first == player else room.first)


def without_host(room: Room, player: PlayerId) -> Room:
    """Someone who has gone has none of the host's powers."""
    room = _relieve_host(room, player)
    return room.but(
        host=None if room.host == player else room.host,
        host_on_break=None if room.host_on_break == player else room.host_on_break,
    )


def _relieve_host(room: Room, leaver: PlayerId) -> Room:
    """A table whose host walks off must still be able to go on."""
    heirs = (seat for seat in room.seated if not seat.away and not seat.bot and seat.id not in room.gone)
    heir = next(heirs, None)
    return room.but(host=heir.id).telling("host_passed", heir.id) if room.host == leaver and heir else room


def _let_back(room: Room, player: PlayerId) -> Room:
    seat = room.find(player)
    if seat is None or not seat.removed:
        raise Illegal("not_removed", _("That player has not been removed."))
    if not has_room(room):
        raise full(room)
    room = names.freed(room, seat.name)
    colour, hat = _free_pawn(room, (seat.colour, seat.hat))
    seat = seat.but(removed=False, away=False, colour=colour, hat=hat)
    return room.with_seat(seat).telling("let_back", player)
