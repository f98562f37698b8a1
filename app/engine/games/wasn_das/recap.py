"""The story of a finished game of Was'n das?: its scenes, the race, and a few awards."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal

from pydantic import Field

from app.engine.components.cards.card import Card
from app.engine.components.stage.moves import StageView
from app.engine.components.stage.things import Placement
from app.engine.core.result import best
from app.engine.core.values import Frozen, PlayerId
from app.engine.games.wasn_das.box import WasnDasBox
from app.engine.games.wasn_das.rounds import outcome
from app.engine.games.wasn_das.state import WasnDasState
from app.engine.games.wasn_das.tiles import MadeSwap, Tile
from app.engine.games.wasn_das.track import Result

HIGHLIGHTS = 3
WRONG_GUESSES = 3
"""For each highlight."""

HighlightKind = Literal["misunderstood", "divisive", "clear"]


class PlayedRound(Frozen):
    round: int
    sender: PlayerId
    card: Card
    practice: bool
    view: StageView
    scene: tuple[Placement, ...]
    photo: str | None
    reveal: Result
    positions: dict[PlayerId, int] = Field(description="After the reveal.")
    tiles: tuple[Tile, ...] = Field(default=(), description="Those that this reveal turned.")
    swaps: tuple[MadeSwap, ...] = Field(default=(), description="Those made since the reveal before.")


class WasnDasAward(Frozen):
    kind: Literal["quickest", "best_understood", "mind_reader", "boldest"]
    players: tuple[PlayerId, ...]
    value: int = Field(
        description="In that order: milliseconds to a right bet, per cent of right bets on their scenes, "
        "right bets, and times first on the pile."
    )


class Highlight(Frozen):
    """One of the best scenes."""

    kind: HighlightKind = Field(
        description="The most bets on one wrong proposition, the most different ones, or the most right bets."
    )
    index: int = Field(description="Its place in `rounds`, from 0.")
    wrong: tuple[int, ...] = Field(
        description="The best wrong guesses, as numbers on the card, the best first."
    )


class WasnDasRecap(Frozen):
    rounds: tuple[PlayedRound, ...]
    agreed_rounds: int = Field(description="The `rounds` option. Any later round played off a tie.")
    last_round: int
    positions: dict[PlayerId, int]
    winners: tuple[PlayerId, ...]
    awards: tuple[WasnDasAward, ...]
    highlights: tuple[Highlight, ...] = Field(default=(), description="At most three, in the finale's order.")


def keepsake(before: WasnDasState, after: WasnDasState, box: WasnDasBox) -> PlayedRound | None:
    if after.result is None or after.result is before.result:
        return None
    return PlayedRound(
        round=after.round,
        sender=after.sender,
        card=box.card[after.card],
        practice=after.practice is not None,
        view=after.stage.view,
        scene=after.stage.scene,
        photo=after.stage.photo,
        reveal=after.result,
        positions=after.positions,
        tiles=tuple(
            tile
            for tile, was in zip(after.tiles, before.tiles, strict=True)
            if tile.turned_by != was.turned_by
        ),
        swaps=before.swaps,
    )


def recap(state: WasnDasState, keepsakes: Sequence[Any], box: WasnDasBox) -> WasnDasRecap:
    rounds = tuple(PlayedRound.model_validate(kept) for kept in keepsakes)
    return WasnDasRecap(
        rounds=rounds,
        agreed_rounds=state.options.rounds,
        last_round=state.round,
        positions=state.positions,
        winners=outcome(state) or (),
        awards=tuple(_awards(rounds)),
        highlights=_highlights(rounds),
    )


def _highlights(rounds: Sequence[PlayedRound]) -> tuple[Highlight, ...]:
    """The best scene of each kind, and then more misunderstood ones, up to three. The funniest comes last.

    Of scenes that are equally good, one by a sender who has none yet goes first, and then the later one.
    """
    pictured = [index for index, played in enumerate(rounds) if played.scene or played.photo]
    left = {index: _wrong_bets(rounds[index]) for index in pictured or range(len(rounds))}
    merits: dict[HighlightKind, Callable[[int], int]] = {
        "misunderstood": lambda index: max(left[index].values(), default=0),
        "divisive": lambda index: len(left[index]) if len(left[index]) > 1 else 0,
        "clear": lambda index: (
            right if (right := rounds[index].reveal.right_bets) > left[index].total() else 0
        ),
    }
    chosen: list[Highlight] = []
    for kind in (*merits, "misunderstood", "misunderstood", "clear", "clear"):
        shown = {rounds[highlight.index].sender for highlight in chosen}
        ranked = [(merits[kind](index), rounds[index].sender not in shown, index) for index in left]
        merit, _, index = max(ranked, default=(0, False, 0))
        if merit and len(chosen) < HIGHLIGHTS:
            wrong = tuple(number for number, _ in left.pop(index).most_common(WRONG_GUESSES))
            chosen.insert(0, Highlight(kind=kind, index=index, wrong=wrong))
    return tuple(sorted(chosen, key=lambda highlight: highlight.kind != "clear"))


def _wrong_bets(played: PlayedRound) -> Counter[int]:
    """The earliest first, so that of two guesses with as many bets, the bolder one leads."""
    bets = [move.bet for move in reversed(played.reveal.moves)]
    return Counter(bet for bet in bets if bet and bet != played.reveal.number)


def _awards(rounds: Sequence[PlayedRound]) -> Iterator[WasnDasAward]:
    bets = [(played, move) for played in rounds for move in played.reveal.moves[:-1]]
    right = [(played, move) for played, move in bets if move.bet == played.reveal.number]
    if right:
        quickest = min((move for _, move in right), key=lambda move: move.after or 0)
        yield WasnDasAward(kind="quickest", players=(quickest.player,), value=quickest.after or 0)
    received = Counter(played.sender for played, _ in bets)
    understood = Counter(played.sender for played, _ in right)
    yield from _top(
        "best_understood", {sender: 100 * n // received[sender] for sender, n in understood.items()}
    )
    yield from _top("mind_reader", Counter(move.player for _, move in right))
    yield from _top("boldest", Counter(p.reveal.moves[-2].player for p in rounds if len(p.reveal.moves) > 1))


def _top(
    kind: Literal["best_understood", "mind_reader", "boldest"], tally: dict[PlayerId, int]
) -> Iterator[WasnDasAward]:
    if players := best(tally):
        yield WasnDasAward(kind=kind, players=players, value=tally[players[0]])
