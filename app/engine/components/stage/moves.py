"""The moves by which a scene is built."""

from typing import Annotated, Literal

from pydantic import Field

from app.engine.components.stage.things import Placement
from app.engine.core.moves import Move
from app.engine.core.values import Id

StageView = Literal["flat", "upright"]
Scene = Annotated[tuple[Placement, ...], Field(max_length=13)]


class SetView(Move):
    """The builder shows the stage from above (`flat`), or from the side, with gravity (`upright`)."""

    type: Literal["set_view"] = "set_view"
    view: StageView = Field(examples=["upright"])


class Place(Placement, Move):
    """The builder puts an object on the stage, or moves one that is there."""

    type: Literal["place"] = "place"
    layer: Literal["over", "under"] | None = Field(
        default=None,
        description="Without it, a new object goes on top, and one that is moved keeps its layer.",
    )


class Lift(Move):
    """The builder takes an object off the stage."""

    type: Literal["lift"] = "lift"
    object: Id = Field(examples=["feather"])


class SetScene(Move):
    """The builder replaces the whole scene, bottom layer first: to undo, or to clear the stage."""

    type: Literal["set_scene"] = "set_scene"
    scene: Scene = Field(examples=[[{"object": "ball", "x": 500, "y": 375}]])
    view: StageView | None = None


class Done(Move):
    """The builder has finished the scene, which then stays as it is."""

    type: Literal["done"] = "done"


class Settle(Move):
    """Where gravity left things. It is logged, so a replay needs no physics."""

    by = "server"
    type: Literal["settle"] = "settle"
    scene: Scene


class ShowPhoto(Move):
    """The builder has uploaded a photo of the real scene."""

    sendable = False
    type: Literal["show_photo"] = "show_photo"
    photo: Id


StageMove = SetView | Place | Lift | SetScene
