"""A room that is kept remembers its people and their wins."""

import pytest

from app.engine.room import places
from app.engine.room.lobby import memories_of, open_room
from app.engine.room.roster import HOST, SERVER
from tests.engine.games.all_at_once.table import Heat
from tests.engine.table import ANN, BO, CY, DI, Table


def leading(table, **scores):
    return table.rig(scores=dict.fromkeys(table.state.scores, 0) | scores)


def won_by(table, winner):
    return leading(table.host("start"), **{winner: 5}).host("end_game").host("rematch")


def a_club():
    return won_by(won_by(won_by(Heat(3), BO), BO), CY).host("keep", name="  Thursday   club ")


def test_keeping_names_a_room_and_can_be_undone():
    table = a_club()
    assert table.shared.name == "Thursday club"
    assert table.host("keep", name=None).shared.name is None


@pytest.mark.parametrize(("name", "code"), [(" \u2800", "name_empty"), ("x" * 41, "name_too_long")])
def test_a_rooms_name_must_be_readable_and_short(name, code):
    assert Heat().refused(HOST, "keep", name=name) == code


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
    assert table.play(SERVER, "knock", player=BO).view(BO).you.role == "spectator"
    assert table.host("accept", request=DI).view(BO).you.role == "player"


def test_whoever_had_left_is_a_regular_on_the_next_evening_and_whoever_was_removed_is_not():
    table = a_club().host("kick", player=BO).play(ANN, "leave").host("send_home", players=[])
    assert (table.shared.regulars, table.shared.tally) == ({ANN: "Ann"}, {CY: 1})
    assert table.refused(BO, "back") == "removed"
    assert table.play(ANN, "back").view(ANN).you.role == "player"


def test_a_new_evening_has_none_of_last_weeks_news():
    assert a_club().host("pass_host", player=BO).host("send_home", players=[BO]).shared.notices == ()


def test_a_room_that_is_no_longer_kept_holds_back_no_name():
    table = a_club().host("send_home", players=[BO]).host("keep", name=None)
    assert (table.join("Bo").shared.players[-1].id, table.shared.regulars) == (BO, {})


def test_a_request_does_not_follow_someone_home_and_back():
    table = a_club().play(CY, "ask_to_join", player=BO).host("send_home", players=[CY])
    assert table.refused(BO, "accept", request=CY) == "no_such_request"
    assert [(seat.id, seat.members) for seat in table.play(CY, "back").shared.players] == [
        (ANN, ()),
        (BO, ()),
        (CY, ()),
    ]


def test_those_who_stay_get_seats_of_their_own_when_their_teams_first_goes_home():
    table = a_club().play(CY, "ask_to_join", player=BO).play(BO, "accept", request=CY)
    assert [seat.id for seat in table.host("send_home", players=[BO]).shared.players] == [ANN, CY]


def test_at_a_full_table_a_regular_comes_back_to_the_audience():
    table = Table("lost-and-found", 5).host("keep", name="Ours").host("send_home", players=[BO]).join("Flo")
    assert table.play(BO, "back").view(BO).you.role == "audience"


def test_no_flood_of_names_pushes_out_a_regular_or_a_win(monkeypatch):
    monkeypatch.setattr(places, "MAX_PEOPLE", 12)
    table = a_club().join("Di").host("send_home", players=[ANN, BO, CY, DI])
    for number in range(30):
        table.play(table.join(f"Flood {number}").shared.players[0].id, "leave")
    assert (list(table.shared.regulars), table.shared.tally) == ([ANN, BO, CY, DI], {BO: 2, CY: 1})
    assert len(table.room.roster.people) == 12


def test_a_room_in_which_too_many_have_played_says_what_to_do(monkeypatch):
    table = a_club().host("send_home", players=[ANN])
    monkeypatch.setattr(places, "MAX_PEOPLE", 3)
    assert table.refused(SERVER, "join", name="Di") == "too_many_people"
    assert table.host("forget", player=ANN).join("Di").shared.players[-1].name == "Di"


def test_a_forgotten_person_has_no_name_and_no_wins_and_a_namesake_starts_afresh():
    table = a_club().host("forget", player=BO)
    assert (table.shared.tally, table.shared.removed) == ({CY: 1}, ())
    assert "Bo" not in table.room.model_dump_json()
    assert table.join("Bo").shared.players[-1].id == DI


def test_a_new_room_avoids_the_cards_that_earlier_ones_have_seen_but_inherits_no_written_one():
    earlier = Table("wasn-das", 3).play(ANN, "write_card", title="Us", propositions=list("abcdef"))
    earlier.host("start").skip().skip()
    assert len(earlier.state.seen) == 3
    memory = open_room("NEXT", "all-at-once", {}, [memories_of(earlier.room)]).programme.memories["cards"]
    assert (memory.seen, memory.written) == (earlier.state.seen[1:], ())
