"""A different card and a secret number for everyone."""

from collections.abc import Sequence

from app.engine.components.cards.dealing import first_cards
from app.engine.components.scenes.practice import freshest_scenes
from app.engine.core.chance import Chance
from app.engine.core.values import PlayerId
from app.engine.games.all_at_once.box import AllAtOnceBox
from app.engine.games.all_at_once.options import FEWEST, MOST, AllAtOnceOptions
from app.engine.games.all_at_once.state import AllAtOnceState, Build


def within_reach(options: AllAtOnceOptions) -> int:
    """How many cards of the host's decks a game could come to deal."""
    return MOST * options.heats_for(FEWEST)


def deal(state: AllAtOnceState, box: AllAtOnceBox, chance: Chance) -> dict[PlayerId, Build]:
    """In seat order. If the box should run out of cards, the last seats only bet."""
    present, bots = state.seating.present(state.players), state.seating.bots
    people = chance.shuffled(player for player in present if player not in bots)
    cards = first_cards(len(people) + len(state.dealt), state.options, box.seen, box, chance)
    builds = {
        player: Build(card=card, number=chance.roll())
        for player, card in zip(people, _unplayed_first(cards, state.dealt), strict=False)
    }
    if bots:
        taken = {build.card for build in builds.values()}
        free = [index for index, scene in enumerate(box.scenes) if scene.card not in taken]
        scenes = freshest_scenes(free, state.options, (*box.seen, *state.dealt), box, chance)
        for bot, scene in zip(state.seating.present(bots), dict.fromkeys(scenes), strict=False):
            builds[bot] = Build(card=box.scenes[scene].card, number=box.scenes[scene].number, practice=scene)
    return {player: builds[player] for player in present if player in builds}


def _unplayed_first(cards: Sequence[str], dealt: Sequence[str]) -> list[str]:
    return sorted(cards, key=dealt.__contains__)
