"""Practice rounds: a bot builds a scene that came with its card, and bots bet blind."""

from app.engine.components.scenes.box import PracticeScene, SceneBox
from app.engine.components.stage.things import Placement
from app.engine.games.wasn_das.bot import FAIR_CHANCE
from app.scenes.box import load_box
from tests.engine.games.wasn_das.table import a_lobby, a_table
from tests.engine.table import ANN, BO, CY

PLAN = (Placement(object="ball", x=100, y=200), Placement(object="ring", x=300, y=200, angle=90))


def a_box(scenes):
    box = load_box()
    planned = [PracticeScene(card=card.id, number=4, placements=PLAN) for card in box.cards[:scenes]]
    return SceneBox(cards=box.cards, things=box.things, scenes=planned)


def with_bots(first, scenes=5, **options):
    """Ann is a person. Bo and Cy are bots."""
    table = a_lobby(1, box=a_box(scenes), **options).host("add_bot").host("add_bot")
    return table.host("set_first", player=first).host("start")


def test_a_bot_sends_the_card_number_and_scene_that_belong_together():
    table = with_bots(BO)
    assert table.public.practice
    assert table.card in [scene.card for scene in table.box.scenes]
    assert (table.wait(20).public.scene, table.public.done) == (PLAN, True)
    assert table.bet(ANN, 4).wait(5).public.reveal.number == 4


def test_a_bot_builds_one_object_at_a_time():
    table = with_bots(BO)
    assert [table.wake(table.wake_at).scene for _ in range(3)] == [[], ["ball"], ["ball", "ring"]]


def test_a_persons_round_is_no_practice_round():
    table = with_bots(ANN).draw()
    assert (table.public.practice, table.private(ANN)["plan"]) == (False, ())


def test_a_bot_gives_the_people_a_fair_chance_to_bet_first():
    table = with_bots(BO)
    while not table.public.done:
        table.wake(table.wake_at)
    assert table.wait(FAIR_CHANCE - 1).public.pile == ()
    assert table.wait(1).public.pile == (CY,)


def test_a_bot_does_not_hurry_a_sender_who_is_still_building():
    table = with_bots(ANN).draw().wait(30)
    assert table.public.pile == ()
    assert len(table.done().wait(5).public.pile) == 2


def test_a_polite_bot_still_beats_the_timer():
    table = with_bots(BO, timer=5)
    while table.phase != "revealed":
        table.wake(table.wake_at)
    assert table.public.pile == (CY,)


def test_no_scene_is_built_twice_and_without_scenes_a_bot_does_not_send():
    table = with_bots(BO, scenes=1)
    assert [table.skip().public.sender for _ in range(2)] == [ANN, ANN]


def test_a_bot_does_not_build_with_an_object_that_was_swapped_out():
    table = with_bots(ANN)
    table.rig(
        objects=tuple(piece.but(id="new-1") if piece.id == "ball" else piece for piece in table.state.objects)
    )
    assert table.skip().public.sender == ANN


def test_a_bot_that_takes_over_from_a_sender_starts_a_practice_round():
    table = a_table(box=a_box(2)).draw().play(ANN, "away").host("add_bot", player=ANN)
    assert (table.phase, table.public.sender, table.public.practice) == ("reading", ANN, True)


def test_bots_alone_play_a_game_to_its_end_with_the_scenes_in_the_box():
    table = a_lobby(0, rounds=8, stage="virtual")
    for _ in range(4):
        table.host("add_bot")
    rounds = table.host("start").wait(3600).recap().rounds
    assert table.phase == "over"
    assert len(rounds) >= 8
    assert all(played.scene for played in rounds)


def test_bots_never_bet_before_a_person_says_done():
    table = a_lobby(1).host("add_bot").host("add_bot").host("set_first", player=ANN).host("start").draw()
    assert table.wait(3600).public.pile == ()
    assert len(table.done().wait(5).public.pile) == 2


def tied(*leaders):
    """After the only round, in which nobody bets."""
    table = with_bots(ANN, rounds=1)
    return table.rig(positions=table.state.positions | dict.fromkeys(leaders, 5)).round().next()


def test_bots_that_lead_alone_share_the_win_and_keep_nobody_for_an_extra_round():
    assert tied(BO, CY).wait(10).public.winners == (BO, CY)


def test_a_bot_plays_off_a_tie_with_a_person_who_wants_to():
    assert tied(ANN, BO).wait(10).play(ANN, "extra_round", accept=True).public.round == 2
