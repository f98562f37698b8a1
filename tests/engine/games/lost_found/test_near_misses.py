"""Who is close to winning, and at the end, who was close to what."""

from tests.engine.games.lost_found.table import a_table
from tests.engine.table import BO, CY


def a_bare_table():
    """Neither Customer seeks anything that is in the bin."""
    table = a_table()
    sought = {*table.hand(BO), *table.hand(CY)}
    items = sorted(table.bin + table.state.stock, key=lambda item: item in sought)
    bin = tuple(items[:25])
    return table.rig(bin=bin, stock=tuple(items[25:]), search=table.state.search.but(candidates=bin))


def seeking(table, player, *items):
    customer = table.state.customers[player]
    customer = customer.but(hand=(*items, *customer.hand[len(items) :]))
    return table.rig(customers=table.state.customers | {player: customer})


def in_front_of(table, player, *items):
    for item in items:
        customer = table.state.customers[player].gaining(item)
        bin = tuple(other for other in table.bin if other != item)
        table.rig(customers=table.state.customers | {player: customer}, bin=bin)
    return table


def misses(table):
    return table.host("end_game").recap().near_misses


def test_two_confirmed_matches_put_a_customer_on_the_brink():
    assert a_table().give(CY, confirmed=["ball", "key"]).public.on_the_brink == (CY,)


def test_an_unconfirmed_match_puts_nobody_on_the_brink():
    assert a_table().give(CY, confirmed=["ball"], matched=["key"]).public.on_the_brink == ()


def test_nobody_is_on_the_brink_once_the_game_is_over():
    assert a_table().give(CY, confirmed=["ball", "key"]).host("end_game").public.on_the_brink == ()


def test_neither_a_match_nor_an_item_that_never_came_into_play_is_a_near_miss():
    table = a_bare_table()
    item = table.bin[0]
    assert misses(in_front_of(seeking(table, BO, item), BO, item)) == ()


def test_a_sought_item_in_the_bin_is_a_near_miss():
    table = a_bare_table()
    (miss,) = misses(seeking(table, BO, table.bin[0]))
    assert (miss.player, miss.item, miss.holder, miss.last_two) == (BO, table.bin[0], None, None)


def test_a_sought_item_in_front_of_someone_else_is_a_near_miss():
    table = a_bare_table()
    item = table.bin[0]
    (miss,) = misses(in_front_of(seeking(table, BO, item), CY, item))
    assert (miss.player, miss.item, miss.holder) == (BO, item, CY)


def test_a_near_miss_names_the_search_that_left_it_behind_as_one_of_two():
    table = a_bare_table()
    won, second, third = table.bin[:3]
    seeking(table, CY, won, second, third).search(3, 2, 1)
    search = table.public.history[-1]
    assert {miss.item: miss.last_two for miss in misses(table)} == {won: None, second: search, third: None}


def test_the_closest_come_first_and_the_winners_last():
    table = a_bare_table()
    _, second, binned, elsewhere, winners = table.bin[:5]
    seeking(table, BO, binned, elsewhere, second).search(2, 0)
    in_front_of(seeking(table, CY, winners), CY, elsewhere)
    assert [miss.item for miss in misses(table)] == [second, elsewhere, binned, winners]


def test_each_customers_closest_comes_before_anyones_second():
    table = a_bare_table()
    seeking(seeking(table, BO, *table.bin[:2]), CY, *table.bin[2:4])
    assert [miss.player for miss in misses(table)] == [BO, CY, BO, CY]


def test_a_miss_would_have_been_the_third_match_only_for_a_loser_with_two():
    table = a_bare_table()
    mine, theirs, strays = table.bin[:3], table.bin[3:6], table.bin[6:19]
    in_front_of(seeking(table, BO, *mine), BO, *mine[:2])
    in_front_of(seeking(table, CY, *theirs), CY, *theirs[:2], *strays)
    assert [(miss.player, miss.third_match) for miss in misses(table)] == [(BO, True), (CY, False)]
