"""The recap of a room's evening, as a page and as a file to keep."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from app.api.pages.live import SeatVisit
from app.api.pages.one_file import self_contained
from app.api.pages.templating import compressed, environment_for, page
from app.api.visit import Visit, count
from app.rooms import archive

MAX_GAMES = 10
"""On one page. A link leads to the earlier ones."""

LastGame = Annotated[int | None, Query(ge=1)]

router = APIRouter(prefix="/r/{code}", include_in_schema=False)


@router.get("/recap")
async def recap_page(request: Request, visit: SeatVisit, game: LastGame = None) -> Response:
    return page(request, "recap/page.html", await _evening(visit, game))


@router.get("/recap/file")
async def recap_file(request: Request, visit: SeatVisit, game: LastGame = None) -> Response:
    count(request, "upload")
    html = environment_for(request).get_template("recap/file.html").render(await _evening(visit, game))
    whole = await self_contained(html, visit.rooms, visit.code)
    response = compressed(request, whole.encode(), "text/html")
    response.headers["Content-Disposition"] = f'attachment; filename="whatsit-{visit.code}.html"'
    return response


async def _evening(visit: Visit, last: int | None) -> dict[str, Any]:
    """The finished games up to this one, the latest first."""
    if last is None:
        room = (await visit.latest()).room
        last = max(1, room.games - (room.status == "playing"))
    evening = []
    for number in range(last, max(0, last - MAX_GAMES), -1):
        game = await archive.finished_game(visit.rooms, visit.code, number)
        seats = {seat.id: seat for seat in game.closing.seats}
        evening.append(
            {
                "game": game.closing.game,
                "number": number,
                "seats": seats,
                "result": game.result(),
                "recap": game.recap(),
                "box": game.kit.box,
            }
        )
    return {"code": visit.code, "evening": evening}
