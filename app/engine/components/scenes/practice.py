"""A bot builds a ready-made scene, and so is dealt the card that comes with one."""

from collections.abc import Iterable, Sequence

from app.engine.components.cards.dealing import built_in, freshest
from app.engine.components.cards.options import CardOptions
from app.engine.components.scenes.box import SceneBox
from app.engine.core.chance import Chance


def freshest_scenes(
    among: Iterable[int], options: CardOptions, seen: Sequence[str], box: SceneBox, chance: Chance
) -> list[int]:
    """Of some of the box's scenes, one for each card, in the order in which to deal them."""
    scenes = {box.scenes[index].card: index for index in among}
    suitable = [card for card in built_in(options, box) if card.id in scenes]
    return [scenes[card] for card in freshest(suitable or [box.card[id] for id in scenes], seen, chance)]
