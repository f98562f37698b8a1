"""The one function that changes a room."""

from typing import Any

from app.engine.core.box import Box
from app.engine.core.game import Context, Errand
from app.engine.core.moves import Move
from app.engine.core.refusals import Forbidden, Illegal
from app.engine.core.text import _
from app.engine.registry import COMPONENTS
from app.engine.room import audience, guests, keeping, lobby, moves, requests, seats, timer
from app.engine.room.state import HOST, SERVER, Actor, NoticeKind, Room

MAX_MOVES = 60_000
"""In one game, or one stay in the lobby."""


def apply(room: Room, actor: Actor | None, move: Move, context: Context[Any]) -> Room:
    """The room after a move, or a `Refusal`. An actor of None is a spectator."""
    actor = _authorised(room, actor, move)
    if _is_stale(room, move):
        raise Illegal("stale_step", _("Too late: the game has moved on."))
    if room.moves >= MAX_MOVES and not isinstance(move, moves.EndGame | moves.Rematch | moves.Start):
        raise Illegal("too_many_moves", _("This game has reached its limit of moves. The host can end it."))
    after = audience.following_the_game(_dispatch(room, actor, move, context))
    if after.status == "playing":
        after = audience.following_the_game(_carry_on(room, after, context))
    after = requests.still_waiting(after, context.now)
    if after.status == "finished" and room.status != "finished":
        after = keeping.with_win(after, after.rules.play.result(after.state, context.box))
        after = after.but(ended_at=context.now, demonstration=None)
    return after.but(
        version=room.version + 1, moves=after.moves + 1, timer=timer.after_a_move(after, context.now)
    )


def interpret(room: Room, actor: Actor | None, move: Move, box: Box) -> Move:
    """The move to apply and to log, for one that was sent. What `apply` is going to refuse is left to it."""
    if (
        actor in room.audience.names
        and (questions := room.rules.questions)
        and isinstance(move, questions.bet)
    ):
        return moves.AudienceBet(number=move.number, move_id=move.move_id, step=move.step)
    if (
        type(move) not in room.rules.types.moves
        or room.status != "playing"
        or room.halted
        or _is_stale(room, move)
    ):
        return move
    assert room.state is not None
    seat = room.seat_of(actor)
    if seat is None or seat.id not in room.state.seating.present():
        return move
    return room.rules.play.interpret(room.state, seat.id, move, box)


def reflex(room: Room, box: Box) -> Move | Errand | None:
    """What the server does before anyone sees this room. In a pause, the game's part of that waits too."""
    if move := seats.returning_host(room):
        return move
    return room.rules.play.reflex(room.state, box) if room.status == "playing" and not room.halted else None


def is_quiet(room: Room, move: Move) -> bool:
    """Only the mover will see anything of this move. But all see a demonstration end."""
    return move.quiet or (type(move) in room.rules.types.quiet and room.demonstration is None)


def _is_stale(room: Room, move: Move) -> bool:
    return move.step is not None and move.step != room.step


def _authorised(room: Room, actor: Actor | None, move: Move) -> Actor:
    if actor is None:
        raise Forbidden("spectator", _("You are watching. Take a seat to play."))
    if actor == SERVER:
        return actor
    if actor == HOST and move.by == "player":
        raise Forbidden("not_a_player", _("That is a player's move, and the host token holds no seat."))
    if actor != HOST and room.seat_of(actor) is None:
        _check_without_a_seat(room, actor, move)
    if move.by == "server" or (move.by == "host" and not room.is_host(actor)):
        raise Forbidden("not_the_host", _("Only the host can do that."))
    return actor


def _check_without_a_seat(room: Room, actor: Actor, move: Move) -> None:
    if actor in room.audience.names:
        if not isinstance(move, moves.AudienceBet | moves.AskToJoin | moves.Decline | moves.Leave):
            raise Forbidden("audience", _("That is a player's move, and you are in the audience."))
    elif actor in room.regulars:
        if not isinstance(move, moves.Back) or not keeping.may_come_back(room, actor):
            raise Forbidden(
                "not_here", _("You have no place tonight yet. Say that you are back, or ask the host.")
            )
    elif room.request(actor) is None:
        raise Forbidden("removed", _("You no longer have a seat in this room. The host can let you back."))
    elif not isinstance(move, moves.Decline):
        raise Forbidden("not_accepted", _("Your request has not been answered yet."))


