"""Reads an exported record, and tells its game while the engine plays it again."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from app.content.files import json_text
from app.engine.core.refusals import Refusal
from app.engine.room.published import people_of
from app.engine.room.record import Entry, Record, replay
from app.engine.room.room import Room
from app.engine.room.roster import HOST, SERVER
from app.failure import Failure
from app.games import PLUGINS

MAX_BYTES = 50_000_000
WORDS_OF_A_USER = ("word", "name", "title")
"""Fields that are shown as typed, even if they happen to read like an id."""


def read_record(path: Path) -> Record:
    try:
        return Record.model_validate_json(json_text(path, "a record", MAX_BYTES))
    except ValidationError as error:
        problem = error.errors()[0]
        if problem["loc"] == ("format",):
            raise Failure("this record's format is not one that this version of Whatsit reads.") from None
        place = ".".join(map(str, problem["loc"]))
        cause = f"{place[:80]}: {problem['msg']}" if place else problem["msg"]
        raise Failure(f"this is not a game's record ({cause[:200]}).") from None


def transcript(record: Record) -> Iterator[str]:
    """Raises `Failure` at the first point where the engine and the record part."""
    room, played, names = record.opening, 0, _names(record.opening)
    report = PLUGINS[room.game.id].report
    items = dict(report.names(record.box, room.options.language))
    yield f"{room.game.title}, room {room.code}, game {record.number}"
    yield f"Players: {', '.join(seat.name for seat in people_of(room.roster).players)}"
    yield f"House rules: {_plain(room.options.model_dump(exclude_defaults=True), {}) or 'none'}"
    try:
        for entry, after in replay(record):
            if entry.version != after.version:
                raise Failure(f"the replay differs at move {played + 1}: a move is missing or out of order.")
            names |= _names(after)
            seconds = max(0, entry.at - record.moves[0].at) // 1000
            yield f"{seconds // 60:3}:{seconds % 60:02}  {_move(entry, items | names)}"
            if after.state is not None and after.state is not room.state:
                for line in report.commentary(room.state, after.state, record.box, names):
                    yield f"{'':10}{line}"
            room, played = after, played + 1
        yield from _verdict(record, room, names)
    except Refusal as refusal:
        raise Failure(f"the replay differs at move {played + 1}, which is refused: {refusal}") from None
    except (
        LookupError,
        AttributeError,
        AssertionError,
        ArithmeticError,
        RuntimeError,
        TypeError,
        ValueError,
    ):
        # The engine trusts its room and box, and those of a record may have been edited.
        raise Failure(f"the record is damaged: its room or box does not fit move {played + 1}.") from None


def _verdict(record: Record, room: Room, names: Mapping[str, str]) -> Iterator[str]:
    if place := record.difference_from(room):
        raise Failure(f"the replay differs: it does not end as recorded, at {place}.")
    if room.status != "finished":
        raise Failure("the record stops before the end of its game.")
    if (room.game.id, room.game.result(record.closing.state, record.box).winners) != (
        record.game,
        record.winners,
    ):
        raise Failure("the replay differs: the record names another game or other winners.")
    summary = PLUGINS[record.game].report.summary(room.state, record.box)
    winners = " and ".join(names[winner] for winner in record.winners)
    yield f"Won by {winners or 'nobody'}, in round {summary.rounds} ({summary.ending})."
    yield f"All {len(record.moves)} moves replayed, and the game ends as recorded."


def _names(room: Room) -> dict[str, str]:
    names: dict[str, str] = {seat.id: seat.name for seat in people_of(room.roster).players}
    names |= {str(id): person.name or "A new phone" for id, person in room.roster.people.items()}
    return names | {HOST: "The host", SERVER: "Whatsit"}


def _move(entry: Entry, names: Mapping[str, str]) -> str:
    fields = entry.move.model_dump(
        exclude={"type", "move_id", "step", "person", "known_as", "met", "far"}, exclude_defaults=True
    )
    details = _plain(fields, names)
    return f"{names[entry.actor]}: {entry.move.type.replace('_', ' ')}" + (f" ({details})" if details else "")


def _plain(value: Any, names: Mapping[str, str]) -> str:
    """A move's fields in words, with names for ids."""
    match value:
        case dict():
            return "; ".join(
                f"{key}: {_plain(each, {} if key in WORDS_OF_A_USER else names)}"
                for key, each in value.items()
            )
        case list() | tuple():
            return ", ".join(_plain(each, names) for each in value) or "none"
        case str():
            return names.get(value, value)
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.0f}"
    return "none" if value is None else str(value)
