"""The room document, in two halves: what everyone sees, and what one viewer sees besides."""

from functools import cache, lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field, SerializeAsAny

from app.engine.core.box import Box
from app.engine.core.game import GameOptions, View
from app.engine.core.moves import Offer
from app.engine.core.result import GameResult
from app.engine.core.values import Frozen, Nothing, PlayerId, unchecked
from app.engine.registry import COMPONENTS, GAMES, GameId, of_any_game
from app.engine.room import audience_views, lobby
from app.engine.room.audience_views import AudienceSecret, AudienceView
from app.engine.room.offers import host_offers, seat_offers
from app.engine.room.people import SeatRequest
from app.engine.room.reactions import may_react
from app.engine.room.state import HOST, Actor, Demonstration, Halt, Notice, Room, Seat, Status

NOTHING = Nothing()
Role = Literal["player", "host", "spectator", "audience"]
Components = Annotated[dict[str, Frozen], Field(exclude=True)]
"""Each component's part of a view, by name. In the document, their fields stand beside the room's own."""


class Obstacle(Frozen):
    """Why the game cannot start. Pages translate it from `message` and `params`."""

    code: str
    detail: str = Field(description="In English.")
    message: str = Field(default="", exclude=True)
    params: dict[str, object] = Field(default_factory=dict, exclude=True)


class SharedView(Frozen):
    code: str
    name: str | None = Field(description="Set while the room is kept, and so is never deleted by age.")
    game: GameId
    status: Status
    version: int = Field(description="Grows with every change.")
    step: str = Field(description="Changes with each card, turn and question to the Bin Master.")
    game_number: int = Field(description="How many games have been started in this room.")
    options: Annotated[SerializeAsAny[GameOptions], of_any_game(lambda game: [game.types.options])]
    players: tuple[Seat, ...] = Field(description="In seat order.")
    removed: tuple[Seat, ...] = Field(description="Those who left or were removed, and can be let back.")
    audience: AudienceView
    requests: tuple[SeatRequest, ...] = Field(description="Who is waiting to be let into a team, or back in.")
    regulars: dict[PlayerId, str] = Field(
        description="The names of a kept room's people who are not here tonight."
    )
    tally: dict[PlayerId, int] = Field(description="Games won in this room, by those who have won any.")
    watching: tuple[PlayerId, ...] = Field(description="Players who have a seat, but no part in this round.")
    playing_next: tuple[PlayerId, ...] = Field(
        description="Those of `watching` who play from the next round."
    )
    host: PlayerId | None = Field(description="The player who has the host's powers, if one has.")
    first: PlayerId | None = Field(description="Who starts. Null leaves it to chance.")
    obstacle: Obstacle | None = Field(description="In the lobby, why the game cannot start yet.")
    locked: bool
    paused: Halt | None = Field(description="Why the game is paused, if it is.")
    deadline: int | None = Field(description="When the timer runs out, in milliseconds since 1970.")
    reactions: bool = Field(description="Whether the host allows reactions.")
    demonstration: Demonstration | None = Field(
        description="Until the first move of a room's first game of its kind."
    )
    ended_at: int | None = Field(description="When the game ended, in milliseconds since 1970.")
    notices: tuple[Notice, ...] = Field(description="The latest few things that the table was told.")
    waiting_for: tuple[PlayerId, ...]
    result: GameResult | None = Field(description="Null until the game is over.")
    public: Annotated[SerializeAsAny[Frozen], of_any_game(lambda game: [game.types.public, Nothing])] = Field(
        description="The same for every viewer. Empty in the lobby."
    )
    components: Components


class You(Frozen):
    role: Role
    id: PlayerId | None = Field(description="Your seat's, or your own in the audience.")
    host: bool = Field(description="Whether you have the host's powers.")
    member: PlayerId | None = Field(
        default=None,
        exclude_if=lambda id: id is None,
        description="Your own id, if you are in another's team.",
    )


class OwnView(Frozen):
    you: You
    private: Annotated[
        SerializeAsAny[Frozen], of_any_game(lambda game: [*game.types.private, AudienceSecret, Nothing])
    ] = Field(description="What this seat alone knows.")
    offers: tuple[Offer, ...] = Field(description="Your moves in the game now, and the host's commands.")
    seat_offers: tuple[Offer, ...] = Field(
        description="What you can do about your seat: take a break, leave…"
    )
    may_react: bool
    components: Components


