"""The story of a finished game of Was'n das?: its scenes, the race, and a few awards."""

from collections import Counter
from collections.abc import Iterator, Sequence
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


class WasnDasRecap(Frozen):
    rounds: tuple[PlayedRound, ...]
    agreed_rounds: int = Field(description="The `rounds` option. Any later round played off a tie.")
    last_round: int
    positions: dict[PlayerId, int]
    winners: tuple[PlayerId, ...]
    awards: tuple[WasnDasAward, ...]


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
    )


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
