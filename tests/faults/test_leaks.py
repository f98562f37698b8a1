"""Everything that a role is sent, and all that the server writes, read for secrets."""

import json
import re
from contextlib import ExitStack

import pytest

from harness.party import HOST, Party
from tests.api.checks import GAMES, hear, metric, open_socket
from tests.faults.leaks import check_view, credentials, shared_half, stored

NAMES = ("Annabel", "Bartholomew", "Cyrilla")


@pytest.mark.parametrize("game", GAMES)
def test_no_frame_holds_a_secret_of_another_seat(server, game):
    party = Party(server, game).start()
    with ExitStack() as stack:
        lines = [stack.enter_context(open_socket(party, who)) for who in (None, *party.tokens)]
        for _ in range(20):
            views, room = [hear(line) for line in lines], stored(party)["room"]
            for view in views:
                check_view(view, room)
                assert shared_half(view) == shared_half(views[0])
            assert not [secret for secret in credentials(party) if secret in json.dumps(views)]
            party.play_on()


def test_the_check_notices_a_hand_that_is_shown_to_the_wrong_seat(server):
    party = Party(server, "lost-and-found").start()
    with pytest.raises(AssertionError):
        check_view(party.view("Bo") | {"private": party.view("Cy")["private"]}, stored(party)["room"])


def test_an_error_is_the_same_for_an_item_in_the_bin_in_a_hand_or_in_neither(server):
    party = Party(server, "lost-and-found").start(first="Bo")
    in_bin, in_hand = party.view("Ann")["private"]["bin"], party.view("Cy")["private"]["hand"]
    others = [item["id"] for item in server.http.get("/api/v1/items").json()]
    items = (in_bin[0], in_hand[0], next(item for item in others if item not in in_bin + in_hand))

    def errors(item):
        moves = [{"type": type, "item": item} for type in ("name_item", "challenge", "confirm", "take")]
        moves += [{"type": "answer", "items": [item]}, {"type": "discard", "cards": [item]}]
        return [party.attempt(who, **move).json()["code"] for who in ("Bo", HOST, None) for move in moves]

    assert errors(items[0]) == errors(items[1]) == errors(items[2])
    party.move("Bo", "clue", word="small")
    assert errors(items[0]) == errors(items[1]) == errors(items[2])


def test_the_log_tells_of_rooms_and_games_but_of_no_name_and_no_secret(server):
    party = Party(server, "lost-and-found", players=NAMES).start()
    secrets = [*credentials(party), *NAMES]
    party.play_on()
    party.attempt("Annabel", "clue", word=[party.tokens[HOST]])
    party.http.get(f"/nothing/{party.tokens[HOST]}?token={party.tokens[HOST]}")
    party.move(HOST, "end_game")
    assert re.findall(rf"Room {party.code} (.*)", server.log()) == [
        "opened for lost-and-found",
        "started game 1: lost-and-found, 3 seats",
        "ended game 1 after 3 moves",
    ]
    metrics = server.http.get("/metrics").text
    assert not [secret for secret in secrets if secret in server.log() + metrics]
    assert not re.search(rf"\b{party.code}\b", metrics)


def test_the_metrics_count_rooms_moves_and_refusals(server):
    names = ("whatsit_rooms_created_total", "whatsit_moves_total", 'whatsit_refusals_total{status="403"}')
    before = [metric(server, name) for name in names]
    Party(server).start().attempt(None, "skip")
    rooms, moves, refusals = (metric(server, name) - was for name, was in zip(names, before, strict=True))
    assert (rooms, refusals) == (1, 1)
    assert moves >= 4