_shared_view = unchecked(SharedView)
_own_view = unchecked(OwnView)


def shared_view(room: Room, box: Box) -> SharedView:
    state, seated, halted, status = room.state, room.seated, room.halted, room.status
    ids = [seat.id for seat in seated]
    people = room.playing()
    watching = tuple([id for id in ids if id not in state.players]) if state else ()
    return _shared_view(
        code=room.code,
        name=room.kept.name if room.kept else None,
        game=room.game,
        status=status,
        version=room.version,
        step=room.step,
        game_number=room.games,
        options=room.options,
        players=seated,
        removed=tuple([seat for seat in room.seats if seat.removed]),
        audience=audience_views.public(room),
        requests=room.requests,
        regulars={id: regular.name for id, regular in room.regulars.items()},
        tally=room.tally,
        watching=watching,
        playing_next=tuple(room.rules.attendance.dealt_in_next(state))
        if watching and status == "playing"
        else (),
        host=room.host,
        first=room.first,
        obstacle=None if state else _obstacle(room),
        locked=room.locked,
        paused=halted,
        deadline=room.deadline,
        reactions=room.reactions,
        demonstration=room.demonstration,
        ended_at=room.ended_at,
        notices=room.notices,
        waiting_for=room.rules.play.waiting_for(state) if state and not halted else (),
        result=room.rules.play.result(state, box) if status == "finished" else None,
        public=room.rules.views.public(state, box) if state else NOTHING,
        components={name: each.public(each.of(room.memories), people) for name, each in COMPONENTS.items()},
    )


def _obstacle(room: Room) -> Obstacle | None:
    refusal = lobby.obstacle(room)
    if refusal is None:
        return None
    return Obstacle(
        code=refusal.code, detail=refusal.detail(), message=refusal.message, params=refusal.params
    )


def bot_view(room: Room, shared: SharedView, bot: PlayerId, box: Box) -> View[Any, Any, Any, Any]:
    assert room.state is not None
    private = room.rules.views.private(room.state, bot, box)
    return View(bot, False, room.options, room.state.seating, shared.public, private, box)


def own_view(
    room: Room,
    shared: SharedView,
    viewer: Actor | None,
    box: Box,
    earlier: OwnView | None = None,
) -> OwnView:
    """Hosting gives control, not sight. Someone who was removed sees what a spectator does.

    Most moves change nothing here. Then the result is `earlier` itself, so that what was made of it can be kept.
    """
    seat, state = room.seat_of(viewer), room.state
    player, host = seat.id if seat else None, room.is_host(viewer)
    onlooker = viewer if viewer in room.audience.names else None
    private: Frozen | None = None
    offers: tuple[Offer, ...] = ()
    if onlooker:
        private = audience_views.private(room, onlooker)
        if shared.status == "playing" and not shared.paused:
            offers = audience_views.offers(room, onlooker)
    elif state is not None:
        views = GAMES[room.game].views
        private = views.private(state, player, box) if player else None
        if shared.status == "playing" and not shared.paused:
            # Someone who is away keeps their secrets, and is offered only what they may do as the host.
            me, known = (None, None) if seat and seat.away else (player, private)
            offers = tuple(
                views.offers(View(me, host, room.options, state.seating, shared.public, known, box))
            )
    role: Role = "player" if seat else "audience" if onlooker else "host" if viewer == HOST else "spectator"
    fields: dict[str, Any] = {
        "you": _you(role, player or onlooker, host, viewer if seat and viewer != player else None),
        "private": private or NOTHING,
        "offers": (*offers, *host_offers(room, viewer)) if host else offers,
        "seat_offers": seat_offers(room, viewer, seat) if viewer else (),
        "may_react": bool(seat or onlooker) and may_react(room, seat),
        "components": _own_in_the_lobby(room, viewer)
        if viewer and seat and state is None
        else _own_elsewhere(),
    }
    return earlier if earlier and vars(earlier) == fields else _own_view(**fields)


def _own_in_the_lobby(room: Room, player: PlayerId) -> dict[str, Frozen]:
    return {name: each.own(each.of(room.memories), player) for name, each in COMPONENTS.items()}


@cache
def _own_elsewhere() -> dict[str, Frozen]:
    return {name: each.own(each.blank, None) for name, each in COMPONENTS.items()}


@lru_cache(maxsize=1024)
def _you(role: Role, id: PlayerId | None, host: bool, member: PlayerId | None) -> You:
    return You(role=role, id=id, host=host, member=member)
