"""What the phone and the table screen of Was'n das? both show."""

from collections.abc import Iterator

from app.api.render.fragments import Fragment
from app.api.render.page import Page
from app.decks.fragments import Face
from app.engine.core.result import best, standings
from app.engine.core.values import Nothing
from app.engine.games.wasn_das.box import WasnDasBox
from app.engine.games.wasn_das.options import WasnDasOptions
from app.engine.games.wasn_das.track import Result
from app.engine.games.wasn_das.views import WasnDasPrivate, WasnDasPublic
from app.games.wasn_das import fragments
from app.stage.fragments import Picture, Watch, photo_path

WasnDasPage = Page[WasnDasOptions, WasnDasPublic, WasnDasPrivate | Nothing, WasnDasBox]


def is_virtual(page: WasnDasPage) -> bool:
    return page.options.stage == "virtual" or page.public.practice


def is_pictured(page: WasnDasPage) -> bool:
    return is_virtual(page) or page.public.photo is not None


def opens_at_done(page: WasnDasPage) -> bool:
    return page.options.betting_opens == "after_done"


def face(page: WasnDasPage) -> Face:
    return Face.of(page.box.card[page.public.situation.id], page.device.language)


def card(page: WasnDasPage) -> Fragment:
    return fragments.CardFace(face(page), page.public.reveal)


def picture(page: WasnDasPage) -> Picture:
    return Picture(page.public.scene, page.public.view, page.box.thing)


def scene(page: WasnDasPage) -> Iterator[Fragment]:
    if is_virtual(page):
        yield Watch(picture(page), None)
    elif page.public.photo:
        yield Watch(None, photo_path(page.room.code, page.public.photo))


def pile(page: WasnDasPage) -> Fragment:
    public = page.public
    return fragments.Pile(public.pile, public.yet_to_bet, public.sender, page.seats)


def stake(page: WasnDasPage) -> Iterator[Fragment]:
    if page.public.stake and page.public.betting_open:
        yield fragments.Stake(page.public.stake)


def _on_show(page: WasnDasPage) -> Result | None:
    return page.public.reveal if page.public.phase == "revealed" else None


def board(page: WasnDasPage) -> Iterator[Fragment]:
    public, reveal = page.public, _on_show(page)
    yield fragments.Board()
    yield fragments.Tiles(
        public.tiles, reveal if any(tile.swaps is not None for tile in public.tiles) else None
    )
    yield fragments.Pawns(tuple(public.positions.items()), reveal, page.seats)
    if reveal is None:
        yield fragments.Hub(page.seats[public.sender], public.round, page.options.rounds, public.practice)


def show(page: WasnDasPage, reveal: Result) -> Iterator[Fragment]:
    public, answer = page.public, face(page).propositions[reveal.number - 1]
    tile = next((tile for tile in public.tiles if tile.swaps is not None), None)
    yield fragments.Spotlight(reveal, answer, is_pictured(page), public.sender, page.seats)
    yield from scene(page)
    yield fragments.TurningPile(reveal, page.seats)
    yield fragments.Outcome(reveal, tile, public.last_round, public.at_finish, public.deciding, page.seats)
    if "next" in page.can:
        yield fragments.GoOn(reveal, page.my_turn or page.me is None)


def standings_list(page: WasnDasPage) -> Fragment:
    public, result, reveal = page.public, page.room.result, _on_show(page)
    before = (
        standings(public.positions | {move.player: move.start for move in reveal.moves}) if reveal else ()
    )
    active = result.winners if result else () if public.reveal else (public.sender,)
    now = result.places if result else standings(public.positions)
    return fragments.StandingsList(now, before, reveal, active, page.seats)


def tie(page: WasnDasPage) -> Fragment:
    return fragments.Tie(tuple(page.seats[id] for id in best(page.public.positions)), page.public.deciding)
