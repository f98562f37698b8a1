"""A page's words are true of the moment, and fit whatever name or Item is put into them."""

import json
import re
from itertools import pairwise

from app.paths import DATA
from harness.all_at_once import Heat
from harness.browser.bin_party import BinParty
from harness.catalogues import catalogue
from harness.party import HOST, Party
from tests.api.pages.reading import phone, table, words


def french():
    for message in filter(lambda message: message.id, catalogue("fr")):
        yield from (
            (message, text)
            for text in ([message.string] if isinstance(message.string, str) else message.string)
        )


def test_no_french_word_that_a_vowel_would_shorten_stands_before_a_name():
    before_a_name = re.compile(r"\b(de|que|le|la|ne|se|jusque) %\((names?|target|item)\)s")
    assert [text for _, text in french() if before_a_name.search(text)] == []


def test_no_french_pronoun_guesses_the_gender_of_the_item_beside_it():
    beside_an_item = re.compile(r"lost-and-found/(finale/misses|spotlight)")
    pronoun = re.compile(r"\b(il|elle) (était|revient)|\)s l[ea] |\b(le tien|la tienne)", re.IGNORECASE)
    texts = [
        text
        for message, text in french()
        if any(beside_an_item.search(file) for file, _ in message.locations)
    ]
    assert texts and [text for text in texts if pronoun.search(text)] == []


def test_right_to_left_names_are_fenced_off_from_each_other_and_from_their_sentence(server):
    party = Party(server, players=("Ann", "דוד", "سارة")).start("Ann")
    party.move("Ann", "draw")
    assert "Still to bet: \u2068דוד\u2069 and \u2068سارة\u2069" in table(party)


def test_a_shared_win_in_lost_and_found_says_that_all_was_level(server):
    party = BinParty(server).start()
    worth = {item["id"]: item["value"] for item in json.loads((DATA / "items.json").read_bytes())["items"]}
    strays = sorted(party.strays(), key=worth.get)
    pair = next(pair for pair in pairwise(strays) if worth[pair[0]] == worth[pair[1]])
    for who, item in zip(sorted(party.customers, key=lambda who: who != party.turn()), pair, strict=True):
        party.turn_of(who)
        party.find(item)
    party.move(HOST, "end_game")
    assert "A shared win! Level on points and on matches." in table(party)


def test_a_pause_does_not_say_that_a_builder_is_done(server):
    party = Heat(server).start().skip_demonstration()
    party.set_down(["Ann"])
    party.build(["Bo"]).move(HOST, "pause")
    assert "Build: " in phone(party, "Ann") and "Your scene is ready" not in phone(party, "Ann")
    assert "Your scene is ready" in phone(party, "Bo")


def test_a_full_door_does_not_turn_away_someone_who_has_a_seat(server):
    party = Party(server, players=9)
    cookie = f"whatsit_{party.code}_{party.ids['Bo']}={party.tokens['Bo']}"
    door = words(server.http.get(f"/r/{party.code}", params={"seat": "new"}, headers={"Cookie": cookie}).text)
    assert "Play as Bo" in door and "Every seat is taken" not in door
    assert "Every seat is taken" in words(server.http.get(f"/r/{party.code}", headers={"Cookie": ""}).text)
