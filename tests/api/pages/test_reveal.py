"""What the pages of Was'n das? say in a reveal, and what that costs."""

import re

import pytest

from app.rooms.fanout.hub import Live
from harness.party import HOST, Party
from tests.api.pages.reading import source, words
from tests.api.pages.test_secrecy import a_screen
from tests.engine.games.wasn_das.table import RIGHT, WRONG, a_table
from tests.engine.table import BO
from tests.engine.test_secrecy import snapshot_of

CARD = {"title": "Pets?", "propositions": ["A cat", "A dog", "A fish!", "A frog", "A rat", "A yak"]}


def page(table, viewer, kind):
    return a_screen(viewer, kind, sheets={}).whole(snapshot_of(table.room), Live())


@pytest.mark.parametrize("kind", ["phone", "table"])
def test_the_answer_is_followed_by_each_bet_in_words_from_the_top_and_then_the_sender(kind):
    table = a_table(5, positions={BO: 4}).worked_bets().reveal()
    _, two, three, _, five, _ = table.public.situation.propositions
    lines = (
        f"{three} Ed saw: {two} −1 stays on Start Di saw: {three} +2 0 → 2 Cy saw: {five} −3 stays on Start"
    )
    lines += f" Bo saw: {three} +4 4 → 8 Ann built it: 2 got it! +2 0 → 2"
    assert lines in words(page(table, BO, kind))


@pytest.mark.parametrize("kind", ["phone", "table"])
@pytest.mark.parametrize(
    ("bets", "cheers"),
    [
        ((RIGHT, RIGHT), ["Everyone got it!"]),
        ((RIGHT, WRONG), ["1 right bet", "Bo takes the lead!"]),
        ((WRONG, 1), ["Nobody got it!"]),
        ((WRONG, WRONG), ["Everyone made the same mistake!"]),
    ],
)
def test_every_screen_marks_what_a_table_would_cheer(kind, bets, cheers):
    table = a_table().draw()
    for player, number in zip(table.public.yet_to_bet, bets, strict=True):
        table.bet(player, number)
    found = re.findall(r'<p class="cheer.*?</p>', page(table.reveal(), BO, kind), re.DOTALL)
    assert list(map(words, found)) == cheers


def test_a_phone_at_a_table_of_six_is_sent_under_five_kilobytes_for_a_reveal():
    table, phone = a_table(6, stage="virtual").draw(), a_screen(BO, "phone", sheets={})
    for player in table.public.yet_to_bet:
        table.bet(player)
    phone.changes(snapshot_of(table.room), Live())
    assert len(phone.changes(snapshot_of(table.reveal().room), Live())) < 5000


def test_the_table_screen_can_read_the_card_aloud_and_then_has_music_until_the_reveal(server):
    party = Party(server, cards="own")
    party.move("Ann", "write_card", **CARD)
    party.start(first="Ann")

    def marks(language="en"):
        markup = source(party, HOST, "/table", language)
        return re.findall(r'data-(?:say|music)="[^"]*"(?: lang="\w+")?', markup)

    said = 'data-say="Pets? 1: A cat. 2: A dog. 3: A fish! 4: A frog. 5: A rat. 6: A yak."'
    assert (marks(), marks("fr")) == ([said], [f'{said} lang="en"'])
    party.move("Ann", "draw")
    assert marks() == ['data-music="building"']
    party.move(HOST, "close_bets")
    party.move("Ann", "reveal")
    assert marks() == []
