"""A file shaped like `data/scenes.json`, and what the bots make of it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, Field, ValidationError

from app.content.files import json_text
from app.engine.components.scenes.box import SceneBox, Sight, Subject
from app.engine.components.scenes.sight import likeliest, subject
from app.engine.components.stage.moves import Scene, SetScene
from app.engine.components.stage.stage import Stage
from app.engine.core.refusals import Refusal
from app.failure import Failure
from app.scenes.box import load_box

MAX_BYTES = 5_000_000
MAX_SCENES = 1_000
CONTROLS = 10
"""How many other scenes each card is read with."""
_PLAINLY = {"too_short": "it is empty", "model_type": "it must be in braces, with named fields"}


class _Listed(BaseModel):
    card: str
    number: int | None = Field(default=None, ge=1, le=6)
    placements: Scene = Field(min_length=1)


class _File(BaseModel):
    scenes: list[_Listed] = Field(min_length=1, max_length=MAX_SCENES)


class Riddle(NamedTuple):
    card: str
    subject: Subject
    number: int | None
    """The answer, which is for marking alone."""

    def bet(self, sight: Sight) -> tuple[int, int]:
        """A hard bot's number, and how likely it looks, in percent."""
        shares = sight(self.subject, None)
        return likeliest(shares), max(shares)


def read_riddles(path: Path, language: str) -> list[Riddle]:
    box = load_box()
    return [_riddle(place, each, box, language) for place, each in enumerate(_read(path).scenes, 1)]


def mismatched(riddles: Sequence[Riddle]) -> Iterator[Riddle]:
    """Each card and number with the scenes of other cards. Whatever does better than chance here is not sight."""
    for place, riddle in enumerate(riddles):
        others = [other for other in (*riddles[place:], *riddles[:place]) if other.card != riddle.card]
        for other in others[:CONTROLS]:
            yield riddle._replace(subject=riddle.subject._replace(scene=other.subject.scene))


def _read(path: Path) -> _File:
    try:
        return _File.model_validate_json(json_text(path, "a file of scenes", MAX_BYTES))
    except ValidationError as error:
        problem = error.errors()[0]
        place = ", ".join(
            f"no. {part + 1}" if isinstance(part, int) else part[:40] for part in problem["loc"]
        )
        said = _PLAINLY.get(problem["type"], problem["msg"])
        cause = f"{place.replace(', no.', ' no.')}: {said}" if place else said
        raise Failure(f"this is not shaped like data/scenes.json ({cause}).") from None


def _riddle(place: int, listed: _Listed, box: SceneBox, language: str) -> Riddle:
    if listed.card not in box.card:
        raise Failure(f"scene {place}: there is no card “{listed.card[:64]}”.")
    for placed in listed.placements:
        if placed.object not in box.thing:
            raise Failure(f"scene {place}: there is no object “{placed.object}”.")
    try:
        stage = Stage().after(SetScene(scene=listed.placements), box.thing, box)
    except Refusal as refusal:
        raise Failure(f"scene {place}: {refusal.detail()}") from None
    return Riddle(listed.card, subject(listed.card, stage.scene, box, language), listed.number)
