"""Which fragments the table screen, the lobby and the sheets of Lost & Found have."""

from collections.abc import Iterator
from typing import Any

from app.api.render.fragments import Fragment
from app.api.render.page import GamePages, Player
from app.engine.games.lost_found.box import LostFoundBox
from app.engine.games.lost_found.recap import LostFoundRecap
from app.engine.games.lost_found.rounds import first_keeper
from app.engine.games.lost_found.views import CustomerSecret
from app.games.lost_found import fragments, parts
from app.games.lost_found.demonstration import demonstration
from app.games.lost_found.finale import ending
from app.games.lost_found.parts import LostFoundPage
from app.games.lost_found.phone import customers_sheets, phone

LOG_LINES = 8


def table(page: LostFoundPage) -> Iterator[Fragment]:
    public, seats, items, win_needs = page.public, page.seats, page.box.item, page.options.win_needs
    yield fragments.Table(page.room.result is not None)
    yield from parts.spotlight(page)
    if result := page.room.result:
        yield from ending(page, result)
        return
    keeper = seats[public.bin_master] if public.bin_master else None
    yield fragments.TableBin(
        public.round, public.rounds, public.bin_size, keeper, public.phase == "answering", parts.fitting(page)
    )
    yield fragments.Headline(
        public.phase, public.turn, public.bin_master, public.taker, public.die_spent, seats
    )
    colour = seats[public.turn].colour
    yield fragments.TableSearch(
        public.search, colour, public.bin_size, parts.rolled(page), public.die_spent, items
    )
    yield fragments.TableLog(parts.history(page)[-LOG_LINES:], win_needs, seats, items)
    yield fragments.TableShelves(parts.shelves(page, public.order), items)
    yield from parts.handover(page)


def lobby(page: LostFoundPage) -> Iterator[Fragment]:
    yield fragments.LobbyRules(page.options, page.players, _keeper(page), page.is_host)


def sheets(page: LostFoundPage) -> Iterator[Fragment]:
    if "howto" in page.sheets:
        yield fragments.HowTo(page.options.win_needs)
    if page.room.status == "lobby" and "house-rules" in page.sheets and page.is_host:
        yield fragments.Options(page.options, page.players, _keeper(page))
    if page.room.status == "playing":
        if "host-tools" in page.sheets and page.is_host:
            yield from (fragments.SkipNote(page.public.phase), *parts.host_buttons(page))
        if page.me and isinstance(page.private, CustomerSecret):
            yield from customers_sheets(page, page.me, page.private)


def recap(told: LostFoundRecap, box: LostFoundBox) -> dict[str, Any]:
    return {"catalogue": box.item}


def _keeper(page: LostFoundPage) -> Player | None:
    """Who would keep the bin, if the game started now."""
    keeper = first_keeper(page.options, page.seating)
    return page.seats[keeper] if keeper else None


PAGES = GamePages(
    phone=phone, table=table, lobby=lobby, sheets=sheets, recap=recap, demonstration=demonstration
)
