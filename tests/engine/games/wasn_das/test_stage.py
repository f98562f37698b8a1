"""The virtual stage, and photos of a real one."""

import pytest
from pydantic import ValidationError

from app.engine.components.stage.moves import Settle
from app.engine.room import rules
from app.engine.room.roster import SERVER
from tests.engine.games.wasn_das.table import a_table
from tests.engine.table import ANN, BO, CY, parse_move

BALL = {"object": "ball", "x": 10, "y": 20}
STAGE_MOVES = [
    {"type": "place", **BALL},
    {"type": "lift", "object": "ring"},
    {"type": "set_view", "view": "upright"},
    {"type": "set_scene", "scene": []},
]


def a_stage():
    return a_table(stage="virtual").draw().place("ring")


def test_everyone_sees_where_an_object_is_placed():
    placed = a_stage().place("legs", 1000, 0, angle=-45, flipped=True, pose="apart").public.scene[-1]
    assert (placed.x, placed.y, placed.angle, placed.flipped, placed.pose) == (1000, 0, -45, True, "apart")


def test_all_13_objects_may_be_used():
    table = a_stage()
    for object in table.objects:
        table.place(object)
    assert sorted(table.scene) == sorted(table.objects)


def test_a_new_object_goes_on_top_and_a_moved_one_keeps_its_layer():
    table = a_stage().place("ball").place("ring", x=7)
    assert (table.scene, table.public.scene[0].x) == (["ring", "ball"], 7)


def test_an_object_can_be_put_over_or_under_the_others():
    table = a_stage().place("ball").place("pawn", layer="under").place("ring", layer="over")
    assert table.scene == ["pawn", "ball", "ring"]


def test_a_lifted_object_leaves_the_stage():
    table = a_stage().by_sender("lift", object="ring")
    assert (table.scene, table.refused(ANN, "lift", object="ring")) == ([], "object_not_placed")


def test_the_whole_scene_can_be_replaced():
    table = a_stage().by_sender("set_scene", scene=[BALL], view="upright")
    assert (table.scene, table.public.view) == (["ball"], "upright")


def test_a_builder_takes_back_their_own_objects_and_leaves_a_team_mates():
    table = a_stage().place("ball", 1, 1).place("pawn").place("token")
    assert table.by_sender("set_scene", scene=[], only=["ring"]).scene == ["ball", "pawn", "token"]
    table.by_sender("set_scene", scene=[BALL | {"object": "ring"}, BALL], only=["ring"])
    assert (table.scene, table.public.scene[1].x) == (["ring", "ball", "pawn", "token"], 1)
    assert len(table.by_sender("set_scene", scene=[], only=[]).scene) == 4


@pytest.mark.parametrize("move", STAGE_MOVES, ids=lambda move: move["type"])
def test_only_the_sender_builds_on_a_virtual_stage_from_the_draw_until_done(move):
    assert a_stage().refused(BO, **move) == "not_your_turn"
    assert a_table(stage="virtual").refused(ANN, **move) == "wrong_phase"
    assert a_stage().done().refused(ANN, **move) == "scene_frozen"
    assert a_stage().bet(BO).bet(CY).reveal().refused(ANN, **move) == "wrong_phase"
    assert a_table(stage="real").draw().refused(ANN, **move) == "option_off"


def test_only_the_objects_in_play_can_be_placed_each_once_and_in_a_pose_of_its_own():
    table = a_stage()
    assert table.refused(ANN, "place", **BALL | {"object": "mug"}) == "unknown_object"
    assert table.refused(ANN, "set_scene", scene=[BALL | {"object": "mug"}]) == "unknown_object"
    assert table.refused(ANN, "set_scene", scene=[BALL, BALL]) == "object_repeated"
    assert table.refused(ANN, "place", **BALL, pose="apart") == "unknown_pose"


@pytest.mark.parametrize("wrong", [{"x": -1}, {"x": 1001}, {"y": 751}, {"y": float("nan")}, {"angle": 1e99}])
def test_an_object_cannot_be_placed_off_the_stage(wrong):
    with pytest.raises(ValidationError):
        parse_move({"type": "place", **BALL, **wrong})


def test_gravity_acts_on_an_upright_scene_alone_and_as_a_logged_move():
    table = a_stage()
    assert table.entries[-1].move.type == "place"
    assert table.by_sender("set_view", view="upright").entries[-1].move.type == "settle"
    loose = table.after(table.room, ANN, parse_move({"type": "place", **BALL}))

    def to_the_floor(scene, things, moved):
        assert (list(things), moved) == ([each.object for each in scene], "ball")
        return Settle(scene=tuple(each.but(y=700) for each in scene)), []

    box = table.box.but(gravity=to_the_floor)
    settled = table.after(loose, SERVER, rules.follow_up(loose, box).do()[0])
    assert [each.y for each in settled.state.stage.scene] == [700, 700]
    assert rules.follow_up(settled, box) is None


def test_no_player_can_stand_in_for_gravity():
    assert a_stage().refused(ANN, "settle", scene=[BALL]) == "not_the_host"


def test_the_sender_shows_up_to_ten_photos_of_a_real_scene():
    table = a_table().draw()
    assert table.refused(BO, "show_photo", photo="mine") == "not_your_turn"
    for number in range(10):
        assert table.by_sender("show_photo", photo=f"photo-{number}").public.photo == f"photo-{number}"
    assert table.refused(ANN, "show_photo", photo="more") == "too_many_photos"
    assert table.host("void").public.photo is None


def test_done_freezes_a_photo_too():
    table = a_table().draw().by_sender("show_photo", photo="first").done().bet(BO)
    assert table.refused(ANN, "show_photo", photo="second") == "scene_frozen"


def test_the_virtual_stage_takes_no_photos():
    assert a_stage().refused(ANN, "show_photo", photo="one") == "option_off"
