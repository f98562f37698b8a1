"""The fragments that show a scene, and let a player build one."""

from typing import NamedTuple

from app.api.render.fragments import fragment
from app.engine.components.stage.moves import StageView
from app.engine.components.stage.things import Placement, Thing
from app.engine.core.box import Index
from app.stage.arrangement import Whereabouts, arrangement


class Picture(NamedTuple):
    """A scene, as the macros in `stage/scene.html` take it."""

    scene: tuple[Placement, ...]
    view: StageView
    things: Index[Thing]

    def whereabouts(self) -> list[Whereabouts]:
        return arrangement(self.scene, self.view, self.things)


def photo_path(code: str, photo: str) -> str:
    return f"/r/{code}/photos/{photo}"


@fragment("stage/watch")
class Watch(NamedTuple):
    picture: Picture | None
    photo: str | None
    """Its path, where there is no picture."""


@fragment("stage/editor")
class Editor(NamedTuple):
    step: str
    objects: tuple[str, ...]
    things: Index[Thing]
    peek: bool = True
    """The page hides the secret behind a button."""


@fragment("stage/state")
class EditorState(NamedTuple):
    picture: Picture


@fragment("stage/help")
class EditorHelp(NamedTuple):
    pass


@fragment("stage/photo")
class Camera(NamedTuple):
    retake: bool


@fragment("stage/checklist")
class Checklist(NamedTuple):
    things: Index[Thing]
