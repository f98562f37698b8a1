"""Reading what earlier releases stored. This is history, so it alone names what a room otherwise does not know."""

from collections.abc import Iterator
from typing import Any

from app.engine.registry import GAMES
from app.engine.room.roster import Met

Document = dict[str, Any]

_NOT_IN_FORMAT_1 = {"sight", "swaps", "authors"}
"""A replay fills these in, and an earlier release may not have. None decides one of its games."""


def upgraded_room(room: Any) -> Any:
    """Formats 1 and 2 had all of a room in one object, with a table of names for each kind of place."""
    if not isinstance(room, dict) or "programme" in room or "game" not in room:
        return room
    try:
        return _from_format_2(_from_format_1(room) if "written" in room else room)
    except (LookupError, TypeError, AttributeError):
        raise ValueError("this is no room of an earlier release") from None


def upgraded_record(record: Document) -> Document:
    """In release 1.0.0, the cards that had been seen before a game were not in its box."""
    opening, box = record.get("opening"), record.get("box")
    if not isinstance(opening, dict) or not isinstance(box, dict) or "seen" not in opening:
        return record
    return record | {"box": fitting(record["game"], box | {"seen": opening["seen"]})}


def fitting(game: str, box: Document) -> Document:
    """Release 1.0.0 had one box for all games."""
    return {name: content for name, content in box.items() if name in GAMES[game].types.box.model_fields}


def comparable(room: Document) -> Any:
    """What the replay of an earlier release's game is held to: the game. Who sat where is written differently now."""
    state = (
        {**room["match"]["state"], "seating": None, "old_rulings": None, "void": None}
        if room["match"]
        else None
    )
    return _without_newer({"version": room["version"], "match": {"state": state}})


def _without_newer(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_newer(each) for key, each in value.items() if key not in _NOT_IN_FORMAT_1}
    return list(map(_without_newer, value)) if isinstance(value, list) else value


def _from_format_1(room: Document) -> Document:
    """The room kept the cards itself, and handed those that it had seen to any game's state."""
    state, seen = dict(room["state"] or {}), room["seen"]
    state.pop("game", None)
    if state and "seen" not in GAMES[room["game"]].types.state.model_fields:
        seen = state.pop("seen", [])
    memories = {"cards": {"written": room["written"], "seen": seen}}
    demonstrated = [room["game"]] if room["games"] else []
    return room | {"state": state, "memories": memories, "demonstrated": demonstrated}


def _from_format_2(room: Document) -> Document:
    kept, people = room.get("kept") or {}, {person["id"]: person for person in _people(room)}
    for request in room.get("requests", ()):
        asker = people.setdefault(
            request["id"], {"id": request["id"], "name": request["name"], "place": {"at": "door"}}
        )
        asker["asks"] = {name: request[name] for name in ("kind", "player", "until")}
    named, on_break = room["host"], room.get("host_on_break")
    welcome = people.keys() - set(room.get("kicked", ()))
    return {
        "code": room["code"],
        "version": room["version"],
        "roster": {
            "people": people,
            "seats": [
                {"id": s["id"], "pawn": _pawn(s), "bot": s["bot"], "away": s["away"]} for s in room["seats"]
            ],
            "hosts": {
                "owners": [kept["by"]] if kept.get("by") in welcome else [],
                "named": on_break or named,
                "stand_in": named if on_break and named != on_break else None,
            },
            "locked": room["locked"],
            "ids": room["joined"],
        },
        "programme": {
            "current": {name: room[name] for name in ("game", "options", "first")},
            "saved": room.get("put_aside", {}),
            "kept_as": kept.get("name"),
            **_any_of(room, "reactions", "games", "demonstrated", "tally", "memories"),
        },
        "match": _match(room) if room["state"] else None,
        "notices": room["notices"],
        "usage": {"since": room["version"] - room["moves"], "knocks": room.get("knocks", 0)},
        "active_at": room["played_at"] if room["state"] else room.get("moved_at", 0),
    }


def _people(room: Document) -> Iterator[Document]:
    """A room did not say whether someone had left or been removed. Migration 0004 has `kicked` from the log."""
    gone, homes, kicked = room.get("gone", {}), room.get("homes", {}), room.get("kicked", ())

    def person(id: str, name: str, place: Document, **more: object) -> Document:
        if home := homes.get(id):
            place, more = place | {"before": {"at": "seat", "seat": home["id"]}}, {"pawn": _pawn(home)}
        if place["at"] == "absent" and id in kicked:
            place = place | {"why": "removed"}
        return {"id": id, "name": name, "place": place, "met": Met.HOST, "played": room["games"] > 0, **more}

    for id, each in room.get("regulars", {}).items():
        why = "regular" if room["kept"] else "left"
        yield person(id, each["name"], {"at": "absent", "why": why, "seat": id}, pawn=each["pawn"])
    for id, each in gone.items():
        yield person(id, each["name"], {"at": "absent", "why": "left", "seat": each["team"]})
    for seat in room["seats"]:
        place = {"at": "absent", "why": "left"} if seat["removed"] else {"at": "seat"}
        if seat["id"] not in gone:
            yield person(seat["id"], seat["name"], place | {"seat": seat["id"]}, bot=not seat["person"])
        for member in seat.get("members", ()):
            yield person(member["id"], member["name"], {"at": "seat", "seat": seat["id"]})
    for id, name in room.get("audience", {}).get("names", {}).items():
        yield person(id, name, {"at": "audience"})


def _match(room: Document) -> Document:
    """A game that was over keeps its result. One that was not goes on by today's rulings."""
    state, gone = dict(room["state"]), room.get("gone", {})
    over = state.get("winners") is not None or state.get("phase", {}).get("name") == "over"
    if "winners" in state:
        state["over"] = state.pop("winners") is not None
    if "phase" in state:
        state["phase"] = {name: value for name, value in state["phase"].items() if name != "winners"}
    given_up = [seat["id"] for seat in room["seats"] if seat["removed"]]
    seating = state["seating"] | {"removed": [id for id in given_up if id in room.get("kicked", ())]}
    left = {id: id for id in given_up} | {
        id: each["team"] for id, each in gone.items() if each["game"] == room["games"]
    }
    return {
        "state": state
        | {"seating": seating if over else seating | {"departed": given_up}, "old_rulings": over},
        "turns": room["moves"],
        "stints": {id: {"seat": seat, "left": 0} for id, seat in left.items() if seat},
        "wagers": {name: value for name, value in room.get("audience", {}).items() if name != "names"},
        "upgraded_at": room["version"],
        **_any_of(room, "played_at", "ended_at", "paused", "timer", "demonstration"),
    }


def _any_of(room: Document, *names: str) -> Document:
    return {name: room[name] for name in names if name in room}


def _pawn(seat: Document) -> tuple[str, int]:
    return seat["colour"], seat.get("hat", 0)
