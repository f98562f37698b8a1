"""What the screens of Lost & Found show of a search, a duel and the ending, and when."""

import re

import pytest

from harness.browser.bin_party import BinParty
from harness.party import HOST
from tests.api.pages.reading import phone, source, table, words


@pytest.fixture
def party(server):
    party = BinParty(server)
    party.winner, party.rival = party.deal()
    party.turn_of(party.winner)
    return party


def heap(markup):
    """For each face-down Item, whether it is still in the running."""
    return [
        "out" not in card for card in re.findall(r"<i\b[^>]*>", re.search(r'"lf-heap".*?</div>', markup)[0])
    ]


def read_out_at(markup, text):
    """When this is announced, or 0 for at once."""
    (tag,) = re.findall(rf'<[^>]*data-announce="[^"]*{text}[^>]*>', markup)
    return int(at[1]) if (at := re.search(r'data-at="(\d+)"', tag)) else 0


def test_the_bin_narrows_alike_on_every_screen_whichever_items_fit(party):
    heaps = []
    for who, fitting in ((party.winner, party.strays()[:6]), (party.rival, party.strays()[-6:])):
        party.turn_of(who)
        assert heap(source(party, HOST, "/table")) == [True] * 25
        party.ask("small", fitting)
        heaps += [heap(source(party, *screen)) for screen in ((HOST, "/table"), ("Bo",), ("Cy",))]
    assert (heaps, sum(heaps[0])) == ([heaps[0]] * 6, 6)
    party.ask("red", fitting[:2])
    assert sum(now and before for now, before in zip(heap(source(party, "Bo")), heaps[0], strict=True)) == 2
    assert "2 of 25 fit" in table(party)


def test_only_a_phone_says_what_a_find_means_for_its_hand(party):
    party.find(party.sought(party.rival)[0])
    assert "You lost that!" in phone(party, party.rival)
    assert "Not what you lost" in phone(party, party.winner)
    for page in (table(party), phone(party, party.keeper)):
        assert f"{party.winner} fishes it out. A match, or a bluff?" in page


def test_a_duel_brings_its_winner_to_the_brink_and_no_phone_reads_it_out_early(party):
    owner, doubter = party.winner, party.rival
    first = party.find(party.sought(owner)[0])
    party.roll(5)
    party.move(owner, "confirm", item=first)
    assert "Not what you lost" not in phone(party, owner)
    party.turn_of(owner)
    second = party.find(party.sought(owner)[0])
    party.turn_of(doubter)
    party.find(party.strays()[0])
    party.roll(1)
    assert "from winning" not in table(party)

    party.move(doubter, "challenge", item=second)
    assert "One match from winning!" in table(party)
    verdict = read_out_at(source(party, HOST, "/table"), f"and lost.*?{owner} is one match from winning!")
    assert verdict > party.public()["history"][-1]["at"]
    assert read_out_at(source(party, doubter), "and lost") == verdict
    assert read_out_at(source(party, doubter), "may take an Item") > verdict
    assert read_out_at(source(party, owner), "Take your pick") > verdict


def test_the_ending_follows_the_winning_find_with_hands_bin_near_misses_awards_and_podium(party, server):
    party.turn_of(party.rival)
    party.ask("small", party.sought(party.rival)[:2])
    party.find(party.one_short_of_winning(party.winner))
    names = {item["id"]: item["name"] for item in server.http.get("/api/v1/items").json()}
    acts = (
        "makes three matches",
        "What everyone had lost",
        "Left in the bin",
        "So close",
        "The awards",
        "wins?!",
    )
    public = party.public()
    for markup in (source(party, HOST, "/table"), source(party, party.rival)):
        times = [read_out_at(markup, act) for act in acts]
        assert times == sorted(set(times))
        assert f"{party.rival} was seeking this. It was one of the last two in round" in words(markup)
        for item in (*public["bin"], *(card for hand in public["hands"].values() for card in hand)):
            assert names[item] in words(markup)
