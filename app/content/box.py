"""The built-in cards, objects, scenes and Items."""

import json
from functools import cache
from typing import Any

from pydantic import ValidationError

from app.engine.box import Box
from app.paths import DATA

FILES = {
    "cards": ("situations.json", "cards"),
    "things": ("objects.json", "objects"),
    "scenes": ("scenes.json", "scenes"),
    "items": ("items.json", "items"),
}


class BadContent(Exception):
    """A file in `data/` cannot be used. The message names the file and the cause."""


@cache
def load_box() -> Box:
    try:
        box = Box.model_validate({field: _read(*source) for field, source in FILES.items()})
    except ValidationError as error:
        problem = error.errors()[0]
        field, *place = problem["loc"]
        raise BadContent(
            f"{FILES[str(field)][0]}, at {'.'.join(map(str, place))}: {problem['msg']}"
        ) from None
    for file, entries, by_id in (
        ("situations.json", box.cards, box.card),
        ("objects.json", box.things, box.thing),
        ("items.json", box.items, box.item),
    ):
        if len(entries) != len(by_id):
            raise BadContent(f"{file}: an id is used twice")
    # A card that is taken out of the deck takes its practice scene with it.
    return box.but(scenes=tuple(scene for scene in box.scenes if scene.card in box.card))


def _read(file: str, key: str) -> Any:
    try:
        return json.loads((DATA / file).read_bytes())[key]
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise BadContent(f"{file}: {error!r}") from None
