"""The REST routes about the audience and teams."""

import json

from fastapi import APIRouter

from app.api.http.caller import BearerCaller, count
from app.api.rest.models import NewPick, NewPlayer, NewRequest, Onlooker, SeatTaken, TeamPick
from app.api.rest.rooms import ROOM_PROBLEMS
from app.engine.core.refusals import Forbidden, Illegal, Malformed
from app.engine.core.text import _
from app.engine.room.moves import Knock
from app.rooms import seating
from app.rooms.fanout.picks import Pick

MAX_PICK = 1000
"""Characters of JSON."""

router = APIRouter(prefix="/rooms", tags=["rooms"], responses=ROOM_PROBLEMS)


@router.post("/{code}/audience", status_code=201)
async def join_audience(caller: BearerCaller, body: NewPlayer) -> SeatTaken:
    """Join the audience, which sees what a spectator sees, reacts, and bets for points of its own."""
    count(caller.connection, "join")
    id, token = await seating.join_audience(caller.rooms, caller.code, body.name, body.join_id)
    return SeatTaken(id=id, token=token)


@router.get("/{code}/audience")
async def read_audience(caller: BearerCaller) -> list[Onlooker]:
    """Everyone in the audience, in the order of their coming. The room document has only the leaders."""
    crowd = (await caller.latest()).room.audience
    return [Onlooker(id=id, name=name, score=crowd.points.get(id, 0)) for id, name in crowd.names.items()]


@router.post("/{code}/requests", status_code=201)
async def ask_for_a_place(caller: BearerCaller, body: NewRequest) -> SeatTaken:
    """Ask to join a player's team, or for your own place on a new phone.

    The token is a spectator's until the team, or the host, sends `accept`. If they decline, it stops working.
    """
    count(caller.connection, "join")
    move, known_as = Knock(player=body.player, name=body.name), [caller.actor] if caller.actor else []
    id, token = await seating.knock(caller.rooms, caller.code, move, body.join_id, known_as)
    return SeatTaken(id=id, token=token)


@router.post("/{code}/picks", status_code=204)
async def show_pick(caller: BearerCaller, body: NewPick) -> None:
    """Show your team-mates, for 30 seconds, the move that you have in mind. It is no move: nothing is stored."""
    caller.count_move()
    room = (await caller.latest()).room
    seat, move = room.seat_of(caller.actor), "" if body.move is None else json.dumps(body.move)
    if seat is None or caller.actor is None:
        raise Forbidden("not_a_player", _("Only someone who has a seat has a team."))
    if body.step not in (None, room.step):
        raise Illegal("stale_step", _("Too late: the game has moved on."))
    if len(move) > MAX_PICK:
        raise Malformed("pick_too_long", _("A pick can have at most %(most)s characters."), most=MAX_PICK)
    pick = Pick(caller.actor, room.step, move)
    caller.rooms.hub.picks.send(caller.code, seat.id, pick, room.company(caller.actor))


@router.get("/{code}/picks")
async def read_picks(caller: BearerCaller) -> list[TeamPick]:
    """What your team-mates have in mind in this step. Anyone else gets an empty list."""
    picks = caller.live(await caller.latest()).picks
    return [TeamPick(id=pick.person, move=json.loads(pick.move)) for pick in picks]
