"""The seven tiles, and swapping."""

import pytest

from tests.engine.games.wasn_das.table import a_table
from tests.engine.table import ANN, BO, CY, DI


def swapping(*laid, **options):
    """Bo has passed every tile that was laid."""
    return a_table(laid=laid, positions={BO: 35}, **options).round(BO).next()


def things(*names, **marks):
    return [{"name": name, **marks} for name in names]


def turned(table):
    return [tile.turned_by for tile in table.public.tiles]


@pytest.mark.parametrize(("start", "turner"), [(12, None), (13, BO), (20, BO)])
def test_a_pawn_that_reaches_or_passes_a_tile_turns_it(start, turner):
    table = a_table(laid=["red"], positions={BO: start}).round(BO)
    assert (turned(table), table.public.tiles[0].kind) == ([turner], turner and "red")


def test_the_first_pawn_in_reveal_order_turns_the_tile():
    assert turned(a_table(5, laid=["red"], positions={DI: 12, BO: 13}).worked_bets().reveal()) == [DI]


def test_the_sender_can_turn_a_tile():
    assert turned(a_table(laid=["red"], positions={ANN: 13}).round(BO)) == [ANN]


def test_the_swap_comes_after_the_scoring_and_before_the_next_card():
    table = a_table(laid=["room_1"], positions={BO: 13}).round(BO)
    card = table.card
    assert table.refused(BO, "swap", remove=["ball"], add=things("Cup")) == "wrong_phase"
    assert (table.next().phase, table.card, table.waiting_for) == ("swapping", card, (BO,))
    table.play(BO, "swap", remove=["ball"], add=things("Cup"))
    assert (table.phase, table.public.round) == ("reading", 2)


def test_whoever_turned_the_tile_chooses():
    assert swapping("room_1").refused(ANN, "swap", remove=["ball"], add=things("Cup")) == "not_your_turn"


def test_a_tile_is_used_once():
    table = a_table(laid=["room_1"], positions={BO: 13, CY: 13}).round(BO).next()
    table.play(BO, "swap", remove=["ball"], add=things("Cup")).round(CY).next()
    assert (table.position(CY), table.phase, turned(table)) == (14, "reading", [BO])


@pytest.mark.parametrize(
    ("tile", "count", "source", "eligible"),
    [
        ("room_1", 1, "room", None),
        ("room_2", 2, "room", None),
        ("room_3", 3, "room", None),
        ("personal_3", 3, "pocket", None),
        ("wooden", 3, "room", {"clothespin", "board", "pawn"}),
        ("red", 3, "pocket", {"insect", "token", "ball"}),
        ("creatures", 3, "room", {"legs", "insect", "figurine"}),
    ],
)
def test_each_tile_swaps_what_it_says_one_for_one(tile, count, source, eligible):
    table = swapping(tile)
    due = table.public.swap
    assert (due.count, due.source, set(due.eligible)) == (count, source, eligible or set(table.objects))
    out, names = due.eligible[:count], ["Cup", "Cork", "Sock"][:count]
    table.play(BO, "swap", remove=out, add=things(*names))
    assert len(table.objects) == 13
    assert set(out).isdisjoint(table.objects)
    assert [piece.name for piece in table.public.objects[-count:]] == names


@pytest.mark.parametrize(
    ("remove", "add", "code"),
    [
        (["ball", "token"], ["A", "B"], "wrong_swap_count"),
        (["ball", "token", "insect"], ["A", "B"], "wrong_swap_count"),
        (["ball", "token", "token"], ["A", "B", "C"], "wrong_swap_count"),
        (["ball", "token", "ring"], ["A", "B", "C"], "object_not_eligible"),
        (["ball", "token", "insect"], ["A", "B", " "], "newcomer_unnamed"),
    ],
)
def test_a_swap_that_does_not_fit_its_tile_is_refused(remove, add, code):
    assert swapping("red").refused(BO, "swap", remove=remove, add=things(*add)) == code


def test_up_to_three_takes_as_many_as_qualify():
    table = swapping("room_2", "wooden").play(BO, "swap", remove=["pawn", "board"], add=things("A", "B"))
    assert (table.public.swap.count, table.public.swap.eligible) == (1, ("clothespin",))


