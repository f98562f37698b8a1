"""Handing out seats: joining, moving to another phone, and stepping in for a host who has gone."""

from collections.abc import Awaitable, Callable, Collection
from math import ceil

from app.engine.core.refusals import Forbidden, Illegal
from app.engine.core.text import _
from app.engine.core.values import PlayerId
from app.engine.room import guests, moves, seats
from app.engine.room.state import HOST, SERVER, Actor
from app.rooms.service import Rooms
from app.rooms.snapshot import Snapshot
from app.rooms.tokens import Key, invalid_pass, key_of, new_token
from app.rooms.transaction import Transaction


async def join(
    rooms: Rooms, code: str, name: str, join_id: str | None = None, *, as_host: bool = False
) -> tuple[PlayerId, str]:
    """The new seat's id and token. `as_host` gives it the host's powers, unless a player has them."""

    async def come_in(transaction: Transaction, id: PlayerId) -> None:
        await transaction.play(SERVER, moves.Join(name=name))
        if as_host and transaction.room.host is None:
            await transaction.play(SERVER, moves.PassHost(player=id))

    return await _admit(rooms, code, join_id, come_in)


async def join_audience(
    rooms: Rooms, code: str, name: str, join_id: str | None = None
) -> tuple[PlayerId, str]:
    return await _admit(
        rooms, code, join_id, lambda transaction, id: transaction.play(SERVER, moves.JoinAudience(name=name))
    )


async def knock(
    rooms: Rooms, code: str, move: moves.Knock, join_id: str | None, known_as: Collection[Actor]
) -> tuple[PlayerId, str]:
    """The token opens nothing until the request is accepted. `known_as` is who else the asker has been here."""

    async def ask(transaction: Transaction, id: PlayerId) -> None:
        if move.name is not None:
            for person in known_as:
                guests.check_loyalty(transaction.room, person, move.player)
        await transaction.play(SERVER, move)

    return await _admit(rooms, code, join_id and f"{join_id} {move.player}", ask)


async def _admit(
    rooms: Rooms, code: str, join_id: str | None, come_in: Callable[[Transaction, PlayerId], Awaitable[None]]
) -> tuple[PlayerId, str]:
    """Gives a newcomer the next id, and a token for it."""
    keyring = (await rooms.latest(code)).keyring
    token = keyring.token_for(join_id) if join_id else new_token()

    async def plan(transaction: Transaction, contested: bool) -> None:
        if not _is_a_retry(transaction, token):
            id = transaction.room.next_id
            await come_in(transaction, id)
            transaction.keyring = transaction.keyring.giving(id, token)

    snapshot, _transaction = await rooms.change(code, plan)
    return snapshot.keyring.holders[key_of(token)], token


def issue_pass(snapshot: Snapshot, key: Key | None, player: PlayerId, *, shared: bool, now: int) -> str:
    """A one-time code for a seat."""
    if refusal := seats.may_not_hand_over(snapshot.room, snapshot.keyring.actor(key), player, shared=shared):
        raise refusal
    assert key is not None
    return snapshot.keyring.issue_pass(key, player, shared=shared, now=now)


async def claim(rooms: Rooms, code: str, seat_pass: str, join_id: str | None = None) -> tuple[PlayerId, str]:
    """The seat's id, and a token for it. With a `join_id`, a retry gives the same again."""
    keyring = (await rooms.latest(code)).keyring
    token = keyring.token_for(f"{join_id} {seat_pass}") if join_id else new_token()

    async def plan(transaction: Transaction, contested: bool) -> None:
        if _is_a_retry(transaction, token):
            return
        issuer, player, shared = transaction.keyring.check_pass(seat_pass, transaction.now)
        if player == HOST:
            await transaction.play(SERVER, moves.PassHost(player=None))
        elif seats.may_not_hand_over(transaction.room, issuer, player, shared=shared):
            raise invalid_pass()
        else:
            await transaction.play(SERVER, moves.ChangeHands(player=player, shared=shared))
        transaction.keyring = transaction.keyring.giving(player, token, alone=not shared)

    snapshot, _transaction = await rooms.change(code, plan)
    return snapshot.keyring.holders[key_of(token)], token


async def take_over_as_host(rooms: Rooms, code: str, key: Key | None) -> Snapshot:
    """Any player may, once no host has been heard from for a while."""
    patience = rooms.settings.host_patience

    async def plan(transaction: Transaction, contested: bool) -> None:
        actor = transaction.keyring.actor(key)
        if not any(seat.id == actor for seat in transaction.room.seated) or actor in transaction.room.gone:
            raise Forbidden("not_a_player", _("Only a player can take over as the host."))
        hosts = {HOST, transaction.room.host or HOST}
        if rooms.hub.online(code) & hosts:
            raise Illegal("host_present", _("The host is still connected. Ask them to pass on the role."))
        if (left := patience - rooms.hub.presence.seconds_since(code, hosts)) > 0:
            message = _("The host was here a moment ago. You can take over in %(seconds)s seconds.")
            raise Illegal("host_present", message, seconds=ceil(left))
        await transaction.play(SERVER, moves.PassHost(player=actor))

    return (await rooms.change(code, plan))[0]


def _is_a_retry(transaction: Transaction, token: str) -> bool:
    """Whether this token has been given its place already."""
    room, person = transaction.room, transaction.keyring.holders.get(key_of(token))
    if person and person not in room.present() and room.request(person) is None:
        raise Illegal(
            "seat_given_up", _("You have left that seat. Join afresh, or ask the host to let you back.")
        )
    return person is not None
