"""Who has won, and who has not."""

import pytest

from app.engine.registry import GAMES
from app.engine.room.record import replay
from tests.engine.games.all_at_once.table import Heat, a_game
from tests.engine.games.lost_found.table import a_table as a_search
from tests.engine.games.wasn_das.table import a_table
from tests.engine.room.test_audience import watched
from tests.engine.room.test_keeping import leading, won_by
from tests.engine.room.test_teams import member
from tests.engine.table import ANN, BO, CY, DI, Table


def places(table):
    return [(each.player, each.place, each.score) for each in table.shared.result.places]


def voting(players=4):
    return a_game(players, heats=1).build().skip_to("voting")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_in_which_nobody_scored_has_no_winner(game):
    table = Table(game, 3).host("start").host("end_game")
    assert (places(table), table.public.winners, table.shared.tally) == ([], (), {})


def test_the_tally_counts_each_game_once():
    table = leading(a_game(3), p2=5).host("end_game")
    assert table.shared.tally == table.host("lock").host("rematch").shared.tally == {BO: 1}


def test_a_player_who_has_left_keeps_their_score_is_listed_last_and_does_not_win():
    table = leading(a_game(), p1=2, p2=1, p4=9).play(DI, "leave").host("end_game")
    assert places(table) == [(ANN, 1, 2), (BO, 2, 1), (CY, 3, 0), (DI, 4, 9)]
    assert (table.public.winners, table.recap().winners, table.shared.tally) == ((ANN,), (ANN,), {ANN: 1})


def test_a_break_is_not_leaving_and_nor_is_going_home_afterwards():
    table = leading(a_game(), p4=9).play(DI, "away").host("end_game").play(DI, "leave")
    assert (table.shared.result.winners, table.shared.tally) == ((DI,), {DI: 1})


def test_nobody_wins_a_game_that_everyone_has_left():
    table = leading(a_game(2), p1=3, p2=3).play(ANN, "leave").play(BO, "leave").host("end_game")
    assert (places(table), table.shared.tally) == ([], {})


def test_a_removed_player_has_no_place_until_they_are_let_back():
    table = leading(a_game(), p1=2, p4=9).host("kick", player=DI)
    assert places(table.host("let_back", player=DI).host("end_game"))[0] == (DI, 1, 9)
    table = leading(a_game(), p1=2, p4=9).host("kick", player=DI).host("end_game")
    assert places(table) == [(ANN, 1, 2), (BO, 2, 0), (CY, 2, 0)]


def test_to_let_back_the_only_scorer_after_the_end_makes_nobody_a_winner():
    table = leading(a_game(), p4=9).host("kick", player=DI).host("end_game").host("let_back", player=DI)
    assert (places(table), table.shared.tally) == ([], {})


def test_a_winner_who_is_removed_afterwards_leaves_the_result_and_the_tally_until_let_back():
    table = leading(a_game(3), p1=2, p3=9).host("end_game")
    before = places(table), table.shared.tally
    assert (places(table.host("kick", player=CY)), table.shared.tally) == ([(ANN, 2, 2), (BO, 3, 0)], {})
    assert (places(table.host("let_back", player=CY)), table.shared.tally) == before


def test_a_removed_players_scene_leaves_the_ballot_with_its_votes():
    table = voting().vote(ANN, DI).host("kick", player=DI)
    assert {each.builder for each in table.public.gallery} == {ANN, BO, CY}
    assert table.refused(BO, "vote", player=DI) == "no_such_scene"
    assert DI in [each.builder for each in table.host("let_back", player=DI).public.gallery]
    table.host("kick", player=DI).vote(BO, CY).vote(CY, BO)
    assert {each.builder for each in table.public.favourite.scenes} == {BO, CY}
    assert {each.builder for each in table.recap().scenes} == {ANN, BO, CY}


def test_a_vote_with_nothing_left_to_choose_from_ends():
    table = voting(3).join("Di").host("kick", player=ANN).host("kick", player=BO)
    assert table.phase == "over"


@pytest.mark.parametrize("phase", ["betting", "revealed"])
def test_a_scene_on_show_goes_with_its_removed_builder_even_in_a_pause(phase):
    table = a_game().build().skip_to(phase)
    builder = table.public.builder
    assert table.host("pause").host("kick", player=builder).public.scene == ()
    assert (table.host("resume").phase, table.public.showing) == ("betting", 2)


def test_a_removed_senders_scene_is_taken_down_and_nobody_bets_on_it():
    table = a_table(4, stage="virtual").draw().place("ball").done().host("kick", player=ANN)
    assert (table.phase, table.public.sender, table.scene) == ("reading", BO, [])
    table.draw().place("ball").bet(CY).bet(DI).reveal().join("Ed").host("kick", player=BO)
    assert (table.scene, table.host("end_game").recap().rounds) == ([], ())


def test_a_pawn_whose_player_has_left_does_not_end_the_race_nor_stand_in_a_tie():
    table = a_table(4, positions={BO: 39}, rounds=1).draw().bet(BO).play(BO, "leave")
    table.bet(CY, 1).bet(DI).reveal().rig(positions={ANN: 2, BO: 42, CY: 0, DI: 2}).next()
    assert (table.phase, table.public.leaders) == ("tied", (ANN, DI))
    assert (table.skip().shared.result.decided_by, table.shared.result.winners) == ("furthest", (ANN, DI))


def test_a_removed_customers_words_and_awards_leave_the_recap():
    table = a_search(4).search(1).host("kick", player=BO).host("end_game")
    assert (table.recap().searches, table.recap().awards) == ((), ())


def test_a_round_that_was_not_revealed_was_not_played():
    table = a_table(rounds=3).round(BO).next().round(CY).next().draw().host("end_game")
    assert table.public.rounds_played == table.recap().rounds_played == 2


def test_a_teams_win_goes_to_those_who_were_in_it_for_most_of_the_game():
    table = a_table(rounds=2)
    uma = member(table, BO, "Uma")
    table.round(BO).next().round(CY).play(uma, "leave")
    member(table, BO, "Vic")
    assert table.next().shared.tally == {BO: 1, uma: 1}


def test_someone_who_came_late_and_played_alone_has_their_win():
    table = a_table(rounds=9).round().next().round().next().round().join("Di").next().round()
    assert table.rig(positions={ANN: 0, BO: 0, CY: 0, DI: 9}).host("end_game").shared.tally == {DI: 1}


def test_whoever_comes_back_by_name_is_the_same_person_with_their_wins():
    table = won_by(Heat(3), ANN).play(ANN, "leave").join("ann")
    assert (won_by(table, ANN).shared.tally, len(table.room.roster.people)) == ({ANN: 2}, 3)


def test_the_audience_says_how_many_more_are_level_with_its_leaders():
    table = watched(a_table(), *"UVWXYZ").draw()
    for person in list(table.room.roster.audience)[:5]:
        table.bet(person)
    audience = table.bet(BO).bet(CY).reveal().shared.audience
    assert (len(audience.leaders), audience.level) == (3, 2)


def test_a_replay_notices_a_tally_that_was_changed():
    record = a_game(3).build().host("end_game").record()
    *_, (_, room) = replay(record)
    forged = record.but(closing=record.closing.with_programme(tally={ANN: 999}))
    assert record.difference_from(room) is None
    assert forged.difference_from(room).startswith("closing.programme.tally")
