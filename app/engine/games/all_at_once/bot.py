"""The bot. It builds a scene that came with its card, and it bets and votes blind."""

from app.engine.components.scenes.bets import Bet
from app.engine.components.stage.moves import Done, SetScene
from app.engine.core.chance import Chance
from app.engine.core.game import BotLevel
from app.engine.core.moves import Move
from app.engine.games.all_at_once.moves import Vote
from app.engine.games.all_at_once.views import AllAtOnceView

BUILDS = 3.0
LOOKS = 4.0
"""Seconds for which a scene is on show, at least, before a bot bets."""


def bot_delay(view: AllAtOnceView) -> float | None:
    """A blind bet waits until it can lose nothing, unless that would hold people up."""
    public, private = view.public, view.private
    if private is None:
        return None
    match public.phase:
        case "building" if view.me in public.builders and view.me not in public.done:
            return BUILDS
        case "betting" if private.bet is None and view.me != public.builder:
            settled = {public.builder, *view.seating.bots, *(public.pile or ())}
            return LOOKS if settled.issuperset(view.seating.present()) else 0.7 * view.options.bet_seconds
        case "voting" if private.vote is None:
            return LOOKS
    return None


def bot(view: AllAtOnceView, level: BotLevel, chance: Chance) -> Move:
    public, private = view.public, view.private
    assert private is not None
    if public.phase == "betting":
        return Bet(number=chance.roll())
    if public.phase == "voting":
        return Vote(player=chance.pick([each.builder for each in public.gallery if each.builder != view.me]))
    if private.practice is None or private.scene:
        return Done()
    plan = view.box.scenes[private.practice]
    return SetScene(scene=plan.placements, view=plan.view)
