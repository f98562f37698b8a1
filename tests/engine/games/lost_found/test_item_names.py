"""With two left, an Item's everyday names name it."""

import pytest

from tests.engine.games.lost_found.table import a_table
from tests.engine.table import BO


def named(typed, language):
    return a_table().search(6, 2).clue(typed, language=language).public.search.clues[-1].item


@pytest.mark.parametrize(
    ("language", "typed", "item"),
    [
        ("en", "flashlight", "torch"),
        ("en", "a pacifier", "dummy"),
        ("en", "cell phone", "phone"),
        ("en", "spectacles", "glasses"),
        ("de", "Kuli", "pen"),
        ("de", "Schluessel", "key"),
        ("de", "Geldboerse", "wallet"),
        ("de", "die Geldborse", "wallet"),
        ("fr", "nounours", "teddy-bear"),
        ("fr", "une calculette", "calculator"),
        ("fr", "briquets", "lighter"),
    ],
)
def test_an_everyday_name_names_its_item(language, typed, item):
    assert named(typed, language) == item


@pytest.mark.parametrize(
    ("language", "typed", "item"),
    [
        ("en", "cane", "walking-stick"),
        ("en", "lighter", "lighter"),
        ("en", "mobile", "phone"),
        ("en", "rubber", None),
        ("en", "a rubber", "eraser"),
        ("de", "Gummi", None),
        ("fr", "roses", None),
        ("fr", "des roses", "flowers"),
        ("fr", "bas", None),
        ("fr", "timbré", None),
    ],
)
def test_a_name_goes_before_a_rare_adjective_and_after_a_common_one(language, typed, item):
    assert named(typed, language) == item


def test_the_name_on_a_card_goes_before_another_items_everyday_name():
    assert (named("le ballon", "fr"), named("notebook", "en")) == ("ball", "notebook")


@pytest.mark.parametrize(
    ("language", "typed", "names"),
    [("en", "purse", ("Wallet", "Handbag")), ("fr", "casque", ("Casque audio", "Casque de vélo"))],
)
def test_a_name_of_several_items_costs_nothing_and_offers_each_whatever_is_left(language, typed, names):
    table = a_table().search(6, 2)
    assert table.refusal(BO, "clue", word=typed, language=language).suggestions == names


def test_a_kind_of_thing_names_nothing_although_it_fits_one_item():
    assert named("animal", "en") is None
