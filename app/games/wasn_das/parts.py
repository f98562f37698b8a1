"""What the phone and the table screen of Was'n das? both show."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render.fragments import Fragment, slice_of
from app.api.render.page import Page
from app.decks.fragments import Face
from app.engine.components.scenes.box import SceneBox
from app.engine.core.text import spoken
from app.engine.core.values import Nothing, SeatId
from app.engine.games.wasn_das.options import WasnDasOptions
from app.engine.games.wasn_das.show import Beat
from app.engine.games.wasn_das.track import PawnMove
from app.engine.games.wasn_das.views import WasnDasPrivate, WasnDasPublic
from app.engine.room.audience import AudienceSecret
from app.scenes.fragments import card_face, is_scripted
from app.stage.fragments import Picture, photo_path, watch

WasnDasPage = Page[WasnDasOptions, WasnDasPublic, WasnDasPrivate | AudienceSecret | Nothing, SceneBox]


class Moving(NamedTuple):
    """The pawns' moves in a reveal that is on show, each with its times."""

    start: int
    end: float
    moves: tuple[tuple[PawnMove, Beat], ...]

    def of(self, player: SeatId) -> tuple[PawnMove, Beat] | tuple[None, None]:
        return next((each for each in self.moves if each[0].player == player), (None, None))


def is_virtual(page: WasnDasPage) -> bool:
    return page.options.stage == "virtual" or page.public.practice


def is_pictured(page: WasnDasPage) -> bool:
    return is_virtual(page) or page.public.photo is not None


def opens_at_done(page: WasnDasPage) -> bool:
    return page.options.betting_opens == "after_done"


def face(page: WasnDasPage) -> Face:
    return Face.of(page.box.behind(page.public.situation), page.device.language)


def card(page: WasnDasPage) -> Fragment:
    return card_face(face(page))


def card_to_read_aloud(page: WasnDasPage) -> Fragment:
    languages = {language: language for language in page.box.behind(page.public.situation).propositions}
    return card_face(face(page), read_in=spoken(languages, page.device.language))


def picture(page: WasnDasPage) -> Picture:
    return Picture(page.public.scene, page.public.view, page.box.thing)


def scene(page: WasnDasPage) -> Iterator[Fragment]:
    if is_virtual(page):
        yield watch(picture(page))
    elif page.public.photo:
        yield watch(None, photo_path(page.room.code, page.public.photo))


def pile(page: WasnDasPage) -> Fragment:
    public = page.public
    with_bots = any(page.seats[id].bot for id in public.pile + public.yet_to_bet)
    return slice_of(
        "wasn-das/pile",
        pile=public.pile,
        yet_to_bet=public.yet_to_bet,
        sender=public.sender,
        seats=page.seats,
        blind_bots=with_bots and not bots_can_see(page),
        scripted=public.practice and is_scripted(page),
    )


def bots_can_see(page: WasnDasPage) -> bool:
    return page.box.sight is not None and is_pictured(page)


def stake(page: WasnDasPage) -> Iterator[Fragment]:
    if page.public.stake and page.public.betting_open and not page.in_audience:
        yield slice_of("wasn-das/stake", stake=page.public.stake)


def _moving(page: WasnDasPage) -> Moving | None:
    reveal, show = page.public.reveal, page.public.show
    if reveal is None or show is None:
        return None
    return Moving(show.start, show.end, tuple(zip(reveal.moves, show.beats, strict=True)))


def pieces(page: WasnDasPage, *, straight: bool) -> Iterator[Fragment]:
    """For the round board, or the straight track of a reveal."""
    public, moving = page.public, _moving(page)
    turning = any(tile.swaps is not None for tile in public.tiles)
    yield slice_of(
        "wasn-das/board/tiles", tiles=public.tiles, moving=moving if turning else None, straight=straight
    )
    yield slice_of(
        "wasn-das/board/pawns",
        positions=tuple([each for each in public.positions.items() if each[0] not in page.seating.removed]),
        moving=moving,
        seats=page.seats,
        straight=straight,
    )


def board(page: WasnDasPage) -> Iterator[Fragment]:
    public = page.public
    yield from (slice_of("wasn-das/board/board"), *pieces(page, straight=False))
    yield slice_of(
        "wasn-das/board/hub",
        builder=page.seats[public.sender],
        round=public.round,
        rounds=page.options.rounds,
        practice=public.practice,
    )


def standings_list(page: WasnDasPage) -> Fragment:
    public, reveal, result = page.public, page.public.reveal, page.room.result
    return slice_of(
        "wasn-das/standings",
        standings=result.places if result else page.standings(public.positions),
        before=page.standings(reveal.before(public.positions)) if reveal and public.show else (),
        moving=_moving(page),
        active=result.winners if result else () if public.reveal else (public.sender,),
        seats=page.seats,
    )


def tie(page: WasnDasPage) -> Fragment:
    leaders = tuple(page.seats[id] for id in page.public.leaders)
    return slice_of("wasn-das/tie", leaders=leaders, deciding=page.public.deciding)


def swap_tile(page: WasnDasPage) -> Fragment:
    public = page.public
    return slice_of("wasn-das/swap/tile", swap=public.swap, objects=public.objects, things=page.box.thing)


def swapped(page: WasnDasPage) -> Fragment:
    return slice_of("wasn-das/phone/swapped", last_swap=page.public.last_swap, things=page.box.thing)


def bet_sound(page: WasnDasPage) -> Fragment:
    return slice_of("wasn-das/table/bet-sound", bets=len(page.public.pile))
