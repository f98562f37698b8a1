"""Betting, points, the favourite, and the end."""

import pytest

from app.engine.room.roster import HOST, SERVER
from tests.engine.games.all_at_once.table import Heat, a_game
from tests.engine.table import ANN, BO, CY, DI, ED


def test_the_worked_case():
    table = a_game(5).rig(scores=dict.fromkeys((ANN, BO, CY, DI, ED), 10)).showing(ANN, 4)
    table.wait(5).bet(BO, 4).wait(2).bet(CY, 2).wait(6).bet(DI, 4).wait(4).bet(ED, 1)
    assert table.phase == "revealed"
    assert table.scores == {ANN: 12, BO: 13, CY: 9, DI: 11, ED: 10}


@pytest.mark.parametrize(
    ("second", "right", "wrong"),
    [(0, 3, -2), (9.999, 3, -2), (10, 2, -1), (19.999, 2, -1), (20, 1, 0), (29.999, 1, 0)],
)
def test_a_bet_counts_by_the_third_of_the_time_in_which_it_arrives(second, right, wrong):
    table = a_game(3, bet_seconds=30).showing(ANN).wait(second).bet(BO, 4).bet(CY, 1)
    assert table.public.reveal.points == {BO: right, CY: wrong, ANN: 1}


def test_no_score_goes_below_zero():
    assert a_game(3).rig(scores={ANN: 0, BO: 1, CY: 0}).showing(ANN).bet(BO, 1).bet(CY, 1).scores[BO] == 0


def test_all_but_the_builder_bet_once():
    table = a_game().showing(ANN).bet(BO, 1)
    assert table.refused(ANN, "bet", number=4) == "sender_cannot_bet"
    assert table.refused(BO, "bet", number=4) == "already_bet"
    assert (table.public.pile, table.public.reveal, table.waiting_for) == ((BO,), None, (CY, DI))


def test_betting_lasts_18_seconds_and_a_late_bet_is_refused():
    table = a_game().showing(ANN)
    step = table.shared.step
    assert table.wait(17.9).phase == "betting"
    assert table.wait(0.1).phase == "revealed"
    assert table.refused(BO, "bet", number=4) == "betting_closed"
    assert table.refused(BO, "bet", number=4, step=step) == "stale_step"


def test_the_builder_may_not_react_while_the_others_bet():
    table = a_game().showing(ANN)
    assert (table.view(ANN).may_react, table.view(BO).may_react) == (False, True)
    assert table.skip().view(ANN).may_react


def test_wrong_guesses_are_shown_first_with_the_commonest_last_and_then_the_answer():
    table = a_game(5).showing(ANN).bet(BO, 2).bet(CY, 4).bet(DI, 2).bet(ED, 6)
    show = table.public.show
    assert [guess.number for guess in show.wrong] == [6, 2]
    assert show.wrong[0].at < show.wrong[1].at < show.answer < show.standings < show.end == table.left


def test_with_three_scenes_everyone_votes_for_anothers_and_each_vote_is_a_point():
    table = a_game().build(ANN, BO, CY).skip_to("voting")
    assert table.refused(ANN, "vote", player=ANN) == "own_scene"
    assert table.refused(ANN, "vote", player=DI) == "no_such_scene"
    table.vote(ANN, BO).vote(BO, CY).vote(CY, BO)
    assert table.refused(ANN, "vote", player=CY) == "already_voted"
    assert (table.public.voted, set(table.scores.values())) == ((ANN, BO, CY), {0})
    table.vote(DI, BO)
    assert (table.public.heat, table.scores) == (2, {ANN: 0, BO: 3, CY: 1, DI: 0})
    assert ([scene.builder for scene in table.public.favourite.scenes], table.public.favourite.count) == (
        [BO],
        3,
    )


def test_a_vote_lasts_20_seconds():
    table = a_game().build().skip_to("voting").vote(ANN, BO)
    assert table.wait(19.9).phase == "voting"
    assert (table.wait(0.1).phase, table.scores[BO]) == ("building", 1)


def test_with_two_scenes_there_is_no_vote():
    table = a_game().build(ANN, BO).skip().skip().skip().skip()
    assert (table.phase, table.skip().phase) == ("revealed", "building")


def test_the_top_score_wins_and_a_tie_is_shared():
    table = a_game(heats=1).showing(ANN).bet(BO, 4).bet(CY, 4).bet(DI, 1).skip()
    assert table.public.winners == (BO, CY)
    assert [(each.player, each.place) for each in table.shared.result.places] == [
        (BO, 1),
        (CY, 1),
        (ANN, 3),
        (DI, 4),
    ]


def test_the_recap_has_every_scene_with_its_votes():
    table = a_game(3, heats=1).build()
    for _ in range(3):
        first, second = table.waiting_for
        table.guess(first).guess(second, right=False).skip()
    recap = table.vote(ANN, BO).vote(BO, ANN).vote(CY, BO).recap()
    assert {scene.builder: (scene.votes, scene.favourite) for scene in recap.scenes} == {
        ANN: (1, False),
        BO: (2, True),
        CY: (0, False),
    }
    assert (len(recap.highlights), table.awards()["mind_reader"]) == (3, ((ANN,), 2))


def a_game_for_two(table, right):
    """Of its six scenes, so many are guessed at once, and the others not at all."""
    table.host("start")
    for scene in range(6):
        if table.phase == "building":
            table.build()
        (table.guess(*table.waiting_for) if scene < right else table.skip()).skip()
    return table.public.together


def test_two_people_have_one_score_which_is_rated_against_the_most():
    table = Heat(2)
    together = a_game_for_two(table, right=3)
    assert (together.score, together.most, together.stars) == (12, 24, 3)
    assert (table.scores, table.public.winners) == ({ANN: 12, BO: 12}, (ANN, BO))
    assert table.shared.result.decided_by == "together"
    assert a_game_for_two(Heat(2), right=6).stars == 5


def test_a_wrong_bet_costs_a_pair_their_one_score():
    table = a_game(2).build()
    table.guess(*table.waiting_for).skip()
    assert table.guess(*table.waiting_for, right=False).scores == {ANN: 2, BO: 2}


def test_the_room_remembers_a_pairs_best():
    table = Heat(2)
    results = [(a_game_for_two(table, right), table.host("rematch"))[0] for right in (2, 1, 4)]
    assert [(each.best.score, each.new_best) for each in results] == [(8, False), (8, False), (16, True)]
    assert table.shared.components["pairs"].best_together.score == 16
    assert table.host("kick", player=BO).join("Cy").shared.components["pairs"].best_together is None


def test_with_a_bot_or_a_third_player_each_plays_alone():
    assert Heat(1).host("add_bot").host("start").public.together is None
    table = a_game(2).showing(ANN).bet(BO, 4).join("Cy")
    assert (table.public.together, table.scores) == (None, {ANN: 4, BO: 4, CY: 0})
    assert table.refused(HOST, "bet", number=1) == "not_a_player"


def test_the_audience_bets_on_each_scene_for_points_of_its_own_and_is_never_waited_for():
    table = a_game(2, heats=1).play(SERVER, "join_audience", name="Cy").build()
    for _ in range(2):
        table.guess(CY)
        assert (table.public.pile, len(table.waiting_for)) == ((), 1)
        table.skip().skip()
    assert table.scores == {ANN: 0, BO: 0}
    assert [(leader.name, leader.score) for leader in table.shared.audience.leaders] == [("Cy", 2)]
