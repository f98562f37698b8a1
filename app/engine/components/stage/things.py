"""The objects, and where one lies."""

from typing import Literal

from pydantic import Field

from app.engine.core.text import Text
from app.engine.core.values import Frozen, Id

STAGE_WIDTH = 1000
STAGE_HEIGHT = 750


class Pose(Frozen):
    """One shape that an object can take, in stage units about its centre."""

    id: str
    width: float
    height: float
    outline: tuple[tuple[tuple[float, float], ...], ...] = ()
    """Convex polygons."""
    radius: float | None = None
    """A true disc has this in place of an outline."""


class Thing(Frozen):
    """An object that has a picture: one of the 13, or one that a tile can swap in."""

    id: str
    name: Text
    set: Literal["box", "room", "pocket"]
    wooden: bool = False
    red: bool = False
    stand_in: Text | None = None
    poses: tuple[Pose, ...] = Field(min_length=1)

    def pose(self, id: str | None) -> Pose:
        return next((pose for pose in self.poses if pose.id == id), self.poses[0])


class Placement(Frozen):
    """Where an object's centre lies on the stage. y grows downward, and angles are degrees clockwise."""

    object: Id = Field(examples=["feather"])
    x: float = Field(ge=0, le=STAGE_WIDTH, examples=[500])
    y: float = Field(ge=0, le=STAGE_HEIGHT, examples=[375])
    angle: float = Field(default=0, ge=-36000, le=36000)
    flipped: bool = False
    pose: Id | None = None