def test_up_to_three_takes_no_more_than_three():
    table = swapping("room_1", "red").play(BO, "swap", remove=["ring"], add=things("Cherry", red=True))
    assert (table.public.swap.count, len(table.public.swap.eligible)) == (3, 4)


def test_the_creatures_tile_takes_whichever_of_them_remain():
    table = swapping("room_1", "creatures").play(BO, "swap", remove=["insect"], add=things("Beetle"))
    assert (table.public.swap.count, set(table.public.swap.eligible)) == (2, {"legs", "figurine"})


def test_nothing_happens_if_no_object_qualifies():
    table = swapping("room_3", "wooden")
    table.play(BO, "swap", remove=["pawn", "board", "clothespin"], add=things("A", "B", "C"))
    assert (table.phase, [tile.spent for tile in table.public.tiles]) == ("reading", [True, True])


def test_a_newcomer_can_be_marked_wooden_and_swapped_out_later():
    table = swapping("room_1", "wooden").play(BO, "swap", remove=["pawn"], add=things("Spoon", wooden=True))
    spoon = table.objects[-1]
    table.play(BO, "swap", remove=[spoon, "board", "clothespin"], add=things("A", "B", "C"))
    assert spoon not in table.objects
    assert len(set(table.objects)) == 13


def test_a_removed_object_never_returns():
    table = swapping("room_1", "room_1", "room_1", stage="virtual")
    table.play(BO, "swap", remove=["ball"], add=[{"id": "mug"}])
    table.play(BO, "swap", remove=["mug"], add=[{"id": "fork"}])
    for gone in ("ball", "mug"):
        assert table.refused(BO, "swap", remove=["ring"], add=[{"id": gone}]) == "newcomer_unavailable"


def test_on_the_virtual_stage_newcomers_are_drawn_things_from_the_tiles_own_source():
    table = swapping("room_2", stage="virtual")
    out = ["ball", "ring"]
    assert table.refused(BO, "swap", remove=out, add=things("mug", "coin")) == "newcomer_unavailable"
    assert table.refused(BO, "swap", remove=out, add=things("mug", "MUG")) == "newcomer_repeated"
    assert table.play(BO, "swap", remove=out, add=things("mug", "fork")).draw().place("mug").scene == ["mug"]
    assert table.refused(BO, "place", object="ball", x=1, y=1) == "unknown_object"


@pytest.mark.parametrize("laid", [("room_3", "wooden", "creatures"), ("personal_3", "red", "room_2")])
def test_there_are_enough_drawn_things_for_the_hungriest_tiles(laid):
    table = swapping(*laid, stage="virtual")
    while table.phase == "swapping":
        table.play(BO, **table.view(BO).offers[0].example)
    assert len(set(table.objects)) == 13


def test_a_tile_turned_in_the_last_round_is_shown_and_not_applied():
    table = swapping("red", rounds=1)
    assert (table.phase, table.public.tiles[0].kind, "ball" in table.objects) == ("over", "red", True)


def test_a_tile_turned_in_the_last_round_is_applied_if_an_extra_round_follows():
    table = a_table(rounds=1, laid=["red"], positions={ANN: 13, BO: 13}).round(BO).next()
    table.play(ANN, "extra_round", accept=True).play(BO, "extra_round", accept=True)
    assert (table.phase, table.waiting_for) == ("swapping", (BO,))


@pytest.mark.parametrize(("next_round", "shown"), [("never played", "Cup"), ("its sender is removed", "?")])
def test_the_recap_has_a_swap_that_no_scene_follows(next_round, shown):
    table = swapping("room_1", players=4).play(BO, "swap", remove=["ball"], add=things("Cup"))
    if next_round == "its sender is removed":
        table.round().host("kick", player=BO)
    recap = table.host("end_game").recap()
    assert [played.swaps for played in recap.rounds] == [()]
    assert [(swap.out[0].id, swap.into[0].name) for swap in recap.last_swaps] == [("ball", shown)]
