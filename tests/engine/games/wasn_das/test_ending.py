"""The finish, the last round, ties, and the recap."""

import pytest

from tests.engine.games.wasn_das.table import WRONG, a_table
from tests.engine.table import ANN, BO, CY, DI, ED


def a_tie():
    """Ann and Bo lead after the only round."""
    return a_table(rounds=1).round(BO).next()


def agree(table):
    for leader in table.waiting_for:
        table.play(leader, "extra_round", accept=True)
    return table


@pytest.mark.parametrize(("start", "winners"), [(37, ()), (38, (BO,)), (39, (BO,))])
def test_reaching_or_passing_40_wins(start, winners):
    assert a_table(positions={BO: start}).round(BO, CY).next().public.winners == winners


def test_the_first_pawn_home_in_reveal_order_wins_and_the_reveal_runs_to_its_end():
    table = a_table(5, positions={DI: 38, BO: 39, ANN: 39}).worked_bets().reveal()
    assert (table.phase, table.position(BO), table.position(ANN)) == ("revealed", 43, 41)
    assert (table.next().public.winners, table.shared.status) == ((DI,), "finished")


def test_with_finish_furthest_the_pawn_furthest_past_40_wins():
    table = a_table(5, finish="furthest", positions={DI: 38, BO: 39}).worked_bets().reveal()
    assert table.next().public.winners == (BO,)


def test_pawns_that_finish_level_do_not_tie():
    assert a_table(positions={BO: 38, CY: 39}).round(BO, CY).next().public.winners == (CY,)


def test_the_leader_after_the_18th_card_wins():
    table, cards = a_table(positions={CY: 1}), []
    while table.phase != "over":
        cards.append(table.card)
        table.round().next()
    assert (len(cards), len(set(cards)), table.public.winners) == (18, 18, (CY,))


def test_the_number_of_rounds_is_a_house_rule():
    table = a_table(rounds=2, positions={CY: 1})
    assert [table.round().next().phase for _ in range(2)] == ["reading", "over"]


def test_the_tied_leaders_decide_each_of_them_once():
    table = a_tie()
    assert (table.phase, table.waiting_for) == ("tied", (ANN, BO))
    assert table.play(ANN, "extra_round", accept=True).waiting_for == (BO,)
    assert {table.refused(player, "extra_round", accept=False) for player in (ANN, CY)} == {"not_your_turn"}


def test_if_all_leaders_agree_everyone_plays_one_more_round_with_a_fresh_card():
    table = a_tie()
    card = table.card
    assert (agree(table).public.round, table.public.sender) == (2, BO)
    assert table.card != card
    assert table.draw().waiting_for == (ANN, CY)
    assert table.bet(CY).bet(ANN, WRONG).reveal().next().phase == "tied"
    assert table.waiting_for == (BO, CY)


def test_an_extra_round_that_breaks_the_tie_ends_the_game():
    assert agree(a_tie()).round(CY).next().public.winners == (BO,)


def test_leaders_share_the_win_if_one_of_them_declines():
    table = a_tie().play(ANN, "extra_round", accept=True).play(BO, "extra_round", accept=False)
    assert table.public.winners == (ANN, BO)


def test_when_the_host_ends_the_game_whoever_is_ahead_wins():
    table = a_table(positions={CY: 4}).draw().bet(BO).host("end_game")
    assert (table.public.winners, table.waiting_for) == ((CY,), ())
    assert table.refused(CY, "bet", number=1) == "game_over"


def test_the_recap_keeps_each_revealed_round_with_its_scene():
    table = a_table(stage="virtual", rounds=3).host("void").draw().place("ball").bet(BO).bet(CY)
    card = table.card
    recap = table.reveal().next().skip().round(BO).next().recap()
    assert [(played.round, played.sender) for played in recap.rounds] == [(1, ANN), (3, CY)]
    first = recap.rounds[0]
    assert (first.card.id, first.scene[0].object, first.positions) == (card, "ball", {ANN: 2, BO: 2, CY: 1})
    assert recap.winners == (BO,)


def test_awards_go_to_the_quickest_the_best_understood_the_mind_reader_and_the_boldest():
    table = a_table(5, rounds=2).draw().wait(1).bet(ED, WRONG).wait(2).bet(CY).wait(1).bet(DI).bet(BO)
    table.reveal().next().draw().wait(9).bet(ED, WRONG).bet(DI).skip().reveal().next()
    assert table.awards() == {
        "quickest": ((CY,), 3000),
        "best_understood": ((ANN,), 75),
        "mind_reader": ((DI,), 2),
        "boldest": ((ED,), 2),
    }


def test_a_game_without_bets_has_no_awards():
    assert a_table().round().host("end_game").awards() == {}


def test_a_reveal_that_the_server_makes_for_an_absent_sender_is_in_the_recap():
    table = a_table(4).draw().done().play(ANN, "away").bet(BO).bet(CY).bet(DI)
    assert len(table.host("end_game").recap().rounds) == 1


def places(table):
    return [(each.player, each.place, each.score) for each in table.shared.result.places]


def test_equal_results_share_a_place_and_nobody_is_left_out():
    table = a_table(5, positions={ANN: 3, BO: 7, CY: 3, DI: 6})
    assert table.shared.result is None
    assert places(table.host("end_game")) == [(BO, 1, 7), (DI, 2, 6), (ANN, 3, 3), (CY, 3, 3), (ED, 5, 0)]
    assert table.shared.result.decided_by == "furthest"


@pytest.mark.parametrize(
    ("finish", "order"), [("first", [(CY, 1, 40), (BO, 2, 41)]), ("furthest", [(BO, 1, 41), (CY, 2, 40)])]
)
def test_the_result_says_why_one_of_two_finishers_has_won(finish, order):
    table = a_table(positions={BO: 39, CY: 39}, finish=finish).round(BO, CY).next()
    assert (table.shared.result.decided_by, places(table)[:2]) == (f"{finish}_across", order)


def test_whoever_joins_in_the_last_round_is_not_told_that_they_play_next():
    table = a_table(rounds=2).join("Di")
    assert table.shared.playing_next == (DI,)
    assert table.skip().join("Ed").shared.playing_next == ()


def test_the_recap_has_each_tile_and_swap_in_its_round():
    table = a_table(positions={BO: 13}, laid=["room_1"]).round(BO).next()
    table.play(BO, "swap", remove=["ball"], add=[{"name": "Mug"}])
    swap = table.public.last_swap
    assert ([piece.id for piece in swap.out], [piece.name for piece in swap.into]) == (["ball"], ["Mug"])
    first, second = table.round().host("end_game").recap().rounds
    assert ([(tile.kind, tile.turned_by) for tile in first.tiles], first.swaps) == ([("room_1", BO)], ())
    assert (second.tiles, second.swaps, table.public.last_swap) == ((), (swap,), None)
