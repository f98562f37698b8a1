"""The parts that any game's reveal is made of."""

import pytest

from app.api.render.guesses import Answer, Guess
from app.api.render.page import Player
from app.api.render.templating import environment
from harness.party import NAMES
from tests.api.pages.reading import words

PARTS = environment("en").get_template("show/guesses.html").module


def people(*names):
    return tuple(Player(name, name, "red", 0, None, True, False, False) for name in names)


@pytest.mark.parametrize(
    ("count", "label"), [(1, "Ann saw:"), (3, "Ann, Bo and Cy saw:"), (9, "Ann, Bo and 7 others saw:")]
)
def test_a_guess_names_a_few_of_those_who_saw_it(count, label):
    assert words(PARTS.guess(Guess(people(*NAMES[:count]), "A dog", False, -2))) == f"{label} A dog −2"


def test_a_part_waits_for_its_time_only_if_it_has_one():
    assert 'data-at="2500"' in PARTS.answer(Answer("Pets", 4, "A dog", 1.5), 1000)
    assert "data-at" not in PARTS.answer(Answer("Pets", 4, "A dog"))


def test_markup_in_a_name_or_a_card_is_shown_as_it_was_typed():
    line = PARTS.guess(Guess(people('<i>"Al"'), "<b>1 & 2</b>", True, 1, 0))
    assert words(line) == '<i>"Al" saw: <b>1 & 2</b> +1'
