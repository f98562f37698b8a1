"""How a game of Was'n das? ends: the scenes that the engine chose, the awards and the podium."""

from collections.abc import Iterator
from typing import Any

from app.api.render.finale import finale
from app.api.render.fragments import Fragment, slice_of
from app.api.render.room import afterwards
from app.engine.components.scenes.box import SceneBox
from app.engine.core.result import GameResult
from app.engine.games.wasn_das.recap import WasnDasRecap
from app.games.wasn_das.parts import WasnDasPage, standings_list
from app.scenes.finale import BestScene, best_scene
from app.stage.fragments import Picture, photo_path


def ending(page: WasnDasPage, result: GameResult) -> Iterator[Fragment]:
    """The first holds the others."""
    recap = page.recap if isinstance(page.recap, WasnDasRecap) else None
    scenes, won = (tuple(_best_scenes(page, recap)), recap.awards) if recap else ((), ())
    acts = [scene.seconds for scene in scenes]
    yield slice_of(
        "wasn-das/finale",
        finale=finale(page, result, acts, len(won)),
        scenes=scenes,
        won=won,
        round=page.public.rounds_played,
        rounds=page.options.rounds,
    )
    yield from (standings_list(page), afterwards(page))


def _best_scenes(page: WasnDasPage, recap: WasnDasRecap) -> Iterator[BestScene]:
    for highlight in recap.highlights:
        played = recap.rounds[highlight.index]
        picture = Picture(played.scene, played.view, page.box.thing) if played.scene else None
        photo = photo_path(page.room.code, played.photo) if played.photo else None
        yield best_scene(page, highlight, played.card, played.reveal.guessed, picture, photo)


def gallery(recap: WasnDasRecap, box: SceneBox) -> dict[str, Any]:
    return {"pictures": [Picture(played.scene, played.view, box.thing) for played in recap.rounds]}
