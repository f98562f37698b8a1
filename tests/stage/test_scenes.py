import json
from collections import Counter

import pytest

from app.paths import DATA
from app.scenes.equipment import load_box
from tests.stage.things import THE_13, THINGS, is_inside_the_frame

SCENES = load_box().scenes


def test_each_practice_scene_shows_a_different_card_of_the_deck():
    written = json.loads((DATA / "scenes.json").read_bytes())["scenes"]
    assert len({scene.card for scene in SCENES}) == len(written) >= 30


def test_no_number_is_a_better_blind_guess_than_another():
    counts = Counter(scene.number for scene in SCENES)
    assert max(counts.values()) - min(counts[number] for number in range(1, 7)) <= 1


def test_a_practice_scene_uses_each_of_the_13_at_most_once_and_fits_the_stage():
    for scene in SCENES:
        used = [placed.object for placed in scene.placements]
        assert sorted(used) == sorted(set(used) & set(THE_13)), scene.card
        for placed in scene.placements:
            assert placed.pose in (None, *(pose.id for pose in THINGS[placed.object].poses)), scene.card
            assert is_inside_the_frame(placed), (scene.card, placed.object)


@pytest.mark.parametrize("gone", THE_13)
def test_several_scenes_can_still_be_built_whichever_object_is_swapped_out(gone):
    assert sum(all(placed.object != gone for placed in scene.placements) for scene in SCENES) >= 6
