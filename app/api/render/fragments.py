"""A fragment is a template, and the slice of a view that it shows. It is cut where a page lists it:

    yield slice_of("high-card/phone", may_draw="draw" in page.can)

One that is built in several places is declared with `@fragment`, as a named tuple.

The template gets those fields and nothing else, so equal slices give equal HTML, whichever screen asks.
"""

from collections import namedtuple
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar

import orjson
from jinja2 import Environment

Fragment = tuple[Hashable, ...]
KindT = TypeVar("KindT", bound=type[tuple[Any, ...]])

CACHED = 4096
"""Renderings. A round of six phones needs about 40, and many of them again in the next."""

TEMPLATES: dict[type[Fragment], str] = {}
_KINDS: dict[str, type[Fragment]] = {}


def fragment(template: str) -> Callable[[KindT], KindT]:
    """On the page it fills the place of `region(template)`, which stays empty while it is not listed."""

    def declare(kind: KindT) -> KindT:
        TEMPLATES[kind] = template
        return kind

    return declare


def slice_of(template: str, /, **fields: Hashable) -> Fragment:
    """Each template is cut in one place only, so its fields always come in the same order."""
    if template not in _KINDS:
        _KINDS[template] = fragment(template)(namedtuple("Slice", fields))
    return tuple.__new__(_KINDS[template], fields.values())


def name_of(slice: Fragment) -> str:
    return TEMPLATES[type(slice)]


@lru_cache(maxsize=CACHED)
def rendered(jinja: Environment, template: str, slice: Any) -> bytes:
    """As a member of a JSON object, `"template":"html"`. There is an environment for each language."""
    html = jinja.get_template(f"{template}.html").render(zip(slice._fields, slice, strict=True))
    return orjson.dumps({template: html})[1:-1]
