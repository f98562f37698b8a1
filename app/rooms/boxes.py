"""The box that each game is played with: a stored edition of the built-in content, and what the room adds."""

import hashlib
import json
import secrets
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from pydantic import TypeAdapter

from app.engine.core.box import Box
from app.engine.core.chance import Chance
from app.engine.registry import GAMES
from app.engine.room.room import Room
from app.engine.room.upgrades import fitting
from app.store import queries, schema
from app.store.queries import AnyRow
from app.store.store import Store
from app.store.writer import Conflict, Job


async def _nothing(*_arguments: object) -> dict[str, Any]:
    return {}


@dataclass(frozen=True, kw_only=True)
class BoxMaker:
    """How a game's box is filled."""

    load: Callable[[], Box] = Box
    """Today's content, with its aids."""
    checks: Mapping[str, Callable[[Store, Any], Awaitable[None]]] = field(default_factory=dict)
    """For an option that names something in the database, what refuses a value that is not there."""
    additions: Callable[[Store, Room, Chance], Awaitable[Mapping[str, Any]]] = _nothing
    """Fields of the box for this room's next game alone, as JSON."""


class Boxes:
    new_secret = staticmethod(secrets.token_hex)
    """Of 256 bits."""

    def __init__(self, store: Store, box_makers: Mapping[str, BoxMaker]) -> None:
        self._store = store
        self._box_makers = box_makers
        self._today = {game: each.load() for game, each in box_makers.items()}
        self._editions = {
            game: hashlib.sha256(box.model_dump_json().encode()).hexdigest()
            for game, box in self._today.items()
        }
        self._boxes = {(game, self._editions[game]): box for game, box in self._today.items()}

    async def store_editions(self) -> None:
        for game, edition in self._editions.items():
            if await self._store.read(queries.edition(edition)) is None:
                with suppress(Conflict):
                    box = self._today[game].model_dump_json()
                    await self._store.write(queries.add(schema.editions, id=edition, box=box))

    def today(self, game: str) -> Box:
        return self._today[game]

    async def check(self, room: Room, changed: Collection[str] | None = None) -> None:
        """All of the options, or those that have been changed."""
        options = type(room.options).model_fields if changed is None else changed
        for option, check in self._box_makers[room.game.id].checks.items():
            if option in options:
                await check(self._store, getattr(room.options, option))

    async def new(self, room: Room) -> tuple[Box, str, Job]:
        """The box and the secret for the room's next game, and the job that stores them."""
        await self.check(room)
        secret = self.new_secret()
        game = room.game.id
        additions = await self._box_makers[game].additions(self._store, room, Chance(secret, "additions"))
        job = queries.add(
            schema.games,
            room=room.code,
            number=room.programme.games + 1,
            secret=secret,
            edition=self._editions[game],
            additions=json.dumps(additions),
            opening=room.model_dump_json(),
        )
        return _with(self._today[game], additions), secret, job

    async def stored(self, game: str, row: AnyRow) -> Box:
        if (game, row.edition) not in self._boxes:
            edition = await self._store.read(queries.edition(row.edition))
            self._boxes[game, row.edition] = unpack(game, edition or "").but(**self._today[game].aids())
        return _with(self._boxes[game, row.edition], _read(game, row.additions))


_CONTENTS = TypeAdapter(dict[str, Any])


def unpack(game: str, edition: str, additions: str = "{}") -> Box:
    """A stored box, which has no aids."""
    return _with(GAMES[game].types.box.model_validate(_read(game, edition)), _read(game, additions))


def _read(game: str, stored: str) -> dict[str, Any]:
    return fitting(game, _CONTENTS.validate_json(stored))


def _with(box: Box, additions: Mapping[str, Any]) -> Box:
    """Games with nothing added share one box."""
    added = {name: value for name, value in additions.items() if value}
    return box.but(**added) if added else box
