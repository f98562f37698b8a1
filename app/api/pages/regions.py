"""A live page is a tree of regions, and a region is one template.

The variables that a template names are the fields of the view that it reads. It is rendered again only when
one of them changes, and if all of them are public, it is rendered once for the whole room. Templates are
given views and nothing else.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import orjson
from jinja2 import Environment, Template, meta
from jinja2.utils import missing

from app.engine.room.state import Actor
from app.engine.room.views import OwnView
from app.rooms.moment import Moment

Fields = Mapping[str, Any]

_PLACE = re.compile(r'<div data-region="([\w/-]+)"></div>')


@dataclass(frozen=True, slots=True, eq=False)
class Region:
    name: str
    template: Template
    fields: tuple[str, ...]

    def render(self, inputs: tuple[Any, ...]) -> "Rendering":
        html = self.template.render(zip(self.fields, inputs, strict=True))
        entry = orjson.dumps({self.name: html})[1:-1]
        return Rendering(self.fields, inputs, entry, _PLACE.findall(html))


@cache
def find_region(jinja: Environment, name: str) -> Region:
    assert jinja.loader is not None
    source, *_ = jinja.loader.get_source(jinja, f"{name}.html")
    fields = tuple(sorted(meta.find_undeclared_variables(jinja.parse(source))))
    return Region(name, jinja.get_template(f"{name}.html"), fields)


class Rendering(NamedTuple):
    fields: tuple[str, ...]
    inputs: tuple[Any, ...]
    entry: bytes
    """`"name":"html"`, ready for a frame."""
    children: Sequence[str]


class Board:
    """What the screens of one room have in common."""

    def __init__(self) -> None:
        self._renderings: dict[tuple[Environment, str], Rendering] = {}
        self._moment: Moment | None = None
        self._fields: Fields = {}
        self._earlier: Fields = {}
        self._changed: set[str] = set()

    def fields(self, moment: Moment, online: frozenset[Actor]) -> Fields:
        if moment is not self._moment or online != self._fields["online"]:
            shared = moment.shared
            seats = {seat.id: seat for seat in shared.players + shared.removed}
            fields = {**vars(shared), **vars(shared.public)}
            bots = tuple([seat.id for seat in seats.values() if seat.bot])
            fields |= {"seats": seats, "bots": bots, "online": online, "box": moment.kit.box}
            del fields["public"]
            self._changed = _differences(self._fields, fields)
            self._moment, self._earlier, self._fields = moment, self._fields, fields
        return self._fields

    def changed_since(self, fields: Fields) -> set[str]:
        return self._changed if fields is self._earlier else _differences(fields, self._fields)

    def render(self, jinja: Environment, name: str, values: Fields) -> Rendering:
        """The same inputs give the same HTML, whichever screen asked for it first."""
        region, latest = find_region(jinja, name), self._renderings.get((jinja, name))
        # Jinja also names a variable that the template itself sets inside an `if`.
        inputs = tuple([values.get(field, missing) for field in region.fields])
        if latest is None or latest.inputs != inputs:
            latest = self._renderings[jinja, name] = _rendering(region, inputs)
        return latest


_remembered = lru_cache(maxsize=1024)(Region.render)


def _rendering(region: Region, inputs: tuple[Any, ...]) -> Rendering:
    """Frames, prompts and buttons recur from round to round, so they are remembered if their inputs allow."""
    try:
        hash(inputs)
    except TypeError:
        return region.render(inputs)
    return _remembered(region, inputs)


def _differences(before: Fields, after: Fields) -> set[str]:
    return {
        name
        for name, value in after.items()
        if (old := before.get(name, missing)) is not value and old != value
    }


_boards: WeakValueDictionary[str, Board] = WeakValueDictionary()


class Screen:
    """One open page, and what it has been sent."""

    def __init__(self, jinja: Environment, code: str, viewer: Actor | None, constants: Fields) -> None:
        self._jinja = jinja
        self._viewer = viewer
        self._constants = constants
        self._top = f"room/{constants['screen']}"
        self._board = _boards.setdefault(code, Board())
        self._shown: dict[str, Rendering] = {}
        self._public: Fields = {}
        self._own: Fields = {}
        self._own_view: OwnView | None = None

    def changes(self, moment: Moment, online: frozenset[Actor]) -> bytes:
        """The regions that differ from what this screen has, as the members of a JSON object."""
        public, own = self._board.fields(moment, online), self._own_fields(moment)
        stale = self._board.changed_since(self._public)
        if own is not self._own:
            stale = stale | _differences(self._own, own)
        values = {**public, **own}
        before, shown, changed = self._shown, {}, []
        names = [self._top]
        for name in names:
            if name in shown:
                continue
            new = old = before.get(name)
            if new is None or not stale.isdisjoint(new.fields):
                new = self._board.render(self._jinja, name, values)
                if old is None or new.entry != old.entry:
                    changed.append(new.entry)
            shown[name] = new
            names += new.children
        self._shown, self._public, self._own = shown, public, own
        return b",".join(changed)

    def whole(self, moment: Moment, online: frozenset[Actor]) -> str:
        """Every region in its place, for the first load."""
        regions = orjson.loads(b"{%b}" % self.changes(moment, online))

        def filled(name: str) -> str:
            return (
                f'<div data-region="{name}">{_PLACE.sub(lambda place: filled(place[1]), regions[name])}</div>'
            )

        return filled(self._top)

    def _own_fields(self, moment: Moment) -> Fields:
        earlier = self._own_view
        own = self._own_view = moment.own(self._viewer, earlier)
        my_turn = own.you.id in moment.shared.waiting_for
        if own is earlier and my_turn == self._own.get("my_turn"):
            return self._own
        return {
            **self._constants,
            "me": own.you.id,
            "is_host": own.you.host,
            "was_removed": self._viewer is not None and own.you.role == "spectator",
            "my_turn": my_turn,
            "private": own.private,
            "offers": own.offers,
            "can": frozenset([offer.type for offer in own.offers]),
            "seat_offers": own.seat_offers,
            "your_cards": own.your_cards,
        }
