"""The set-up, and building all at once."""

import pytest

from app.engine.room.roster import HOST
from tests.engine.games.all_at_once.table import BALL, Heat, a_game
from tests.engine.table import ANN, BO, CY, DI, ED, SPECTATOR


def cards(table):
    return [table.private(player)["situation"]["id"] for player in table.public.builders]


def test_two_to_thirty_play_bots_included():
    assert Heat(1).refused(HOST, "start") == "too_few_players"
    assert Heat(1).host("add_bot").host("start").phase == "building"
    full = Heat(29).host("add_bot")
    assert full.refused(HOST, "add_bot") == "room_full"
    assert len(full.host("start").waiting_for) == 30


@pytest.mark.parametrize(("players", "heats"), [(2, 3), (4, 3), (5, 2), (10, 2), (11, 1), (30, 1)])
def test_a_larger_group_plays_fewer_heats(players, heats):
    assert a_game(players).public.heats == heats


@pytest.mark.parametrize(
    "options",
    [{"build_seconds": 14}, {"build_seconds": 301}, {"bet_seconds": 5}, {"bet_seconds": 61}, {"heats": 0}],
)
def test_house_rules_keep_to_their_limits(options):
    assert Heat().refused(HOST, "set_options", options=options) == "invalid_option"


def test_everyone_gets_a_different_card_and_a_secret_number():
    table = Heat(20)
    for _ in range(10):
        table.host("add_bot")
    table.host("start")
    assert len(set(cards(table))) == 30
    assert {table.private(player)["number"] for player in table.public.builders} == {1, 2, 3, 4, 5, 6}


def test_no_card_is_dealt_twice_in_a_game_or_in_its_rematch():
    table, dealt = a_game(10), []
    for _ in range(2):
        for _ in range(2):
            dealt += cards(table)
            table.build().skip_to("voting").skip()
        table.host("rematch").host("start")
    assert len(set(dealt)) == len(dealt) == 40


def test_cards_written_in_the_lobby_are_dealt_first_and_one_that_is_never_shown_is_kept_for_later():
    table = Heat(2, heats=1)
    for title in ("Us", "Them"):
        table.play(ANN, "write_card", title=title, propositions=list("abcdef"))
    table.host("start")
    titles = {player: table.private(player)["situation"]["title"] for player in (ANN, BO)}
    assert set(titles.values()) == {"Us", "Them"}
    table.showing(ANN).skip_to("over")
    assert titles[BO] not in table.record().published().model_dump_json().split('"')
    assert table.host("rematch").shared.components["cards"].cards_unplayed == 1


def test_card_and_scene_are_secret_until_they_are_shown():
    table = a_game()
    before = table.shared.model_dump(exclude={"version"}), table.view(BO), table.view(SPECTATOR)
    table.play(ANN, "place", **BALL).play(ANN, "set_view", view="upright")
    after = table.shared.model_dump(exclude={"version"}), table.view(BO), table.view(SPECTATOR)
    assert {key for key, value in before[0].items() if after[0][key] != value} == {"demonstration"}
    assert after[1:] == before[1:]
    assert (table.public.situation, table.public.scene) == (None, None)
    assert [placed["object"] for placed in table.private(ANN)["scene"]] == ["ball"]


def test_building_lasts_75_seconds():
    table = a_game().play(ANN, "place", **BALL)
    assert table.wait(74.9).phase == "building"
    assert table.wait(0.1).phase == "betting"
    assert table.refused(BO, "place", **BALL) == "wrong_phase"
    assert table.shared.notices == ()


def test_building_ends_when_all_are_done():
    table = a_game().build(ANN, BO, CY)
    assert table.waiting_for == (DI,)
    assert table.build(DI).phase == "betting"


def test_done_freezes_a_scene():
    assert a_game().build(ANN).refused(ANN, "lift", object="ball") == "scene_frozen"


def test_an_empty_scene_is_left_out():
    table = a_game().build(ANN, BO).play(CY, "place", **BALL).play(CY, "lift", object="ball").skip()
    assert table.public.scenes == 2
    assert set(table.state.order) == {ANN, BO}


def test_the_scenes_are_shown_in_an_order_of_chance():
    assert len({a_game(seed=seed).build().public.builder for seed in range(12)}) == 4


def test_a_late_joiner_bets_at_once_and_builds_from_the_next_heat():
    table = a_game().join("Ed")
    assert table.refused(ED, "place", **BALL) == "not_dealt_in"
    assert table.showing(ANN).bet(ED, 4).skip().scores[ED] == 3
    assert table.skip().public.builders == (ANN, BO, CY, DI, ED)


def test_nobody_waits_for_an_absent_player_and_what_they_built_is_shown():
    table = a_game().play(DI, "place", **BALL).build(ANN, BO, CY).play(DI, "away")
    assert (table.phase, table.public.scenes) == ("betting", 4)
    assert DI not in table.waiting_for


def test_a_bot_builds_the_scene_of_its_card_and_never_holds_people_up():
    table = Heat(1).host("add_bot").host("start").wait(3)
    secret = table.private(BO)
    assert any(
        (scene.card, scene.number, len(scene.placements))
        == (secret["situation"]["id"], secret["number"], len(secret["scene"]))
        for scene in table.box.scenes
    )
    assert table.waiting_for == (ANN,)
    table.build()
    while table.public.builder != ANN:
        table.skip()
    assert table.wait(4).phase == "revealed"


def test_an_unshown_scene_goes_with_a_builder_who_is_removed_but_stays_if_they_are_only_away():
    table = a_game(5)
    table.build(ANN, BO, CY, DI).host("kick", player=BO).host("mark_away", player=CY).build(ED)
    assert table.public.scenes == 4
    first, removed = table.public.builder, next(each for each in (DI, ED) if each != table.public.builder)
    table.host("kick", player=removed).skip_to("voting")
    shown = [each.builder for each in table.public.gallery]
    assert (shown[0], set(shown)) == (first, {ANN, CY, DI, ED} - {removed})
