"""Origins, headers, and the limits of size and number."""

import json
from contextlib import ExitStack
from io import BytesIO

import pytest
from PIL import Image
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from app.api.http.guard import MAX_BODY, MAX_DEPTH, MAX_FRAME
from app.rooms.fanout.hub import MAX_SCREENS, MAX_SPECTATORS
from harness.party import HOST, Party
from harness.waiting import eventually
from tests.api.checks import (
    ask,
    bare_socket,
    hear,
    metric,
    open_socket,
    raw_request,
    raw_status,
    refusal,
)

JSON = {"Content-Type": "application/json"}
ELSEWHERE = ["http://elsewhere.example", "null", "http://127.0.0.1:1", "http://127.0.0.1.elsewhere.example"]


@pytest.mark.parametrize("origin", ELSEWHERE)
def test_another_sites_page_cannot_use_a_browsers_seat(server, origin):
    party = Party(server)
    cookie = {"Cookie": f"whatsit_{party.code}_host={party.tokens[HOST]}"}
    moves = f"/r/{party.code}/moves?seat=host"
    reply = party.http.post(moves, json={"type": "start"}, headers=cookie | {"Origin": origin})
    assert refusal(reply) == (403, "wrong_origin")
    page_socket = f"ws://127.0.0.1:{server.port}/r/{party.code}/live?screen=table&seat=host"
    with pytest.raises(InvalidStatus, match="403"), connect(page_socket, origin=origin, proxy=None):
        pass
    with pytest.raises(InvalidStatus, match="403"), bare_socket(party, origin=origin):
        pass
    assert party.view()["status"] == "lobby"
    assert party.http.post(moves, json={"type": "start"}, headers=cookie | {"Origin": server.url}).is_success
    with open_socket(party, origin=server.url) as line:
        assert hear(line)["status"] == "playing"


@pytest.mark.parametrize("path", ["/", "/r/{}", "/r/{}/table", "/api/v1/rooms/{}", "/nothing", "/metrics"])
def test_every_reply_has_a_strict_policy_and_is_not_cached(server, path):
    headers = server.http.get(path.format(Party(server, players=0).code)).headers
    policy = headers["content-security-policy"]
    shut = {f"{kind} 'none'" for kind in ("object-src", "frame-src", "worker-src", "frame-ancestors")}
    assert {"default-src 'self'", *shut} <= set(policy.split("; "))
    assert not any(loose in policy for loose in ("unsafe", "*", "http"))
    assert headers["referrer-policy"] == "same-origin"
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["cache-control"] == "no-store"


@pytest.mark.parametrize("path", ["/", "/healthz", "/api/v1/items"])
def test_head_is_answered_as_get_is_without_the_body(server, path):
    head, get = server.http.head(path), server.http.get(path)
    assert (head.status_code, head.content) == (200, b"")
    assert head.headers["content-type"] == get.headers["content-type"]


def test_a_body_at_the_limit_is_read_and_one_over_it_is_not(server):
    body = '{"game": "wasn-das"}'.ljust(MAX_BODY)
    assert server.http.post("/api/v1/rooms", content=body).status_code == 201
    assert refusal(server.http.post("/api/v1/rooms", content=body + " ")) == (413, "too_large")


@pytest.mark.parametrize("path", ["/api/v1/rooms", "/api/v1/decks", "/api/v1/rooms/AAAA/photos", "/"])
def test_a_body_that_says_it_is_too_large_is_refused_before_it_is_sent(server, path):
    with raw_request(server, f"POST {path}", f"Content-Length: {30 * 2**20}") as line:
        assert raw_status(line) == 413


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/api/v1/rooms", "application/json"),
        ("/r/{}/moves", "text/plain"),
        ("/r/{}", "application/x-www-form-urlencoded"),
        ("/api/v1/rooms/{}/photos", "multipart/form-data; boundary=b"),
    ],
)
def test_a_chunked_body_without_end_is_cut_off(server, path, kind):
    start = f"POST {path.format(Party(server, players=0).code)}"
    part = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n'.ljust(2**16, b"a")
    refused = metric(server, 'whatsit_refusals_total{status="413"}')
    with raw_request(server, start, "Transfer-Encoding: chunked", f"Content-Type: {kind}") as line:
        line.sendall(b"10000\r\n" + part + b"\r\n")
        with pytest.raises(ConnectionError):
            for _ in range(2000):
                line.sendall(b"10000\r\n" + b"a" * 2**16 + b"\r\n")
    assert metric(server, 'whatsit_refusals_total{status="413"}') == refused + 1


