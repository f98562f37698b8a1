"""Before a game: house rules, seat order and colours; the start; and the way back for a rematch."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from app.engine.core.component import Component, Memories
from app.engine.core.game import Context, GameOptions, GameState
from app.engine.core.moves import Move
from app.engine.core.reasons import reason_for
from app.engine.core.refusals import Illegal, Malformed, Refusal
from app.engine.core.text import _
from app.engine.core.values import PlayerId
from app.engine.registry import COMPONENTS, GAMES, GameId
from app.engine.room import keeping, moves, teams
from app.engine.room.seats import colours_open_to
from app.engine.room.state import Actor, Demonstration, Room


def open_room(code: str, game: GameId, options: Mapping[str, Any], after: Sequence[Room] = ()) -> Room:
    """`after` has the same host's earlier rooms, oldest first, from which components may carry something over."""
    earlier = [_memories(room) for room in after]
    inherited = {name: each.inherit([each.of(kept) for kept in earlier]) for name, each in COMPONENTS.items()}
    memories = {name: memory for name, memory in inherited.items() if memory and earlier}
    return Room(code=code, game=game, options=_checked_options(game, options), memories=memories)


def _memories(room: Room) -> Memories:
    return room.rules.lobby.remember(room.state, room.memories) if room.state else room.memories


def apply(room: Room, actor: Actor, move: moves.LobbyMove, context: Context[Any]) -> Room:
    _require_lobby(room)
    match move:
        case moves.Start():
            if refusal := obstacle(room):
                raise refusal
            state = room.rules.lobby.setup(room.options, room.seating(), _first(room), context)
            if room.game not in room.demonstrated and room.rules.lobby.demonstrates(room.options):
                shown = Demonstration(at=context.now, holds_play=move.wait_for_demonstration)
                room = room.but(demonstrated=(*room.demonstrated, room.game), demonstration=shown)
            return room.but(state=state, games=room.games + 1, moves=0, knocks=0, played_at=context.now)
        case moves.SetOptions():
            return room.but(options=_checked_options(room.game, room.options.model_dump() | move.options))
        case moves.Arrange():
            if sorted(move.order) != sorted(seat.id for seat in room.seated):
                raise Illegal("wrong_order", _("The seat order must name everyone in the room, each once."))
            return room.but(
                seats=(*map(room.seat, move.order), *(seat for seat in room.seats if seat.removed))
            )
        case moves.SetFirst():
            return room.but(first=None if move.player is None else room.seat(move.player).id)
        case moves.SetColour():
            seat = room.seat_of(actor) or room.seat(actor)
            if move.colour not in colours_open_to(room, seat):
                raise Illegal("colour_taken", _("Someone else has that colour."))
            return room.with_seat(seat.but(colour=move.colour))
        case moves.SendHome():
            return keeping.send_home(room, move.players)
        case moves.MakeTeams():
            if not teams.too_big(room) and not (move.audience and room.audience.names):
                raise Illegal("no_teams_needed", _("Everyone has a seat already."))
            return teams.make(room, with_audience=move.audience)
        case moves.SplitTeams():
            if not room.homes:
                raise Illegal("no_teams", _("The host has made no teams."))
            return teams.split(room)


def apply_to_component(room: Room, actor: Actor, move: Move, component: Component[Any]) -> Room:
    _require_lobby(room)
    if component not in room.rules.lobby.components and type(move) not in component.moves_anywhere:
        raise wrong_game()
    memory = component.apply(component.of(room.memories), actor, move, room.known(), room.version)
    return room.but(memories=room.memories | {component.name: memory})


def obstacle(room: Room) -> Refusal | None:
    """Why the game cannot start, if it cannot."""
    seating, most = room.seating(), room.rules.lobby.seats
    if len(seating.present()) > most:
        message = _("This game seats at most %(most)s. Make teams, or choose who sits out.")
        return Illegal("too_many_players", message, most=most)
    return room.rules.lobby.obstacle(room.options, seating)


def wrong_game() -> Illegal:
    return Illegal("wrong_game", _("That move belongs to another game."))


def _require_lobby(room: Room) -> None:
    if room.state is not None:
        raise Illegal("not_in_lobby", _("That can be done only in the lobby, and the game has started."))


def _first(room: Room) -> PlayerId | None:
    """Someone who practises alone begins."""
    people = room.seating().people()
    return room.first or (people[0] if room.options.practice and len(people) == 1 else None)


def rematch(room: Room, game: GameId | None) -> Room:
    """In the lobby, this only switches the game."""
    if room.status == "playing":
        raise Illegal("game_running", _("End this game first."))
    if room.state is not None:
        room = _back_to_the_lobby(room, room.state)
    elif game in (None, room.game):
        raise Illegal("not_finished", _("You are already in the lobby."))
    return room if game is None or game == room.game else teams.for_another_game(_switch(room, game))


def _back_to_the_lobby(room: Room, state: GameState) -> Room:
    rules = room.rules.lobby
    options = (
        rules.rematch_options(state.but(seating=room.seating())) if rules.rematch_options else room.options
    )
    memories = rules.remember(state, room.memories)
    return room.but(
        options=options,
        memories=memories,
        state=None,
        first=None,
        paused=False,
        moves=0,
        knocks=0,
        ended_at=None,
    )


def _switch(room: Room, game: GameId) -> Room:
    """Each game keeps its own house rules. The language is the room's, and practice goes on in a new game."""
    aside = room.put_aside | {room.game: room.options.model_dump(mode="json")}
    lobby = GAMES[game].lobby
    chosen = aside.pop(game, lobby.solo_options if room.options.practice else lobby.suggested_options)
    options = _checked_options(game, {**chosen, "language": room.options.language})
    return room.but(game=game, options=options, put_aside=aside)


def _checked_options(game: GameId, options: Mapping[str, Any]) -> GameOptions:
    try:
        checked: GameOptions = GAMES[game].types.options.model_validate(options)
    except ValidationError as error:
        problem = error.errors()[0]
        raise Malformed(
            "invalid_option",
            _("The option “%(option)s” cannot be set like that: %(reason)s."),
            option=str(problem["loc"][0])[:40] if problem["loc"] else "",
            reason=reason_for(problem),
        ) from None
    return checked
