"""Players, set-up, rounds and the refill."""

import pytest

from app.engine.room.roster import HOST, SERVER
from tests.engine.games.lost_found.table import a_lobby, a_table
from tests.engine.table import ANN, BO, CY, DI, SPECTATOR


def test_the_game_is_for_three_to_five():
    assert a_lobby(2).refused(HOST, "start") == "too_few_players"
    assert a_lobby(5).refused(SERVER, "join", name="Flo") == "room_full"
    assert [len(a_table(players).public.order) for players in (3, 5)] == [2, 4]


@pytest.mark.parametrize("players", [1, 5])
def test_the_server_keeps_the_bin_for_one_to_five_customers(players):
    public = a_table(players, bin_master="auto").public
    assert (public.bin_master, len(public.order)) == (None, players)


def test_an_empty_room_cannot_start():
    assert a_lobby(0, bin_master="auto").refused(HOST, "start") == "too_few_players"


def test_the_defaults_are_the_book():
    options = a_lobby().room.options
    assert (options.bin_master, options.win_needs) == ("player", "matched")
    assert (options.name_at_two, options.timer) == (False, None)


def test_the_bin_master_has_no_hand_and_no_score():
    table = a_table()
    assert (table.public.bin_master, table.private(ANN).get("hand")) == (ANN, None)
    assert set(table.skip_to_the_end().public.scores) == {BO, CY}


def test_the_host_says_who_keeps_the_bin():
    assert a_table(keeper=CY).public.bin_master == CY


def test_a_person_keeps_the_bin_rather_than_a_bot():
    assert a_lobby(0).host("add_bot").host("add_bot").join("Cy").host("start").public.bin_master == CY


def test_25_random_items_are_in_the_bin_seen_by_the_bin_master_alone():
    table = a_table()
    assert len(set(table.private(ANN)["bin"])) == table.public.bin_size == 25
    assert [table.private(viewer).get("bin") for viewer in (BO, HOST, SPECTATOR)] == [None] * 3
    assert table.bin != a_table(seed=1).bin


def test_each_customer_has_8_seeking_cards_of_their_own():
    table = a_table(5)
    assert len({card for customer in table.public.order for card in table.hand(customer)}) == 32


def test_whoever_lost_something_last_starts_and_a_round_goes_in_seat_order():
    table = a_lobby(4).host("set_first", player=CY).host("start")
    turns = [(table.public.round, table.public.turn)]
    turns += [(table.skip().public.round, table.public.turn) for _ in range(3)]
    assert turns == [(1, CY), (1, DI), (1, BO), (2, CY)]


def test_otherwise_chance_picks_a_customer_to_start():
    assert {a_lobby(seed=seed).host("start").public.turn for seed in range(12)} == {BO, CY}
    assert a_lobby().host("set_first", player=ANN).host("start").public.turn != ANN


def test_a_turn_is_a_search_a_roll_its_action_and_end_turn():
    table = a_table()
    assert table.refused(BO, "roll") == table.refused(BO, "end_turn") == "search_open"
    assert (table.search(0).phase, table.refused(BO, "end_turn")) == ("rolling", "not_rolled")
    assert table.roll(2).by_customer("discard", cards=[]).phase == "acting"
    assert (table.end_turn().public.turn, table.phase, table.public.die) == (CY, "searching", None)


def test_nobody_plays_out_of_turn():
    table = a_table()
    assert {table.refused(player, "clue", word="red") for player in (ANN, CY)} == {"not_your_turn"}


def test_the_bin_is_refilled_to_25_once_after_round_4():
    table, sizes = a_table(), []
    for round in range(1, 9):
        sizes.append(table.skip_to(round).public.bin_size)
        table.clue("small").answer(next(item for item in table.bin if item not in table.hand(BO)))
    assert sizes == [25, 24, 23, 22, 25, 24, 23, 22]
    assert [(event.round, event.count) for event in table.public.history if event.kind == "refill"] == [
        (4, 4)
    ]


def test_an_empty_bin_skips_the_searches_and_not_the_rolls():
    table = a_table().rig(bin=()).skip()
    assert (table.public.turn, table.phase) == (CY, "rolling")
    assert table.roll(4).by_customer("search_again").phase == "acting"


def test_a_rematch_passes_the_bin_on():
    table = a_table()
    keepers = [table.host("end_game").host("rematch").host("start").public.bin_master for _ in range(3)]
    assert keepers == [BO, CY, ANN]


def test_a_rematch_passes_the_bin_past_someone_who_left_after_the_game():
    table = a_table(4).host("end_game").play(BO, "leave")
    assert table.host("rematch").host("start").public.bin_master == CY
