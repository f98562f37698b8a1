"""The fragments that play a reveal. All screens share the large one, and a phone's own is small."""

from collections.abc import Iterator
from typing import NamedTuple

from app.api.render.fragments import Fragment, fragment
from app.api.render.guesses import Answer, Guess
from app.api.render.page import Player
from app.api.render.reactions import reaction_bar
from app.engine.components.scenes.bets import Guessed, Verdict
from app.engine.core.work import Setback
from app.engine.games.wasn_das.show import Show
from app.engine.games.wasn_das.track import PawnMove, Result
from app.engine.games.wasn_das.views import TileOnTrack
from app.games.wasn_das import parts
from app.games.wasn_das.parts import WasnDasPage
from app.scenes.fragments import CardFace, how_to_get_sight


class Line(NamedTuple):
    """A bet, or the sender's share, and the spaces that its pawn goes from and to."""

    guess: Guess
    start: int
    to: int


@fragment("wasn-das/reveal/bets")
class Bets(NamedTuple):
    start: int
    answer: Answer
    lines: tuple[Line, ...]
    """The sender's is the last."""
    all_blind: bool


@fragment("wasn-das/reveal/outcome")
class Outcome(NamedTuple):
    start: int
    end: float
    verdict: Verdict | None
    right: int
    new_leader: Player | None
    at_finish: tuple[str, ...]
    tile: TileOnTrack | None
    turned_by: Player | None
    last_round: bool
    setback: Setback | None
    all_blind: bool


@fragment("wasn-das/reveal/next")
class GoOn(NamedTuple):
    start: int
    end: float
    go_on: float
    may_hurry: bool
    may_go_on: bool
    waiting_for: Player | None
    """Unless it is this screen's own turn."""


@fragment("wasn-das/phone/reveal")
class OwnMove(NamedTuple):
    start: int
    at: float
    builder: Player
    own: PawnMove | None
    quicker: int
    last: bool
    playing: bool
    all_blind: bool
    pictured: bool


@fragment("wasn-das/table/reveal")
class TableReveal(NamedTuple):
    show: Show
    builder: Player
    round: int
    rounds: int
    pictured: bool


@fragment("wasn-das/reveal/track")
class Track(NamedTuple):
    pass


@fragment("wasn-das/reveal/sounds")
class Sounds(NamedTuple):
    show: Show
    moves: tuple[PawnMove, ...]
    tiles: tuple[TileOnTrack, ...]


def on_phone(page: WasnDasPage, result: Result, show: Show) -> Iterator[Fragment]:
    """The first holds the others."""
    movers, guessed = [move.player for move in result.moves], result.guessed
    bets = len(movers) - 1
    place = movers.index(page.me) if page.me in movers else bets
    yield OwnMove(
        show.start,
        show.beats[place].turns,
        builder=page.seats[page.public.sender],
        own=result.moves[place] if page.me in movers else None,
        quicker=bets - place - 1,
        last=place == 0,
        playing=page.me in page.public.positions,
        all_blind=guessed.all_blind,
        pictured=parts.is_pictured(page),
    )
    yield from (*_on_every_screen(page, result, guessed, show), *reaction_bar(page))
    if page.me == page.public.sender and guessed.all_blind:
        yield from how_to_get_sight(page)
    if page.device.no_tv:
        yield Sounds(show, result.moves, page.public.tiles)
        if "standings" not in page.sheets:  # That has the same pawns, on the round board.
            yield from (Track(), *parts.pieces(page, straight=True))


def on_table(page: WasnDasPage, result: Result, show: Show) -> Iterator[Fragment]:
    public, pictured = page.public, parts.is_pictured(page)
    yield TableReveal(show, page.seats[public.sender], public.round, page.options.rounds, pictured)
    yield from _on_every_screen(page, result, result.guessed, show)
    yield from (Track(), *parts.pieces(page, straight=True), Sounds(show, result.moves, public.tiles))
    if not pictured:
        yield CardFace(parts.face(page), lit=(result.number, show.start, show.answer))


def _on_every_screen(page: WasnDasPage, result: Result, guessed: Guessed, show: Show) -> Iterator[Fragment]:
    yield from (*parts.scene(page), _bets(page, result, guessed, show), _outcome(page, guessed, show))
    deciding, may_go_on = page.public.deciding, "next" in page.can
    own_turn = page.my_turn or (may_go_on and page.me is None)
    waiting_for = page.seats[deciding[0]] if deciding and not own_turn else None
    yield GoOn(show.start, show.end, show.go_on, "hurry" in page.can, may_go_on, waiting_for)


def _bets(page: WasnDasPage, result: Result, guessed: Guessed, show: Show) -> Bets:
    card, lines = parts.face(page), []
    for move, beat in zip(result.moves, show.beats, strict=True):
        seen = card.propositions[move.bet - 1] if move.bet else ""
        guess = Guess(
            (page.seats[move.player],), seen, move.spaces > 0, move.spaces, beat.turns, (move.sight,)
        )
        lines.append(Line(guess, move.start, move.to))
    answer = Answer(card.title, result.number, card.propositions[result.number - 1], show.answer)
    return Bets(show.start, answer, tuple(lines), guessed.all_blind)


def _outcome(page: WasnDasPage, guessed: Guessed, show: Show) -> Outcome:
    public, seats = page.public, page.seats
    tile = next((tile for tile in public.tiles if tile.swaps is not None), None)
    return Outcome(
        show.start,
        show.end,
        show.verdict,
        right=len(guessed.right),
        new_leader=seats[show.new_leader] if show.new_leader else None,
        at_finish=tuple([seats[player].name for player in public.at_finish]),
        tile=tile,
        turned_by=seats[tile.turned_by] if tile and tile.turned_by else None,
        last_round=public.last_round,
        setback=guessed.setback,
        all_blind=guessed.all_blind,
    )
