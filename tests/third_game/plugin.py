"""Its pages. `python -m tests.third_game.plugin` is the `whatsit` command with this game installed."""

from pathlib import Path

from app.api.render.fragments import slice_of
from app.api.render.page import GamePages
from app.api.render.room import afterwards
from app.cli import main
from app.games import install
from app.games.plugin import Plugin
from tests.third_game.rules import HighCard


def phone(page):
    card = getattr(page.private, "card", None)
    yield slice_of("high-card/phone", status=page.public.status, card=card, may_draw="draw" in page.can)


def table(page):
    yield slice_of("high-card/table", picture=page.public.picture, result=page.room.result, seats=page.seats)
    if page.room.result:
        yield afterwards(page)


install(Plugin(rules=HighCard(), pages=GamePages(phone=phone, table=table, templates=Path(__file__).parent)))

if __name__ == "__main__":
    main()
