"""The fragments of a room's page round the game: its frame, and the sheets that it keeps a tap away."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render import audience, kept, lobby, requests, teams
from app.api.render.demonstration import demonstration
from app.api.render.fragments import Fragment, fragment
from app.api.render.page import AnyPage, GamePages, Person, ScreenKind, Seats
from app.api.render.reactions import in_the_air, reaction_bar
from app.engine.core.moves import Offer
from app.engine.core.values import PlayerId
from app.engine.registry import GAMES
from app.engine.room.people import Member
from app.engine.room.state import HOST, Actor, Notice, Status
from app.rooms.fanout.sharing import Sharing


def room_layout(page: AnyPage, game: GamePages) -> list[Fragment]:
    room, phone = page.room, page.device.screen == "phone"
    if room.status == "lobby":
        inside = [*(lobby.phone(page) if phone else lobby.table(page)), *game.lobby(page)]
    else:
        inside = list(game.phone(page) if phone else game.table(page))
    if phone:
        inside.append(PhoneFrame(room.code, room.game, room.status, bool(room.paused), page.device.no_tv))
        if why := _why_not_playing(page):
            inside.append(NotPlaying(why))
        if not page.my_turn and not (page.in_audience and page.can):
            inside += reaction_bar(page)
    else:
        inside.append(
            TableFrame(
                room.code,
                room.game,
                room.status,
                bool(room.paused),
                page.join_url,
                room.name if room.status == "lobby" else None,
            )
        )
    if page.device.plays_show:
        inside += in_the_air(page)
    inside += [
        *audience.fragments(page),
        *teams.fragments(page),
        *requests.fragments(page),
        *kept.fragments(page),
    ]
    if room.demonstration and game.demonstration:
        inside += [*demonstration(page), *game.demonstration(page)]
    if room.deadline and room.waiting_for:
        inside.append(Countdown(room.deadline))
    if room.paused:
        inside.append(Curtain(room.paused, _seat_can(page, "back"), page.is_host))
    if room.notices:
        inside.append(Notices(room.notices, page.seats))
    if page.is_host:
        inside.append(HostButton(page.device.screen))
    if page.is_host and page.live.sharing.state != "off":
        inside.append(SharingNews(page.live.sharing))
    if page.sheets:
        inside += [*_sheets(page), *game.sheets(page)]
    return inside


def afterwards(page: AnyPage) -> "Afterwards":
    """For a game's last screen."""
    return Afterwards(
        page.room.code, page.room.game_number, page.is_host, "keep" in page.can and not page.room.name
    )


def _why_not_playing(page: AnyPage) -> str | None:
    room, you = page.room, page.you
    if page.viewer and page.own.you.role == "spectator":
        awaited = page.viewer in room.regulars or any(request.id == page.viewer for request in room.requests)
        return None if awaited else "removed"
    if you is None or not (you.bot or you.away or room.watching):
        return None
    if you.bot:
        return "bot"
    if you.away:
        return "no_place" if not _seat_can(page, "back") else None if room.paused else "away"
    if you.id in room.playing_next:
        return "next_round"
    if you.id not in room.watching or room.status != "playing":
        return None
    playing = [seat for seat in room.players if not seat.away and seat.id not in room.watching]
    return "full" if len(playing) + len(room.playing_next) >= GAMES[room.game].lobby.seats else "next_game"


def _seat_can(page: AnyPage, move: str) -> bool:
    return any(offer.type == move for offer in page.own.seat_offers)


def _sheets(page: AnyPage) -> Iterator[Fragment]:
    room, device = page.room, page.device
    if "invite" in page.sheets:
        yield lobby.invite(page)
    if "menu" in page.sheets:
        host_gone = not (page.is_host or device.tunnelled) and page.connected.isdisjoint({HOST, room.host})
        offered = tuple(offer.type for offer in page.own.seat_offers)
        yield SeatMenu(
            room.code,
            room.game,
            device.screen,
            page.you,
            offered,
            page.is_host,
            host_gone,
            page.viewer == page.me,
        )
    if "seats" in page.sheets and page.is_host and room.status == "lobby":
        yield lobby.Order(page.players)
    if "host-tools" in page.sheets and page.is_host:
        removed = tuple(seat for seat in page.seats.values() if seat.removed)
        may_come_back = tuple(page.offered("let_back"))
        yield HostTools(
            room.game,
            room.status,
            room.locked,
            room.reactions,
            page.can,
            room.name is not None,
            removed,
            page.crowd.gone,
            may_come_back,
        )
        in_teams = tuple(page.people_at(seat) if seat.members else () for seat in page.players)
        yield People(
            page.players, in_teams, page.own.offers, room.status, room.host, page.me, page.live.online
        )
        if room.waiting_for:
            yield HoldUp(room.game, tuple(page.seats[id] for id in room.waiting_for), page.live.online)


@fragment("room/phone")
class PhoneFrame(NamedTuple):
    code: str
    game: str
    status: Status
    paused: bool
    no_tv: bool


@fragment("room/table")
class TableFrame(NamedTuple):
    code: str
    game: str
    status: Status
    paused: bool
    join_url: str
    name: str | None
    """A kept room's, in the lobby."""


@fragment("room/standing")
class NotPlaying(NamedTuple):
    why: str


@fragment("room/timer")
class Countdown(NamedTuple):
    deadline: int


@fragment("room/curtain")
class Curtain(NamedTuple):
    paused: str
    may_come_back: bool
    is_host: bool


@fragment("room/notices")
class Notices(NamedTuple):
    notices: tuple[Notice, ...]
    seats: Seats


@fragment("room/sharing-news")
class SharingNews(NamedTuple):
    sharing: Sharing


@fragment("room/afterwards")
class Afterwards(NamedTuple):
    code: str
    game_number: int
    is_host: bool
    may_keep: bool


@fragment("room/seat")
class SeatMenu(NamedTuple):
    code: str
    game: str
    screen: ScreenKind
    you: Person | None
    offered: tuple[str, ...]
    is_host: bool
    host_gone: bool
    own_seat: bool
    """Not that of a team which they have joined."""


@fragment("room/host")
class HostButton(NamedTuple):
    screen: ScreenKind


@fragment("room/host-tools")
class HostTools(NamedTuple):
    game: str
    status: Status
    locked: bool
    reactions: bool
    can: frozenset[str]
    kept: bool
    removed: tuple[Person, ...]
    gone: tuple[Member, ...]
    may_come_back: tuple[PlayerId, ...]


@fragment("room/people")
class People(NamedTuple):
    players: tuple[Person, ...]
    in_teams: tuple[tuple[Member, ...], ...]
    offers: tuple[Offer, ...]
    status: Status
    host: PlayerId | None
    me: PlayerId | None
    online: frozenset[Actor]


@fragment("room/hold-up")
class HoldUp(NamedTuple):
    game: str
    waiting_for: tuple[Person, ...]
    online: frozenset[Actor]
