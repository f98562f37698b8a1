"""What a model makes of any scene: the same few objects, on white. Taken off, it leaves what is special about one.

The default model's comes with Whatsit. Another's is learned once, from the practice scenes, and kept in the cache.
"""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path
from rich.console import Console
from rich.progress import track

from app.engine.components.scenes.sight import subject
from app.paths import DATA
from app.scenes.box import load_box
from app.sight.drawing import drawings
from app.sight.siglip import load_model
from app.sight.weights import Array

SCENES = 32
"""Enough for another model."""


@cache
def usual(folder: Path) -> Array:
    """A row for each kind of drawing."""
    return np.array(json.loads(_file(folder).read_bytes()), np.float32)


def learn(folder: Path, say: Callable[[str], None]) -> None:
    if (file := _file(folder)).exists():
        return
    say("This model is new here, so it first looks at some practice scenes. This happens once.")
    model, box = load_model(folder), load_box()
    scenes = box.scenes[:: max(1, len(box.scenes) // SCENES)][:SCENES]
    model.texts(["a scene"])  # A fault in the other half of the model shows now, and not in a game.
    seen = [
        [model.picture(drawing) for drawing in drawings(subject(scene.card, scene.placements, box).scene)]
        for scene in track(scenes, "Looking", console=Console(stderr=True))
    ]
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_suffix(".part")
    draft.write_text(json.dumps(np.mean(seen, axis=0, dtype=float).round(5).tolist()) + "\n")
    draft.replace(file)


def _file(folder: Path) -> Path:
    name = Path("sight", f"{load_model(folder).fingerprint}.json")
    return DATA / name if (DATA / name).exists() else user_cache_path("whatsit", appauthor=False) / name
