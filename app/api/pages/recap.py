"""The recap of a room's games, evening by evening, as pages and as a file to keep."""

import gzip
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Annotated, Any

from babel.dates import format_date
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse, StreamingResponse

from app.api.http.caller import Caller, count
from app.api.pages.live import SeatCaller
from app.api.pages.one_file import Parts, self_contained, with_photos
from app.api.render.page import seats_by_id
from app.api.render.templating import environment, locale_of, pages_of, set_up_for
from app.engine.core.text import Language
from app.engine.room.state import Room
from app.rooms import archive
from app.rooms.archive import FinishedGame

MAX_GAMES = 10
"""On one page. A link leads to the earlier ones."""

LastGame = Annotated[int | None, Query(ge=1)]

router = APIRouter(prefix="/r/{code}", include_in_schema=False)


@router.get("/recap")
async def recap_page(request: Request, caller: SeatCaller, game: LastGame = None) -> Response:
    writer, packed = await _Writer.of(caller), "gzip" in request.headers.get("accept-encoding", "")
    numbers = await _numbers(caller, game)
    html = await archive.retell(
        caller.rooms, caller.code, numbers, writer.packed_page if packed else writer.page
    )
    return HTMLResponse(html, headers={"Content-Encoding": "gzip"} if packed else None)


@router.get("/recap/file")
async def recap_file(request: Request, caller: SeatCaller, game: LastGame = None) -> Response:
    count(request, "upload")
    parts = await archive.retell(
        caller.rooms, caller.code, await _numbers(caller, game), (await _Writer.of(caller)).file
    )
    return StreamingResponse(
        with_photos(parts, caller.rooms, caller.code),
        headers={"Content-Disposition": f'attachment; filename="whatsit-{caller.code}.html"'},
        media_type="text/html",
    )


async def _numbers(caller: Caller, last: int | None) -> range:
    """The finished games up to this one, the latest first."""
    if last is None:
        last = _latest((await caller.latest()).room)
    return range(last, max(0, last - MAX_GAMES), -1)


def _latest(room: Room) -> int:
    return max(1, room.games - (room.status == "playing"))


@dataclass(frozen=True)
class _Writer:
    """What a helper process needs to know of the request."""

    code: str
    name: str | None
    latest: int
    """The room's last finished game."""
    jinja: tuple[Language, str, float, tuple[Path, ...]]
    extras: Mapping[str, Callable[[Any, Any], Mapping[str, Any]]]

    @classmethod
    async def of(cls, caller: Caller) -> "_Writer":
        extras = {game: pages.recap for game, pages in pages_of(caller.connection).items()}
        room = (await caller.latest()).room
        return cls(
            caller.code,
            room.kept.name if room.kept else None,
            _latest(room),
            set_up_for(caller.connection),
            extras,
        )

    def page(self, games: Sequence[FinishedGame]) -> bytes:
        return self._render("recap/page.html", games).encode()

    def packed_page(self, games: Sequence[FinishedGame]) -> bytes:
        return gzip.compress(self.page(games), 5)

    def file(self, games: Sequence[FinishedGame]) -> Parts:
        return self_contained(self._render("recap/file.html", games))

    def _render(self, template: str, games: Sequence[FinishedGame]) -> str:
        return (
            environment(*self.jinja)
            .get_template(template)
            .render(
                code=self.code,
                name=self.name,
                evening=list(map(self._played, games)),
                later=min(games[0].closing.games + MAX_GAMES, self.latest),
            )
        )

    def _played(self, game: FinishedGame) -> dict[str, Any]:
        room, recap = game.closing, game.recap()
        story = {"recap": recap, "result": game.result(), "seats": seats_by_id(room.seats), "code": self.code}
        return {
            "game": room.game,
            "number": room.games,
            "day": format_date(_evening_of(room.played_at), "full", locale_of(self.jinja[0])),
            "story": {**story, **self.extras[room.game](recap, game.kit.box)},
        }


def _evening_of(milliseconds: int) -> date:
    """In the server's time zone. A game that ends in the small hours belongs to the evening before."""
    return (datetime.fromtimestamp(milliseconds / 1000).astimezone() - timedelta(hours=6)).date()
