"""Clients that stop reading."""

import json
import socket
from contextlib import contextmanager

import pytest
from websockets.frames import Frame, Opcode

from harness.party import HOST, Party
from harness.waiting import eventually
from tests.api.checks import PATIENCE, hear, metric, open_socket, raw_request
from tests.store.node import node


@contextmanager
def with_small_buffers(folder, **serving):
    """A server whose connections are soon full."""
    with node(f"sqlite:///{folder / 'whatsit.db'}", serving=serving) as server:
        for buffer in (socket.SO_SNDBUF, socket.SO_RCVBUF):
            server.listener.setsockopt(socket.SOL_SOCKET, buffer, 32_768)
        yield server


@pytest.fixture
def cramped(tmp_path):
    with with_small_buffers(tmp_path) as server:
        yield server
    assert "Traceback" not in server.log()


@contextmanager
def deaf_viewer(party, token=None, ended_by=TimeoutError):
    """A socket with a tiny buffer that is owed far more than any buffer holds, and never reads."""
    with socket.socket() as line:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 32_768)
        line.settimeout(PATIENCE)
        line.connect(("127.0.0.1", party.server.port))
        line.sendall(
            f"GET {party.path}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        assert b" 101 " in line.recv(1024)
        line.sendall(Frame(Opcode.TEXT, json.dumps({"token": token}).encode()).serialize(mask=True))
        line.settimeout(0.5)
        # Each of these frames is `{}`, a move that earns a long problem document.
        with pytest.raises(ended_by):
            for _ in range(10_000):
                line.sendall(b"\x81\x82\0\0\0\0{}" * 1000)
        line.settimeout(PATIENCE)
        yield line


@pytest.mark.full
def test_a_client_that_never_reads_holds_up_neither_its_room_nor_the_stop(victim):
    party = Party(victim)
    half_a_request = raw_request(victim, f"POST /r/{party.code}/moves", "Content-Length: 99", body=b"{")
    with deaf_viewer(party), half_a_request, open_socket(party, "Ann") as ann:
        party.start()
        for _ in range(10):
            version = party.play_on()["version"]
        assert hear(ann, lambda view: view["version"] == version) == party.view("Ann")
        assert victim.stop() == 0
    assert "Traceback" not in victim.log()


def test_it_stops_counting_as_connected_when_it_misses_a_ping(tmp_path):
    with with_small_buffers(tmp_path, ws_ping_interval=1.5, ws_ping_timeout=0.1) as server:
        party = Party(server)
        with deaf_viewer(party, party.tokens[HOST], ended_by=OSError):
            assert eventually(lambda: server.rooms.hub.connections == 0)


def test_it_is_turned_away_if_its_token_has_come_to_hold_another_seat(cramped):
    party = Party(cramped, "lost-and-found", players=1)

    def post(route, who=None, **body):
        return party.http.post(f"{party.path}/{route}", json=body, headers=party.headers(who)).json()

    first = post("players", name="Bo", join_id="j" * 20)
    with deaf_viewer(party, first["token"]) as line:
        eventually(lambda: is_idle(cramped))
        party.move(HOST, "lock")
        party.move(HOST, "lock", locked=False)
        post("claims", seat_pass=post("passes", HOST, player=first["id"])["seat_pass"])
        again = post("players", name="Cy", join_id="j" * 20)
        assert again["token"] == first["token"] and again["id"] != first["id"]
        version, heard = party.view()["version"], b""
        while b"wrong_token" not in heard:
            heard = heard[-100:] + (chunk := line.recv(1 << 20))
            assert chunk and b'"version":%d,' % version not in heard


def is_idle(server):
    """It has answered as many of the deaf viewer's frames as it can send."""
    refusals = 'whatsit_refusals_total{status="422"}'
    return metric(server, refusals) == metric(server, refusals)
