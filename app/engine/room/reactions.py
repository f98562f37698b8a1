"""Who may react, and with what. A reaction is no move: it changes nothing, and is not stored."""

from typing import Literal, get_args

from app.engine.core.refusals import Forbidden, Illegal
from app.engine.core.text import _
from app.engine.core.values import PlayerId
from app.engine.room.state import Actor, Room, Seat

Reaction = Literal["laugh", "wow", "love", "bravo", "puzzled", "groan"]
REACTIONS: tuple[Reaction, ...] = get_args(Reaction)


def may_react(room: Room, seat: Seat | None) -> bool:
    """With no seat, for the audience."""
    if seat is None or room.state is None:
        return room.reactions
    return room.reactions and room.rules.play.may_react(room.state, seat.id)


def check_reaction(room: Room, actor: Actor | None) -> PlayerId:
    """Who is reacting, or a `Refusal`."""
    seat = room.seat_of(actor)
    if actor is None or (seat is None and actor not in room.audience.names):
        raise Forbidden("not_a_player", _("A reaction comes with a name. Take a seat to send one."))
    if not room.reactions:
        raise Illegal("reactions_off", _("The host has switched reactions off."))
    if not may_react(room, seat):
        raise Illegal("reaction_is_a_clue", _("A reaction from you would be a clue just now."))
    return actor
