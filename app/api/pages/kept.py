"""The pages' requests about a room as a whole: a new evening in a kept one, and deleting one."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response

from app.api.pages import cookies
from app.api.pages.live import SeatCaller
from app.api.pages.room import lead_to, room_address, seat_address, seats_held
from app.engine.room import moves
from app.engine.room.state import HOST, SERVER
from app.rooms.transaction import Transaction

router = APIRouter(prefix="/r/{code}", include_in_schema=False)


@router.post("/evening")
async def new_evening(
    request: Request, code: str, mode: Annotated[Literal["table", "phone"], Form()] = "table"
) -> Response:
    """Back to an open lobby, with only those who are connected. With `phone`, the host takes their own place too."""
    caller = await cookies.seat_caller(request, code, HOST)
    room = (snapshot := await caller.latest()).room
    own = next((actor for actor in seats_held(request, snapshot) if actor != HOST and mode == "phone"), None)

    async def plan(transaction: Transaction, contested: bool) -> None:
        if transaction.room.status == "playing":
            await transaction.play(HOST, moves.EndGame())
        if transaction.room.status == "finished":
            await transaction.play(HOST, moves.Rematch())
        here = {own, *caller.rooms.hub.online(room.code)}
        absent = tuple(id for id in transaction.room.people_here() if id not in here)
        await transaction.play(HOST, moves.SendHome(players=absent))
        await transaction.play(HOST, moves.Lock(locked=False))
        if own in transaction.room.regulars and not transaction.room.regulars[own].removed:
            await transaction.play(own, moves.Back())
        if own and transaction.room.host != own and any(seat.id == own for seat in transaction.room.seated):
            await transaction.play(SERVER, moves.PassHost(player=own))

    await caller.rooms.change(room.code, plan)
    at_the_door = mode == "phone" and own is None
    address = (
        room_address(request, room.code) if at_the_door else seat_address(request, room.code, own or HOST)
    )
    return lead_to(request, address)


@router.post("/delete", status_code=204)
async def delete_room(caller: SeatCaller) -> None:
    await caller.rooms.delete(caller.code, caller.key)
