"""Who may do what, and coming and going, in any game."""

import pytest

from app.engine.core.refusals import Forbidden
from app.engine.registry import GAMES
from app.engine.room.roster import HOST, SERVER
from app.engine.room.rules import MAX_MOVES
from tests.engine.table import ANN, BO, CY, DI, ED, SPECTATOR, Table


@pytest.fixture(params=[id for id, game in GAMES.items() if not game.timed])
def table(request):
    """Of a game that is played in turns."""
    return Table(request.param, 4).host("set_first", player=BO).host("start")


def first_move(table, player):
    return table.view(player).offers[0].example


def test_spectators_players_and_the_host_token_each_keep_to_their_own_moves(table):
    move = first_move(table, BO)
    assert table.refused(SPECTATOR, **move) == "spectator"
    assert table.refused(HOST, **move) == "not_a_player"
    assert table.refused(BO, "skip") == table.refused(HOST, "time_out") == "not_the_host"
    assert isinstance(table.refusal(BO, "kick", player=ANN), Forbidden)


def test_a_games_moves_belong_to_that_game_between_its_start_and_its_end():
    table = Table("wasn-das", 3)
    assert table.refused(ANN, "draw") == table.refused(HOST, "skip") == "not_started"
    assert table.host("start").refused(ANN, "roll") == "wrong_game"
    assert table.host("end_game").refused(HOST, "skip") == "game_over"


def test_every_move_raises_the_version_by_one(table):
    version = table.shared.version
    assert table.skip().shared.version == version + 1


def test_a_skip_meant_for_an_earlier_turn_is_refused(table):
    step = table.shared.step
    assert table.host("skip", step=step).refused(HOST, "skip", step=step) == "stale_step"


def test_a_sleeping_phone_changes_nothing(table):
    room = table.room
    assert table.wait(86_400).room == room


def test_a_player_is_absent_when_they_or_the_host_say_so(table):
    assert table.play(BO, "away").waiting_for == (CY,)
    assert table.play(BO, "back").host("mark_away", player=CY).waiting_for == (DI,)
    assert not table.host("mark_away", player=CY, away=False).shared.players[2].away


def test_an_absent_player_must_come_back_to_play(table):
    move = first_move(table, BO)
    assert (table.play(BO, "away").refused(BO, **move), table.offered(BO)) == ("away", [])


def test_a_removed_player_can_neither_play_nor_see_more_than_a_spectator(table):
    table.host("kick", player=CY)
    assert (table.refused(CY, "back"), table.notice) == ("removed", ("removed", CY))
    assert table.view(CY) == table.view(SPECTATOR)
    assert [seat.id for seat in table.shared.removed] == [CY]


def test_a_player_who_is_let_back_has_their_seat_as_it_was(table):
    players, private = table.shared.players, table.private(CY)
    table.play(CY, "leave").host("let_back", player=CY)
    assert (table.shared.players, table.private(CY), table.notice) == (players, private, ("let_back", CY))
    assert table.refused(HOST, "let_back", player=CY) == "not_removed"


def test_someone_is_let_back_only_to_a_free_seat():
    table = Table("lost-and-found", 5).host("kick", player=CY).join("Flo")
    assert table.refused(HOST, "let_back", player=CY) == "room_full"
    assert CY in table.host("kick", player=DI).choices(HOST, "let_back")["player"]
    table.host("let_back", player=CY)
    assert [seat.name for seat in table.shared.players] == ["Ann", "Bo", "Cy", "Ed", "Flo"]


def test_a_host_who_takes_a_break_gets_the_role_back(table):
    assert table.host("pass_host", player=ANN).play(ANN, "away").shared.host == BO
    assert table.play(BO, "away").play(BO, "back").shared.host == CY
    assert table.play(ANN, "back").shared.host == ANN


def test_whoever_takes_over_during_the_hosts_break_only_stands_in(table):
    table.host("pass_host", player=ANN).play(ANN, "away").play(SERVER, "step_in", player=CY)
    assert table.play(ANN, "back").shared.host == ANN


def test_a_role_that_was_passed_on_during_a_break_stays_where_it_is(table):
    table.host("pass_host", player=ANN).play(ANN, "away").host("pass_host", player=CY)
    assert table.play(ANN, "back").shared.host == CY


def test_a_newcomer_gets_neither_the_id_nor_the_colour_of_someone_who_left(table):
    shared = table.play(CY, "leave").join("Ed").shared
    assert shared.players[-1].id == ED
    assert shared.players[-1].colour != shared.removed[0].colour


def test_nobody_joins_a_locked_room(table):
    assert table.host("lock").refused(SERVER, "join", name="Ed") == "room_locked"
    assert table.host("lock", locked=False).join("Ed").shared.watching == (ED,)


def test_a_bot_takes_over_only_from_someone_who_is_away_and_gives_the_seat_back(table):
    assert table.refused(HOST, "add_bot", player=CY) == "not_away"
    table.play(CY, "away").host("add_bot", player=CY, level="easy")
    assert (table.room.roster.seat(CY).bot, table.notice) == ("easy", ("bot_took_over", CY))
    assert table.play(CY, "back").room.roster.seat(CY).bot is None


def test_the_hosts_powers_can_be_passed_to_a_player_and_taken_back(table):
    table.host("pass_host", player=CY)
    assert (table.view(CY).you.host, table.view(HOST).you.host) == (True, True)
    assert table.play(CY, "skip").host("pass_host", player=None).refused(CY, "skip") == "not_the_host"


def test_a_bot_cannot_be_the_host(table):
    assert table.host("add_bot").refused(HOST, "pass_host", player=ED) == "not_a_person"


@pytest.mark.parametrize("going", ["away", "leave"])
def test_a_host_who_walks_off_passes_their_powers_to_someone_present(table, going):
    assert table.host("pass_host", player=ANN).play(BO, "away").play(ANN, going).shared.host == CY


def test_the_table_is_told_when_a_seat_changes_hands(table):
    assert table.play(SERVER, "change_hands", player=CY, shared=False).notice == ("seat_moved", CY)
    assert table.play(SERVER, "share_seat", player=CY, name="Uma").notice == ("seat_shared", CY)


def test_the_host_can_pause_and_resume(table):
    move = first_move(table, BO)
    assert (table.host("pause").refused(BO, **move), table.waiting_for) == ("paused", ())
    assert table.host("resume").waiting_for == (BO,)


def test_someone_who_leaves_during_a_pause_is_passed_over_when_play_resumes(table):
    assert table.host("pause").play(BO, "leave").host("resume").waiting_for == (CY,)


def test_a_game_that_reaches_the_limit_of_moves_can_still_be_ended_and_played_again(table):
    table.room = table.room.but(version=table.room.usage.since + MAX_MOVES)
    assert table.refused(HOST, "skip") == "too_many_moves"
    assert table.host("end_game").host("rematch").host("start").skip().shared.status == "playing"
