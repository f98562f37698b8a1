"""Finished games: their records and recaps, and the photos of their scenes."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from app.engine.base import Frozen, _
from app.engine.refusals import Illegal
from app.engine.result import GameResult
from app.engine.room.record import Entry, Record
from app.engine.room.state import Room
from app.rooms.errors import NotFound, Unavailable
from app.rooms.moment import Kit
from app.rooms.service import Rooms
from app.store import queries
from app.store.queries import AnyRow


@dataclass(frozen=True)
class FinishedGame:
    opening: Room
    closing: Room
    kit: Kit
    log: Sequence[AnyRow]

    def record(self) -> Record:
        closing = self.closing
        return Record(
            game=closing.game,
            number=closing.games,
            winners=closing.rules.outcome(closing.state) or (),
            secret=self.kit.secret,
            opening=self.opening,
            moves=tuple(
                Entry(version=row.version, actor=row.actor, at=row.at, move=json.loads(row.move))
                for row in self.log
            ),
            closing=closing,
            box=self.kit.box,
        ).published()

    def result(self) -> GameResult:
        return self.closing.rules.result(self.closing.state, self.kit.box)

    def recap(self) -> Frozen:
        keepsakes = [json.loads(row.keepsake) for row in self.log if row.keepsake]
        return self.closing.rules.recap(self.closing.state, keepsakes, self.kit.box)


async def finished_game(rooms: Rooms, code: str, number: int | None = None) -> FinishedGame:
    """The room's latest game, or the one with this number."""
    latest = (await rooms.read(code)).room.games
    number = latest if number is None else number
    game = await rooms.store.read(queries.game(code, number)) if 0 < number <= latest else None
    if game is None:
        raise NotFound("game_not_found", _("This room has not played such a game."))
    if game.closing is None:
        raise Illegal(
            "game_running", _("That game is still being played, and its secrets are kept until it ends.")
        )
    try:
        opening, closing = Room.model_validate_json(game.opening), Room.model_validate_json(game.closing)
        kit = await rooms.shelf.stored_kit(game)
    except ValidationError:
        raise Unavailable("game_unreadable", _("The saved record of that game is damaged.")) from None
    log = await rooms.store.read(queries.moves_between(code, opening.version, closing.version))
    return FinishedGame(opening, closing, kit, log)


async def photo(rooms: Rooms, code: str, id: str) -> bytes:
    jpeg = (
        await rooms.store.read(queries.photo(code, id)) if re.fullmatch(r"[A-Za-z0-9_-]{1,32}", id) else None
    )
    if jpeg is None:
        raise NotFound("photo_not_found", _("There is no such photo."))
    return jpeg
