"""How a game of All at Once ends: the last favourite, the best scenes, the awards and the podium."""

from collections.abc import Iterator
from typing import Any

from app.api.render.finale import finale
from app.api.render.fragments import Fragment, slice_of
from app.api.render.room import afterwards
from app.engine.core.result import GameResult
from app.engine.games.all_at_once.recap import AllAtOnceRecap
from app.engine.games.all_at_once.state import AllAtOnceBox
from app.games.all_at_once import parts
from app.games.all_at_once.parts import AllAtOncePage
from app.scenes.finale import BestScene, best_scene
from app.stage.fragments import Picture

FAVOURITE = 6
"""Seconds."""


def ending(page: AllAtOncePage, result: GameResult) -> Iterator[Fragment]:
    """The first holds the others."""
    public, vote = page.public, page.public.favourite
    recap = page.recap if isinstance(page.recap, AllAtOnceRecap) else None
    scenes, won = (tuple(_best_scenes(page, recap)), recap.awards) if recap else ((), ())
    favourites = parts.favourites(page, vote) if vote and vote.heat == public.heat else None
    acts = [*([FAVOURITE] if favourites else []), *(scene.seconds for scene in scenes)]
    yield slice_of(
        "all-at-once/finale",
        finale=finale(page, result, acts, len(won)),
        favourites=favourites,
        scenes=scenes,
        won=won,
        together=public.together,
    )
    yield from (parts.standings_list(page, public.scores), afterwards(page))


def _best_scenes(page: AllAtOncePage, recap: AllAtOnceRecap) -> Iterator[BestScene]:
    for highlight in recap.highlights:
        played = recap.scenes[highlight.index]
        picture = Picture(played.scene, played.view, page.box.thing)
        yield best_scene(page, highlight, played.card, played.guessed, picture)


def gallery(recap: AllAtOnceRecap, box: AllAtOnceBox) -> dict[str, Any]:
    return {"pictures": [Picture(played.scene, played.view, box.thing) for played in recap.scenes]}
