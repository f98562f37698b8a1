"""What the phone and the table screen of Was'n das? both show."""

from collections.abc import Iterator

from app.api.render.fragments import Fragment
from app.api.render.page import Page
from app.decks.fragments import Face
from app.engine.components.scenes.box import SceneBox
from app.engine.core.text import spoken
from app.engine.core.values import Nothing
from app.engine.games.wasn_das.options import WasnDasOptions
from app.engine.games.wasn_das.views import WasnDasPrivate, WasnDasPublic
from app.engine.room.audience_views import AudienceSecret
from app.games.wasn_das import fragments
from app.scenes.fragments import CardFace, is_scripted
from app.stage.fragments import Picture, Watch, photo_path

WasnDasPage = Page[WasnDasOptions, WasnDasPublic, WasnDasPrivate | AudienceSecret | Nothing, SceneBox]


def is_virtual(page: WasnDasPage) -> bool:
    return page.options.stage == "virtual" or page.public.practice


def is_pictured(page: WasnDasPage) -> bool:
    return is_virtual(page) or page.public.photo is not None


def opens_at_done(page: WasnDasPage) -> bool:
    return page.options.betting_opens == "after_done"


def face(page: WasnDasPage) -> Face:
    return Face.of(page.box.card[page.public.situation.id], page.device.language)


def card(page: WasnDasPage) -> Fragment:
    return CardFace(face(page))


def card_to_read_aloud(page: WasnDasPage) -> Fragment:
    languages = {language: language for language in page.box.card[page.public.situation.id].propositions}
    return CardFace(face(page), read_in=spoken(languages, page.device.language))


def picture(page: WasnDasPage) -> Picture:
    return Picture(page.public.scene, page.public.view, page.box.thing)


def scene(page: WasnDasPage) -> Iterator[Fragment]:
    if is_virtual(page):
        yield Watch(picture(page), None)
    elif page.public.photo:
        yield Watch(None, photo_path(page.room.code, page.public.photo))


def pile(page: WasnDasPage) -> Fragment:
    public = page.public
    with_bots = any(page.seats[id].bot for id in public.pile + public.yet_to_bet)
    blind = with_bots and not bots_can_see(page)
    return fragments.Pile(
        public.pile,
        public.yet_to_bet,
        public.sender,
        page.seats,
        blind,
        public.practice and is_scripted(page),
    )


def bots_can_see(page: WasnDasPage) -> bool:
    return page.box.sight is not None and is_pictured(page)


def stake(page: WasnDasPage) -> Iterator[Fragment]:
    if page.public.stake and page.public.betting_open and not page.in_audience:
        yield fragments.Stake(page.public.stake)


def _moving(page: WasnDasPage) -> fragments.Moving | None:
    reveal, show = page.public.reveal, page.public.show
    if reveal is None or show is None:
        return None
    return fragments.Moving(show.start, show.end, tuple(zip(reveal.moves, show.beats, strict=True)))


def pieces(page: WasnDasPage, *, straight: bool) -> Iterator[Fragment]:
    """For the round board, or the straight track of a reveal."""
    public, moving = page.public, _moving(page)
    turning = any(tile.swaps is not None for tile in public.tiles)
    yield fragments.Tiles(public.tiles, moving if turning else None, straight)
    yield fragments.Pawns(tuple(public.positions.items()), moving, page.seats, straight)


def board(page: WasnDasPage) -> Iterator[Fragment]:
    public = page.public
    yield from (fragments.Board(), *pieces(page, straight=False))
    yield fragments.Hub(page.seats[public.sender], public.round, page.options.rounds, public.practice)


def standings_list(page: WasnDasPage) -> Fragment:
    public, result = page.public, page.room.result
    before = page.standings(public.reveal.before(public.positions)) if public.reveal and public.show else ()
    active = result.winners if result else () if public.reveal else (public.sender,)
    now = result.places if result else page.standings(public.positions)
    return fragments.StandingsList(now, before, _moving(page), active, page.seats)


def tie(page: WasnDasPage) -> Fragment:
    return fragments.Tie(tuple(page.seats[id] for id in page.public.leaders), page.public.deciding)
