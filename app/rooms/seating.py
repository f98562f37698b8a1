"""Handing out seats: joining, moving to another phone, and stepping in for a host who has gone."""

from app.engine.base import PlayerId, _
from app.engine.refusals import Forbidden, Illegal
from app.engine.room import moves
from app.engine.room.state import HOST, SERVER
from app.rooms.draft import Draft
from app.rooms.keys import Key, key_of, new_token
from app.rooms.moment import Moment, now
from app.rooms.service import Rooms


async def join(
    rooms: Rooms, code: str, name: str, join_id: str | None = None, *, as_host: bool = False
) -> tuple[PlayerId, str]:
    """The new seat's id and token. `as_host` gives it the host's powers, unless a player has them."""
    keyring = (await rooms.latest(code)).keyring
    token = keyring.token_for(join_id) if join_id else new_token()

    async def plan(draft: Draft, contested: bool) -> None:
        if key_of(token) in draft.keyring.holders:
            return
        await draft.play(SERVER, moves.Join(name=name))
        seats = draft.room.seats
        draft.keyring = draft.keyring.only_for({HOST, *(seat.id for seat in seats)}).giving(
            seats[-1].id, token
        )
        if as_host and draft.room.host is None:
            await draft.play(SERVER, moves.PassHost(player=seats[-1].id))

    moment, _draft = await rooms.change(code, plan)
    return moment.keyring.holders[key_of(token)], token


def issue_pass(moment: Moment, key: Key | None, player: PlayerId, *, shared: bool) -> str:
    """A one-time code for a seat. Its holder may share it or move it; the host may only move it, which shows."""
    room, actor = moment.room, moment.keyring.actor(key)
    if actor != player and shared:
        raise Forbidden("not_your_seat", _("Only whoever holds a seat can share it."))
    if actor != player and not room.is_host(actor):
        raise Forbidden("not_the_host", _("Only the host can do that."))
    if not room.seat(player).person:
        raise Illegal("not_a_person", _("That seat belongs to a bot."))
    return moment.keyring.issue_pass(player, shared=shared, now=now())


async def claim(rooms: Rooms, code: str, seat_pass: str) -> tuple[PlayerId, str]:
    token = new_token()

    async def plan(draft: Draft, contested: bool) -> None:
        player, shared = draft.keyring.check_pass(seat_pass, draft.now)
        await draft.play(SERVER, moves.ChangeHands(player=player, shared=shared))
        draft.keyring = draft.keyring.giving(player, token, alone=not shared)

    moment, _draft = await rooms.change(code, plan)
    return moment.keyring.holders[key_of(token)], token


async def take_over_as_host(rooms: Rooms, code: str, key: Key | None) -> Moment:
    """Any player may, once no host is connected and the room has stood still for a while."""
    patience = rooms.settings.host_patience

    async def plan(draft: Draft, contested: bool) -> None:
        actor = draft.keyring.actor(key)
        if not any(seat.id == actor for seat in draft.room.seated):
            raise Forbidden("not_a_player", _("Only a player can take over as the host."))
        if rooms.hub.online(code) & {HOST, draft.room.host}:
            raise Illegal("host_present", _("The host is still connected. Ask them to pass on the role."))
        if draft.now - draft.base.changed_at < 1000 * patience:
            message = _("You can take over once nothing has happened for %(seconds)s seconds.")
            raise Illegal("host_present", message, seconds=round(patience))
        await draft.play(SERVER, moves.PassHost(player=actor))

    return (await rooms.change(code, plan))[0]
