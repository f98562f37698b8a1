"""Coming and going."""

import unicodedata
from itertools import chain, count

from app.engine.core.refusals import Forbidden, Illegal, Malformed, Refusal
from app.engine.core.text import _, tidy
from app.engine.core.values import PlayerId
from app.engine.room import moves
from app.engine.room.state import COLOURS, HATS, SERVER, Actor, Colour, Room, Seat

MAX_NAME = 24
MAX_SEATS_EVER = 60
"""A game remembers everyone who has sat in it, so that they can be let back."""
BOT_NAMES = ("Gizmo", "Doodad", "Widget", "Thingummy", "Doohickey", "Gubbins", "Dingus", "Oojah", "Whatnot")
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"
_TRACELESS = {*_BLANK_LETTERS, *map(chr, range(0xFE00, 0xFE10)), "\u034f"}


def join(room: Room, name: str) -> Room:
    if room.locked:
        raise Illegal("room_locked", _("The host has locked this room. Ask them to open it."))
    return _seat_someone(room, _checked_name(room, name))


def apply(room: Room, actor: Actor, move: moves.SeatMove) -> Room:
    match move:
        case moves.AddBot(player=None):
            names = chain(BOT_NAMES, (f"Bot {number}" for number in count(1)))
            room = _seat_someone(room, next(name for name in names if not name_taken(room, name)))
            return room.with_seat(room.seats[-1].but(bot=move.level, person=False))
        case moves.AddBot(player=str(player)):
            if not room.seat(player).away:
                raise Illegal("not_away", _("A bot can take over only from someone who is away."))
            if not can_return(room, room.seat(player)):
                raise _full(room)
            return room.with_seat(room.seat(player).but(bot=move.level, away=False)).telling(
                "bot_took_over", player
            )
        case moves.MarkAway():
            return _set_away(room, move.player, move.away)
        case moves.Away() | moves.Back():
            return _set_away(room, actor, isinstance(move, moves.Away))
        case moves.Kick():
            return _remove(room, move.player).telling("removed", move.player)
        case moves.Leave():
            return _remove(room, actor).telling("left", actor)
        case moves.LetBack():
            return _let_back(room, move.player)
        case moves.Lock():
            return room.but(locked=move.locked)
        case moves.PassHost(player=str(player)):
            if not room.seat(player).person:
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
    if actor != player and not room.is_host(actor):
        return Forbidden("not_the_host", _("Only the host can do that."))
    try:
        seat = room.seat(player)
    except Illegal as unknown:
        return unknown
    return None if seat.person else Illegal("not_a_person", _("That seat belongs to a bot."))


def name_taken(room: Room, name: str) -> bool:
    return any(_as_seen(seat.name) == _as_seen(name) for seat in room.seated)


def _as_seen(name: str) -> str:
    """Case, and characters that leave no mark, do not tell two names apart."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return tidy("".join(c for c in letters if unicodedata.category(c) != "Cf" and c not in _TRACELESS))


def _checked_name(room: Room, text: str) -> str:
    name = tidy(text)
    if not any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANK_LETTERS for c in name):
        raise Malformed("name_empty", _("Type a name that the others can read."))
    if len(name) > MAX_NAME:
        raise Malformed("name_too_long", _("A name can have at most %(most)s characters."), most=MAX_NAME)
    if name_taken(room, name):
        raise Illegal(
            "name_taken", _("Someone here is already called %(name)s. Choose another name."), name=name
        )
    return name


def _full(room: Room) -> Illegal:
    return Illegal(
        "room_full",
        _("All %(most)s seats are taken. You can watch, or share a seat."),
        most=room.rules.lobby.seats,
    )


def _seat_someone(room: Room, name: str) -> Room:
    if not can_seat(room):
        raise _full(room)
    seats = room.seats
    if len(seats) >= MAX_SEATS_EVER:
        forgotten = next(seat for seat in seats if seat.removed)
        seats = tuple(seat for seat in seats if seat is not forgotten)
    colour, hat = _free_pawn(room)
    seat = Seat(id=f"p{room.joined + 1}", name=name, colour=colour, hat=hat)
    return room.but(seats=(*seats, seat), joined=room.joined + 1)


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
        raise _full(room)
    room = room.with_seat(seat.but(away=away, bot=None if seat.person else seat.bot))
    if not away or room.host != player:
        return room
    relieved = _relieve_host(room, player)
    return room if relieved is room else relieved.but(host_on_break=room.host_on_break or player)


def _remove(room: Room, player: PlayerId) -> Room:
    room = _relieve_host(room.with_seat(room.seat(player).but(removed=True)), player)
    return room.but(
        host=None if room.host == player else room.host,
        host_on_break=None if room.host_on_break == player else room.host_on_break,
        first=None if room.first == player else room.first,
    )


def _relieve_host(room: Room, leaver: PlayerId) -> Room:
    """A table whose host walks off must still be able to go on."""
    heir = next((seat for seat in room.seated if not seat.away and not seat.bot), None)
    return room.but(host=heir.id).telling("host_passed", heir.id) if room.host == leaver and heir else room


def _let_back(room: Room, player: PlayerId) -> Room:
    seat = room.find(player)
    if seat is None or not seat.removed:
        raise Illegal("not_removed", _("That player has not been removed."))
    if not has_room(room):
        raise _full(room)
    room = _with_namesake_renamed(room, seat.name)
    colour, hat = _free_pawn(room, (seat.colour, seat.hat))
    seat = seat.but(removed=False, away=False, colour=colour, hat=hat)
    return room.with_seat(seat).telling("let_back", player)


def _with_namesake_renamed(room: Room, name: str) -> Room:
    """Whoever has joined under a removed player's name may be anybody, so they keep their seat, as "Ann 2"."""
    for namesake in room.seated:
        if _as_seen(namesake.name) == _as_seen(name):
            others = (f"{name[: MAX_NAME - 3].rstrip()} {number}" for number in count(2))
            return room.with_seat(namesake.but(name=next(n for n in others if not name_taken(room, n))))
    return room