@pytest.mark.parametrize("headers", [JSON, {}, {"Content-Type": "Application/JSON"}])
def test_json_that_is_nested_too_deep_is_refused(server, headers):
    party = Party(server, players=0)
    for path in (
        "/api/v1/rooms",
        f"{party.path}/moves",
        f"/r/{party.code}/moves",
        "/api/v1/decks/preview/rows",
    ):
        for body in ("[" * (MAX_DEPTH + 1) + "]" * (MAX_DEPTH + 1), '{"a":' * 5000):
            reply = server.http.post(path, content=body, headers=headers)
            assert (reply.status_code, reply.json()["code"]) == (422, "too_deep")


def test_brackets_in_a_text_are_not_nesting(server):
    name = '"' + "[" * 20
    assert Party(server, players=[name]).view()["players"][0]["name"] == name


def test_a_frame_over_the_limit_closes_the_socket(server):
    with open_socket(Party(server), HOST) as line:
        assert ask(line, json.dumps({"type": "lock"}).ljust(MAX_FRAME))["type"] == "ack"
        with pytest.raises(ConnectionClosed) as closed:
            ask(line, json.dumps({"type": "lock"}).ljust(MAX_FRAME + 1))
    assert closed.value.rcvd.code == 1009


@pytest.mark.parametrize(
    ("who", "most", "code"),
    [(None, MAX_SPECTATORS, "too_many_spectators"), ("Bo", MAX_SCREENS, "too_many_screens")],
)
def test_a_crowd_of_screens_is_limited_and_keeps_no_other_seat_out(server, who, most, code):
    party = Party(server)
    headers = [f"{name}: {value}" for name, value in party.headers(who).items()]

    def poll(who):
        return party.http.get(party.path, params={"after": 0}, headers=party.headers(who))

    with ExitStack() as screens:
        for _ in range(most + 1):
            screens.enter_context(raw_request(server, f"GET {party.path}?after=99", *headers))
        eventually(lambda: poll(who).is_error)
        assert refusal(poll(who)) == (429, code)
        assert poll("Ann").is_success
    eventually(lambda: poll(who).is_success)


def test_a_full_server_turns_new_connections_away_and_still_takes_moves(strict_server):
    party = Party(strict_server)
    eventually(lambda: metric(strict_server, "whatsit_connections") == 0)
    with ExitStack() as screens:
        for _ in range(strict_server.settings["max_connections"]):
            assert hear(screens.enter_context(open_socket(party)))["code"] == party.code
        with open_socket(party) as line:
            assert hear(line)["code"] == "too_many_connections"
        party.start()


def test_a_room_keeps_only_so_many_photos_however_many_rounds_it_plays(strict_server):
    party = Party(strict_server).start(first="Ann")
    Image.new("RGB", (8, 8)).save(photo := BytesIO(), "PNG")

    def show():
        sender = party.name(party.view()["public"]["sender"])
        party.move(sender, "draw")
        files = {"file": photo.getvalue()}
        shown = party.http.post(f"{party.path}/photos", files=files, headers=party.headers(sender))
        for _step in ("close the bets", "reveal", "go on"):
            party.move(HOST, "skip")
        return shown

    assert show().is_success and show().is_success
    assert refusal(show()) == (409, "too_many_photos")
