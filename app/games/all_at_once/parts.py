"""What the phone and the table screen of All at Once both show."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render.fragments import Fragment, fragment, slice_of
from app.api.render.page import Page, Player, Seats
from app.decks.fragments import Face
from app.engine.components.cards.card import Situation
from app.engine.core.result import Standing
from app.engine.core.values import Nothing, SeatId
from app.engine.games.all_at_once.box import AllAtOnceBox
from app.engine.games.all_at_once.options import AllAtOnceOptions
from app.engine.games.all_at_once.points import STAKES
from app.engine.games.all_at_once.views import (
    AllAtOncePublic,
    BuilderSecret,
    Exhibit,
    HeatFavourite,
    Together,
)
from app.engine.room.audience_views import AudienceSecret
from app.stage.fragments import Picture, Watch

AllAtOncePage = Page[
    AllAtOnceOptions, AllAtOncePublic, BuilderSecret | AudienceSecret | Nothing, AllAtOnceBox
]


class Progress(NamedTuple):
    heat: int
    heats: int
    showing: int | None
    scenes: int | None


class Tile(NamedTuple):
    """A scene that has been revealed, with its answer."""

    builder: Player
    answer: str
    picture: Picture


class Favourites(NamedTuple):
    heat: int
    votes: int
    tiles: tuple[Tile, ...]


@fragment("all-at-once/standings")
class Standings(NamedTuple):
    standings: tuple[Standing, ...]
    seats: Seats
    together: Together | None
    me: SeatId | None = None
    gains: tuple[tuple[SeatId, int], ...] = ()
    builders: tuple[SeatId, ...] = ()
    """While scenes are being built."""
    done: tuple[SeatId, ...] = ()
    narrow: bool = False
    """It shares the screen with the podium."""


def face(page: AllAtOncePage, situation: Situation) -> Face:
    return Face.of(page.box.card[situation.id], page.device.language)


def on_show(page: AllAtOncePage) -> tuple[Player, Face, Watch]:
    """While a scene is bet on or revealed."""
    public = page.public
    assert public.builder and public.situation and public.scene is not None and public.view
    picture = Picture(public.scene, public.view, page.box.thing)
    return page.seats[public.builder], face(page, public.situation), Watch(picture, None)


def progress(page: AllAtOncePage) -> Progress:
    public = page.public
    return Progress(public.heat, public.heats, public.showing, public.scenes)


def tile(page: AllAtOncePage, exhibit: Exhibit) -> Tile:
    answer = face(page, exhibit.situation).propositions[exhibit.number - 1]
    return Tile(page.seats[exhibit.builder], answer, Picture(exhibit.scene, exhibit.view, page.box.thing))


def favourites(page: AllAtOncePage, vote: HeatFavourite) -> Favourites:
    return Favourites(vote.heat, vote.count, tuple([tile(page, each) for each in vote.scenes]))


def last_favourite(page: AllAtOncePage, vote: HeatFavourite) -> Fragment:
    return slice_of("all-at-once/favourite", favourites=favourites(page, vote))


def standings_list(page: AllAtOncePage) -> Standings:
    public, result = page.public, page.room.result
    places = result.places if result else page.standings(public.scores)
    return Standings(places, page.seats, public.together, page.me)


def stake(page: AllAtOncePage) -> Iterator[Fragment]:
    if (deadline := page.room.deadline) and not page.in_audience:
        third = 1000 * page.options.bet_seconds // len(STAKES)
        begins = range(deadline - len(STAKES) * third, deadline, third)
        yield slice_of(
            "all-at-once/stake",
            thirds=tuple((at, at + third, *stakes) for at, stakes in zip(begins, STAKES, strict=True)),
        )


def waiting(page: AllAtOncePage) -> Fragment:
    public = page.public
    ready = public.done if public.phase == "building" else public.pile or public.voted
    return slice_of(
        "all-at-once/waiting",
        phase=public.phase,
        ready=ready,
        awaited=page.room.waiting_for,
        seats=page.seats,
    )
