"""The examples in the OpenAPI document. The room documents among them come from the engine itself."""

from collections.abc import Iterator
from typing import Any, get_args

from app.content.box import load_box
from app.content.lexicon import load_lexicon
from app.engine.chance import Chance
from app.engine.game import Context
from app.engine.move import Move
from app.engine.registry import GAMES, GameId
from app.engine.room import lobby, moves, rules
from app.engine.room.state import SERVER
from app.engine.room.views import own_view, shared_view

REQUESTS: dict[str, list[dict[str, Any]]] = {
    "NewRoom": [{"game": game.id, "options": game.solo_options} for game in GAMES.values()],
    "NewPlayer": [{"name": "Ann"}],
    "NewPass": [{"player": "p1", "shared": False}],
    "Claim": [{"seat_pass": "p1.move.1767225600000.signature"}],
}

MOVE_FIELDS: dict[str, Any] = {
    "accept": True,
    "add": [{"name": "Mug"}],
    "card": "written-7",
    "cards": ["key", "sock"],
    "colour": "teal",
    "item": "umbrella",
    "items": ["key", "coin"],
    "number": 3,
    "object": "feather",
    "options": {"timer": 30},
    "order": ["p2", "p1", "p3"],
    "player": "p2",
    "propositions": ["Sun", "Rain", "Snow", "Fog", "Hail", "A storm"],
    "remove": ["pebble"],
    "scene": [{"object": "ball", "x": 500, "y": 375}],
    "title": "Weather",
    "view": "upright",
    "word": "shiny",
    "x": 500,
    "y": 375,
}
"""A value for each field that a move requires."""

PROBLEMS = {
    401: ("wrong_token", "That token holds no seat here. The seat may have moved to another phone."),
    403: ("not_the_host", "Only the host can do that."),
    404: ("room_not_found", "There is no room with that code. Check it on the host's screen."),
    409: ("already_bet", "You have already bet, and a bet is final."),
    413: ("too_large", "That is too large. The limit is 32 KB."),
    422: ("invalid_json", "The request is not valid JSON."),
    429: ("rate_limited", "That was too many tries in a row. Wait a minute, and try again."),
    503: ("room_busy", "This room is very busy. Try again."),
}


def room_documents() -> Iterator[dict[str, Any]]:
    """Each game just after its start, as the player whose move it is sees it."""
    box, names = load_box(), ("Ann", "Bo", "Cy")
    opening: list[Move] = [*(moves.Join(name=name) for name in names), moves.Start()]
    for game in get_args(GameId):
        room = lobby.open_room("KTRW", game, {})
        for move in opening:
            room = rules.apply(room, SERVER, move, Context(box, Chance("example", room.version), now=0))
        shared = shared_view(room, box)
        own = own_view(room, shared, shared.waiting_for[0], box, load_lexicon())
        yield shared.model_dump(mode="json") | own.model_dump(mode="json")
