"""Draws a file of scenes on contact sheets: `python -m harness.contact_sheets FILE DIR [--blind]`."""

import json
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from typing import Annotated, Any

import resvg_py
import typer
from PIL import Image, ImageDraw, ImageFont

from app.api.http.assets import assets
from app.api.render.templating import environment
from app.engine.components.stage.things import Placement
from app.scenes.box import load_box
from app.stage.fragments import Picture

COLUMNS, ROWS = 4, 3
WIDTH, PICTURE_HEIGHT, LINE, GAP = 440, 330, 21, 12
HEIGHT = PICTURE_HEIGHT + 7 * LINE + GAP
INK, ANSWER = "#2b2140", "#d1261c"
FONT = ImageFont.truetype(str(files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"), 17)


def picture(scene: dict[str, Any]) -> Image.Image:
    """Drawn by the pages' own template, with the sprite that it refers to put inside."""
    jinja = environment("en")
    placements = tuple(Placement.model_validate(placed) for placed in scene["placements"])
    drawn = jinja.from_string('{% from "stage/scene.html" import scene %}{{ scene(picture) }}').render(
        picture=Picture(placements, scene.get("view", "flat"), load_box().thing)
    )
    sprite = assets()["objects.svg"].decode().removesuffix("</svg>")
    svg = sprite.replace("<svg", f'<svg width="{WIDTH}" height="{PICTURE_HEIGHT}"', 1)
    svg += drawn.replace(f"{jinja.globals['static']}/objects.svg", "") + "</svg>"
    return Image.open(BytesIO(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)))


def panel(index: int, scene: dict[str, Any], blind: bool) -> Image.Image:
    card = load_box().card[scene["card"]]
    image = Image.new("RGB", (WIDTH, HEIGHT), "white")
    image.paste(picture(scene))
    pen = ImageDraw.Draw(image)
    pen.text((0, PICTURE_HEIGHT), f"#{index}  {card.title['en']}", INK, FONT)
    for number, proposition in enumerate(card.propositions["en"], 1):
        colour = ANSWER if not blind and number == scene["number"] else INK
        pen.text((GAP, PICTURE_HEIGHT + number * LINE), f"{number}  {proposition}", colour, FONT)
    return image


def main(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="Shaped like data/scenes.json.")],
    folder: Annotated[Path, typer.Argument(file_okay=False)],
    blind: Annotated[bool, typer.Option("--blind", help="Do not mark the answers.")] = False,
) -> None:
    """Draw each scene with its index and its card, twelve to a sheet. The answer is red."""
    scenes = json.loads(file.read_bytes())["scenes"]
    folder.mkdir(parents=True, exist_ok=True)
    for first in range(0, len(scenes), COLUMNS * ROWS):
        sheet = Image.new("RGB", (COLUMNS * (WIDTH + GAP), ROWS * HEIGHT), "white")
        for place, scene in enumerate(scenes[first : first + COLUMNS * ROWS]):
            row, column = divmod(place, COLUMNS)
            sheet.paste(panel(first + place, scene, blind), (column * (WIDTH + GAP), row * HEIGHT))
        path = folder / f"{first:03}.png"
        sheet.save(path)
        print(path)


if __name__ == "__main__":
    typer.run(main)
