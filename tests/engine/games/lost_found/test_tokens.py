"""Banking an action, and spending it later."""

import pytest

from tests.engine.games.lost_found.table import a_table
from tests.engine.table import BO, CY


@pytest.mark.parametrize("face", range(1, 6))
def test_an_action_is_banked_in_public_instead_of_being_used(face):
    table = a_table().roll(face).by_customer("bank")
    assert table.public.die_spent
    assert table.end_turn().skip_to(3).public.tokens == {BO: face, CY: None}


def test_a_six_cannot_be_banked():
    table = a_table().roll(6)
    assert (table.refused(BO, "bank"), "bank" in table.offered(BO)) == ("cannot_bank_select", False)


def test_a_token_cannot_be_swapped_for_a_new_roll():
    assert a_table().give(BO, token=1).roll(2).refused(BO, "bank") == "token_held"


def test_a_token_cannot_be_thrown_away():
    table = a_table().give(BO, token=5).roll(5)
    assert table.refused(BO, "confirm", item="ball", source="token") == "cannot_confirm"
    assert table.offered(BO) == ["end_turn"]


def test_spending_a_token_frees_the_slot_at_once():
    table = a_table().give(BO, token=2).roll(4).by_customer("discard", cards=[], source="token")
    assert table.by_customer("bank").public.tokens[BO] == 4


def test_a_token_pays_only_for_its_own_action():
    assert a_table().give(BO, token=1).refused(BO, "discard", cards=[], source="token") == "wrong_action"


@pytest.mark.parametrize("phase", ["searching", "rolling", "acting"])
def test_a_token_can_be_spent_at_any_point_of_its_owners_turn_on_top_of_the_roll(phase):
    table = a_table().give(BO, token=2)
    if phase != "searching":
        table.search(0)
    if phase == "acting":
        table.roll(1)
    public = table.by_customer("discard", cards=[], source="token").public
    assert (public.phase, public.die_spent, public.tokens[BO]) == (phase, False, None)


def test_a_token_cannot_be_spent_in_anothers_turn_or_while_an_answer_is_pending():
    table = a_table().give(BO, token=2).give(CY, token=2)
    assert table.refused(CY, "discard", cards=[], source="token") == "not_your_turn"
    assert table.clue("red").refused(BO, "discard", cards=[], source="token") == "answer_pending"


@pytest.mark.parametrize("face", [3, 4])
def test_a_search_token_cannot_be_spent_inside_an_open_search(face):
    table = a_table().give(BO, token=face).search(6)
    assert table.refused(BO, "search_again", nouns=face == 3, source="token") == "search_open"


def test_a_search_token_spent_before_the_roll_leaves_the_roll_to_come():
    table = a_table().give(BO, token=4).search(0).by_customer("search_again", source="token")
    assert table.search(0).phase == "rolling"


def test_a_challenge_can_interrupt_a_search():
    table = a_table().give(CY, matched=["key"]).give(BO, token=1, stray=["hat"]).search(6)
    assert table.by_customer("challenge", item="key", source="token").phase == "taking"
    assert table.play(CY, "take", item="hat").search(2).counts == [6, 2]


def test_a_search_can_interrupt_an_unspent_roll():
    table = a_table().give(BO, token=4).roll(2).by_customer("search_again", source="token")
    assert table.refused(BO, "discard", cards=[]) == table.refused(BO, "bank") == "search_open"
    assert table.search(0).by_customer("discard", cards=[]).public.die_spent
