"""The pages' requests about a room as a whole: a new evening in a kept one, and deleting one."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Request, Response

from app.api.pages import cookies
from app.api.pages.live import SeatCaller
from app.api.pages.room import lead_to, room_address, seat_address
from app.engine.room import moves, powers
from app.engine.room.roster import HOST, SERVER
from app.rooms.transaction import Transaction

router = APIRouter(prefix="/r/{code}", include_in_schema=False)


@router.post("/evening")
async def new_evening(
    request: Request, caller: cookies.AnyCaller, mode: Annotated[Literal["table", "phone"], Form()] = "table"
) -> Response:
    """Back to an open lobby, with only those who are connected. With `phone`, the host takes their own place too."""
    snapshot = await caller.latest()
    host, held = (
        powers.require(snapshot.room, caller.actor, "new_evening"),
        cookies.working(request, snapshot),
    )
    on_a_phone = mode == "phone" or HOST not in held
    own = next(
        (actor for actor in (host, *held) if powers.may(snapshot.room, actor, "back") and on_a_phone), None
    )

    async def edit(transaction: Transaction) -> None:
        if transaction.room.running:
            await transaction.play(host, moves.EndGame())
        if transaction.room.match:
            await transaction.play(host, moves.Rematch())
        here = {own, *caller.rooms.hub.online(caller.code)}
        absent = [
            id for id, person in transaction.room.roster.present.items() if id not in here and not person.bot
        ]
        await transaction.play(host, moves.SendHome(players=tuple(absent)))
        await transaction.play(host, moves.Lock(locked=False))
        if own and own not in transaction.room.roster.present:
            await transaction.play(own, moves.Back())
        if (
            own
            and transaction.room.roster.hosts.named != own
            and "owner" in powers.roles(transaction.room, host)
        ):
            await transaction.play(SERVER, moves.MakeOwner(player=own))

    await caller.rooms.change(caller.code, edit)
    at_the_door = on_a_phone and own is None
    return lead_to(
        request,
        room_address(request, caller.code)
        if at_the_door
        else seat_address(request, caller.code, own or HOST),
    )


@router.post("/gallery")
async def renew_gallery(request: Request, caller: cookies.AnyCaller) -> Response:
    await caller.move(moves.RenewGallery())
    return lead_to(request, f"{room_address(request, caller.code)}/recap")


@router.post("/delete", status_code=204)
async def delete_room(caller: SeatCaller) -> None:
    await caller.rooms.delete(caller.code, caller.key)
