"""The die and its six actions."""

import pytest

from tests.engine.games.lost_found.table import a_table
from tests.engine.table import ANN, BO, CY

ACTIONS = {
    1: {"type": "challenge", "item": "key"},
    2: {"type": "discard", "cards": []},
    3: {"type": "search_again", "nouns": True},
    4: {"type": "search_again", "nouns": False},
    5: {"type": "confirm", "item": "ball"},
}


def every_action_possible():
    return a_table().give(BO, matched=["ball"]).give(CY, stray=["key"])


def failed_challenge(**challengers):
    return (
        a_table()
        .give(CY, matched=["key"])
        .give(BO, **challengers)
        .roll(1)
        .by_customer("challenge", item="key")
    )


def test_the_die_has_six_faces_and_is_public():
    rolls = {a_table(seed=seed).by_customer("stop").by_customer("roll").public.die for seed in range(40)}
    assert rolls == {1, 2, 3, 4, 5, 6}


def test_going_again_brings_no_second_roll():
    table = a_table().roll(4).by_customer("search_again").search(0)
    assert (table.phase, table.refused(BO, "roll")) == ("acting", "already_rolled")


@pytest.mark.parametrize("face", ACTIONS)
def test_each_face_pays_for_its_own_action_and_no_other(face):
    table = every_action_possible().roll(face)
    assert {table.refused(BO, **action) for other, action in ACTIONS.items() if other != face} == {
        "wrong_action"
    }
    assert table.by_customer(**ACTIONS[face]).public.die_spent


@pytest.mark.parametrize("face", ACTIONS)
def test_a_six_pays_for_any_one_action(face):
    table = every_action_possible().roll(6).by_customer(**ACTIONS[face])
    if table.phase == "searching":
        table.by_customer("stop")
    assert table.refused(BO, "discard", cards=[]) == table.refused(BO, "bank") == "die_spent"


def test_an_action_comes_after_the_roll():
    assert a_table().search(0).refused(BO, "discard", cards=[]) == "not_rolled"


@pytest.mark.parametrize("face", range(1, 7))
def test_the_game_never_skips_an_action_by_itself_and_any_can_be_let_go(face):
    table = a_table().roll(face)
    assert (table.phase, table.waiting_for) == ("acting", (BO,))
    assert (table.end_turn().public.turn, table.public.tokens[BO]) == (CY, None)


def test_a_challenger_who_is_right_takes_the_item_unconfirmed():
    table = (
        a_table()
        .give(CY, stray=["key"])
        .give(BO, seeking=["key"])
        .roll(1)
        .by_customer("challenge", item="key")
    )
    assert (table.items(BO), table.items(CY), table.phase) == ({"key": False}, {}, "acting")


def test_a_failed_challenge_confirms_the_item_and_its_owner_draws_back_to_8():
    table = failed_challenge()
    assert (table.items(CY), len(table.hand(CY)), "key" in table.hand(CY)) == ({"key": True}, 8, False)


def test_after_a_failed_challenge_the_owner_takes_an_unconfirmed_item_of_their_choice():
    table = failed_challenge(stray=["hat", "sock"], confirmed=["ball"])
    assert (table.phase, table.waiting_for) == ("taking", (CY,))
    assert table.choices(CY, "take") == {"item": ["hat", "sock", None]}
    assert table.refused(CY, "take", item="ball") == "cannot_take"
    assert table.refused(BO, "take", item=None) == "not_your_turn"
    assert table.refused(BO, "end_turn") == "take_pending"
    table.play(CY, "take", item="sock")
    assert (table.items(CY), table.items(BO)) == ({"key": True, "sock": False}, {"hat": False, "ball": True})


def test_the_owner_may_take_nothing():
    table = failed_challenge(stray=["hat"]).play(CY, "take", item=None)
    assert (table.items(BO), table.phase) == ({"hat": False}, "acting")


@pytest.mark.parametrize("confirmed", [[], ["ball"]])
def test_a_challenger_with_no_unconfirmed_item_suffers_no_penalty(confirmed):
    table = failed_challenge(confirmed=confirmed)
    assert (table.phase, list(table.items(BO))) == ("acting", confirmed)


@pytest.mark.parametrize("item", ["ball", "key", "hat"])
def test_only_an_unconfirmed_item_in_front_of_someone_else_can_be_challenged(item):
    table = a_table().give(BO, stray=["ball"]).give(CY, confirmed=["key"]).roll(1)
    assert table.refused(BO, "challenge", item=item) == "cannot_challenge"


@pytest.mark.parametrize("count", [0, 3, 8])
def test_a_customer_discards_up_to_8_and_draws_as_many_and_only_the_number_is_public(count):
    table = a_table().roll(2)
    hand = table.hand(BO)
    table.by_customer("discard", cards=hand[:count])
    assert (len(table.hand(BO)), set(hand) & set(table.hand(BO))) == (8, set(hand[count:]))
    event = table.public.history[-1].model_dump(exclude={"at", "round"})
    assert event == {"kind": "discard", "player": BO, "count": count}


def test_only_cards_in_the_hand_can_be_discarded_each_once():
    table = a_table().roll(2)
    for cards in (table.hand(CY)[:1], table.hand(BO)[:1] * 2):
        assert table.refused(BO, "discard", cards=cards) == "not_in_hand"


def test_when_the_deck_runs_out_the_earlier_discards_become_a_new_one():
    table = a_table().roll(2)
    last, earlier, hand = table.state.deck[:2], table.state.deck[2:], table.hand(BO)
    table.rig(deck=last, discards=earlier).by_customer("discard", cards=hand)
    assert set(last) < set(table.hand(BO))
    assert (table.state.discards, len(table.state.deck)) == (hand, len(earlier) - 6)


def test_a_three_gives_a_search_with_nouns_and_a_four_one_without():
    three, four = (a_table().roll(face).by_customer(**ACTIONS[face]) for face in (3, 4))
    assert (three.public.search.nouns, three.search(9, 4, 2).phase) == (True, "acting")
    assert (four.public.search.nouns, four.refused(BO, "name_item", item="ball")) == (
        False,
        "cannot_name_yet",
    )


def test_confirming_lays_the_seeking_card_on_its_item_and_draws_back_to_8():
    table = a_table().give(BO, matched=["ball"]).roll(5).by_customer("confirm", item="ball")
    assert (table.items(BO), len(table.hand(BO)), "ball" in table.hand(BO)) == ({"ball": True}, 8, False)


@pytest.mark.parametrize("item", ["hat", "key", "sock", "ball"])
def test_confirming_needs_both_the_item_and_its_seeking_card(item):
    table = a_table().give(CY, stray=["key"]).give(BO, stray=["hat"], seeking=["sock"], confirmed=["ball"])
    assert table.roll(5).refused(BO, "confirm", item=item) == "cannot_confirm"


def test_the_bin_master_has_no_actions():
    assert a_table().roll(6).offered(ANN) == []
