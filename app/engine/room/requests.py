"""Asking to join a team, or for one's own place on a new phone. Nothing is given until someone says yes."""

from app.engine.core.refusals import Forbidden, Illegal
from app.engine.core.text import _
from app.engine.core.values import PlayerId
from app.engine.room import guests, keeping, moves, names, teams
from app.engine.room.people import Member, SeatRequest
from app.engine.room.state import Actor, Room

MOST = 20
"""That wait in one room."""
MINUTES = 5
MAX_KNOCKS = 500
"""In one game. Even a locked room takes requests, and a stranger must not use up its moves with them."""


def apply(room: Room, actor: Actor, move: moves.RequestMove, now: int) -> Room:
    room = still_waiting(room, now)
    until = now + MINUTES * 60_000
    match move:
        case moves.Knock(name=str(typed)):
            name = names.newcomer(room, typed)
            teams.check_room(room, room.seat(move.player))
            for id, earlier in room.known().items():
                if names.as_seen(earlier) == names.as_seen(name):
                    guests.check_loyalty(room, id, move.player)
            request = SeatRequest(id=room.next_id, kind="team", player=move.player, name=name, until=until)
            return _from_the_door(room, request)
        case moves.Knock():
            if move.player not in may_return(room):
                raise room.nobody(move.player)
            name = may_return(room)[move.player]
            request = SeatRequest(id=room.next_id, kind="return", player=move.player, name=name, until=until)
            return _from_the_door(room, request)
        case moves.AskToJoin():
            _check_move(room, actor, move.player)
            name = room.present()[actor]
            return _with(room, SeatRequest(id=actor, kind="team", player=move.player, name=name, until=until))
    waiting = room.request(move.request)
    if waiting is None:
        raise Illegal("no_such_request", _("That request has been answered, or has lapsed."))
    if not (decides if isinstance(move, moves.Accept) else may_decline)(room, actor, waiting):
        raise Forbidden("not_yours_to_answer", _("That request is for someone else to answer."))
    room = room.but(requests=tuple(other for other in room.requests if other is not waiting))
    return _grant(room, waiting) if isinstance(move, moves.Accept) else room


def may_return(room: Room) -> dict[PlayerId, str]:
    """Everyone whose place can be asked for."""
    return {id: regular.name for id, regular in room.regulars.items()} | room.people_here()


def decides(room: Room, actor: Actor, request: SeatRequest) -> bool:
    """A team's secrets are the team's to share, so the host has no say in who joins it."""
    if request.kind == "return":
        return room.may_move(actor, request.player)
    seat = room.seat_of(actor)
    return seat is not None and seat.id == request.player


def may_decline(room: Room, actor: Actor, request: SeatRequest) -> bool:
    """The old phone can turn away someone who only claims to be its owner."""
    concerned = (request.id, request.player) if request.kind == "return" else (request.id,)
    return room.is_host(actor) or actor in concerned or decides(room, actor, request)


def teams_open_to(room: Room, person: PlayerId) -> list[PlayerId]:
    """For someone who is in the room already."""
    seat = room.seat_of(person)
    holds_it = seat is not None and seat.id == person
    if guests.team_in_this_game(room, person) or (
        holds_it and (room.state is not None or room.host == person)
    ):
        return []
    coming = len(room.people_at(seat)) if seat and holds_it else 1
    open = teams.with_room_for(room, coming)
    return [id for id in open if id != seat.id] if seat else open


def _check_move(room: Room, person: PlayerId, team: PlayerId) -> None:
    if team in teams_open_to(room, person):
        return
    guests.check_loyalty(room, person, team)
    teams.check_room(room, room.seat(team))
    raise Illegal("cannot_join_team", _("You cannot join that team now."))


def _from_the_door(room: Room, request: SeatRequest) -> Room:
    if room.knocks >= MAX_KNOCKS:
        raise Illegal("too_many_requests", _("This game takes no more requests. Ask the host for a QR code."))
    return _with(room, request).but(joined=room.joined + 1, knocks=room.knocks + 1)


def _with(room: Room, request: SeatRequest) -> Room:
    others = tuple(other for other in room.requests if other.id != request.id)
    if len(others) >= MOST:
        message = _("%(most)s requests are waiting already. Ask the host to answer them first.")
        raise Illegal("too_many_requests", message, most=MOST)
    return room.but(requests=(*others, request))


def _grant(room: Room, request: SeatRequest) -> Room:
    if request.kind == "return":
        rivals = [
            other for other in room.requests if (other.kind, other.player) == ("return", request.player)
        ]
        room = room.but(requests=tuple(other for other in room.requests if other not in rivals))
        if request.player in room.regulars:
            return keeping.welcome_back(room, request.player)
        seat = room.seat_of(request.player)
        return room.telling("seat_moved", seat.id) if seat else room
    room, own = room.telling("team_joined", request.player), room.seat_of(request.id)
    if name := room.present().get(request.id):
        _check_move(room, request.id, request.player)
        if own and own.id == request.id:
            return teams.merged(room, own, room.seat(request.player))
        room = guests.taken_out(room, request.id)
    return teams.with_members(
        room, room.seat(request.player), [Member(id=request.id, name=name or request.name)]
    )


def still_waiting(room: Room, now: int) -> Room:
    """A request lapses with its time, with its point, or when its name has gone to another."""
    if not room.requests:
        return room
    present, seated = room.present(), {seat.id for seat in room.seated}

    def stands(request: SeatRequest) -> bool:
        if request.kind == "return":
            return request.player in present or request.player in room.regulars
        if request.id in present:
            return request.player in teams_open_to(room, request.id)
        is_new = request.id not in room.gone and room.find(request.id) is None
        return is_new and request.player in seated and not names.bearer(room, request.name)

    left = tuple(request for request in room.requests if now < request.until and stands(request))
    return room if len(left) == len(room.requests) else room.but(requests=left)
