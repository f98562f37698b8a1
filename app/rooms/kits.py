"""What each game is played with: an edition of its content, what the room adds to that, and a secret for chance."""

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
from app.engine.room.state import Room
from app.rooms.snapshot import Kit
from app.store import queries, schema
from app.store.queries import AnyRow
from app.store.store import Store
from app.store.writer import Conflict, Job


async def _nothing(*_arguments: object) -> dict[str, Any]:
    return {}


@dataclass(frozen=True, kw_only=True)
class Equipment:
    """What the room service asks of a game besides its rules."""

    load: Callable[[], Box] = Box
    """Today's content, with its aids."""
    checks: Mapping[str, Callable[[Store, Any], Awaitable[None]]] = field(default_factory=dict)
    """For an option that names something in the database, what refuses a value that is not there."""
    additions: Callable[[Store, Room, Chance], Awaitable[Mapping[str, Any]]] = _nothing
    """Fields of the box for this room's next game alone, as JSON."""


class Kits:
    new_secret = staticmethod(secrets.token_hex)
    """Of 256 bits."""

    def __init__(self, store: Store, equipment: Mapping[str, Equipment]) -> None:
        self._store = store
        self._equipment = equipment
        self._today = {game: each.load() for game, each in equipment.items()}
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

    def for_lobby(self, game: str) -> Kit:
        """Nothing in a lobby is left to chance."""
        return Kit(self._today[game], secret="")

    async def check(self, room: Room, changed: Collection[str] | None = None) -> None:
        """All of the options, or those that have been changed."""
        options = type(room.options).model_fields if changed is None else changed
        for option, check in self._equipment[room.game].checks.items():
            if option in options:
                await check(self._store, getattr(room.options, option))

    async def new(self, room: Room) -> tuple[Kit, Job]:
        """A kit for the room's next game, and the job that stores it."""
        await self.check(room)
        secret = self.new_secret()
        additions = await self._equipment[room.game].additions(self._store, room, Chance(secret, "additions"))
        return Kit(_with(self._today[room.game], additions), secret), queries.add(
            schema.games,
            room=room.code,
            number=room.games + 1,
            secret=secret,
            edition=self._editions[room.game],
            additions=json.dumps(additions),
            opening=room.model_dump_json(),
        )

    async def stored(self, game: str, row: AnyRow) -> Kit:
        if (game, row.edition) not in self._boxes:
            edition = await self._store.read(queries.edition(row.edition))
            self._boxes[game, row.edition] = unpack(game, edition or "").but(**self._today[game].aids())
        return Kit(_with(self._boxes[game, row.edition], _ADDITIONS.validate_json(row.additions)), row.secret)


_ADDITIONS = TypeAdapter(dict[str, Any])


def unpack(game: str, edition: str, additions: str = "{}") -> Box:
    """A stored box, which has no aids."""
    return _with(GAMES[game].types.box.model_validate_json(edition), _ADDITIONS.validate_json(additions))


def _with(box: Box, additions: Mapping[str, Any]) -> Box:
    """Games with nothing added share one box. Release 1.0.0 added cards even to a game that has none."""
    added = {name: value for name, value in additions.items() if value and name in type(box).model_fields}
    return box.but(**added) if added else box
