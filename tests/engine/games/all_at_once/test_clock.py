"""The game runs by itself."""

import pytest

from app.engine.room.roster import HOST
from app.engine.room.schedule import DEMONSTRATION
from tests.engine.games.all_at_once.table import BALL, Heat, a_game
from tests.engine.table import ANN, BO, CY

FINALE = 45
"""Seconds, at most."""


@pytest.mark.parametrize(("players", "minutes"), [(8, 15), (30, 20)])
def test_even_the_slowest_table_finishes_in_time_with_no_tap_from_the_host(players, minutes):
    """Every clock runs out, and every scene gets all five wrong guesses."""
    table = Heat(players)
    began = table.now
    table.host("start", wait_for_demonstration=True).wait(DEMONSTRATION / 1000)
    while table.phase != "over":
        for place, player in enumerate(table.waiting_for[1:]):
            if table.phase == "building":
                table.play(player, "place", **BALL).play(ANN, "place", **BALL)
            elif table.phase == "betting":
                table.bet(player, place % 6 + 1)
        table.wait(table.left)
    assert len(table.recap().scenes) == players * table.public.heats
    assert (table.now - began) / 1000 + FINALE <= 60 * minutes


def test_the_clock_waits_for_the_demonstration():
    table = Heat().host("start", wait_for_demonstration=True)
    assert table.shared.deadline is None
    assert table.wait(DEMONSTRATION / 1000).left == 75


def test_a_pause_stops_the_clock():
    table = a_game().showing(ANN).wait(5).host("pause").wait(600)
    assert (table.phase, table.shared.deadline) == ("betting", None)
    assert table.host("resume").left == 13
    assert table.bet(BO, 4).skip().scores[BO] == 3


def test_the_clock_also_stops_while_too_few_are_present():
    table = a_game(2).wait(30).play(BO, "away").wait(600)
    assert table.shared.paused == "too_few"
    assert table.play(BO, "back").left == 45


def test_a_reveal_goes_on_from_where_a_pause_stopped_it():
    table = a_game().showing(ANN).skip().wait(2).host("pause").wait(60).host("resume")
    assert table.now - table.public.reveal.at == 2000
    assert table.left == pytest.approx(table.public.show.end - 2)


@pytest.mark.parametrize("how", ["clock", "skip", "done"])
def test_if_nobody_builds_anything_the_game_pauses_and_that_heat_begins_again(how):
    table = a_game(3)
    secret = table.private(ANN)
    if how == "done":
        table.play(ANN, "done").play(BO, "done").play(CY, "done")
    (table.skip() if how == "skip" else table).wait(3600)
    assert (table.shared.paused, table.wake_at) == ("idle", None)
    table.host("resume")
    assert (table.phase, table.public.heat, table.left, table.waiting_for) == (
        "building",
        1,
        75,
        (ANN, BO, CY),
    )
    assert table.private(ANN) == secret


def test_a_second_tap_on_skip_does_not_skip_the_next_phase():
    table = a_game().showing(ANN)
    step = table.shared.step
    assert table.host("skip", step=step).refused(HOST, "skip", step=step) == "stale_step"
