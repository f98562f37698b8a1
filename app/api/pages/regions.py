"""A live page is a tree of regions, and a region is one template.

The variables that a template names are the fields of the view that it reads. It is rendered again only when
one of them changes, and if all of them are public, it is rendered once for the whole room. Templates are
given views and nothing else.
"""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from typing import Any
from weakref import WeakValueDictionary

from jinja2 import Environment, Template, meta

from app.engine.room.state import Actor
from app.rooms.moment import Moment

OWN_FIELDS = frozenset(
    {"screen", "join_url", "addresses", "me", "is_host", "was_removed", "my_turn"}
    | {"private", "offers", "can", "seat_offers", "your_cards"}
)
_PLACE = re.compile(r'<div data-region="([\w/-]+)"></div>')
_INDENT = re.compile(r"\n\s+")


@dataclass(frozen=True, slots=True)
class Region:
    name: str
    template: Template
    fields: tuple[str, ...]
    inputs: Callable[[Mapping[str, Any]], Any]
    shared: bool


@cache
def find_region(jinja: Environment, name: str) -> Region:
    assert jinja.loader is not None
    source, *_ = jinja.loader.get_source(jinja, f"{name}.html")
    fields = tuple(sorted(meta.find_undeclared_variables(jinja.parse(source))))
    inputs = itemgetter(*fields) if fields else lambda values: ()
    return Region(name, jinja.get_template(f"{name}.html"), fields, inputs, OWN_FIELDS.isdisjoint(fields))


@dataclass(frozen=True, slots=True)
class Rendering:
    inputs: Any
    entry: str
    """`"name":"html"`, ready for a frame."""
    children: tuple[str, ...]


class Board:
    """What the screens of one room have in common."""

    def __init__(self) -> None:
        self.renderings: dict[tuple[Environment, str], Rendering] = {}
        self._moment: Moment | None = None
        self._fields: dict[str, Any] = {}

    def fields(self, moment: Moment) -> dict[str, Any]:
        if moment is not self._moment:
            shared = moment.shared
            seats = {seat.id: seat for seat in shared.players + shared.removed}
            self._fields = {**vars(shared), **vars(shared.public), "seats": seats, "box": moment.kit.box}
            self._moment = moment
        return self._fields


_boards: WeakValueDictionary[str, Board] = WeakValueDictionary()


class Screen:
    """One open page, and what it has been sent."""

    def __init__(
        self, jinja: Environment, code: str, viewer: Actor | None, constants: Mapping[str, Any]
    ) -> None:
        self._jinja = jinja
        self._viewer = viewer
        self._constants = constants
        self._top = f"room/{constants['screen']}"
        self._board = _boards.setdefault(code, Board())
        self._shown: dict[str, Rendering] = {}

    def changes(self, moment: Moment, online: frozenset[Actor]) -> str:
        """The regions that differ from what this screen has, as the members of a JSON object."""
        values = self._values(moment, online)
        before, shown, changed = self._shown, {}, []
        names = [self._top]
        for name in names:
            if name in shown:
                continue
            old = before.get(name)
            shown[name] = new = self._render(find_region(self._jinja, name), values, old)
            names += new.children
            if old is None or (new is not old and new.entry != old.entry):
                changed.append(new.entry)
        self._shown = shown
        return ",".join(changed)

    def whole(self, moment: Moment, online: frozenset[Actor]) -> str:
        """Every region in its place, for the first load."""
        regions = json.loads(f"{{{self.changes(moment, online)}}}")

        def filled(name: str) -> str:
            return (
                f'<div data-region="{name}">{_PLACE.sub(lambda place: filled(place[1]), regions[name])}</div>'
            )

        return filled(self._top)

    def _values(self, moment: Moment, online: frozenset[Actor]) -> dict[str, Any]:
        own = moment.own(self._viewer)
        return {
            **self._board.fields(moment),
            **self._constants,
            "online": online,
            "me": own.you.id,
            "is_host": own.you.host,
            "was_removed": self._viewer is not None and own.you.role == "spectator",
            "my_turn": own.you.id in moment.shared.waiting_for,
            "private": own.private,
            "offers": own.offers,
            "can": frozenset([offer.type for offer in own.offers]),
            "seat_offers": own.seat_offers,
            "your_cards": own.your_cards,
        }

    def _render(self, region: Region, values: Mapping[str, Any], old: Rendering | None) -> Rendering:
        inputs, key = region.inputs(values), (self._jinja, region.name)
        if region.shared:
            old = self._board.renderings.get(key)
        if old is not None and (old.inputs is inputs or old.inputs == inputs):
            return old
        html = _INDENT.sub("\n", region.template.render({field: values[field] for field in region.fields}))
        new = Rendering(
            inputs, f'"{region.name}":{json.dumps(html, ensure_ascii=False)}', tuple(_PLACE.findall(html))
        )
        if region.shared:
            self._board.renderings[key] = new
        return new
