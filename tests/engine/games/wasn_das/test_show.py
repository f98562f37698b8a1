"""How a reveal is shown: its times, the moments to cheer, and hurrying it."""

from itertools import pairwise

import pytest

from app.engine.core.refusals import Illegal
from app.engine.games.wasn_das.bot import LAST_LOOK
from tests.engine.games.wasn_das.table import RIGHT, WRONG, a_lobby, a_table
from tests.engine.table import ANN, BO, CY, DI


def revealed(*bets, players=4, positions=None):
    """The bets are in seat order, from Bo. Whoever has none is closed out."""
    table = a_table(players, positions=positions).draw()
    for player, number in zip(table.public.yet_to_bet, bets, strict=False):
        table.bet(player, number)
    return (table.host("close_bets") if table.public.yet_to_bet else table).reveal()


@pytest.mark.parametrize("players", range(3, 10))
def test_the_answer_comes_first_and_then_each_pawn_has_over_a_second_within_fifteen(players):
    show = revealed(*[RIGHT] * (players - 1), players=players).public.show
    pawns = [time for beat in show.beats for time in (beat.turns, beat.hops, beat.lands)]
    times = [0, show.answer, *pawns, show.end, show.go_on, 15]
    assert times == sorted(times)
    turns = [show.answer, *[beat.turns for beat in show.beats], show.end]
    assert len(show.beats) == players
    assert all(1.2 <= later - earlier <= 2.3 for earlier, later in pairwise(turns))


@pytest.mark.parametrize(
    ("bets", "verdict"),
    [
        ((RIGHT, RIGHT, RIGHT), "everyone_right"),
        ((RIGHT, RIGHT, WRONG), None),
        ((WRONG, WRONG, 1), "nobody_right"),
        ((WRONG, WRONG, WRONG), "same_mistake"),
        ((RIGHT,), None),
        ((WRONG,), "nobody_right"),
        ((), "no_bets"),
    ],
)
def test_a_table_cheers_when_all_or_none_are_right(bets, verdict):
    assert revealed(*bets).public.show.verdict == verdict


@pytest.mark.parametrize(
    ("positions", "bets", "leader"),
    [
        ({}, (RIGHT, WRONG, WRONG), BO),
        ({CY: 3}, (RIGHT, WRONG, WRONG), BO),
        ({BO: 1}, (RIGHT, WRONG, WRONG), None),
        ({CY: 5}, (RIGHT, WRONG, WRONG), None),
        ({BO: 5, DI: 4}, (WRONG, WRONG), DI),
    ],
    ids=["from the start", "overtaking", "still ahead", "drawing level", "by standing still"],
)
def test_a_new_leader_leads_alone_and_did_not_before(positions, bets, leader):
    assert revealed(*bets, positions=positions).public.show.new_leader == leader


def test_hurrying_takes_the_show_to_its_end_and_changes_nothing_else():
    table = revealed(RIGHT, WRONG, RIGHT)
    before = table.public
    assert table.offered(ANN)[:2] == ["next", "hurry"]
    show = table.play(ANN, "hurry").public.show
    assert max(show.answer, *[beat.lands for beat in show.beats]) < show.end == 0
    assert table.public.but(show=before.show) == before
    assert "hurry" not in table.offered(ANN)
    assert table.next().public.show is None


def test_only_the_sender_or_the_host_hurries_and_only_once():
    table = revealed(RIGHT)
    with pytest.raises(Illegal, match="Only the sender or the host"):
        table.play(CY, "hurry")
    table.host("hurry")
    with pytest.raises(Illegal, match="no reveal to hurry"):
        table.host("hurry")


@pytest.mark.parametrize("hurried", [False, True])
def test_a_bot_goes_on_after_a_last_look_at_the_end_of_the_show(hurried):
    table = a_lobby(2).host("add_bot").host("set_first", player=CY).host("start").wait(60)
    table.bet(ANN).bet(BO).wake(max(table.wake_at, table.now))
    show = (table.host("hurry") if hurried else table).public.show
    assert table.wake_at == show.start + round(1000 * (show.end + LAST_LOOK))


def test_a_reveal_goes_on_from_where_a_pause_stopped_it():
    table = revealed(RIGHT, WRONG, WRONG)
    start = table.public.show.start
    table.now += 2000
    table.host("pause")
    table.now += 60_000
    assert table.host("resume").public.show.start == start + 60_000
