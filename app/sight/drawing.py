"""The pictures that the model is shown."""

import io
import re
from collections.abc import Sequence
from functools import cache

import resvg_py
from PIL import Image, ImageFilter, ImageOps

from app.engine.components.stage.things import STAGE_HEIGHT, STAGE_WIDTH, Placement
from app.paths import STATIC

SIDE = 448
MARGIN = 1.12
WALL = 28
"""How far beyond the stage's sides the players see, in stage units."""


def drawings(scene: Sequence[Placement]) -> tuple[Image.Image, ...]:
    """Cropped to the objects, on white. In colour the model knows them for what they are, which can hide what they
    stand for, so it also gets the bare shape."""
    objects = _squared(_objects(scene))
    cover = objects.getchannel("A")
    colour = Image.new("RGB", objects.size, "white")
    colour.paste(objects, mask=cover)
    blot = cover.filter(ImageFilter.GaussianBlur(5)).point(lambda level: (level - 50) * 12)
    return colour, ImageOps.invert(blot)


def photograph(jpeg: bytes) -> Image.Image:
    with Image.open(io.BytesIO(jpeg)) as photo:
        return ImageOps.pad(photo.convert("RGB"), (SIDE, SIDE), color="white")


def _objects(scene: Sequence[Placement]) -> Image.Image:
    groups = "".join(
        f'<g transform="translate({placed.x} {placed.y}) rotate({placed.angle}) '
        f'scale({-1 if placed.flipped else 1} 1)">{_shapes(f"{placed.object}-{placed.pose}")}</g>'
        for placed in scene
    )
    view = f"{-WALL} 0 {STAGE_WIDTH + 2 * WALL} {STAGE_HEIGHT + 1.5 * WALL}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" width="792" height="594">{groups}</svg>'
    picture = Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)))
    return picture.crop(picture.getbbox())


@cache
def _shapes(name: str) -> str:
    """Each file has its object's centre at the origin, in stage units."""
    return re.sub(r"</?svg[^>]*>", "", (STATIC / "objects" / f"{name}.svg").read_text("utf-8"))


def _squared(picture: Image.Image) -> Image.Image:
    side = int(max(picture.size) * MARGIN)
    square = Image.new("RGBA", (side, side))
    square.paste(picture, ((side - picture.width) // 2, (side - picture.height) // 2))
    return square.resize((SIDE, SIDE), Image.Resampling.LANCZOS)
