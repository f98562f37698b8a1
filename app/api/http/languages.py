"""Which language a request wants, and the catalogue for it."""

import gettext
from contextlib import suppress
from functools import cache
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from starlette.requests import HTTPConnection

from app.engine.core.text import LANGUAGES, Language
from app.paths import LOCALES

COOKIE = "whatsit_language"
NAMES: dict[Language, str] = {"en": "English", "de": "Deutsch", "fr": "Français"}


def language_of(connection: HTTPConnection) -> Language:
    """The device's own choice, or else the best one that its browser asks for."""
    wishes = [(2.0, connection.cookies.get(COOKIE, ""))]
    for wish in connection.headers.get("accept-language", "").split(",")[:20]:
        tag, _, weight = wish.replace(" ", "").lower().partition(";q=")
        with suppress(ValueError):
            wishes.append((float(weight or 1), tag.partition("-")[0]))
    for weight_, tag in sorted(wishes, key=lambda wish: -wish[0]):
        if weight_ > 0 and tag in LANGUAGES:
            return tag
    return "en"


@cache
def catalogue(language: Language) -> gettext.NullTranslations:
    """Compiled on first use, so that the `.po` files are the only copy."""
    source = LOCALES / f"{language}.po"
    if not source.exists():
        return gettext.NullTranslations()
    compiled = BytesIO()
    with source.open("rb") as file:
        write_mo(compiled, read_po(file))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
