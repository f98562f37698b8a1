"""Whom each phase waits for, skipping, the timer, and coming and going."""

from app.engine.room.roster import HOST
from tests.engine.games.wasn_das.table import a_table
from tests.engine.table import ANN, BO, CY, DI, ED


def test_skipping_the_reading_spends_the_round_and_moves_nobody():
    table = a_table()
    assert (table.phase, table.waiting_for) == ("reading", (ANN,))
    public = table.skip().public
    assert (public.round, public.sender, set(public.positions.values())) == (2, BO, {0})
    assert table.notice == ("skipped", ANN)


def test_skipping_the_building_closes_the_bets_and_then_reveals():
    table = a_table().draw().bet(BO)
    assert table.waiting_for == (CY,)
    assert (table.skip().phase, table.public.betting_open, table.waiting_for) == ("building", False, (ANN,))
    assert table.skip().moves == [(BO, 1), (ANN, 1)]


def test_skipping_the_reveal_goes_on():
    table = a_table().round(BO)
    assert (table.phase, table.waiting_for) == ("revealed", (ANN,))
    assert (table.skip().phase, table.public.round) == ("reading", 2)


def test_skipping_a_swap_discards_the_tile_unused():
    table = a_table(laid=["red"], positions={BO: 13}).round(BO).next()
    objects = table.objects
    assert (table.skip().phase, table.objects, table.public.tiles[0].spent) == ("reading", objects, True)


def test_skipping_a_tie_shares_the_win():
    assert a_table(rounds=1).round(BO).next().skip().public.winners == (ANN, BO)


def test_the_timer_counts_down_from_done_and_closes_the_bets():
    table = a_table(timer=30).draw().wait(100).done()
    assert table.shared.deadline == table.now + 30_000
    assert table.wait(29).bet(BO).public.betting_open
    assert (table.wait(1).public.betting_open, table.notice) == (False, ("timed_out", CY))
    assert (table.wait(600).phase, table.waiting_for) == ("building", (ANN,))


def test_the_timer_stops_with_the_last_bet():
    assert a_table(timer=30).draw().done().bet(BO).bet(CY).shared.deadline is None


def test_a_late_joiner_watches_the_round_in_progress():
    table = a_table().draw().join("Di")
    assert (table.shared.watching, table.waiting_for, table.offered(DI)) == ((DI,), (BO, CY), [])
    assert table.refused(DI, "bet", number=1) == "not_dealt_in"


def test_a_late_joiner_plays_from_the_next_round_from_the_last_pawns_space():
    table = a_table(positions={ANN: 9, BO: 4, CY: 6}).join("Di").round(BO).next()
    assert (table.position(DI), table.shared.watching) == (5, ())
    assert [table.skip().public.sender for _ in range(3)] == [CY, DI, ANN]


def test_nobody_waits_for_the_bet_of_an_absent_player():
    assert a_table(4).draw().bet(BO).bet(CY).play(DI, "away").waiting_for == (ANN,)


def test_an_absent_players_pawn_and_placed_bet_stay():
    table = a_table(4, positions={DI: 5}).draw().bet(DI).play(DI, "leave").bet(BO).bet(CY).reveal()
    assert table.position(DI) == 8


def test_an_absent_players_turns_as_sender_are_skipped_at_no_cost_in_rounds():
    table = a_table(4).play(BO, "away").round().next()
    assert (table.public.sender, table.public.round) == (CY, 2)


def test_a_player_who_comes_back_may_still_bet():
    assert a_table(4).play(DI, "away").draw().bet(BO).play(DI, "back").bet(DI).public.pile == (BO, DI)


def test_a_round_whose_sender_leaves_the_scene_unfinished_is_void():
    table = a_table(4).draw().bet(BO)
    card = table.card
    public = table.play(ANN, "leave").public
    assert (public.phase, public.round, public.sender, public.pile) == ("reading", 1, BO, ())
    assert table.card != card


def test_a_finished_scene_is_still_scored_if_its_sender_leaves_and_then_anyone_goes_on():
    table = a_table(4).draw().done().play(ANN, "away").bet(BO).bet(CY).bet(DI)
    assert (table.phase, table.position(ANN)) == ("revealed", 3)
    assert table.play(CY, "next").public.sender == BO


def test_the_tile_of_an_absent_player_is_discarded():
    table = a_table(4, laid=["red"], positions={BO: 13}).round(BO).next().play(BO, "away")
    assert (table.phase, table.public.sender, table.public.tiles[0].spent) == ("reading", CY, True)


def test_a_tie_with_an_absent_leader_is_shared():
    assert a_table(4, rounds=1).round(BO).play(BO, "away").next().public.winners == (ANN, BO)


def test_with_fewer_than_three_present_the_game_pauses():
    table = a_table().draw().bet(BO).play(ANN, "away")
    assert (table.shared.paused, table.waiting_for, table.offered(CY)) == ("too_few", (), [])
    assert table.refused(CY, "bet", number=1) == table.refused(HOST, "skip") == "paused"
    assert (table.play(ANN, "back").public.pile, table.waiting_for) == ((BO,), (CY,))


def test_newcomers_can_carry_on_a_game_that_everyone_else_has_left():
    table = a_table().draw().play(ANN, "leave").play(BO, "leave").join("Di").join("Ed")
    assert (table.shared.paused, table.public.sender, table.draw().waiting_for) == (None, CY, (DI, ED))
