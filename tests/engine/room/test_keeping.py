"""A room that is kept remembers its people and their wins."""

import pytest

from app.engine.room.lobby import open_room
from app.engine.room.seats import may_not_hand_over
from app.engine.room.state import HOST, SERVER
from tests.engine.games.all_at_once.table import Heat
from tests.engine.table import ANN, BO, CY, DI, Table


def won_by(table, winner):
    table.host("start")
    return (
        table.rig(scores=dict.fromkeys(table.state.scores, 0) | {winner: 5}).host("end_game").host("rematch")
    )


def a_club():
    return won_by(won_by(won_by(Heat(3), BO), BO), CY).host("keep", name="  Thursday   club ")


def test_the_tally_counts_each_game_once_when_it_ends():
    table = Heat(3).host("start").host("end_game")
    assert table.shared.tally == table.host("lock").host("rematch").shared.tally == {ANN: 1, BO: 1, CY: 1}
    assert a_club().shared.tally == {BO: 2, CY: 1}


def test_a_teams_win_counts_for_each_of_its_members():
    table = Heat(4).play(DI, "ask_to_join", player=BO).play(BO, "accept", request=DI)
    assert won_by(table, BO).shared.tally == {BO: 1, DI: 1}


def test_keeping_names_a_room_and_can_be_undone():
    table = a_club()
    assert table.shared.name == "Thursday club"
    assert table.host("keep", name=None).shared.name is None


@pytest.mark.parametrize(("name", "code"), [(" \u2800", "name_empty"), ("x" * 41, "name_too_long")])
def test_a_rooms_name_must_be_readable_and_short(name, code):
    assert Heat().refused(HOST, "keep", name=name) == code


def test_someone_who_only_steps_in_as_the_host_cannot_undo_the_keeping():
    table = (
        Heat()
        .host("pass_host", player=ANN)
        .play(ANN, "keep", name="Ours")
        .play(SERVER, "pass_host", player=BO)
    )
    assert table.refused(BO, "keep", name=None) == "not_the_keeper"
    assert "keep" not in table.offered(BO)
    asker = table.room.next_id
    assert (
        table.play(SERVER, "knock", player=ANN).refused(BO, "accept", request=asker) == "not_yours_to_answer"
    )
    assert may_not_hand_over(table.room, BO, ANN, shared=False).code == "not_the_host"
    assert may_not_hand_over(table.room, BO, CY, shared=False) is None
    assert table.host("pass_host", player=ANN).play(ANN, "keep", name=None).shared.name is None


def test_a_regular_who_is_not_here_takes_no_seat_and_holds_up_nothing():
    table = a_club().host("send_home", players=[BO])
    assert (table.shared.regulars, table.shared.removed) == ({BO: "Bo"}, ())
    assert table.host("start").waiting_for == (ANN, CY)
    assert table.host("end_game").shared.tally[BO] == 2
    assert Heat().refused(HOST, "send_home", players=[BO]) == "not_kept"


def test_a_regular_comes_back_on_their_own_phone_with_their_pawn():
    table = a_club().play(BO, "set_colour", colour="pink").host("send_home", players=[BO])
    assert table.refused(BO, "set_colour", colour="teal") == "not_here"
    assert table.host("lock").refused(BO, "back") == "not_here"
    seat = table.host("lock", locked=False).play(BO, "back").shared.players[-1]
    assert (seat.id, seat.name, seat.colour, table.shared.regulars) == (BO, "Bo", "pink", {})


def test_on_another_phone_a_regular_needs_the_hosts_tap_and_nobody_else_gets_their_name():
    table = a_club().host("send_home", players=[BO])
    assert table.refused(SERVER, "join", name="bo") == "name_taken"
    table.play(SERVER, "knock", player=BO)
    assert BO not in table.room.present()
    assert table.host("accept", request=DI).room.present()[BO] == "Bo"


def test_a_winner_who_left_or_was_removed_is_remembered_but_must_ask():
    table = a_club().host("kick", player=BO).play(ANN, "leave").host("send_home", players=[])
    assert table.shared.regulars == {BO: "Bo"}
    assert table.refused(BO, "back") == "not_here"


def test_those_who_stay_get_seats_of_their_own_when_their_teams_first_goes_home():
    table = a_club().play(CY, "ask_to_join", player=BO).play(BO, "accept", request=CY)
    assert [seat.id for seat in table.host("send_home", players=[BO]).shared.players] == [ANN, CY]


def test_at_a_full_table_a_regular_comes_back_to_the_audience():
    table = Table("lost-and-found", 5).host("keep", name="Ours").host("send_home", players=[BO]).join("Flo")
    assert table.play(BO, "back").view(BO).you.role == "audience"


def test_a_new_room_avoids_the_cards_that_earlier_ones_have_seen_but_inherits_no_written_one():
    earlier = Table("wasn-das", 3).play(ANN, "write_card", title="Us", propositions=list("abcdef"))
    earlier.host("start").skip().skip()
    assert len(earlier.state.seen) == 3
    memory = open_room("NEXT", "all-at-once", {}, [earlier.room]).memories["cards"]
    assert (memory.seen, memory.written) == (earlier.state.seen[1:], ())
