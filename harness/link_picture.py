"""Draws the picture that a chat shows with a link: `python -m harness.link_picture`."""

from importlib.resources import files
from io import BytesIO

import resvg_py
from PIL import Image, ImageDraw, ImageFont

from app.paths import STATIC

SIZE = 1200, 630
WALL, SHELF, INK, YELLOW = "#0f6468", "#b57c3e", "#2b2140", "#ffd24a"

if __name__ == "__main__":
    picture = Image.new("RGB", SIZE, WALL)
    draw = ImageDraw.Draw(picture)
    draw.rectangle((-9, 590, 1209, 639), SHELF, INK, 5)
    hero = Image.open(BytesIO(resvg_py.svg_to_bytes(svg_path=str(STATIC / "art/hero.svg"), width=1000)))
    picture.paste(hero, (100, 178), hero)
    font = ImageFont.truetype(str(files("font_fredoka_one") / "files" / "FredokaOne-Regular.ttf"), 150)
    for drop, colour in ((9, INK), (0, YELLOW)):
        draw.text((600, 105 + drop), "Whatsit", colour, font, "mm", stroke_width=11, stroke_fill=INK)
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(STATIC / "preview.png", optimize=True)
