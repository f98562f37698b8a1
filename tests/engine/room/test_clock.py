"""Timers and bots, whatever the game."""

import pytest

from app.engine.core.chance import Chance
from app.engine.room import schedule
from app.engine.room.roster import SERVER
from tests.engine.games.lost_found.table import a_lobby, a_table
from tests.engine.table import ANN, BO, CY, DI


def with_a_bot_to_move():
    return a_lobby(2).host("add_bot").host("set_first", player=CY).host("start")


def test_without_a_timer_or_a_bot_nothing_is_ever_due():
    assert a_table().wake_at is None


def test_nothing_happens_before_the_deadline():
    table = a_table(timer=30)
    assert table.wake_at == table.shared.deadline == table.now + 30_000
    assert schedule.due_move(table.room, table.box, Chance("", 0), table.wake_at - 1) is None


def test_a_timer_that_is_a_moment_overdue_runs_out():
    table = a_table(timer=30)
    assert table.wake(table.wake_at + 1000).public.turn == CY


@pytest.mark.parametrize(("seconds", "grace"), [(2, 5), (3600, 10)])
def test_after_an_outage_phones_have_the_time_that_was_left_and_a_moment_to_come_back(seconds, grace):
    table = a_table(timer=30).wait(12)
    since, table.now = table.now, table.now + 1000 * seconds
    table.send(SERVER, schedule.outage(table.room, since, table.now))
    assert (table.public.turn, table.shared.deadline) == (BO, table.now + 1000 * (18 + grace))
    assert schedule.outage(table.room, since, table.now + 500) is None
    assert table.wait(18 + grace).public.turn == CY


def test_moves_about_seats_do_not_restart_the_timer():
    table = a_table(timer=30)
    deadline = table.shared.deadline
    assert table.wait(10).join("Di").host("lock").shared.deadline == deadline


def test_the_timer_rests_during_a_pause_and_starts_afresh_after_it():
    table = a_table(timer=30).wait(20).host("pause")
    assert table.wait(600).shared.deadline is None
    assert table.host("resume").shared.deadline == table.now + 30_000


def test_the_timer_rests_while_too_few_are_present_and_once_the_game_is_over():
    assert a_table(timer=30).play(CY, "away").wake_at is None
    assert a_table(timer=30).host("end_game").wake_at is None


def test_a_new_bin_master_gets_the_whole_timer():
    table = a_table(timer=30).clue("red").join("Di").wait(29).host("hand_over_bin", player=DI)
    assert table.shared.deadline == table.now + 30_000


def test_a_bot_moves_after_a_while_which_the_pace_scales():
    table = with_a_bot_to_move()
    assert table.wake_at > table.now == schedule.wake_at(table.room, table.box, pace=0)
    assert table.wake(table.wake_at).entries[-1].actor == CY


def test_bots_rest_during_a_pause():
    assert with_a_bot_to_move().host("pause").wake_at is None


def test_a_clue_left_pending_by_a_pause_is_answered_when_play_resumes():
    table = a_table().clue("small").host("pause").play(ANN, "leave")
    assert table.counts == [None]
    assert table.host("resume").counts[0] is not None


def test_bots_and_timers_go_on_after_the_clock_is_set_back_an_hour():
    for table in (with_a_bot_to_move(), a_table(timer=30)):
        wait, step = table.wake_at - table.now, table.shared.step
        table.wake(table.now - 3_600_000)
        assert table.wake_at == table.now + wait
        assert table.wait(31).shared.step != step


def test_only_a_rooms_first_game_of_each_kind_has_a_demonstration_and_the_first_move_ends_it():
    table = a_table()
    assert table.shared.demonstration.at == table.now
    assert table.by_customer("stop").shared.demonstration is None
    assert table.host("end_game").host("rematch").host("start").shared.demonstration is None
    assert table.host("end_game").host("rematch", game="wasn-das").host("start").shared.demonstration


@pytest.mark.parametrize("skipped", [False, True])
def test_bots_and_the_timer_wait_for_a_demonstration_if_the_host_asks(skipped):
    table = a_lobby(2, timer=10).host("add_bot").host("set_first", player=CY)
    table.host("start", wait_for_demonstration=True).wait(20)
    assert (table.shared.deadline, table.public.search.clues) == (None, ())
    table.play(BO, "skip_demonstration") if skipped else table.wait(1)
    assert (table.shared.demonstration, table.shared.deadline) == (None, table.now + 10_000)
    assert table.wait(3).public.search.clues
