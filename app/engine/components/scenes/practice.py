"""A bot builds a ready-made scene, and so is dealt the card that comes with one."""

from collections.abc import Iterable, Sequence

from app.engine.components.cards.dealing import built_in, freshest
from app.engine.components.cards.options import CardOptions
from app.engine.components.scenes.box import PracticeScene, SceneBox
from app.engine.components.stage.stage import Stage
from app.engine.core.chance import Chance
from app.engine.core.state import Seating


def freshest_scenes(
    among: Iterable[int], options: CardOptions, seen: Sequence[str], box: SceneBox, chance: Chance
) -> list[int]:
    """Of some of the box's scenes, one for each card, in the order in which to deal them."""
    scenes = {box.scenes[index].card: index for index in among}
    suitable = [card for card in built_in(options, box) if card.id in scenes]
    return [scenes[card] for card in freshest(suitable or [box.card[id] for id in scenes], seen, chance)]


def practice_scene(
    among: Sequence[int],
    options: CardOptions,
    seen: Sequence[str],
    shown: Sequence[str],
    box: SceneBox,
    chance: Chance,
) -> int:
    """In practice, a scene comes again only after all the others, and a card as late as that allows.

    `seen` has cards, and `shown` the marks of this game's scenes.
    """
    cards = {card.id for card in built_in(options, box)}
    suitable = [index for index in among if box.scenes[index].card in cards] or among
    scene_seen = {mark: when for when, mark in enumerate((*box.scenes_seen, *shown), start=1)}
    card_seen = {card: when for when, card in enumerate(seen, start=1)}
    ages = {
        index: (scene_seen.get(box.marks[index], 0), card_seen.get(box.scenes[index].card, 0))
        for index in suitable
    }
    oldest = min(ages.values())
    return chance.pick([index for index, age in ages.items() if age == oldest])


def ready_made(scene: PracticeScene) -> Stage:
    """In practice, nobody waits for a bot to build."""
    return Stage(view=scene.view, scene=scene.placements)


def is_solo(options: CardOptions, seating: Seating) -> bool:
    """Practice with one person, who then guesses more often than their seat would."""
    return options.practice and len(seating.people()) == 1 < len(seating.present())
