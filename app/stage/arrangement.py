"""What is where in a scene, for those who cannot see it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from app.engine.components.stage.things import STAGE_HEIGHT, STAGE_WIDTH, Placement, Pose, Thing

RESTING = 8
NEARBY = 70

Relation = Literal["on", "left of", "right of", "above", "below"]


@dataclass(frozen=True)
class Whereabouts:
    thing: Thing
    pose: str
    row: int
    column: int
    """The ninth of the stage that it is in, each from 0 to 2."""
    quarter_turns: int
    neighbour: tuple[Relation, Thing] | None


@dataclass(frozen=True)
class _Extent:
    left: float
    top: float
    right: float
    bottom: float

    def gaps(self, other: "_Extent") -> tuple[float, float]:
        """Across and down. A negative gap is an overlap."""
        return (
            max(self.left - other.right, other.left - self.right),
            max(self.top - other.bottom, other.top - self.bottom),
        )


def arrangement(scene: Sequence[Placement], view: str, things: Mapping[str, Thing]) -> list[Whereabouts]:
    """Each thing, placed by one that came before it: from the bottom layer up, or from the floor up."""
    extents = {placed: _extent(placed, things[placed.object].pose(placed.pose)) for placed in scene}
    order = sorted(scene, key=lambda placed: -extents[placed].bottom) if view == "upright" else scene
    found = []
    for index, placed in enumerate(order):
        neighbour = _neighbour(placed, order[:index], extents, view)
        found.append(
            Whereabouts(
                thing=things[placed.object],
                pose=things[placed.object].pose(placed.pose).id,
                row=min(2, int(3 * placed.y / STAGE_HEIGHT)),
                column=min(2, int(3 * placed.x / STAGE_WIDTH)),
                quarter_turns=round(placed.angle / 90) % 4,
                neighbour=(neighbour[0], things[neighbour[1].object]) if neighbour else None,
            )
        )
    return found


def _neighbour(
    placed: Placement, earlier: Sequence[Placement], extents: Mapping[Placement, _Extent], view: str
) -> tuple[Relation, Placement] | None:
    own = extents[placed]
    is_raised = own.bottom < STAGE_HEIGHT - RESTING
    for other in reversed(earlier):
        across, down = own.gaps(extents[other])
        if across < -RESTING and (is_raised and down < RESTING if view == "upright" else down < -RESTING):
            return "on", other
    nearest = min(earlier, key=lambda other: max(own.gaps(extents[other])), default=None)
    if nearest is None:
        return None
    across, down = own.gaps(extents[nearest])
    if max(across, down) > NEARBY:
        return None
    if across >= down:
        return "left of" if placed.x < nearest.x else "right of", nearest
    return "above" if placed.y < nearest.y else "below", nearest


def _extent(placed: Placement, pose: Pose) -> _Extent:
    if pose.radius is not None:
        xs = ys = [-pose.radius, pose.radius]
    else:
        cos, sin = math.cos(math.radians(placed.angle)), math.sin(math.radians(placed.angle))
        corners = [(-x if placed.flipped else x, y) for polygon in pose.outline for x, y in polygon]
        xs = [x * cos - y * sin for x, y in corners]
        ys = [x * sin + y * cos for x, y in corners]
    return _Extent(placed.x + min(xs), placed.y + min(ys), placed.x + max(xs), placed.y + max(ys))
