"""Jinja, set up once for each language."""

import gzip
import json
from collections.abc import Mapping
from functools import cache
from typing import Any
from urllib.parse import urlsplit

import segno
from babel.lists import format_list
from fastapi import Request, Response
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from starlette.requests import HTTPConnection

from app.api.addresses import is_local
from app.api.assets import build
from app.api.languages import NAMES, catalogue, language_of
from app.api.pages.bin import fitting_words, who_keeps_the_bin
from app.api.pages.lean_jinja import LeanEnvironment, escaped
from app.api.visit import rooms_of
from app.engine.base import Language, spoken
from app.engine.registry import GAMES
from app.engine.result import standings
from app.paths import TEMPLATES
from app.stage.arrangement import arrangement

_COMPACT = json.JSONEncoder(separators=(",", ":"))


def environment_for(connection: HTTPConnection) -> Environment:
    settings = rooms_of(connection).settings
    return environment(language_of(connection), settings.root_path, settings.pace)


@cache
def environment(language: Language, root: str = "", pace: float = 1) -> Environment:
    jinja = LeanEnvironment(
        loader=FileSystemLoader(TEMPLATES),
        extensions=["jinja2.ext.i18n", "jinja2.ext.do", "jinja2.ext.loopcontrols"],
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.speak(catalogue(language))
    static = f"{root}/static/{build()}"

    def drawing(kind: str, sprite: str, name: str) -> Markup:
        return Markup('<svg class="{}" aria-hidden="true"><use href="{}/{}.svg#{}"/></svg>').format(
            kind, static, sprite, name
        )

    helpers: dict[str, Any] = {
        "language": language,
        "languages": NAMES,
        "games": GAMES,
        "root": root,
        "static": static,
        "icon": cache(lambda name: drawing("icon", "icons", name)),
        "pawn": cache(lambda colour: drawing("pawn", "icons", f"pawn-{colour}")),
        "picture": cache(lambda item: drawing("picture", "items", item)),
        "region": cache(region),
        "move": move,
        "qr": qr,
        "fitting_words": fitting_words,
        "who_keeps_the_bin": who_keeps_the_bin,
        "arrangement": arrangement,
        "standings": standings,
        "cue": lambda start, seconds=0: start + round(1000 * pace * seconds),
    }
    jinja.globals |= helpers
    jinja.filters["spoken"] = lambda texts: spoken(texts, language)
    jinja.filters["listed"] = lambda names: format_list(
        list(names), locale="en_GB" if language == "en" else language
    )
    jinja.filters["pluck"] = lambda values, name: [getattr(value, name) for value in values]
    jinja.filters["hostname"] = lambda url: urlsplit(url).hostname or ""
    jinja.tests["loopback"] = is_local
    return jinja


def region(name: str) -> Markup:
    """The place of a template that is kept up to date by itself."""
    return Markup(f'<div data-region="{name}"></div>')


def move(type: str, **fields: object) -> Markup:
    """The attribute that makes a button or a form send a move."""
    sent = _COMPACT.encode({"type": type, **fields})
    return Markup(f'data-move="{escaped(sent)}"')


def qr(url: str) -> str:
    """A QR code as the `src` of an image."""
    return segno.make(url, error="m", micro=False).svg_data_uri(
        border=3, dark="#2b2140", light="#fff", omitsize=True
    )


def page(
    request: Request, template: str, values: Mapping[str, Any] | None = None, status: int = 200
) -> Response:
    html = environment_for(request).get_template(template).render(values or {})
    return compressed(request, html.encode(), "text/html", status)


def compressed(request: Request, body: bytes, media_type: str, status: int = 200) -> Response:
    if "gzip" not in request.headers.get("accept-encoding", ""):
        return Response(body, status, media_type=media_type)
    return Response(gzip.compress(body, 5), status, {"Content-Encoding": "gzip"}, media_type)
