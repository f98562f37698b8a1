"""What someone may do who comes by the link of `--share`."""

from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from app.api.http.throttle import PER_MINUTE
from app.api.http.tunnel import MOST_FOR_AN_ADDRESS, MOST_IN_FLIGHT
from app.rooms.codes import LETTERS
from harness.party import HOST, Party
from harness.programs import needs_posix
from harness.waiting import eventually
from tests.sharing import SharingServer

pytestmark = [needs_posix, pytest.mark.full]

DECK = {"file": ("deck.csv", b"Pets,cat,dog,fish,bird,mouse,horse\n")}
AS_IF_LOCAL = {
    "Host": "localhost",
    "X-Forwarded-For": "127.0.0.1",
    "X-Forwarded-Proto": "http",
    "CF-Connecting-IP": "127.0.0.1",
}


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with SharingServer(tmp_path_factory.mktemp("shared"), rate_limits="on") as server, server.edge() as edge:
        yield server, edge
    assert "Traceback" not in server.log()


@pytest.mark.parametrize("headers", [{}, AS_IF_LOCAL])
def test_with_no_password_a_stranger_can_join_and_do_no_more(shared, headers):
    server, edge = shared
    deck = server.http.post("/api/v1/decks", files=DECK).json()
    assert deck["url"].startswith(edge.link)
    owner = {"Authorization": f"Bearer {deck['edit_token']}"}
    for method, path, sent in [
        ("POST", "/api/v1/rooms", {"json": {"game": "wasn-das", "password": ""}}),
        ("POST", "/", {"data": {"game": "wasn-das", "mode": "solo"}}),
        ("POST", "/api/v1/decks", {"files": DECK}),
        ("POST", "/api/v1/decks/preview", {"files": DECK}),
        ("POST", "/api/v1/decks/preview/rows", {"json": {"rows": [{"number": 1, "cells": ["Pets"]}]}}),
        ("PUT", f"/api/v1/decks/{deck['id']}", {"files": DECK}),
        ("DELETE", f"/api/v1/decks/{deck['id']}", {}),
        ("POST", f"/decks/{deck['id']}/play", {}),
        ("GET", "/decks/new", {}),
    ]:
        refused = edge.http.request(method, path, headers=headers | owner, **sent)
        assert (refused.status_code, refused.json()["code"]) == (403, "join_only"), path
    assert edge.http.get("/metrics", headers=headers).status_code == 404
    assert server.http.get("/metrics").status_code == 200
    assert "Host this game" not in edge.http.get("/", headers=headers).text
    assert "Host this game" in server.http.get("/").text
    room = Party(server).path
    joined = edge.http.post(f"{room}/players", json={"name": "Far"}, headers=headers)
    assert joined.status_code == 201
    stepping_in = edge.http.post(
        f"{room}/host", headers=headers | {"Authorization": f"Bearer {joined.json()['token']}"}
    )
    assert (stepping_in.status_code, stepping_in.json()["code"]) == (403, "join_only")


def test_with_the_password_rooms_and_decks_can_be_made_from_afar(tmp_path):
    with SharingServer(tmp_path, password="sesame") as server, server.edge() as edge:
        for password, status in [("", 401), ("sesame", 201)]:
            room = edge.http.post("/api/v1/rooms", json={"game": "wasn-das", "password": password})
            deck = edge.http.post("/api/v1/decks", files=DECK, data={"password": password})
            assert (room.status_code, deck.status_code) == (status, status)
        assert edge.http.post("/api/v1/decks/preview", files=DECK).status_code == 403
        assert edge.http.get("/metrics").status_code == 404


def test_rate_limits_count_by_the_real_address_which_only_the_tunnel_can_name(shared):
    server, edge = shared
    codes = [f"ZZZZZ{first}{second}" for first in LETTERS for second in LETTERS][: PER_MINUTE["guess"] + 1]

    def guesses(client, header):
        return [
            client.get(f"/api/v1/rooms/{code}", headers={header: f"203.0.113.{n}"}).status_code
            for n, code in enumerate(codes)
        ]

    with edge.client("127.0.0.2") as guesser, edge.client("127.0.0.3") as friend:
        assert guesses(guesser, "X-Forwarded-For")[-2:] == [404, 429]
        assert friend.get("/api/v1/rooms/ZZZZ").status_code == 404
    transport = httpx.HTTPTransport(local_address="127.0.0.2")
    with httpx.Client(base_url=server.url, transport=transport, trust_env=False) as at_home:
        assert guesses(at_home, "CF-Connecting-IP")[-2:] == [404, 429]


def test_cookies_are_secure_and_other_sites_are_refused(shared):
    server, edge = shared
    door, form = f"/r/{Party(server).code}", {"name": "Far", "join_id": "j" * 16}
    assert "Secure" in edge.http.get(door, headers=AS_IF_LOCAL).headers["set-cookie"]
    assert "Secure" not in server.http.get(door).headers["set-cookie"]
    edge.http.get(door)
    assert edge.http.post(door, data=form, headers={"Origin": "https://other.test"}).status_code == 403
    assert edge.http.post(door, data=form, headers={"Origin": edge.link}).status_code == 303
    assert server.http.post(door, data=form, headers={"Origin": edge.link}).json()["code"] == "wrong_origin"
    typed = edge.http.get(door, headers={"CF-Visitor": '{"scheme":"http"}'})
    assert typed.headers["location"] == edge.url + door


def test_the_hosts_own_addresses_never_go_through_the_tunnel(tmp_path):
    with SharingServer(tmp_path, public_url="http://192.168.1.20:8000") as server:
        party = Party(server)
        headers = {"Host": "localhost", "Cookie": f"whatsit_{party.code}_host={party.tokens[HOST]}"}
        table = f"/r/{party.code}/table"
        assert "192.168.1.20" in server.http.get(table, headers=headers).text
        page = httpx.get(server.entrance() + table, headers=headers, trust_env=False)
        assert page.status_code == 200 and "192.168.1.20" not in page.text


def test_one_address_cannot_take_all_that_the_tunnel_carries(shared):
    server, edge = shared
    party = Party(server)
    url = f"ws{server.entrance().removeprefix('http')}{party.path}/socket"

    def socket(address):
        return connect(url, additional_headers={"CF-Connecting-IP": address}, proxy=None)

    def read(address):
        headers = {"CF-Connecting-IP": address}
        return httpx.get(server.entrance() + party.path, headers=headers, trust_env=False)

    with ExitStack() as held:
        for _ in range(MOST_FOR_AN_ADDRESS):
            held.enter_context(socket("203.0.113.1")).send("{}")
        with pytest.raises(InvalidStatus):
            socket("203.0.113.1")
        assert read("203.0.113.1").json()["code"] == "too_many_connections"
        assert edge.http.get(party.path).status_code == 200
        for _ in range(MOST_IN_FLIGHT - MOST_FOR_AN_ADDRESS):
            held.enter_context(socket("203.0.113.2")).send("{}")
        assert read("203.0.113.3").status_code == 429
        assert party.start().view()["status"] == "playing"
    eventually(lambda: read("203.0.113.1").status_code == 200)
