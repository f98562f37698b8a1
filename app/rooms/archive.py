"""Finished games: their records and recaps, and the pictures that were uploaded for them.

A long game is much work to read, so the server only fetches its texts, and a helper process does the rest.
"""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import orjson
from pydantic import ValidationError

from app.engine.core.refusals import Illegal
from app.engine.core.result import GameResult
from app.engine.core.text import _
from app.engine.core.values import Frozen
from app.engine.room.decoding import decode_move
from app.engine.room.record import Entry, Record
from app.engine.room.state import Room
from app.rooms import offload
from app.rooms.errors import NotFound, Unavailable
from app.rooms.kits import unpack
from app.rooms.recaps import recap_of
from app.rooms.service import Rooms
from app.rooms.snapshot import Kit
from app.store import queries

T = TypeVar("T")
Log = Sequence[tuple[int, str, int, str]]


@dataclass(frozen=True)
class FinishedGame:
    opening: Room
    closing: Room
    kit: Kit
    keepsakes: Sequence[str]

    def record(self, log: Log) -> Record:
        closing = self.closing
        return Record(
            game=closing.game,
            number=closing.games,
            winners=self.result().winners,
            secret=self.kit.secret,
            opening=self.opening,
            moves=tuple(
                Entry(
                    version=version,
                    actor=actor,
                    at=at,
                    move=decode_move(closing.game, json.loads(move), logged=True),
                )
                for version, actor, at, move in log
            ),
            closing=closing,
            box=self.kit.box,
        ).published()

    def result(self) -> GameResult:
        return self.closing.rules.play.result(self.closing.state, self.kit.box)

    def recap(self) -> Frozen:
        return recap_of(self.closing, self.keepsakes, self.kit.box)


@dataclass(frozen=True)
class _StoredGame:
    opening: str
    closing: str
    edition: str
    additions: str
    secret: str
    versions: tuple[int, int]
    keepsakes: Sequence[str]

    def read(self) -> FinishedGame:
        try:
            opening, closing = Room.model_validate_json(self.opening), Room.model_validate_json(self.closing)
            box = unpack(closing.game, self.edition, self.additions)
        except ValidationError:
            raise _unreadable() from None
        return FinishedGame(opening, closing, Kit(box, self.secret), self.keepsakes)


async def record(rooms: Rooms, code: str, number: int | None) -> bytes:
    """As JSON. Without a number, of the room's latest game."""
    async with offload.turn("archive"):
        game = await _fetch(rooms, code, number)
        log = await rooms.store.read(queries.moves_between(code, *game.versions))
        return await offload.run(_record_json, game, log)


async def retell(
    rooms: Rooms, code: str, numbers: Iterable[int | None], tell: Callable[[Sequence[FinishedGame]], T]
) -> T:
    """What `tell` makes of these games. It runs in a helper process."""
    async with offload.turn("archive"):
        return await offload.run(_retell, [await _fetch(rooms, code, number) for number in numbers], tell)


def _record_json(game: _StoredGame, log: Log) -> bytes:
    return game.read().record(log).model_dump_json(by_alias=True).encode()


def _retell(games: Sequence[_StoredGame], tell: Callable[[Sequence[FinishedGame]], T]) -> T:
    return tell([game.read() for game in games])


async def _fetch(rooms: Rooms, code: str, number: int | None) -> _StoredGame:
    latest = (await rooms.read(code)).room.games
    number = latest if number is None else number
    game = await rooms.store.read(queries.game(code, number)) if 0 < number <= latest else None
    if game is None:
        raise NotFound("game_not_found", _("This room has not played such a game."))
    if game.closing is None:
        raise Illegal(
            "game_running", _("That game is still being played, and its secrets are kept until it ends.")
        )
    versions = _version(game.opening), _version(game.closing)
    edition = await rooms.store.read(queries.edition(game.edition)) or ""
    keepsakes = await rooms.store.read(queries.keepsakes_between(code, *versions))
    return _StoredGame(game.opening, game.closing, edition, game.additions, game.secret, versions, keepsakes)


def _version(room: str) -> int:
    try:
        return int(orjson.loads(room)["version"])
    except (ValueError, LookupError, TypeError):
        raise _unreadable() from None


def _unreadable() -> Unavailable:
    return Unavailable("game_unreadable", _("The saved record of that game is damaged."))


async def photo(rooms: Rooms, code: str, id: str) -> bytes:
    jpeg = (
        await rooms.store.read(queries.photo(code, id)) if re.fullmatch(r"[A-Za-z0-9_-]{1,32}", id) else None
    )
    if jpeg is None:
        raise NotFound("photo_not_found", _("There is no such photo."))
    return jpeg
