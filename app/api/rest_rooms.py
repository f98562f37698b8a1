"""The REST routes about rooms."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import APIRouter, Body, Query, Request, Response, UploadFile

from app.api.addresses import public_base
from app.api.models import (
    Claim,
    GameRecap,
    NewPass,
    NewPlayer,
    NewRoom,
    Pass,
    Presence,
    RoomCreated,
    RoomDocument,
    SeatTaken,
)
from app.api.problems import documented
from app.api.visit import LONG_POLL_SECONDS, BearerVisit, Visit, admit_creator, count, rooms_of
from app.engine.room.moves import SentMove
from app.engine.room.record import Record
from app.rooms import archive, seating
from app.rooms.moment import Moment

router = APIRouter(
    prefix="/rooms", tags=["rooms"], responses=documented(401, 403, 404, 409, 413, 422, 429, 503)
)

GameNumber = Annotated[
    int | None, Query(ge=1, description="Which of the room's games. Without it, the latest.")
]


def document(moment: Moment, visit: Visit) -> Response:
    return Response(moment.document(visit.actor), media_type="application/json")


@router.post("", status_code=201)
async def create_room(request: Request, body: NewRoom) -> RoomCreated:
    """Open a room. Its host token gives control of the room, but no seat and no sight of any secret."""
    admit_creator(request, body.password)
    rooms = rooms_of(request)
    code, token = await rooms.create(body.game, body.options)
    url = f"{public_base(request, rooms.settings)}/r/{code}"
    return RoomCreated(code=code, host_token=token, join_url=url, table_url=f"{url}/table")


@router.post("/{code}/players", status_code=201)
async def join_room(visit: BearerVisit, body: NewPlayer) -> SeatTaken:
    """Take a seat. Whoever joins during a game watches, and plays from the next round."""
    count(visit.connection, "join")
    id, token = await seating.join(visit.rooms, visit.code, body.name, body.join_id)
    return SeatTaken(id=id, token=token)


@router.get("/{code}", response_model=RoomDocument)
async def read_room(
    visit: BearerVisit,
    after: Annotated[int | None, Query(ge=0, description="Wait for a version newer than this one.")] = None,
    wait: Annotated[
        float,
        Query(ge=0, le=LONG_POLL_SECONDS, description="Seconds, after which the room comes as it stands."),
    ] = LONG_POLL_SECONDS,
) -> Response:
    """The room as your token may see it. With no token you are a spectator."""
    if after is None:
        return document(await visit.latest(), visit)
    return document(await visit.wait_for(lambda moment: moment.room.version > after, wait), visit)


@router.post("/{code}/moves", response_model=RoomDocument)
async def make_move(visit: BearerVisit, move: Annotated[SentMove, Body()]) -> Response:
    """Make a move. The reply comes once it is on disk; a refused move changes nothing."""
    moment, _fall = await visit.move(move)
    return document(moment, visit)


@router.get("/{code}/presence")
async def read_presence(visit: BearerVisit) -> Presence:
    """Who is connected. It is not part of the room document, because it changes without a move."""
    return Presence(connected=sorted(visit.rooms.hub.online(visit.code)))


@router.post("/{code}/passes", status_code=201)
async def issue_pass(visit: BearerVisit, body: NewPass) -> Pass:
    """A one-time pass to a seat. The host can move any seat to a new phone, and a player can share their own."""
    seat_pass = seating.issue_pass(await visit.latest(), visit.key, body.player, shared=body.shared)
    base = public_base(visit.connection, visit.rooms.settings)
    return Pass(seat_pass=seat_pass, url=f"{base}/r/{visit.code}#pass={seat_pass}")


@router.post("/{code}/claims", status_code=201)
async def claim_seat(visit: BearerVisit, body: Claim) -> SeatTaken:
    """Use a pass. Unless it was a shared one, the seat's earlier tokens stop working. The table is told."""
    count(visit.connection, "join")
    id, token = await seating.claim(visit.rooms, visit.code, body.seat_pass, body.join_id)
    return SeatTaken(id=id, token=token)


@router.post("/{code}/host", response_model=RoomDocument)
async def take_over_as_host(visit: BearerVisit) -> Response:
    """As a player, take the host's powers, once no host has been connected, or made a request, for a while."""
    return document(await seating.take_over_as_host(visit.rooms, visit.code, visit.key), visit)


@router.post("/{code}/photos", response_model=RoomDocument)
async def show_photo(
    visit: BearerVisit, file: UploadFile, step: Annotated[str | None, Query(max_length=64)] = None
) -> Response:
    """As the sender, show a photo of the real scene: JPEG, PNG, WebP, HEIC or AVIF, at most 20 MB."""
    count(visit.connection, "upload")
    return document(await visit.rooms.show_photo(visit.code, visit.key, file.read, step), visit)


@router.get(
    "/{code}/photos/{photo}", response_class=Response, responses={200: {"content": {"image/jpeg": {}}}}
)
async def read_photo(visit: BearerVisit, photo: str) -> Response:
    """A photo of a scene, upright and without its metadata."""
    jpeg = await archive.photo(visit.rooms, visit.code, photo)
    return Response(
        jpeg, media_type="image/jpeg", headers={"Cache-Control": "private, max-age=86400, immutable"}
    )


@router.get("/{code}/record", response_model=Record)
async def read_record(visit: BearerVisit, game: GameNumber = None) -> Response:
    """A finished game, move by move, secrets included. `whatsit replay` reads it."""
    return Response(await archive.record(visit.rooms, visit.code, game), media_type="application/json")


@router.get("/{code}/recap", response_model=GameRecap)
async def read_recap(visit: BearerVisit, game: GameNumber = None) -> Response:
    """The story of a finished game: its scenes or searches, and its awards."""
    recap = await archive.retell(visit.rooms, visit.code, [game], _recap_json)
    return Response(recap, media_type="application/json")


def _recap_json(games: Sequence[archive.FinishedGame]) -> bytes:
    [game] = games
    room = game.closing
    recap = GameRecap(
        game=room.game, number=room.games, players=room.seats, result=game.result(), recap=game.recap()
    )
    return recap.model_dump_json(by_alias=True).encode()
