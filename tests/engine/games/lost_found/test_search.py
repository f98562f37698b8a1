"""Clues, answers and naming."""

import pytest

from tests.engine.games.lost_found.table import a_table
from tests.engine.table import ANN, BO, CY


def test_a_clue_waits_for_the_bin_master_whose_answer_is_a_public_count():
    table = a_table().clue("red")
    assert (table.phase, table.waiting_for, table.counts) == ("answering", (ANN,), [None])
    assert table.refused(BO, "clue", word="big") == table.refused(BO, "stop") == "answer_pending"
    assert (table.answer(*table.bin[:6]).counts, table.phase) == ([6], "searching")


def test_only_the_bin_master_answers_and_only_when_asked():
    table = a_table()
    assert table.refused(ANN, "answer", items=[]) == "wrong_phase"
    table.clue("red")
    assert table.refused(BO, "answer", items=[]) == table.refused(CY, "refuse_word") == "not_your_turn"


def test_each_clue_narrows_what_the_last_one_left():
    table = a_table().search(6).clue("red")
    assert table.private(ANN)["candidates"] == table.bin[:6]
    for items in ([table.bin[6]], [table.bin[0]] * 2, ["unicorn"]):
        assert table.refused(ANN, "answer", items=items) == "not_a_candidate"


def test_each_search_starts_from_the_whole_bin():
    table = a_table().search(6).roll(4).by_customer("search_again").clue("small")
    assert len(table.private(ANN)["candidates"]) == 25


def test_an_answer_to_an_earlier_question_is_refused():
    table = a_table().clue("red")
    step = table.shared.step
    assert (
        table.play(ANN, "refuse_word").clue("big").refused(ANN, "answer", items=[], step=step) == "stale_step"
    )


@pytest.mark.parametrize("counts", [(0,), (6, 0), (6, 3, 0)])
def test_a_no_ends_the_search(counts):
    table = a_table().search(*counts)
    assert (table.phase, table.items(BO)) == ("rolling", {})
    assert table.refused(BO, "clue", word="red") == "search_over"


@pytest.mark.parametrize("counts", [(1,), (6, 1), (6, 3, 1)])
def test_one_item_left_after_any_clue_goes_face_up_to_the_customer(counts):
    table = a_table()
    item = table.bin[0]
    assert (table.search(*counts).items(BO), table.public.search.found) == ({item: False}, item)
    assert (table.phase, table.public.bin_size) == ("rolling", 24)


def test_the_last_item_is_handed_over_wanted_or_not():
    table = a_table()
    unwanted = next(item for item in table.bin if item not in table.hand(BO))
    assert table.clue("red").answer(unwanted).items(BO) == {unwanted: False}


def test_more_than_one_left_after_the_third_clue_wins_nothing():
    table = a_table().search(9, 4, 2)
    assert (table.phase, table.items(BO), table.public.bin_size) == ("rolling", {}, 25)


def test_with_two_left_after_the_second_clue_naming_one_of_them_wins_it():
    table = a_table().search(6, 2)
    item = table.bin[1]
    assert (table.by_customer("name_item", item=item).items(BO), table.counts) == ({item: False}, [6, 2, 1])


def test_naming_any_other_item_is_the_same_no_whether_or_not_it_is_in_the_bin():
    for pile in ("bin", "stock"):
        table = a_table().search(6, 2)
        table.by_customer("name_item", item=getattr(table.state, pile)[2])
        assert (table.counts, table.items(BO), table.phase) == ([6, 2, 0], {}, "rolling")


def test_any_of_the_100_may_be_named():
    table = a_table().search(6, 2)
    assert len(table.choices(BO, "name_item")["item"]) == 100
    assert table.refused(BO, "name_item", item="unicorn") == "unknown_item"


def test_with_two_left_the_third_clue_may_still_be_an_adjective():
    assert len(a_table().search(6, 2, 1).items(BO)) == 1


@pytest.mark.parametrize("counts", [(), (2,), (6, 3)])
def test_an_item_cannot_be_named_at_any_other_point(counts):
    table = a_table().search(*counts)
    assert table.refused(BO, "name_item", item="ball") == "cannot_name_yet"
    assert not table.public.search.may_name


def test_with_name_at_two_an_item_can_be_named_whenever_two_are_left():
    table = a_table(name_at_two=True).search(2)
    assert len(table.by_customer("name_item", item=table.bin[0]).items(BO)) == 1
    assert a_table(name_at_two=True).search(3).refused(BO, "name_item", item="ball") == "cannot_name_yet"


@pytest.mark.parametrize("counts", [(), (6,), (6, 2)])
def test_a_customer_may_stop_early(counts):
    assert a_table().search(*counts).by_customer("stop").phase == "rolling"


def test_clues_and_counts_stay_in_the_public_history():
    (search,) = a_table().search(6, 0).skip().public.history
    assert (search.player, [(clue.word, clue.count) for clue in search.clues]) == (
        BO,
        [("small", 6), ("hard", 0)],
    )


def test_the_bin_master_has_candidates_only_while_an_answer_is_due():
    table = a_table()
    assert "candidates" not in table.private(ANN)
    assert table.clue("red").private(ANN)["candidates"] == table.bin
    assert "candidates" not in table.answer(*table.bin[:6]).private(ANN)
