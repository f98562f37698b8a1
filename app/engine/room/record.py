"""A finished game, move by move, and how to play it again."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field, SerializeAsAny, WithJsonSchema, model_validator

from app.engine.core.box import Box
from app.engine.core.chance import Chance
from app.engine.core.game import Context
from app.engine.core.moves import Move
from app.engine.core.schemas import DescribedAs
from app.engine.core.values import Frozen, PlayerId
from app.engine.registry import GAMES, GameId
from app.engine.room import rules
from app.engine.room.decoding import any_move, decode_move
from app.engine.room.state import Actor, Room
from app.engine.room.upgrades import NEWER_FIELDS, upgraded_record

OPAQUE = WithJsonSchema({"type": "object"})
"""For a replay to read. What is inside is not part of the API."""


class Entry(Frozen):
    version: int = Field(description="The room's version after this move.")
    actor: Actor = Field(description="A player's id, `host` or `server`.")
    at: int = Field(description="Milliseconds since 1970.")
    move: Annotated[SerializeAsAny[Move], DescribedAs(lambda: any_move(logged=True))]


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
    box: Annotated[SerializeAsAny[Box], OPAQUE] = Field(description="What the game was played with.")

    @model_validator(mode="before")
    @classmethod
    def _decode_by_game(cls, stored: Any) -> Any:
        if (
            not isinstance(stored, dict)
            or not isinstance(game := stored.get("game"), str)
            or game not in GAMES
        ):
            return stored
        record = upgraded_record(stored)
        if isinstance(record.get("box"), dict):
            record = record | {"box": GAMES[game].types.box.model_validate(record["box"])}
        if isinstance(record.get("moves"), list):
            record = record | {"moves": [_decoded(game, entry) for entry in record["moves"]]}
        return record

    def difference_from(self, replayed: Room) -> str | None:
        """Where a replay's last room is not as recorded."""
        return _difference(replayed.model_dump(mode="json"), self.closing.model_dump(mode="json"), "closing")

    def published(self) -> "Record":
        """Anyone may read a record, so what the room has yet to play stays out of it."""
        return self.but(
            opening=self.opening.but(memories={}, put_aside={}),
            closing=self.closing.but(memories={}, put_aside={}),
            box=self.closing.rules.story.publish(self.closing.state, self.box),
        )


def _difference(ours: Any, theirs: Any, place: str) -> str | None:
    """The first place where what is recorded is not so in the replay."""
    if isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        ours, theirs = dict(enumerate(ours)), dict(enumerate(theirs))
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        within = (
            _difference(ours[key], theirs[key], f"{place}.{key}") for key in ours if key not in NEWER_FIELDS
        )
        return next(filter(None, within), None)
    return None if ours == theirs else place


def _decoded(game: str, entry: Any) -> Any:
    return (
        entry | {"move": decode_move(game, entry.get("move"), logged=True)}
        if isinstance(entry, dict)
        else entry
    )


def replay(record: Record) -> Iterator[tuple[Entry, Room]]:
    """Each move, with the room after it."""
    room = record.opening
    for entry in record.moves:
        context = Context(record.box, Chance(record.secret, room.version), entry.at)
        room = rules.apply(room, entry.actor, entry.move, context)
        yield entry, room
