import json
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from app.engine.components.scenes.box import PracticeScene
from app.paths import DATA
from app.scenes.box import load_box
from app.stage.physics import settle
from harness import contact_sheets
from tests.stage.things import THE_13, THINGS, is_inside_the_frame


def written(path):
    return json.loads(path.read_bytes())["scenes"]


SCENES = load_box().scenes
HELD_OUT = [
    PracticeScene.model_validate(scene)
    for scene in written(Path(__file__).parents[2] / "bench" / "scenes" / "held-out.json")
]
both_sets = pytest.mark.parametrize("scenes", [SCENES, HELD_OUT], ids=["practice", "held out"])


def test_there_are_enough_practice_scenes_for_many_games():
    assert len(SCENES) >= 200
    assert len({scene.card for scene in SCENES}) >= 150
    assert sum(scene.view == "upright" for scene in SCENES) >= 20


def test_each_practice_scene_shows_a_different_proposition_of_the_deck():
    assert len({(scene.card, scene.number) for scene in SCENES}) == len(written(DATA / "scenes.json"))


def test_the_held_out_scenes_are_for_cards_of_the_deck_and_none_is_a_practice_scene():
    assert all(scene.card in load_box().card for scene in HELD_OUT)
    assert not {scene.placements for scene in HELD_OUT} & {scene.placements for scene in SCENES}


@both_sets
def test_no_number_is_a_much_better_blind_guess_than_another(scenes):
    counts = Counter(scene.number for scene in scenes)
    assert max(counts.values()) - min(counts[number] for number in range(1, 7)) <= len(scenes) / 30


@both_sets
def test_a_scene_uses_each_of_the_13_at_most_once_and_fits_the_stage(scenes):
    for scene in scenes:
        used = [placed.object for placed in scene.placements]
        assert sorted(used) == sorted(set(used) & set(THE_13)), scene.card
        for placed in scene.placements:
            assert placed.pose in (None, *(pose.id for pose in THINGS[placed.object].poses)), scene.card
            assert is_inside_the_frame(placed), (scene.card, placed.object)


def test_an_upright_scene_stands():
    upright = [scene for scene in (*SCENES, *HELD_OUT) if scene.view == "upright"]
    assert upright
    assert [scene.card for scene in upright if settle(scene.placements, THINGS)[1]] == []


@pytest.mark.parametrize("gone", THE_13)
def test_several_scenes_can_still_be_built_whichever_object_is_swapped_out(gone):
    assert sum(all(placed.object != gone for placed in scene.placements) for scene in SCENES) >= 6


def test_only_a_contact_sheet_that_is_not_blind_depends_on_the_answer(tmp_path):
    def sheet(number, blind):
        scene = written(DATA / "scenes.json")[0] | {"number": number}
        (tmp_path / "scenes.json").write_text(json.dumps({"scenes": [scene]}))
        contact_sheets.main(tmp_path / "scenes.json", tmp_path, blind)
        with Image.open(tmp_path / "000.png") as image:
            return image.copy()

    assert not ImageChops.difference(sheet(1, blind=True), sheet(2, blind=True)).getbbox()
    assert ImageChops.difference(sheet(1, blind=False), sheet(2, blind=False)).getbbox()
