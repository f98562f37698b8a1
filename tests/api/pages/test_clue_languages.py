"""Each device shows a clue as it was said, with its own language's word beside it."""

import pytest

from harness.party import HOST, Party
from tests.api.pages.reading import phone, source, table, words


@pytest.fixture
def party(server):
    party = Party(server, "lost-and-found", language="de").start(first="Bo").skip_demonstration()
    party.move("Bo", "clue", word="rotes", language="de")
    return party


def test_phones_and_the_table_screen_add_their_own_word(party):
    assert "rotes (red)" in phone(party, "Ann")
    assert "rotes (rouge)" in phone(party, "Cy", language="fr")
    assert "rotes (red)" in table(party)
    assert "rotes (" not in table(party, language="de")


def test_the_recap_adds_its_readers_word(party):
    party.move("Ann", "answer", items=[])
    party.move(HOST, "end_game")
    assert "rotes (rouge)" in words(source(party, "Cy", "/recap", language="fr"))


def test_a_phone_sends_its_own_language_with_a_clue(party):
    party.move("Ann", "refuse_word")
    form = source(party, "Bo", language="fr").partition('class="lf-clue"')[2].partition(">")[0]
    assert "fr" in form.partition("language")[2]
