"""The practice bot. It builds a scene that came with its card, and it bets blind."""

from app.engine.components.scenes.bets import Bet
from app.engine.components.stage.moves import Done, Place, SetScene
from app.engine.components.stage.things import Placement
from app.engine.core.chance import Chance
from app.engine.core.game import BotLevel
from app.engine.core.moves import Move
from app.engine.games.wasn_das import moves
from app.engine.games.wasn_das.offers import plain_swap
from app.engine.games.wasn_das.views import SenderSecret, WasnDasView

FAIR_CHANCE = 20.0
"""Seconds after Done in which the people can bet before a bot does."""
LAST_LOOK = 5.0
"""Seconds for which the end of a reveal stays up."""


def bot_delay(view: WasnDasView) -> float | None:
    public = view.public
    sending = view.me == public.sender
    match public.phase:
        case "reading" if sending:
            return 6.0
        case "building" if sending and not public.done:
            return 2.0
        case "building" if sending and not public.yet_to_bet:
            return 2.0
        case "building" if public.betting_open and view.me in public.yet_to_bet:
            if any(player not in view.seating.bots for player in public.yet_to_bet):
                return FAIR_CHANCE if public.done else None
            # A bet on an empty stage would hurry a sender who is still building.
            return 1.2 if public.done else None
        case "revealed" if public.show and view.me in public.deciding:
            return public.show.end + LAST_LOOK
        case "swapping" if public.swap and public.swap.player == view.me:
            return 5.0
        case "tied" if view.me in public.deciding:
            return 2.0
    return None


def bot(view: WasnDasView, level: BotLevel, chance: Chance) -> Move:
    public = view.public
    if public.phase == "reading":
        return moves.Draw()
    if public.phase == "revealed":
        return moves.Next()
    if public.phase == "tied":
        return moves.ExtraRound(accept=True)
    if due := public.swap:
        return plain_swap(
            due.but(eligible=chance.shuffled(due.eligible), available=chance.shuffled(due.available))
        )
    if not isinstance(view.private, SenderSecret):
        return Bet(number=chance.roll())
    if public.done:
        return moves.Reveal()
    if view.private.plan_view == "upright" and not public.scene:
        # One part of it would not stand without the others.
        return SetScene(scene=view.private.plan, view="upright")
    placed = {placement.object for placement in public.scene}
    step: Placement | None = next((each for each in view.private.plan if each.object not in placed), None)
    return Place(**step.model_dump()) if step else Done()
