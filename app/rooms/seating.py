"""Handing out seats: joining, moving to another phone, and stepping in for a host who has gone."""

from math import ceil

from app.engine.base import PlayerId, _
from app.engine.refusals import Forbidden, Illegal
from app.engine.room import moves, seats
from app.engine.room.state import HOST, SERVER
from app.rooms.draft import Draft
from app.rooms.keys import Key, invalid_pass, key_of, new_token
from app.rooms.moment import Moment, now
from app.rooms.service import Rooms


async def join(
    rooms: Rooms, code: str, name: str, join_id: str | None = None, *, as_host: bool = False
) -> tuple[PlayerId, str]:
    """The new seat's id and token. `as_host` gives it the host's powers, unless a player has them."""
    keyring = (await rooms.latest(code)).keyring
    token = keyring.token_for(join_id) if join_id else new_token()

    async def plan(draft: Draft, contested: bool) -> None:
        if _is_a_retry(draft, token):
            return
        await draft.play(SERVER, moves.Join(name=name))
        everyone = draft.room.seats
        draft.keyring = draft.keyring.only_for({HOST, *(seat.id for seat in everyone)}).giving(
            everyone[-1].id, token
        )
        if as_host and draft.room.host is None:
            await draft.play(SERVER, moves.PassHost(player=everyone[-1].id))

    moment, _draft = await rooms.change(code, plan)
    return moment.keyring.holders[key_of(token)], token


def issue_pass(moment: Moment, key: Key | None, player: PlayerId, *, shared: bool) -> str:
    """A one-time code for a seat."""
    if refusal := seats.may_not_hand_over(moment.room, moment.keyring.actor(key), player, shared=shared):
        raise refusal
    assert key is not None
    return moment.keyring.issue_pass(key, player, shared=shared, now=now())


async def claim(rooms: Rooms, code: str, seat_pass: str, join_id: str | None = None) -> tuple[PlayerId, str]:
    """The seat's id, and a token for it. With a `join_id`, a retry gives the same again."""
    keyring = (await rooms.latest(code)).keyring
    token = keyring.token_for(f"{join_id} {seat_pass}") if join_id else new_token()

    async def plan(draft: Draft, contested: bool) -> None:
        if _is_a_retry(draft, token):
            return
        issuer, player, shared = draft.keyring.check_pass(seat_pass, draft.now)
        if seats.may_not_hand_over(draft.room, issuer, player, shared=shared):
            raise invalid_pass()
        await draft.play(SERVER, moves.ChangeHands(player=player, shared=shared))
        draft.keyring = draft.keyring.giving(player, token, alone=not shared)

    moment, _draft = await rooms.change(code, plan)
    return moment.keyring.holders[key_of(token)], token


async def take_over_as_host(rooms: Rooms, code: str, key: Key | None) -> Moment:
    """Any player may, once no host has been heard from for a while."""
    patience = rooms.settings.host_patience

    async def plan(draft: Draft, contested: bool) -> None:
        actor = draft.keyring.actor(key)
        if not any(seat.id == actor for seat in draft.room.seated):
            raise Forbidden("not_a_player", _("Only a player can take over as the host."))
        hosts = {HOST, draft.room.host or HOST}
        if rooms.hub.online(code) & hosts:
            raise Illegal("host_present", _("The host is still connected. Ask them to pass on the role."))
        if (left := patience - rooms.hub.presence.seconds_since(code, hosts)) > 0:
            message = _("The host was here a moment ago. You can take over in %(seconds)s seconds.")
            raise Illegal("host_present", message, seconds=ceil(left))
        await draft.play(SERVER, moves.PassHost(player=actor))

    return (await rooms.change(code, plan))[0]


def _is_a_retry(draft: Draft, token: str) -> bool:
    """Whether this token has been given its seat already."""
    seat = draft.room.find(draft.keyring.holders.get(key_of(token)))
    if seat and seat.removed:
        raise Illegal(
            "seat_given_up", _("You have left that seat. Join afresh, or ask the host to let you back.")
        )
    return seat is not None
