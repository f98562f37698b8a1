"""The drawn things, and where their outlines lie once they are placed."""

import json
import math

from app.engine.components.stage.things import Thing
from app.paths import DATA

THINGS = {
    entry["id"]: Thing.model_validate(entry)
    for entry in json.loads((DATA / "objects.json").read_bytes())["objects"]
}
THE_13 = [thing.id for thing in THINGS.values() if thing.set == "box"]


def corners(placed):
    pose = THINGS[placed.object].pose(placed.pose)
    if pose.radius:
        offsets = [(pose.radius, 0), (-pose.radius, 0), (0, pose.radius), (0, -pose.radius)]
        return [(placed.x + x, placed.y + y) for x, y in offsets]
    cos, sin = math.cos(math.radians(placed.angle)), math.sin(math.radians(placed.angle))
    points = [(-x if placed.flipped else x, y) for polygon in pose.outline for x, y in polygon]
    return [(placed.x + x * cos - y * sin, placed.y + x * sin + y * cos) for x, y in points]


def bottom(placed):
    return max(y for _, y in corners(placed))


def top(placed):
    return min(y for _, y in corners(placed))


def is_inside_the_frame(placed, margin=4):
    return all(-margin <= x <= 1000 + margin and -margin <= y <= 750 + margin for x, y in corners(placed))
