"""Building, betting, and the reveal."""

import pytest
from pydantic import ValidationError

from app.engine.room.roster import HOST
from tests.engine.games.wasn_das.table import WRONG, a_table
from tests.engine.table import ANN, BO, CY, DI, ED, parse_move


def test_the_betting_opens_with_the_draw():
    table = a_table()
    assert table.refused(BO, "bet", number=1) == "betting_closed"
    assert table.draw().bet(BO).public.pile == (BO,)


def test_with_betting_after_done_nobody_can_bet_while_the_sender_builds():
    table = a_table(betting_opens="after_done").draw()
    assert table.refused(BO, "bet", number=1) == "betting_closed"
    assert (table.waiting_for, table.offered(BO)) == ((ANN,), [])
    assert table.done().bet(BO).waiting_for == (CY,)


def test_building_has_no_time_limit():
    table = a_table(timer=10).draw().wait(3600)
    assert (table.phase, table.public.betting_open, table.shared.deadline) == ("building", True, None)


def test_a_scene_may_use_no_objects_at_all():
    table = a_table(stage="virtual").draw().done().bet(BO).bet(CY).reveal()
    assert (table.phase, table.scene) == ("revealed", [])


def test_done_does_not_close_the_betting():
    table = a_table().draw().done()
    assert table.public.done
    assert table.bet(CY).public.pile == (CY,)


def test_the_sender_does_not_bet():
    assert a_table().draw().refused(ANN, "bet", number=3) == "sender_cannot_bet"


def test_a_bet_is_final():
    assert a_table().draw().bet(BO, 1).refused(BO, "bet", number=2) == "already_bet"


@pytest.mark.parametrize("number", [0, 7, "3", 2.5, True, None])
def test_a_bet_is_a_whole_number_from_1_to_6(number):
    with pytest.raises(ValidationError):
        parse_move({"type": "bet", "number": number})


def test_the_pile_is_public_in_order_of_arrival():
    assert a_table(4).draw().bet(DI).bet(BO).public.pile == (DI, BO)


def test_a_bet_is_seen_by_its_owner_alone():
    table = a_table().draw(1).bet(BO, 4)
    assert [table.private(viewer).get("bet") for viewer in (BO, CY, ANN, HOST)] == [4, None, None, None]


def test_the_stake_falls_with_each_bet():
    table = a_table(4).draw()
    assert [table.public.stake, table.bet(BO).public.stake, table.bet(CY).public.stake] == [3, 2, 1]


def test_other_players_bets_never_change_the_step():
    table = a_table().draw()
    step = table.shared.step
    assert table.bet(BO).done().play(CY, "bet", number=1, step=step).public.pile == (BO, CY)


def test_a_bet_meant_for_an_earlier_card_is_refused():
    table = a_table().draw()
    step = table.shared.step
    assert table.host("void").draw().refused(BO, "bet", number=1, step=step) == "stale_step"


def test_the_reveal_waits_for_every_bet():
    assert a_table().draw().bet(BO).refused(ANN, "reveal") == "bets_missing"


def test_only_the_sender_reveals():
    assert a_table().draw().bet(BO).bet(CY).refused(BO, "reveal") == "not_your_turn"


def test_the_sender_may_finish_the_scene_after_the_last_bet():
    table = a_table(stage="virtual").draw().bet(BO).bet(CY).place("ball")
    assert (table.phase, table.waiting_for) == ("building", (ANN,))
    assert table.reveal().scene == ["ball"]


def test_the_latest_bet_turns_first_for_the_least_and_the_sender_moves_last():
    table = a_table(5, positions=dict.fromkeys([ANN, BO, CY, DI, ED], 10)).worked_bets().reveal()
    assert table.public.reveal.number == 3
    assert table.moves == [(ED, -1), (DI, 2), (CY, -3), (BO, 4), (ANN, 2)]
    assert table.public.positions == {ED: 9, DI: 12, CY: 7, BO: 14, ANN: 12}
    assert table.public.pile == (BO, CY, DI, ED)


def test_a_pawn_never_moves_back_past_the_start():
    table = a_table(5, positions={CY: 1}).worked_bets().reveal()
    move = table.public.reveal.moves[2].model_dump()
    assert (move["from"], move["to"], table.position(CY)) == (1, 0, 0)


def test_a_sender_whom_nobody_understands_stays_put():
    assert a_table(positions={ANN: 5}).draw().bet(BO, WRONG).bet(CY, WRONG).reveal().position(ANN) == 5


def test_pawns_share_spaces_freely():
    assert a_table(positions={CY: 1}).round(BO, CY).public.positions == {ANN: 2, BO: 2, CY: 2}


def test_when_the_host_closes_the_bets_only_the_cards_in_the_pile_count():
    table = a_table(5, positions={ED: 7}).draw(3).bet(BO, 3).bet(CY, 5).bet(DI, 3).host("close_bets")
    assert table.refused(ED, "bet", number=2) == "betting_closed"
    assert table.reveal().moves == [(DI, 1), (CY, -2), (BO, 3), (ANN, 2)]
    assert table.position(ED) == 7


def test_only_the_host_closes_the_bets_and_only_while_some_are_missing():
    table = a_table().draw()
    assert table.refused(ANN, "close_bets") == "not_the_host"
    assert table.bet(BO).bet(CY).refused(HOST, "close_bets") == "betting_closed"


def test_a_void_round_moves_nobody_and_is_played_again_with_a_fresh_card():
    table = a_table(stage="virtual").draw().place("ball").bet(BO)
    card = table.card
    public = table.host("void").public
    assert (public.phase, public.round, public.sender, public.pile, public.scene) == (
        "reading",
        1,
        ANN,
        (),
        (),
    )
    assert set(public.positions.values()) == {0}
    assert table.card != card


def test_a_round_cannot_be_voided_after_its_reveal():
    assert a_table().round(BO).refused(HOST, "void") == "wrong_phase"


def test_the_sender_or_the_host_goes_on_to_the_next_round():
    table = a_table().round(BO)
    assert table.refused(BO, "next") == "not_your_turn"
    assert table.play(ANN, "next").round().host("next").public.round == 3
    assert table.refused(HOST, "next") == "wrong_phase"


def test_the_next_seat_sends_on_a_cleared_stage():
    table = a_table(stage="virtual").draw().place("ball").bet(BO).bet(CY).reveal().next()
    assert (table.public.sender, table.scene, table.public.reveal) == (BO, [], None)
    assert [table.round().next().public.sender for _ in range(2)] == [CY, ANN]
