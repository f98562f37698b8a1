"""Opening, finding and joining a room."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.party import HOST, Party
from harness.waiting import eventually
from tests.api.checks import GAMES, bearer, raw_request, refusal, sql

ROOMS = "/api/v1/rooms"
JOIN_ID = "a-long-and-random-join-id"


def join(party, name, **more):
    return party.http.post(f"{party.path}/players", content=json.dumps({"name": name, **more}))


@pytest.mark.parametrize("game", GAMES)
def test_a_new_room_is_an_empty_lobby_with_its_addresses(server, game):
    reply = server.http.post(ROOMS, json={"game": game})
    room = reply.json()
    assert reply.status_code == 201
    assert room["join_url"] == f"{server.url}/r/{room['code']}"
    assert room["table_url"] == f"{room['join_url']}/table"
    view = server.http.get(f"{ROOMS}/{room['code']}", headers=bearer(room["host_token"])).json()
    assert (view["game"], view["status"], view["players"], view["private"]) == (game, "lobby", [], {})
    assert view["you"] == {"role": "host", "id": None, "host": True}


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("", "invalid_request"),
        ("{", "invalid_json"),
        ("[]", "invalid_request"),
        (b"\xff\xfe\xfd", "unreadable_body"),
        ('{"game": "chess"}', "invalid_request"),
        ('{"game": "wasn-das", "colour": 1}', "invalid_request"),
        ('{"game": "wasn-das", "options": {"rounds": 0}}', "invalid_option"),
        ('{"game": "wasn-das", "options": {"rounds": NaN}}', None),
        ('{"game": "wasn-das", "options": {"timer": [1]}}', "invalid_option"),
        ('{"game": "wasn-das", "options": {"bin_master": "auto"}}', "invalid_option"),
        ('{"game": "wasn-das", "options": {"\\ud800": "\\ud800"}}', None),
        ('{"game": "wasn-das", "options": {"decks": ["\\ud800"]}}', None),
        ('{"game": "wasn-das", "options": {"rounds": ' + "9" * 5000 + "}}", None),
    ],
    ids=lambda value: str(value)[:60],
)
def test_a_malformed_room_is_refused(server, body, code):
    status, given = refusal(
        server.http.post(ROOMS, content=body, headers={"Content-Type": "application/json"})
    )
    assert status == 422
    assert code in (given, None)


def test_a_wrong_address_or_method_is_a_problem_document(server):
    assert refusal(server.http.get("/api/v1/nothing")) == (404, "not_found")
    assert refusal(server.http.delete(ROOMS)) == (405, "wrong_method")


@pytest.mark.parametrize("code", ["AAAA", "A", "%00", "%F0%9F%8E%B2", "A" * 500])
def test_a_code_that_is_no_room_is_not_found(server, code):
    for route in ("", "/record", "/recap", "/presence", "/photos/x"):
        assert refusal(server.http.get(f"{ROOMS}/{code}{route}")) == (404, "room_not_found")
    assert refusal(server.http.post(f"{ROOMS}/{code}/players", json={"name": "Ann"}))[0] == 404
    assert refusal(server.http.post(f"{ROOMS}/{code}/moves", json={"type": "start"}))[0] == 404


def test_a_code_may_be_typed_in_lower_case_with_stray_spaces(server):
    party = Party(server, players=0)
    typed = f" {party.code[:2].lower()} {party.code[2:]}\u00a0"
    assert server.http.get(f"{ROOMS}/{typed}").json()["code"] == party.code


def test_codes_have_no_vowels_and_no_look_alikes(server):
    codes = {Party(server, players=0).code for _ in range(40)}
    assert len(codes) == 40
    assert not set("".join(codes)) & set("AEIOUY" + "LQV" + "0123456789")


def test_no_token_is_a_spectator_and_a_wrong_one_is_refused(server):
    party, other = Party(server), Party(server)
    assert party.view()["you"]["role"] == "spectator"
    assert party.view("Bo")["you"] == {"role": "player", "id": party.ids["Bo"], "host": False}
    for wrong in ("Bearer nonsense", "Bearer", "Basic QW5u", f"Bearer {other.tokens[HOST]}"):
        reply = party.http.get(party.path, headers={"Authorization": wrong})
        assert refusal(reply) == (401, "wrong_token")
        assert reply.headers["www-authenticate"] == "Bearer"


@pytest.mark.parametrize("name", ["Ann", "ann", " ANN ", "Ａnn", "A\u200bnn"])
def test_a_second_ann_is_asked_for_another_name(server, name):
    party = Party(server, players=["Ann"])
    assert refusal(join(party, name)) == (409, "name_taken")
    assert len(party.view()["players"]) == 1


@pytest.mark.parametrize("name", ["🎲🦊", "שרה", "<b>Bo</b>", "'; DROP TABLE--", "%(most)s {0}", "x" * 24])
def test_an_odd_name_stays_text(server, name):
    party = Party(server, players=[name])
    assert party.view()["players"][0]["name"] == name
    assert name in join(party, name).json()["detail"]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("", "name_empty"),
        ("   ", "name_empty"),
        ("\u200b\u3164", "name_empty"),
        ("x" * 25, "name_too_long"),
        ("x" * 500, "name_too_long"),
        ("\ud800", "invalid_request"),
        (7, "invalid_request"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_name_that_cannot_be_shown_is_refused_with_the_reason(server, name, code):
    assert refusal(join(Party(server, players=0), name)) == (422, code)


def test_a_name_cannot_break_a_line_or_turn_the_text_around_it(server):
    party = Party(server, players=["A\x00n\nn\u202e\x1b"])
    assert party.view()["players"][0]["name"].isprintable()


def test_a_join_that_is_tried_again_gives_the_same_seat_even_in_a_locked_room(server):
    party = Party(server, players=0)
    with ThreadPoolExecutor(4) as pool:
        seats = list(pool.map(lambda _: join(party, "Ann", join_id=JOIN_ID).json(), range(4)))
    party.move(HOST, "lock")
    assert seats == [join(party, "Ann", join_id=JOIN_ID).json()] * 4
    assert len(party.view()["players"]) == 1
    assert refusal(join(party, "Bo")) == (409, "room_locked")


def test_a_join_id_must_be_long_and_opens_no_other_seat(server):
    party, other = Party(server, players=0), Party(server, players=0)
    assert refusal(join(party, "Ann", join_id="1"))[0] == 422
    assert join(party, "Ann", join_id=JOIN_ID).json() != join(other, "Ann", join_id=JOIN_ID).json()
    assert refusal(join(party, "Ann", join_id=JOIN_ID[::-1])) == (409, "name_taken")


@pytest.mark.parametrize(("game", "seats"), [("wasn-das", 9), ("lost-and-found", 5)])
def test_a_crowd_at_the_door_fills_the_seats_and_no_more(server, game, seats):
    party = Party(server, game, players=0)
    with ThreadPoolExecutor(12) as pool:
        replies = list(pool.map(lambda number: join(party, f"Guest {number}"), range(12)))
    assert len({reply.json()["id"] for reply in replies if reply.is_success}) == seats
    assert [refusal(reply) for reply in replies if reply.is_error] == [(409, "room_full")] * (12 - seats)


def test_tokens_are_stored_only_as_hashes(server):
    party = Party(server)
    token = join(party, "Di", join_id=JOIN_ID).json()["token"]
    party.start(first="Ann").play_on()
    stored = str([sql(server, f"SELECT * FROM {table} WHERE {key} = ?", party.code) for table, key in TABLES])
    assert "Di" in stored
    for secret in (*party.tokens.values(), token, JOIN_ID):
        assert len(secret) >= 24
        assert secret not in stored


TABLES = (("rooms", "code"), ("moves", "room"), ("games", "room"))


def connected(party):
    return party.http.get(f"{party.path}/presence").json()["connected"]


def test_a_long_poll_waits_for_a_newer_version(server):
    party = Party(server)
    version = party.view()["version"]
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(party.http.get, party.path, params={"after": version}, headers=party.headers("Bo"))
        eventually(lambda: connected(party) == [party.ids["Bo"]])
        assert not poll.done()
        party.start()
        assert poll.result().json() == party.view("Bo")


def test_a_long_poll_that_is_behind_or_out_of_time_gets_the_room_as_it_stands(server):
    party = Party(server)
    view = party.view()
    for query in ({"after": 0}, {"after": view["version"], "wait": 0.05}, {"after": 10**30, "wait": 0}):
        assert party.http.get(party.path, params=query).json() == view
    for query in ({"after": -1}, {"after": "x"}, {"after": 1, "wait": 3600}, {"after": 1, "wait": "nan"}):
        assert refusal(party.http.get(party.path, params=query))[0] == 422


def test_long_polls_that_were_given_up_do_not_use_up_a_seats_screens(server):
    party = Party(server)
    for _ in range(40):
        with raw_request(server, f"GET {party.path}?after=99", f"Authorization: Bearer {party.tokens['Bo']}"):
            party.view()
    assert party.http.get(party.path, params={"after": 0}, headers=party.headers("Bo")).status_code == 200


@pytest.mark.parametrize(
    "typed",
    [
        "{}.",
        "“{}”!",
        "http://192.168.1.7:8000/r/{}",
        "http://party.test/join?code={}",
        "Join us: https://games.example/r/{}/table?seat=p1 :)",
    ],
)
def test_a_code_is_read_from_a_link_and_through_punctuation(server, typed):
    code = Party(server).code
    assert (
        server.http.get("/join", params={"code": typed.format(code.lower())}).headers["location"]
        == f"/r/{code}"
    )
    assert server.http.get(f"/r/{code}.").status_code == 200


@pytest.mark.parametrize(("page", "mark"), [("table", "."), ("recap", ")!")])
def test_a_link_that_took_its_sentences_end_along_leads_to_its_page(server, page, mark):
    address = f"/r/{Party(server).code}/{page}"
    assert server.http.get(address + mark).headers["location"] == address
    assert server.http.get(f"{address}s").status_code == 404
