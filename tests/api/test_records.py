"""A record is public, and is kept with its game: it holds what was played, and little else."""

import re

from app.engine.room.record import Record, replay
from harness.party import HOST, Party
from tests.api.checks import sql


def write_cards(party, count):
    for number in range(count):
        party.move("Bo", "write_card", title=f"Surprise {number}", propositions=list("abcdef"))


def a_deck(server, size):
    rows = "\n".join(f"Deck card {number};a;b;c;d;e;f" for number in range(size))
    return server.http.post("/api/v1/decks", files={"file": ("deck.csv", rows.encode())}).json()["id"]


def test_a_card_that_was_written_for_the_other_game_is_in_no_record(server):
    party = Party(server, decks=[deck := a_deck(server, 1)])
    write_cards(party, 1)
    party.move(HOST, "rematch", game="lost-and-found")
    party.start().move(HOST, "end_game")
    record = server.http.get(f"{party.path}/record").text
    assert "Surprise" not in record
    assert deck not in record


def test_a_record_has_only_the_own_cards_that_were_shown_and_still_replays(server):
    party = Party(server, rounds=1, decks=[a_deck(server, 20)])
    write_cards(party, 3)
    shown = party.start().view()["public"]["situation"]["title"]
    party.finish()
    for route in ("record", "recap"):
        text = server.http.get(f"{party.path}/{route}").text
        assert set(re.findall(r"Surprise \d|Deck card", text)) == {shown}
    record = Record.model_validate_json(server.http.get(f"{party.path}/record").content)
    assert list(replay(record))[-1][1] == record.closing


def test_a_game_keeps_only_the_cards_that_it_can_deal_and_a_rematch_gets_fresh_ones(server):
    party, titles = Party(server, rounds=2, cards="own", decks=[a_deck(server, 5000)] * 10), set()
    for _game in range(2):
        titles |= {party.start().view()["public"]["situation"]["title"]}
        party.move(HOST, "end_game")
        party.move(HOST, "rematch")
    assert [title.startswith("Deck card") for title in titles] == [True, True]
    assert sql(server, "SELECT max(length(additions)) FROM games WHERE room = ?", party.code)[0][0] < 20_000
