"""Whom each phase waits for, skipping, the timer, and coming and going."""

import pytest

from app.engine.room.roster import HOST
from tests.engine.games.lost_found.table import a_lobby, a_table
from tests.engine.table import ANN, BO, CY, DI, ED, FLO

REACH = {
    "searching": lambda table: table.search(6),
    "rolling": lambda table: table.search(0),
    "acting": lambda table: table.roll(2),
}


def taking(players=3, **options):
    table = a_table(players, **options).give(CY, matched=["key"]).give(BO, stray=["hat"])
    return table.roll(1).by_customer("challenge", item="key")


@pytest.mark.parametrize("phase", REACH)
def test_skipping_a_customer_ends_their_turn(phase):
    table = REACH[phase](a_table())
    assert (table.phase, table.waiting_for) == (phase, (BO,))
    assert (table.skip().public.turn, table.phase) == (CY, "searching")


def test_skipping_the_bin_master_withdraws_the_clue_and_offers_the_host_a_new_one():
    table = a_table().search(6).clue("red").skip()
    assert (table.phase, table.public.turn, table.counts) == ("searching", BO, [6])
    assert (table.public.search.withdrawn, table.public.search.unanswered) == ("red", True)
    assert table.choices(HOST, "hand_over_bin") == {"player": [None]}


def test_skipping_a_taker_takes_nothing():
    table = taking().skip()
    assert (table.phase, table.public.turn, table.items(BO)) == ("acting", BO, {"hat": False})


def test_the_timer_starts_afresh_with_each_step():
    table = a_table(timer=30)
    steps = [
        lambda: table.clue("red"),
        lambda: table.answer(*table.bin[:5]),
        lambda: table.by_customer("stop"),
    ]
    for step in (*steps, lambda: table.roll(2), lambda: table.by_customer("bank"), table.end_turn):
        table.wait(29)
        assert step().shared.deadline == table.now + 30_000


def test_a_timer_that_runs_out_does_what_skip_does():
    table = a_table(timer=30).clue("red").wait(30)
    assert (table.counts, table.public.turn, table.notice) == ([], BO, ("timed_out", ANN))
    assert (table.wait(30).public.turn, table.notice) == (CY, ("timed_out", BO))
    assert taking(timer=30).wait(30).phase == "acting"


def test_a_late_joiner_gets_8_cards_and_the_last_seat_from_the_next_round():
    table = a_lobby().host("set_first", player=CY).host("start").join("Di")
    assert (table.skip().private(DI), table.shared.watching) == ({}, (DI,))
    assert (table.skip().public.order, len(table.hand(DI)), table.shared.watching) == ((CY, BO, DI), 8, ())


def test_a_late_joiner_keeps_watching_while_five_are_at_the_table():
    table = a_table(5).play(ED, "away").join("Flo").play(ED, "back").skip_to(2)
    assert (table.public.order, table.shared.watching) == ((BO, CY, DI, ED), (FLO,))
    assert FLO in table.play(DI, "leave").skip_to(3).public.order


@pytest.mark.parametrize("replaced", [ANN, ED], ids=["Bin Master", "Customer"])
def test_whoever_was_replaced_comes_back_only_when_a_place_is_free(replaced):
    table = a_table(5).play(replaced, "away").join("Flo").skip_to(2)
    assert table.refused(replaced, "back") == "room_full"
    assert table.refused(HOST, "mark_away", player=replaced, away=False) == "room_full"
    assert table.refused(HOST, "add_bot", player=replaced) == "room_full"
    assert [offer.type for offer in table.view(replaced).seat_offers] == ["leave"]
    assert "add_bot" not in table.offered(HOST)
    assert table.play(DI, "away").play(replaced, "back").state.seating.absent == (DI,)


def test_whoever_was_replaced_can_come_back_once_the_game_is_over():
    table = a_table(5).play(ED, "away").join("Flo").skip_to_the_end()
    assert not table.play(ED, "back").room.roster.seat(ED).away


def test_the_server_keeps_the_bin_while_five_customers_play():
    table = a_table(5, bin_master="auto").play(ED, "away").join("Flo").play(ED, "back")
    assert table.refused(HOST, "hand_over_bin", player=FLO) == "room_full"
    assert "hand_over_bin" not in table.offered(HOST)


def test_an_absent_customer_is_skipped_until_they_are_back():
    table = a_table(4).play(CY, "away")
    assert table.skip().public.turn == DI
    assert table.play(CY, "back").skip().skip().public.turn == CY


@pytest.mark.parametrize("phase", [*REACH, "answering"])
def test_a_customer_who_leaves_mid_turn_ends_it(phase):
    table = REACH.get(phase, lambda table: table.clue("red"))(a_table(4))
    assert (table.play(BO, "leave").phase, table.waiting_for) == ("searching", (CY,))


def test_an_absent_customers_items_can_still_be_challenged():
    table = a_table(4).give(CY, stray=["key"]).play(CY, "away").roll(1).by_customer("challenge", item="key")
    assert table.items(BO) == {"key": False}


def test_an_absent_customer_takes_nothing_after_a_failed_challenge():
    table = taking(4).play(CY, "away")
    assert (table.phase, table.items(BO), table.items(CY)) == ("acting", {"hat": False}, {"key": True})


def test_a_challenger_cannot_escape_the_penalty_by_leaving():
    table = taking(4).play(BO, "away").play(CY, "take", item="hat")
    assert (table.items(BO), table.public.turn) == ({}, CY)


def test_the_server_takes_the_bin_and_answers_if_the_bin_master_leaves():
    table = a_table().clue("small").play(ANN, "leave")
    assert (table.public.bin_master, table.shared.paused, table.private(ANN)) == (None, None, {})
    assert table.counts[0] is not None


def test_the_server_withdraws_a_pending_word_that_it_does_not_know():
    table = a_table().clue("blorpish").play(ANN, "away")
    assert (table.phase, table.counts) == ("searching", [])


def test_a_bin_master_who_comes_back_has_the_bin_again():
    assert a_table().play(ANN, "away").play(ANN, "back").public.bin_master == ANN


def test_a_spectator_can_take_the_bin_and_a_customer_never():
    table = a_table().clue("red").join("Di")
    assert table.refused(HOST, "hand_over_bin", player=CY) == "cannot_keep_bin"
    assert table.refused(BO, "hand_over_bin", player=DI) == "not_the_host"
    table.host("hand_over_bin", player=DI)
    assert (table.waiting_for, table.private(DI)["candidates"], table.private(ANN)) == ((DI,), table.bin, {})


def test_whoever_has_seen_the_bin_cannot_become_a_customer():
    table = a_table().join("Di").host("hand_over_bin", player=DI).host("hand_over_bin", player=None)
    assert table.skip_to(3).public.order == (BO, CY)


def test_with_one_customer_left_the_game_pauses_and_their_turn_is_kept():
    table = a_table().search(6).play(BO, "away")
    assert (table.shared.paused, table.refused(HOST, "skip")) == ("too_few", "paused")
    assert (table.play(BO, "back").waiting_for, table.counts) == ((BO,), [6])


def test_a_lone_customer_plays_on_if_the_server_keeps_the_bin_by_house_rule():
    table = a_table(2, bin_master="auto").play(ANN, "away")
    assert (table.shared.paused, table.waiting_for) == (None, (BO,))
    assert table.play(BO, "away").shared.paused == "too_few"
