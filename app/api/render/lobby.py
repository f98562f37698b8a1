"""The fragments of a lobby that are the same for every game."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.http.languages import catalogue
from app.api.render.fragments import Fragment, fragment
from app.api.render.page import AnyPage, Player, ScreenKind
from app.engine.core.refusals import Phrase
from app.engine.core.values import SeatId
from app.engine.registry import GAMES
from app.engine.room.roster import Actor


def phone(page: AnyPage) -> Iterator[Fragment]:
    room, you = page.room, page.you
    yield PhoneLobby(room.game, page.device.no_tv)
    if page.device.no_tv:
        yield Arrivals(tuple([seat.id for seat in page.players]))
    yield Welcome(
        you and you._replace(name=page.name_of(page.viewer or you.id)),
        page.is_host,
        room.stand_in and room.host == page.viewer,
    )
    yield Players(page.players, page.host_seat, page.live.online, room.free_seats > 0)
    if you and (colours := page.offered("set_colour", "colour")):
        yield Colours(you, tuple(colours))
    yield from _on_both(page)


def table(page: AnyPage) -> Iterator[Fragment]:
    room = page.room
    yield TableLobby(room.game, room.locked)
    yield invite(page)
    yield Tags(page.players, page.host_seat, page.live.online, room.free_seats)
    yield from _on_both(page)


def invite(page: AnyPage) -> "Invite":
    sharing = page.live.sharing
    addresses = () if sharing.url else page.device.addresses
    return Invite(page.room.code, page.join_url, addresses, sharing.state if page.is_host else "off")


def _on_both(page: AnyPage) -> Iterator[Fragment]:
    room, obstacle = page.room, page.room.obstacle
    yield First(room.game, page.players, page.seats[room.first] if room.first else None, page.is_host)
    translate = catalogue(page.device.language).gettext
    why_not = Phrase(obstacle.message, obstacle.params).said(translate) if obstacle else None
    too_many = obstacle is not None and obstacle.code == "too_many_players"
    yield Start(why_not, too_many, page.is_host, page.device.screen)
    if room.free_seats:
        bots = GAMES[room.game].bots
        yield FreeSeat(bots is not None and bots.have_levels(page.box), page.is_host and bots is not None)
    if page.is_host:
        yield from (Controls(room.code, page.me is not None), Switch(room.game), Sheets(room.game))


@fragment("lobby/phone")
class PhoneLobby(NamedTuple):
    game: str
    no_tv: bool


@fragment("lobby/arrivals")
class Arrivals(NamedTuple):
    players: tuple[SeatId, ...]


@fragment("lobby/table")
class TableLobby(NamedTuple):
    game: str
    locked: bool


@fragment("lobby/welcome")
class Welcome(NamedTuple):
    you: Player | None
    is_host: bool
    stands_in: bool


@fragment("lobby/colours")
class Colours(NamedTuple):
    you: Player
    open: tuple[str, ...]


@fragment("lobby/players")
class Players(NamedTuple):
    players: tuple[Player, ...]
    host: SeatId | None
    online: frozenset[Actor]
    has_room: bool


@fragment("lobby/tags")
class Tags(NamedTuple):
    players: tuple[Player, ...]
    host: SeatId | None
    online: frozenset[Actor]
    free: int


@fragment("lobby/free-seat")
class FreeSeat(NamedTuple):
    bots_have_levels: bool
    may_add_bots: bool


@fragment("lobby/first")
class First(NamedTuple):
    game: str
    players: tuple[Player, ...]
    first: Player | None
    is_host: bool


@fragment("lobby/start")
class Start(NamedTuple):
    obstacle: str | None
    too_many: bool
    is_host: bool
    screen: ScreenKind


@fragment("lobby/controls")
class Controls(NamedTuple):
    code: str
    seated: bool


@fragment("lobby/switch")
class Switch(NamedTuple):
    game: str


@fragment("lobby/sheets")
class Sheets(NamedTuple):
    game: str


@fragment("lobby/order")
class Order(NamedTuple):
    players: tuple[Player, ...]
    removable: frozenset[str]


@fragment("room/invite")
class Invite(NamedTuple):
    code: str
    join_url: str
    addresses: tuple[str, ...]
    sharing: str
    """Only the host is told."""
