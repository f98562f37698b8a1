"""Which cards are dealt: fresh ones, filters, and the host's own."""

import pytest

from app.engine.components.cards.card import Card
from app.engine.components.cards.dealing import first_cards
from app.engine.components.cards.options import CardOptions
from app.engine.components.scenes.box import SceneBox
from app.engine.core.chance import Chance
from app.scenes.box import load_box
from tests.engine.games.wasn_das.table import a_table


def a_box(built_in, own=0):
    box = load_box()
    own_cards = [
        Card(id=f"own-{n}", title={"fr": "À nous"}, propositions={"fr": tuple("abcdef")}) for n in range(own)
    ]
    return SceneBox(cards=box.cards[:built_in], own_cards=own_cards, things=box.things)


def dealt(table):
    """Every card of a game that is skipped to its end."""
    cards = []
    while table.phase == "reading":
        cards.append(table.card)
        table.skip()
    table.skip()
    return cards


def own(cards):
    return [card for card in cards if card.startswith("own-")]


def test_voids_and_passes_draw_on_the_rest_of_the_deck():
    table = a_table(rounds=2, card_pass=True)
    cards = [table.card, table.host("void").card, table.by_sender("pass_card").card, table.skip().card]
    assert len(set(cards)) == 4


def test_a_rematch_deals_unseen_cards_first_and_then_those_seen_longest_ago():
    table = a_table(box=a_box(7), rounds=5)
    first = dealt(table)
    second = dealt(table.host("rematch").host("start"))
    assert set(second[:2]).isdisjoint(first)
    assert second[2:] == first[:3]


def test_a_room_remembers_its_cards_through_a_game_of_something_else():
    table = a_table(box=a_box(6), rounds=3)
    first = dealt(table)
    table.host("rematch", game="lost-and-found").host("start").host("end_game").host(
        "rematch", game="wasn-das"
    )
    assert set(dealt(table.host("set_options", options={"rounds": 3}).host("start"))).isdisjoint(first)


def test_a_deck_shorter_than_the_game_goes_round_again_in_the_same_order():
    cards = dealt(a_table(box=a_box(3), rounds=7))
    assert cards == (cards[:3] * 3)[:7]


def test_a_game_for_children_deals_only_their_cards_even_after_a_void():
    table = a_table(cards="children").host("void").host("void")
    assert all(table.box.card[card].children for card in dealt(table))


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_the_cards_can_be_of_one_difficulty(difficulty):
    table = a_table(cards=difficulty)
    assert {table.box.card[card].difficulty for card in dealt(table)} == {difficulty}


def test_a_few_own_cards_are_all_mixed_in_from_the_start():
    cards = dealt(a_table(box=a_box(50, own=3)))
    assert (len(cards), len(own(cards)), len(own(cards[:6]))) == (18, 3, 3)


@pytest.mark.parametrize(("count", "played"), [(10, 10), (18, 18), (19, 9), (60, 9)])
def test_own_cards_are_all_played_if_they_fit_and_otherwise_make_up_half_of_the_game(count, played):
    assert len(own(dealt(a_table(box=a_box(50, own=count))))) == played


def test_a_game_of_own_cards_deals_no_others():
    assert len(set(own(dealt(a_table(box=a_box(50, own=20), cards="own").host("void"))))) == 18


def test_built_in_cards_top_up_a_short_deck_of_own_cards():
    cards = dealt(a_table(box=a_box(50, own=2), cards="own", rounds=5))
    assert (own(cards), len(set(cards))) == (cards[:2], 5)


def test_cards_and_objects_are_in_the_rooms_language():
    table = a_table(language="de")
    assert table.public.objects[0].name == "Wäscheklammer"
    assert table.public.situation.title == table.box.card[table.card].title["de"]


def test_a_card_that_lacks_the_rooms_language_is_shown_in_its_own():
    assert a_table(box=a_box(5, own=1), language="de").public.situation.title == "À nous"


@pytest.mark.parametrize("cards", ["all", "own"])
def test_written_cards_are_dealt_before_a_decks(cards):
    box = a_box(50, own=23)
    box = box.but(own_cards=(*box.own_cards[:20], *(card.but(written=True) for card in box.own_cards[20:])))
    assert set(dealt(a_table(box=box, rounds=4, cards=cards))[:3]) == {"own-20", "own-21", "own-22"}


def test_a_box_of_an_earlier_release_deals_a_short_deck_as_it_did_then():
    seen = ("own-2", "own-0", "own-1")
    assert first_cards(3, CardOptions(cards="own"), seen, a_box(50, own=3), Chance("secret", 1)) == seen
