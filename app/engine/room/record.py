"""A finished game, move by move, and how to play it again."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field, WithJsonSchema

from app.engine.base import Frozen, PlayerId
from app.engine.box import Box
from app.engine.chance import Chance
from app.engine.game import Context
from app.engine.registry import GameId
from app.engine.room import rules
from app.engine.room.moves import LoggedMove
from app.engine.room.state import Actor, Room

OPAQUE = WithJsonSchema({"type": "object"})
"""For a replay to read. What is inside is not part of the API."""


class Entry(Frozen):
    version: int = Field(description="The room's version after this move.")
    actor: Actor = Field(description="A player's id, `host` or `server`.")
    at: int = Field(description="Milliseconds since 1970.")
    move: LoggedMove


class Record(Frozen):
    """Holds everything that a replay needs, secrets included."""

    format: Literal[1] = 1
    game: GameId
    number: int = Field(description="Which game of its room this was, from 1.")
    winners: tuple[PlayerId, ...]
    secret: str = Field(description="The seed of this game's chance.")
    opening: Annotated[Room, OPAQUE] = Field(description="The room just before the start.")
    moves: tuple[Entry, ...]
    closing: Annotated[Room, OPAQUE] = Field(description="The room after the last move.")
    box: Annotated[Box, OPAQUE] = Field(
        description="The cards, objects and Items that the game was played with."
    )

    def published(self) -> "Record":
        """Anyone may read a record, so the cards that the room has yet to play stay out of it."""
        assert self.closing.state is not None
        shown = set(self.closing.state.seen)
        own = tuple(card if card.id in shown else card.blank() for card in self.box.own_cards)
        return self.but(
            opening=self.opening.but(written=(), put_aside={}),
            closing=self.closing.but(written=(), put_aside={}),
            box=self.box.with_own_cards(own),
        )


def replay(record: Record) -> Iterator[tuple[Entry, Room]]:
    """Each move, with the room after it."""
    room = record.opening
    for entry in record.moves:
        context = Context(record.box, Chance(record.secret, room.version), entry.at)
        room = rules.apply(room, entry.actor, entry.move, context)
        yield entry, room
