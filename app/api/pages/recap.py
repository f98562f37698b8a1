"""The recap of a room's evening, as a page and as a file to keep."""

import gzip
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse, StreamingResponse

from app.api.languages import language_of
from app.api.pages.live import SeatVisit
from app.api.pages.one_file import Parts, self_contained, with_photos
from app.api.pages.templating import environment
from app.api.visit import Visit, count
from app.engine.base import Language
from app.rooms import archive
from app.rooms.archive import FinishedGame

MAX_GAMES = 10
"""On one page. A link leads to the earlier ones."""

LastGame = Annotated[int | None, Query(ge=1)]

router = APIRouter(prefix="/r/{code}", include_in_schema=False)


@router.get("/recap")
async def recap_page(request: Request, visit: SeatVisit, game: LastGame = None) -> Response:
    writer, packed = _Writer.of(visit), "gzip" in request.headers.get("accept-encoding", "")
    numbers = await _numbers(visit, game)
    html = await archive.retell(
        visit.rooms, visit.code, numbers, writer.packed_page if packed else writer.page
    )
    return HTMLResponse(html, headers={"Content-Encoding": "gzip"} if packed else None)


@router.get("/recap/file")
async def recap_file(request: Request, visit: SeatVisit, game: LastGame = None) -> Response:
    count(request, "upload")
    parts = await archive.retell(visit.rooms, visit.code, await _numbers(visit, game), _Writer.of(visit).file)
    return StreamingResponse(
        with_photos(parts, visit.rooms, visit.code),
        headers={"Content-Disposition": f'attachment; filename="whatsit-{visit.code}.html"'},
        media_type="text/html",
    )


async def _numbers(visit: Visit, last: int | None) -> range:
    """The finished games up to this one, the latest first."""
    if last is None:
        room = (await visit.latest()).room
        last = max(1, room.games - (room.status == "playing"))
    return range(last, max(0, last - MAX_GAMES), -1)


@dataclass(frozen=True)
class _Writer:
    """What a helper process needs to know of the request."""

    code: str
    language: Language
    root: str
    pace: float

    @classmethod
    def of(cls, visit: Visit) -> "_Writer":
        settings = visit.rooms.settings
        return cls(visit.code, language_of(visit.connection), settings.root_path, settings.pace)

    def page(self, games: Sequence[FinishedGame]) -> bytes:
        return self._render("recap/page.html", games).encode()

    def packed_page(self, games: Sequence[FinishedGame]) -> bytes:
        return gzip.compress(self.page(games), 5)

    def file(self, games: Sequence[FinishedGame]) -> Parts:
        return self_contained(self._render("recap/file.html", games))

    def _render(self, template: str, games: Sequence[FinishedGame]) -> str:
        jinja = environment(self.language, self.root, self.pace)
        return jinja.get_template(template).render(code=self.code, evening=_evening(games))


def _evening(games: Sequence[FinishedGame]) -> list[dict[str, Any]]:
    return [
        {
            "game": game.closing.game,
            "number": game.closing.games,
            "seats": {seat.id: seat for seat in game.closing.seats},
            "result": game.result(),
            "recap": game.recap(),
            "box": game.kit.box,
        }
        for game in games
    ]
