import io
from collections import Counter
from xml.etree import ElementTree

import pytest
import resvg_py
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from app.engine.core.text import LANGUAGES
from app.paths import STATIC
from tests.stage.things import THE_13, THINGS

POSES = {f"{thing.id}-{pose.id}": pose for thing in THINGS.values() for pose in thing.poses}


def test_the_box_holds_the_rulebooks_13_with_three_wooden_and_three_red():
    assert len(THE_13) == 13
    assert {name for name in THE_13 if THINGS[name].wooden} == {"clothespin", "board", "pawn"}
    assert {name for name in THE_13 if THINGS[name].red} == {"insect", "token", "ball"}


def test_each_swap_in_set_has_at_least_12_things():
    sizes = Counter(thing.set for thing in THINGS.values())
    assert min(sizes["room"], sizes["pocket"]) >= 12


@pytest.mark.parametrize("language", LANGUAGES)
def test_names_are_distinct_and_the_13_have_stand_ins_in_every_language(language):
    assert len({thing.name[language] for thing in THINGS.values()}) == len(THINGS)
    assert all(THINGS[name].stand_in[language] for name in THE_13)


def test_every_pose_has_one_picture_centred_on_its_origin():
    pictures = {file.stem: ElementTree.parse(file).getroot() for file in (STATIC / "objects").iterdir()}
    assert pictures.keys() == POSES.keys()
    for name, pose in POSES.items():
        view_box = [float(number) for number in pictures[name].attrib["viewBox"].split()]
        assert view_box == [-pose.width / 2, -pose.height / 2, pose.width, pose.height], name


def test_a_pose_is_either_a_disc_or_made_of_convex_polygons():
    for name, pose in POSES.items():
        assert bool(pose.outline) != bool(pose.radius), name
        for polygon in pose.outline:
            turns = set()
            for index, (cx, cy) in enumerate(polygon):
                (ax, ay), (bx, by) = polygon[index - 2], polygon[index - 1]
                turns.add((bx - ax) * (cy - by) > (by - ay) * (cx - bx))
            assert len(turns) == 1, name


def inked(name):
    png = resvg_py.svg_to_bytes(svg_path=str(STATIC / "objects" / f"{name}.svg"))
    return Image.open(io.BytesIO(png)).getchannel("A").point(lambda alpha: 255 * (alpha > 127))


def outlined(pose):
    mask = Image.new("L", (int(pose.width), int(pose.height)))
    pen = ImageDraw.Draw(mask)
    middle_x, middle_y = (pose.width - 1) / 2, (pose.height - 1) / 2
    if pose.radius:
        pen.circle((middle_x, middle_y), pose.radius, fill=255)
    for polygon in pose.outline:
        pen.polygon([(middle_x + x, middle_y + y) for x, y in polygon], fill=255)
    return mask


def is_within(distance, mask, of):
    return (
        ImageChops.subtract(
            mask, of.filter(ImageFilter.BoxBlur(distance)).point(lambda near: 255 * (near > 0))
        ).getbbox()
        is None
    )


@pytest.mark.parametrize("name", POSES)
def test_an_outline_covers_its_picture_and_hugs_it(name):
    picture, outline = inked(name), outlined(POSES[name])
    rim = outline.filter(ImageFilter.FIND_EDGES)
    assert is_within(3, picture, of=outline)
    # Outlines bridge narrow gaps, such as those between the insect's legs, so that nothing snags.
    assert is_within(12 if name == "insect-plain" else 6, rim, of=picture)
