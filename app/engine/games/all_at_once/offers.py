"""The moves of All at Once that are open to a viewer. The one that moves the game on comes first."""

from collections.abc import Iterator

from app.engine.components.scenes.bets import BET
from app.engine.components.stage.moves import DONE, building_offers
from app.engine.core.moves import Offer, offer
from app.engine.games.all_at_once.moves import Vote
from app.engine.games.all_at_once.views import AllAtOnceView


def offers(view: AllAtOnceView) -> Iterator[Offer]:
    public, private = view.public, view.private
    if private is None:
        return
    match public.phase:
        case "building" if private.scene is not None and view.me not in public.done:
            building = building_offers(view.box.first_objects, private.scene)
            yield from (DONE, *building) if private.scene else (*building, DONE)
        case "betting" if private.bet is None and view.me != public.builder:
            yield BET
        case "voting" if private.vote is None:
            others = [exhibit.builder for exhibit in public.gallery if exhibit.builder != view.me]
            yield offer(Vote(player=others[0]), player=others)
