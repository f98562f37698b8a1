"""Its pages. `python -m tests.third_game.plugin` is the `whatsit` command with this game installed."""

from pathlib import Path
from typing import NamedTuple

from app.api.render.fragments import fragment
from app.api.render.page import GamePages, Seats
from app.api.render.room import afterwards
from app.cli import main
from app.engine.core.result import GameResult
from app.games import install
from app.games.plugin import Plugin
from tests.third_game.rules import HighCard


@fragment("high-card/phone")
class Phone(NamedTuple):
    status: str
    card: int | None
    may_draw: bool


@fragment("high-card/table")
class Table(NamedTuple):
    picture: str
    result: GameResult | None
    seats: Seats


def phone(page):
    yield Phone(page.public.status, getattr(page.private, "card", None), "draw" in page.can)


def table(page):
    yield Table(page.public.picture, page.room.result, page.seats)
    if page.room.result:
        yield afterwards(page)


install(Plugin(rules=HighCard(), pages=GamePages(phone=phone, table=table, templates=Path(__file__).parent)))

if __name__ == "__main__":
    main()
