"""Moves over REST: who may make them, and that each lands once."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.engine.room.record import Record, replay
from harness.party import HOST, NAMES, Party
from tests.api.checks import GAMES, refusal, watch_until


def betting(server, players=3, **options):
    party = Party(server, players=players, **options).start(first="Ann")
    party.move("Ann", "draw")
    return party


@pytest.mark.parametrize(
    ("who", "move", "expected"),
    [
        (None, {"type": "bet", "number": 1}, (403, "spectator")),
        (None, {"type": "skip"}, (403, "spectator")),
        (HOST, {"type": "bet", "number": 1}, (403, "not_a_player")),
        ("Bo", {"type": "skip"}, (403, "not_the_host")),
        ("Bo", {"type": "kick", "player": "p1"}, (403, "not_the_host")),
        ("Bo", {"type": "reveal"}, (409, "not_your_turn")),
        ("Ann", {"type": "reveal"}, (409, "bets_missing")),
        ("Ann", {"type": "bet", "number": 1}, (409, "sender_cannot_bet")),
        ("Bo", {"type": "roll"}, (409, "wrong_game")),
        ("Bo", {"type": "bet", "number": 1, "step": "old"}, (409, "stale_step")),
        (HOST, {"type": "start"}, (409, "not_in_lobby")),
        (HOST, {"type": "rematch"}, (409, "game_running")),
        (HOST, {"type": "kick", "player": "p9"}, (409, "unknown_player")),
        ("Bo", {"type": "bet"}, (422, "invalid_request")),
        ("Bo", {"type": "bet", "number": 7}, (422, "invalid_request")),
        ("Bo", {"type": "bet", "number": True}, (422, "invalid_request")),
        ("Bo", {"type": "bet", "number": 1, "player": "p3"}, (422, "invalid_request")),
        ("Bo", {"type": "bet", "number": 1, "move_id": "x" * 129}, (422, "invalid_request")),
        ("Bo", {"type": "cheat"}, (422, "unknown_move")),
        (HOST, {"type": "time_out"}, (422, "unknown_move")),
        (HOST, {"type": "change_hands", "player": "p1", "shared": True}, (422, "unknown_move")),
        ("Ann", {"type": "show_photo", "photo": "x"}, (422, "unknown_move")),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(server, who, move, expected):
    party = betting(server)
    before = party.view(who)
    assert refusal(party.attempt(who, **move)) == expected
    assert party.view(who) == before


@pytest.mark.parametrize("game", GAMES)
def test_nonsense_in_any_field_of_an_offered_move_is_never_a_server_error(server, game):
    party = Party(server, game, **({"stage": "virtual", "rounds": 1} if game == "wasn-das" else {}))
    tried = set()
    for step in (lambda: None, party.start, party.play_on, party.play_on):
        step()
        for who in (HOST, "Ann", "Bo", "Cy"):
            view = party.view(who)
            for example in (offer["example"] for offer in view["offers"] + view["seat_offers"]):
                for field in sorted(example.keys() - {"type"}):
                    if (example["type"], field) not in tried:
                        tried.add((example["type"], field))
                        for junk in ("\ud800", ["\ud800"], {"\ud800": [None]}, float("inf"), -(10**400)):
                            body = json.dumps(example | {field: junk})
                            reply = party.http.post(
                                f"{party.path}/moves", content=body, headers=party.headers(who)
                            )
                            assert refusal(reply)[0] in (409, 422), body
    assert len(tried) > 10


def test_a_double_tap_is_applied_once(server):
    party = betting(server)
    version = party.view()["version"]
    with ThreadPoolExecutor(6) as pool:
        views = list(pool.map(lambda _: party.move("Bo", "bet", number=2, move_id="tap"), range(6)))
    assert {view["version"] for view in views} == {version + 1}
    assert refusal(party.attempt("Bo", "bet", number=2)) == (409, "already_bet")


def test_a_move_that_would_be_legal_twice_is_still_applied_once(server):
    party = Party(server).start()
    once = party.move(HOST, "skip", move_id="tap")
    assert party.move(HOST, "skip", move_id="tap") == once
    assert party.move(HOST, "skip", move_id="another")["public"]["round"] == 3


def test_a_bet_sent_again_in_the_next_round_is_answered_but_not_placed(server):
    party = betting(server)
    bet = {"number": 2, "move_id": "slow", "step": party.view()["step"]}
    party.move("Cy", "bet", **bet)
    party.play_until(lambda view: (view["public"]["round"], view["public"]["phase"]) == (2, "building"))
    assert party.move("Cy", "bet", **bet)["public"]["pile"] == []


def test_a_move_id_belongs_to_its_seat_and_a_refusal_does_not_spend_it(server):
    party = betting(server)
    party.move("Bo", "bet", number=2, move_id="1")
    assert party.attempt("Cy", "reveal", move_id="1").status_code == 409
    assert party.move("Cy", "bet", number=3, move_id="1")["private"] == {"bet": 3}


def test_a_bet_delayed_until_the_next_round_is_refused(server):
    party = betting(server)
    step = party.view()["step"]
    party.play_until(lambda view: (view["public"]["round"], view["public"]["phase"]) == (2, "building"))
    assert refusal(party.attempt("Cy", "bet", number=1, step=step)) == (409, "stale_step")


def test_an_answer_to_a_withdrawn_question_is_refused(server):
    party = Party(server, "lost-and-found").start(first="Bo")
    step = party.move("Bo", "clue", word="small")["step"]
    party.move(HOST, "skip")
    party.move("Bo", "clue", word="red")
    assert refusal(party.attempt("Ann", "answer", items=[], step=step)) == (409, "stale_step")


def test_eight_bets_in_the_same_instant_all_land_in_one_order(server):
    party = betting(server, players=9)
    step = party.view()["step"]
    with ThreadPoolExecutor(8) as pool:
        views = list(pool.map(lambda name: party.move(name, "bet", number=1, step=step), NAMES[1:]))
    pile = party.view()["public"]["pile"]
    assert sorted(pile) == sorted(party.ids[name] for name in NAMES[1:])
    assert sorted((view["public"]["pile"] for view in views), key=len) == [pile[:n] for n in range(1, 9)]


def test_a_refused_word_is_malformed_and_costs_nothing(server):
    party = Party(server, "lost-and-found", players=1, bin_master="auto").start()
    for word in ("two words", "shinny", "umbrella"):
        assert refusal(party.attempt("Ann", "clue", word=word))[0] == 422
    assert party.view()["public"]["search"]["clues"] == []
    assert party.move("Ann", "clue", word="small")["public"]["search"]["clues"][0]["count"] is not None


def test_hands_stay_at_eight_when_everyone_discards_whenever_they_can(server):
    party = Party(server, "lost-and-found", players=5, bin_master="auto").start()
    while (view := party.view())["status"] == "playing":
        who = party.name(view["waiting_for"][0])
        own = party.view(who)
        offers = {offer["type"]: offer["example"] for offer in own["offers"]}
        if "discard" in offers:
            after = party.move(who, **offers["discard"] | {"cards": own["private"]["hand"]})
            assert len(set(after["private"]["hand"])) == 8
        else:
            party.move(who, next(type for type in ("stop", "roll", "end_turn") if type in offers))
    assert [len(hand) for hand in view["public"]["hands"].values()] == [8] * 5


@pytest.mark.parametrize("game", GAMES)
def test_the_record_is_kept_back_until_the_end_and_then_replays(server, game):
    party = Party(server, game, **({"rounds": 3} if game == "wasn-das" else {}))
    record, recap = f"{party.path}/record", f"{party.path}/recap"
    assert refusal(party.http.get(record)) == (404, "game_not_found")
    party.start()
    for route in (record, recap, f"{record}?game=1"):
        assert refusal(party.http.get(route, headers=party.headers(HOST))) == (409, "game_running")
    end = party.finish()
    played = Record.model_validate_json(party.http.get(record).content)
    assert list(replay(played))[-1][1] == played.closing
    assert (list(played.winners), played.closing.version) == (end["public"]["winners"], end["version"])
    assert party.http.get(recap).json()["players"] == end["players"]

    party.move(HOST, "rematch")
    party.start()
    assert refusal(party.http.get(record)) == (409, "game_running")
    assert (
        Record.model_validate_json(party.http.get(f"{record}?game=1", headers=party.headers("Bo")).content)
        == played
    )
    assert refusal(party.http.get(f"{record}?game={10**30}")) == (404, "game_not_found")


def test_a_rematch_keeps_the_seats_and_deals_cards_not_yet_seen(server):
    party = Party(server, rounds=30, cards="children")
    seats, cards = party.view()["players"], []
    for _ in range(2):
        view = party.start().view()
        while view["public"]["phase"] == "reading":
            cards.append(view["public"]["situation"]["id"])
            view = party.move(HOST, "skip")
        party.finish()
        assert party.move(HOST, "rematch")["players"] == seats
    assert len(set(cards)) == len(cards) == 60
    assert party.move(HOST, "rematch", game="lost-and-found")["players"] == seats
    assert party.start().view("Bo")["game"] == "lost-and-found"


def test_the_same_moves_get_another_deal_each_time_unless_a_test_has_seeded_the_server(strict_server, server):
    def deals(at):
        return {tuple(Party(at, "lost-and-found").start().view("Ann")["private"]["bin"]) for _ in range(2)}

    assert (len(deals(strict_server)), len(deals(server))) == (2, 1)


def test_the_server_makes_the_bots_bets(server):
    party = Party(server, players=1)
    bots = {party.move(HOST, "add_bot")["players"][-1]["id"] for _ in range(2)}
    party.start(first="Ann").move("Ann", "draw")
    party.move("Ann", "done")
    assert set(watch_until(party, lambda view: len(view["public"]["pile"]) == 2)["public"]["pile"]) == bots


def test_a_bot_plays_for_a_customer_who_is_away(server):
    party = Party(server, "lost-and-found", bin_master="auto").start(first="Ann")
    party.move(HOST, "pause")
    party.move("Ann", "away")
    party.move(HOST, "add_bot", player=party.ids["Ann"])
    party.move(HOST, "resume")
    view = watch_until(party, lambda view: view["public"]["history"])
    assert view["public"]["history"][0]["player"] == party.ids["Ann"]
