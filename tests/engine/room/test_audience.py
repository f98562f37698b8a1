"""The audience bets for points of its own, and nobody waits for it."""

import pytest

from app.engine.core.refusals import Forbidden
from app.engine.room import rules
from app.engine.room.record import Record, replay
from app.engine.room.roster import HOST, SERVER
from app.rooms.encoding import to_json
from tests.engine.games.wasn_das.table import RIGHT, WRONG, a_table
from tests.engine.table import ANN, BO, CY, SPECTATOR, Table
from tests.engine.test_secrecy import document

UMA, VIC, WES = "p4", "p5", "p6"


def watched(table, *names):
    for name in names or ("Uma", "Vic", "Wes"):
        table.play(SERVER, "join_audience", name=name)
    return table


def leaders(table):
    return [(leader.name, leader.score) for leader in table.shared.audience.leaders]


def revealed(table):
    return table.bet(BO).bet(CY).reveal()


def test_a_right_bet_is_one_point_from_the_reveal_on():
    table = watched(a_table()).draw().bet(UMA, RIGHT).bet(VIC, WRONG)
    assert (leaders(table), table.private(UMA)) == ([], {"bet": RIGHT, "score": 0, "place": None})
    revealed(table).host("pause").host("resume").host("hurry")
    assert (leaders(table), table.private(UMA)) == ([("Uma", 1)], {"bet": RIGHT, "score": 1, "place": 1})
    table.next().draw().bet(VIC).bet(UMA).host("void").round()
    assert leaders(table) == [("Uma", 1)]


def test_the_audience_never_touches_the_pile_or_the_pawns_and_nobody_waits_for_it():
    table = watched(a_table()).draw()
    before = table.state, table.room.match.played_at
    table.wait(3).bet(UMA)
    assert (table.state, table.room.match.played_at) == before
    assert table.waiting_for == (BO, CY)
    assert revealed(table).moves == [(CY, 1), (BO, 2), (ANN, 2)]


def test_nobody_else_can_tell_whether_or_what_someone_has_bet():
    table = watched(a_table()).draw()
    without = table.room.but(version=table.room.version + 1)
    assert rules.is_quiet(table.bet(UMA).room, table.entries[-1].move)
    viewers = (HOST, SPECTATOR, ANN, BO, UMA, VIC)
    assert [each for each in viewers if document(table.room, each) != document(without, each)] == [UMA]


def test_the_audience_bets_once_and_only_while_the_players_may():
    table = watched(a_table(betting_opens="after_done"))
    assert (
        table.refused(UMA, "bet", number=1) == table.draw().refused(UMA, "bet", number=1) == "betting_closed"
    )
    step = table.done().room.step
    assert table.host("pause").refused(UMA, "bet", number=1) == "paused"
    assert table.host("resume").offered(UMA) == ["bet"]
    assert (table.bet(UMA).refused(UMA, "bet", number=2), table.offered(UMA)) == ("already_bet", [])
    assert table.host("kick", player=UMA).host("let_back", player=UMA).offered(UMA) == []
    assert revealed(table).refused(VIC, "bet", number=RIGHT) == "betting_closed"
    assert table.next().draw().done().refused(VIC, "bet", number=1, step=step) == "stale_step"


@pytest.mark.parametrize("move", ["draw", "reveal", "skip", "away", "skip_demonstration", "give_seat"])
def test_the_audience_makes_no_players_move(move):
    assert isinstance(watched(a_table()).refusal(UMA, move), Forbidden)


def test_a_name_is_one_persons_in_the_whole_room():
    table = watched(a_table())
    assert table.refused(SERVER, "join_audience", name="ANN") == table.refused(SERVER, "join", name="uma")
    assert table.refused(SERVER, "join", name="uma") == "name_taken"
    assert table.host("lock").refused(SERVER, "join_audience", name="Zed") == "room_locked"


def test_a_hundred_fit_and_add_little_to_what_every_move_stores():
    table = watched(a_table(), *(f"Guest {number}" for number in range(100))).draw()
    assert table.refused(SERVER, "join_audience", name="Zed") == "audience_full"
    for person in table.room.roster.audience:
        table.bet(person)
    assert len(revealed(table).shared.audience.leaders) == 3
    assert len(to_json(table.room)) - len(to_json(a_table().room)) < 11_000


def test_a_wrong_kick_is_undone_with_the_points_and_the_name():
    table = revealed(watched(a_table()).draw().bet(UMA)).host("kick", player=UMA)
    assert (leaders(table), table.view(UMA).you.role, table.refused(UMA, "leave")) == (
        [],
        "spectator",
        "removed",
    )
    assert table.refused(SERVER, "join_audience", name="uma") == "name_taken"
    assert leaders(table.host("let_back", player=UMA)) == [("Uma", 1)]


def test_the_host_seats_one_or_as_many_as_fit_under_their_own_ids():
    table = watched(Table("lost-and-found", 3)).host("give_seat", player=WES).host("give_seat")
    assert [(seat.id, seat.name) for seat in table.shared.players[3:]] == [(WES, "Wes"), (UMA, "Uma")]
    assert (table.shared.audience.count, table.refused(HOST, "give_seat", player=VIC)) == (1, "room_full")


def test_a_rematch_keeps_the_audience_and_starts_its_points_afresh():
    table = watched(a_table()).play(ANN, "draw")
    revealed(table.bet(UMA, table.private(ANN)["number"])).host("end_game")
    record = Record.model_validate_json(table.record().model_dump_json())
    assert list(replay(record))[-1][1] == table.room
    assert leaders(table) == [("Uma", 1)]
    assert (leaders(table.host("rematch")), table.shared.audience.count) == ([], 3)
