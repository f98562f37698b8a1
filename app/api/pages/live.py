"""How an open page stays up to date and sends its moves: over a socket, or where there is none, by long poll."""

import json
import zlib
from typing import Annotated, Literal, cast, get_args

from fastapi import APIRouter, Depends, Query, Request, Response, UploadFile, WebSocket

from app.api.addresses import lan_addresses, public_base
from app.api.assets import build
from app.api.models import NewPass
from app.api.pages.cookies import WATCHING, seat_visit
from app.api.pages.regions import Screen
from app.api.pages.templating import compressed, environment_for, qr
from app.api.rest_rooms import issue_pass
from app.api.sockets import answer, converse
from app.api.teller import News
from app.api.visit import Visit, count
from app.engine.room.state import HOST, Actor
from app.rooms import seating
from app.rooms.moment import Moment, now

POLL_SECONDS = 8
"""Short, because a poll that never ends is how a page without a socket notices a dead connection."""

ScreenKind = Literal["phone", "table"]
SeatVisit = Annotated[Visit, Depends(seat_visit)]

router = APIRouter(prefix="/r/{code}", include_in_schema=False)


def open_screen(visit: Visit, screen: ScreenKind) -> Screen:
    connection, settings = visit.connection, visit.rooms.settings
    may_choose = visit.actor == HOST and not settings.public_url
    constants = {
        "screen": screen,
        "join_url": f"{public_base(connection, settings)}/r/{visit.code}",
        "addresses": tuple(lan_addresses(settings)) if may_choose else (),
    }
    # The table screen is everybody's, so it is never shown a seat's view.
    viewer = visit.actor if screen == "phone" or visit.actor == HOST else None
    return Screen(environment_for(connection), visit.code, viewer, constants)


def frame(moment: Moment, regions: bytes, more: str = "") -> bytes:
    shared = moment.shared
    opening = f'{{"version":{shared.version},"step":"{shared.step}","now":{now()},{more}"regions":{{'
    return b"%b%b}}" % (opening.encode(), regions)


def stamp_of(moment: Moment, online: frozenset[Actor]) -> str:
    """Changes whenever a page's regions may have."""
    return f"{moment.room.version}-{zlib.crc32(' '.join(sorted(online)).encode())}"


async def page_socket(socket: WebSocket) -> None:
    """A page that was `loaded` at the present stamp is not sent its regions a second time."""
    query = socket.query_params
    screen, seat, loaded = query.get("screen"), query.get("seat", WATCHING), query.get("loaded")
    if screen not in get_args(ScreenKind):
        await socket.close(1008, "`screen` must be phone or table.")
        return

    async def greet() -> tuple[Visit, News]:
        visit = await seat_visit(socket, socket.path_params["code"], seat)
        page, hub = open_screen(visit, cast(ScreenKind, screen)), visit.rooms.hub
        version = 0

        def news(moment: Moment) -> bytes | None:
            nonlocal version
            online = hub.online(visit.code)
            regions = page.changes(moment, online)
            if not version and loaded == stamp_of(moment, online):
                regions = b""
            if not regions and moment.room.version == version:
                return None
            more = "" if version else f'"build":"{build()}",'
            version = moment.room.version
            return frame(moment, regions, more)

        return visit, news

    await converse(socket, greet)


@router.get("/regions")
async def poll_regions(request: Request, visit: SeatVisit, screen: ScreenKind, after: str = "") -> Response:
    hub = visit.rooms.hub

    def stamp(moment: Moment) -> str:
        return stamp_of(moment, hub.online(visit.code))

    moment = await visit.wait_for(lambda moment: stamp(moment) != after, POLL_SECONDS)
    regions = (
        b"" if stamp(moment) == after else open_screen(visit, screen).changes(moment, hub.online(visit.code))
    )
    more = f'"build":"{build()}","stamp":{json.dumps(stamp(moment))},'
    return compressed(request, frame(moment, regions, more), "application/json")


@router.post("/moves")
async def send_move(request: Request, visit: SeatVisit) -> Response:
    reply = await answer(visit, await request.body())
    return Response(reply, json.loads(reply).get("status", 200), media_type="application/json")


@router.post("/photos", status_code=204)
async def send_photo(
    visit: SeatVisit, file: UploadFile, step: Annotated[str | None, Query(max_length=64)] = None
) -> None:
    count(visit.connection, "upload")
    await visit.rooms.show_photo(visit.code, visit.key, file.read, step)


@router.post("/passes")
async def show_pass(visit: SeatVisit, body: NewPass) -> dict[str, str]:
    url = (await issue_pass(visit, body)).url
    return {"url": url, "qr": qr(url)}


@router.post("/host", status_code=204)
async def take_over(visit: SeatVisit) -> None:
    await seating.take_over_as_host(visit.rooms, visit.code, visit.key)