def _dispatch(room: Room, actor: Actor, move: Move, context: Context[Any]) -> Room:
    if type(move) in room.rules.types.moves:
        return _play(room, actor, move, context)
    if isinstance(move, moves.LobbyMove):
        return lobby.apply(room, actor, move, context)
    if actor in room.regulars:
        return keeping.welcome_back(room, actor)
    if isinstance(move, moves.SeatMove):
        return guests.apply(room, actor, move)
    if isinstance(move, moves.RequestMove):
        return requests.apply(room, actor, move, context.now)
    match move:
        case moves.JoinAudience():
            return audience.join(room, move.name)
        case moves.AudienceBet():
            _require_play(room)
            return audience.bet(room, actor, move.number)
        case moves.GiveSeat():
            return guests.give_seat(room, move.player)
        case moves.LeaveTeam():
            return guests.leave_team(room, actor)
        case moves.Join():
            return seats.join(room, move.name)
        case moves.ChangeHands():
            return room.telling("seat_shared" if move.shared else "seat_moved", room.seat(move.player).id)
        case moves.Keep():
            return keeping.keep(room, actor, move.name)
        case moves.Rematch():
            return lobby.rematch(room, move.game)
        case moves.Skip() | moves.TimeOut():
            _require_play(room)
            if not timer.is_the_games(room):
                kind: NoticeKind = "skipped" if isinstance(move, moves.Skip) else "timed_out"
                room = room.telling(kind, *room.rules.play.waiting_for(room.state))
            return room.but(
                state=room.rules.play.skip(room.state, context),
                played_at=context.now,
                timer=None,
                demonstration=None,
            )
        case moves.ExtendTimer() if room.timer:
            return room.but(timer=timer.extended(room, room.timer, context.now))
        case moves.ResetClock():
            return room.but(played_at=min(room.played_at, context.now), demonstration=None)
        case moves.SkipDemonstration():
            _require_game(room)
            return room.but(demonstration=None, played_at=context.now) if room.demonstration else room
        case moves.AllowReactions():
            return room.but(reactions=move.allowed)
        case moves.Pause() | moves.Resume():
            _require_game(room)
            if room.paused:
                room = room.but(
                    state=room.rules.play.resume(room.state, max(0, context.now - room.played_at))
                )
            return room.but(paused=isinstance(move, moves.Pause), played_at=context.now)
        case moves.EndGame():
            _require_game(room)
            return room.but(state=room.rules.play.end(room.state, context.box), paused=False)
    for component in COMPONENTS.values():
        if type(move) in component.moves:
            return lobby.apply_to_component(room, actor, move, component)
    raise lobby.wrong_game()


def _play(room: Room, actor: Actor, move: Move, context: Context[Any]) -> Room:
    _require_play(room)
    seat, host = room.seat_of(actor), room.is_host(actor)
    if seat and seat.away and not (host and move.by != "player"):
        raise Illegal("away", _("You are marked as away. Say that you are back, and play on."))
    if room.timer:
        context = context._replace(elapsed=timer.elapsed(room, context.now))
    state = room.rules.play.apply(room.state, seat.id if seat else None, host, move, context)
    return room.but(state=state, played_at=context.now, demonstration=None)


def _require_game(room: Room) -> None:
    if room.state is None:
        raise Illegal("not_started", _("The game has not started yet."))
    if room.status == "finished":
        raise Illegal("game_over", _("The game is over."))


def _require_play(room: Room) -> None:
    _require_game(room)
    if halted := room.halted:
        if halted != "too_few":
            raise Illegal("paused", _("The game is paused."))
        raise Illegal("paused", _("The game is paused until more players are back."))


def _carry_on(before: Room, room: Room, context: Context[Any]) -> Room:
    """Tell the game who is at the table, and let it go past whoever is not."""
    state = room.state
    if state is not None and room.seats is not before.seats:
        room = room.but(state=state.but(seating=room.seating()))
    if room.halted:
        return room
    state = room.rules.attendance.carry_on(room.state, context)
    if state is not room.state:
        room = room.but(state=state, played_at=context.now)
    return room.but(paused=True) if room.rules.play.idle(state) else room
