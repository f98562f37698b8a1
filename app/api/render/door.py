"""What the door, and the front page, show a browser of a room."""

from collections.abc import Collection
from typing import Any, NamedTuple

from app.api.render.page import Player, players_of
from app.engine.room import places, powers, requests
from app.engine.room.room import Room
from app.engine.room.roster import HOST, Actor
from app.rooms.snapshot import Snapshot


class Held(NamedTuple):
    """The ways back in that a browser has."""

    people: list[tuple[str, str, Player | None]]
    """Each one's id, name and seat."""
    hosting: bool
    starts_evenings: bool


def held_places(room: Room, actors: Collection[Actor]) -> Held:
    seats, people = players_of(room.roster), filter(None, map(room.roster.find, actors))
    return Held(
        [(each.id, each.name, seats.get(each.seat or "")) for each in people if each.absence != "removed"],
        HOST in actors,
        any(powers.may(room, actor, "new_evening") for actor in actors),
    )


def door_values(snapshot: Snapshot, actors: Collection[Actor], lost: str | None) -> dict[str, Any]:
    roster, seats = snapshot.room.roster, players_of(snapshot.room.roster)
    return {
        "room": snapshot.shared,
        "players": [seats[seat] for seat in roster.taken],
        "held": held_places(snapshot.room, actors),
        "audience_has_room": places.audience_has_room(roster),
        "teams": {
            seat: [each.name for each in roster.teams[seat]] for seat in places.teams_with_room(roster)
        },
        "people": requests.may_return(roster),
        "seat_moved": roster.find(lost) is not None,
        "turned_away": lost is not None and roster.find(lost) is None,
    }
