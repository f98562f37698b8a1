"""The moves of Was'n das? that are open to a viewer. The one that moves the game on comes first."""

from collections.abc import Iterator

from app.engine.components.scenes.bets import BET
from app.engine.components.stage.moves import DONE, building_offers
from app.engine.core.moves import Offer, offer
from app.engine.games.wasn_das import moves
from app.engine.games.wasn_das.tiles import DueSwap
from app.engine.games.wasn_das.views import WasnDasView

DRAW = offer(moves.Draw())
PASS_CARD = offer(moves.PassCard())
REVEAL = offer(moves.Reveal())
NEXT = offer(moves.Next())
HURRY = offer(moves.Hurry())
EXTRA_ROUND = offer(moves.ExtraRound(accept=False), accept=[True, False])
CLOSE_BETS = offer(moves.CloseBets())
VOID = offer(moves.Void())


def offers(view: WasnDasView) -> Iterator[Offer]:
    public = view.public
    sending = view.me == public.sender
    match public.phase:
        case "reading" if sending:
            yield DRAW
            if public.may_pass:
                yield PASS_CARD
        case "building" if sending:
            yield from _building(view)
        case "building" if public.betting_open and view.me in public.yet_to_bet:
            yield BET
        case "revealed" if view.host or view.me in public.deciding:
            yield NEXT
            if public.show and not public.show.hurried:
                yield HURRY
        case "swapping" if public.swap and view.me == public.swap.player:
            yield offer(
                plain_swap(public.swap),
                remove=public.swap.eligible,
                add=[{"id": piece.id, "name": piece.name} for piece in public.swap.available],
            )
        case "tied" if view.me in public.deciding:
            yield EXTRA_ROUND
    if view.host and public.yet_to_bet:
        yield CLOSE_BETS
    if view.host and public.phase in ("reading", "building"):
        yield VOID


def _building(view: WasnDasView) -> Iterator[Offer]:
    public = view.public
    if not public.yet_to_bet:
        yield REVEAL
    if public.done:
        return
    yield DONE
    if view.options.stage == "virtual" or public.practice:
        yield from building_offers(
            [piece.id for piece in public.objects if piece.id in view.box.thing], public.scene
        )


def plain_swap(due: DueSwap) -> moves.Swap:
    """The first objects that qualify, for the first things on offer."""
    add = tuple(
        moves.Newcomer(name=piece.name, wooden=piece.wooden, red=piece.red)
        for piece in due.available[: due.count]
    )
    return moves.Swap(remove=due.eligible[: due.count], add=add)
