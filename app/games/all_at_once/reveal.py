"""The fragments that play a reveal: the wrong guesses first, by what people saw, and the answer last."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render.fragments import Fragment, fragment
from app.api.render.guesses import Answer, Guess
from app.api.render.page import Player
from app.engine.components.scenes.bets import Guessed
from app.engine.core.work import Setback
from app.engine.games.all_at_once.points import SceneReveal
from app.engine.games.all_at_once.show import AllAtOnceShow
from app.games.all_at_once import parts
from app.games.all_at_once.fragments import Progress
from app.games.all_at_once.parts import AllAtOncePage
from app.scenes.finale import seen_by
from app.scenes.fragments import how_to_get_sight


@fragment("all-at-once/reveal")
class Lines(NamedTuple):
    start: int
    wrong: tuple[Guess, ...]
    answer: Answer
    right: Guess
    setback: Setback | None


@fragment("all-at-once/phone/reveal")
class OwnPoints(NamedTuple):
    start: int
    at: float
    builder: Player
    built: bool
    playing: bool
    points: int | None
    all_blind: bool
    together: bool
    go_on: float | None
    """When the host of a practice game may cut the rest short."""


@fragment("all-at-once/table/reveal")
class TableReveal(NamedTuple):
    start: int
    show: AllAtOnceShow
    progress: Progress
    builder: Player


@fragment("all-at-once/cheers")
class Cheers(NamedTuple):
    start: int
    show: AllAtOnceShow
    builder: Player
    understood: int
    all_blind: bool
    pooled: int | None
    """What two who play together have won."""


@fragment("all-at-once/board")
class Board(NamedTuple):
    start: int
    show: AllAtOnceShow
    new_leader: Player | None
    together: bool


@fragment("all-at-once/sounds")
class Sounds(NamedTuple):
    start: int
    show: AllAtOnceShow
    new_leader: bool


def on_phone(page: AllAtOncePage, reveal: SceneReveal, show: AllAtOnceShow) -> Iterator[Fragment]:
    builder, _card, scene = parts.on_show(page)
    playing, both = page.me in reveal.before, _pooled(page, reveal)
    together = playing and both is not None
    points = both if together else reveal.points.get(page.me) if page.me else None
    all_blind = Guessed(builder.id, reveal.number, reveal.bets).all_blind
    go_on = show.answer + 1 if page.options.practice and "skip" in page.can else None
    built = builder.id == page.me
    yield OwnPoints(reveal.at, show.answer, builder, built, playing, points, all_blind, together, go_on)
    yield from (scene, _lines(page, reveal, show))
    if built and all_blind:
        yield from how_to_get_sight(page)
    if page.device.no_tv:
        yield from _for_the_room(page, reveal, show, builder)


def on_table(page: AllAtOncePage, reveal: SceneReveal, show: AllAtOnceShow) -> Iterator[Fragment]:
    builder, _card, scene = parts.on_show(page)
    yield TableReveal(reveal.at, show, parts.progress(page), builder)
    yield from (scene, _lines(page, reveal, show), *_for_the_room(page, reveal, show, builder))


def _for_the_room(
    page: AllAtOncePage, reveal: SceneReveal, show: AllAtOnceShow, builder: Player
) -> Iterator[Fragment]:
    leader = page.seats[show.new_leader] if show.new_leader else None
    all_blind = Guessed(builder.id, reveal.number, reveal.bets).all_blind
    yield Cheers(reveal.at, show, builder, reveal.points[builder.id], all_blind, _pooled(page, reveal))
    yield Board(reveal.at, show, leader, page.public.together is not None)
    yield Sounds(reveal.at, show, leader is not None)
    if "standings" not in page.sheets:
        yield parts.standings_list(page)._replace(gains=tuple(reveal.points.items()))


def _pooled(page: AllAtOncePage, reveal: SceneReveal) -> int | None:
    return reveal.pooled if page.public.together else None


def _lines(page: AllAtOncePage, reveal: SceneReveal, show: AllAtOnceShow) -> Lines:
    builder, card, _scene = parts.on_show(page)
    guessed = Guessed(builder.id, reveal.number, reveal.bets)
    return Lines(
        reveal.at,
        tuple([seen_by(page, card, guessed, each.number, each.at) for each in show.wrong]),
        Answer(card.title, reveal.number, card.propositions[reveal.number - 1], show.answer),
        seen_by(page, card, guessed, reveal.number, show.answer),
        guessed.setback,
    )
