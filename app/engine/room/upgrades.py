"""Reading what earlier releases stored. This is history, so it names what the room otherwise does not know."""

from typing import Any

from app.engine.core.game import GameState

Document = dict[str, Any]

NEWER_FIELDS = {
    "demonstrated",
    "demonstration",
    "departed",
    "ended_at",
    "host_on_break",
    "memories",
    "put_aside",
    "sight",
    "swaps",
    "tally",
}
"""A replay is not held to these: it fills them in, and a game that began in format 1 did not. None decides a game."""


def upgraded_room(room: Document, state_type: type[GameState]) -> Document:
    """In format 1, the room kept the cards itself, and handed those that it had seen to any game's state."""
    if "written" not in room or not isinstance(room.get("state") or {}, dict):
        return room
    room, state = dict(room), dict(room.get("state") or {})
    seen = room.pop("seen", [])
    state.pop("game", None)
    if state and "seen" not in state_type.model_fields:
        seen = state.pop("seen", [])
    memories = {"cards": {"written": room.pop("written"), "seen": seen}}
    played = [room.get("game")] if room.get("games") else []
    return room | {"state": state or None, "memories": memories, "demonstrated": played}


def upgraded_record(record: Document) -> Document:
    """In format 1, the cards that had been seen before a game were not in its box."""
    opening, box = record.get("opening"), record.get("box")
    if isinstance(opening, dict) and isinstance(box, dict) and "seen" in opening:
        return record | {"box": box | {"seen": opening["seen"]}}
    return record
