"""Turns a page into one file that needs no server: styles, font, pictures and photos all go inside it."""

import base64
import re
from pathlib import PurePosixPath

from app.api.assets import MEDIA_TYPES, SPRITES, assets, sprite, symbol
from app.paths import STATIC
from app.rooms import archive
from app.rooms.service import Rooms

# Users' text cannot match these, because its quotation marks are escaped.
_DRAWING = re.compile(rf'href="[^"#]*/({"|".join(SPRITES)})\.svg#([\w-]+)"')
_PHOTO = re.compile(r'src="[^"]*/photos/([\w-]+)"')
_STYLESHEET = re.compile(r'<link rel="stylesheet" href="[^"]*">')
_CSS_FILE = re.compile(r'url\("([\w/.-]+)"\)')


async def self_contained(html: str, rooms: Rooms, code: str) -> str:
    drawings = {
        f"{folder}-{name}": STATIC / folder / f"{name}.svg" for folder, name in _DRAWING.findall(html)
    }
    symbols = sprite(symbol(path, id) for id, path in drawings.items() if path.exists())
    photos = {
        id: _data_uri(await archive.photo(rooms, code, id), "image/jpeg") for id in _PHOTO.findall(html)
    }
    css = _CSS_FILE.sub(lambda url: f'url("{_asset_uri(url[1])}")', assets()["site.css"].decode())

    html = _DRAWING.sub(r'href="#\1-\2"', html).replace("</body>", f"<div hidden>{symbols}</div></body>")
    html = _PHOTO.sub(lambda photo: f'src="{photos[photo[1]]}"', html)
    return _STYLESHEET.sub(lambda link: f"<style>{css}</style>", html)


def _asset_uri(name: str) -> str:
    return _data_uri(assets()[name], MEDIA_TYPES[PurePosixPath(name).suffix])


def _data_uri(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
