"""Who may react, and with what. A reaction is no move: it changes nothing, and is not stored."""

from typing import Literal, get_args

from app.engine.core.refusals import Illegal
from app.engine.core.text import _
from app.engine.room.room import Room
from app.engine.room.roster import Actor

Reaction = Literal["laugh", "wow", "love", "bravo", "puzzled", "groan"]
REACTIONS: tuple[Reaction, ...] = get_args(Reaction)


def check_reaction(room: Room, person: Actor | None) -> None:
    if not room.programme.reactions:
        raise Illegal("reactions_off", _("The host has switched reactions off."))
    if (seat := room.roster.seat_of(person)) and room.state and not room.game.may_react(room.state, seat.id):
        raise Illegal("reaction_is_a_clue", _("A reaction from you would be a clue just now."))
