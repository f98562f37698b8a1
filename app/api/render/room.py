"""The fragments of a room's page round the game: its frame, and the sheets that it keeps a tap away."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render import audience, host_tools, kept, lobby, requests, teams
from app.api.render.demonstration import demonstration
from app.api.render.fragments import Fragment, fragment
from app.api.render.page import AnyPage, GamePages, Player, ScreenKind
from app.api.render.reactions import in_the_air, reaction_bar
from app.engine.registry import GAMES
from app.engine.room import hosting
from app.engine.room.room import Status
from app.engine.room.views import NOTHING, NoticeView
from app.rooms.fanout.sharing import Sharing


def room_layout(page: AnyPage, game: GamePages) -> list[Fragment]:
    room, phone = page.room, page.device.screen == "phone"
    at_any_time = [*requests.fragments(page), *kept.fragments(page)]
    if room.status != "lobby" and room.public is NOTHING:
        frame = PhoneFrame(room.code, room.game, room.status, False, False) if phone else _table_frame(page)
        return [frame, BetweenEvenings(room.code), *at_any_time, *_sheets(page)]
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
        inside.append(_table_frame(page))
    if page.device.plays_show:
        inside += in_the_air(page)
    inside += [*audience.fragments(page), *teams.fragments(page), *at_any_time]
    if room.demonstration and game.demonstration:
        inside += [*demonstration(page), *game.demonstration(page)]
    if room.deadline and room.waiting_for:
        inside.append(Countdown(room.deadline))
    if room.paused:
        inside.append(Curtain(room.paused, page.seat_can("back"), page.is_host))
    if room.notices:
        inside.append(Notices(tuple([(each, _named(page, each)) for each in room.notices])))
    if page.is_host:
        inside.append(HostButton(page.device.screen))
    if page.is_host and page.live.sharing.state != "off":
        inside.append(SharingNews(page.live.sharing))
    if page.sheets:
        inside += [*_sheets(page), *game.sheets(page)]
    return inside


def _table_frame(page: AnyPage) -> Fragment:
    room = page.room
    name = room.name if room.status == "lobby" else None
    return TableFrame(room.code, room.game, room.status, bool(room.paused), page.join_url, name)


def _named(page: AnyPage, notice: NoticeView) -> tuple[str, ...]:
    if notice.kind == "host_passed":
        return tuple([page.name_of(id) for id in notice.players if id in page.roster.present])
    seats = [page.seats[id] for id in notice.players if id in page.seats]
    return tuple([seat.name for seat in seats if not page.roster.is_struck_out(seat.id)])


def afterwards(page: AnyPage) -> "Afterwards":
    """For a game's last screen."""
    return Afterwards(
        page.room.code, page.room.game_number, page.is_host, "keep" in page.can and not page.room.name
    )


def _why_not_playing(page: AnyPage) -> str | None:
    room, you = page.room, page.you
    if page.viewer and not page.roles:
        return "removed"
    if you is None or not (you.bot or you.away or room.watching):
        return None
    if you.bot:
        return "bot"
    if you.away:
        return "no_place" if not page.seat_can("back") else None if room.paused else "away"
    if you.id in room.playing_next:
        return "next_round"
    if you.id not in room.watching or room.status != "playing":
        return None
    playing = [seat for seat in room.players if not seat.away and seat.id not in room.watching]
    return "full" if len(playing) + len(room.playing_next) >= GAMES[room.game].seats else "next_game"


def _may_step_in(page: AnyPage) -> bool:
    if page.is_host or page.device.tunnelled or page.connected & hosting.everyone_in_charge(page.roster):
        return False
    return page.viewer in hosting.stand_ins(page.roster, kept=page.room.name is not None)


def _sheets(page: AnyPage) -> Iterator[Fragment]:
    room, device = page.room, page.device
    if "invite" in page.sheets:
        yield lobby.invite(page)
    if "menu" in page.sheets:
        offered, gone = tuple(offer.type for offer in page.own.seat_offers), _may_step_in(page)
        yield SeatMenu(
            room.code, room.game, device.screen, page.you, offered, page.is_host, gone, page.viewer
        )
    if "seats" in page.sheets and page.is_host and room.status == "lobby":
        yield lobby.Order(page.players, frozenset(page.offered("kick")))
    if page.is_host:
        yield from host_tools.fragments(page)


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


@fragment("room/between-evenings")
class BetweenEvenings(NamedTuple):
    code: str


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
    notices: tuple[tuple[NoticeView, tuple[str, ...]], ...]
    """Each with the names of those whom it is about."""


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
    you: Player | None
    offered: tuple[str, ...]
    is_host: bool
    host_gone: bool
    person: str | None


@fragment("room/host")
class HostButton(NamedTuple):
    screen: ScreenKind
