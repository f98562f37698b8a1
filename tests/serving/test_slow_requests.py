"""Requests that never finish, answers that are never read, and slow ones that get through."""

import json
import socket
import time
from contextlib import ExitStack
from http.client import HTTPResponse

import psutil
import pytest

from harness.party import Party
from harness.serving import Server
from harness.waiting import eventually
from tests.api.checks import PATIENCE, hear, open_socket, raw_request, raw_status

pytestmark = pytest.mark.full

POST = b"POST /api/v1/rooms HTTP/1.1\r\n"


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("impatient"), request_patience=1) as server:
        yield server
    assert "Traceback" not in server.log()


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), PATIENCE)


def answer(line):
    with HTTPResponse(line) as response:
        response.begin()
        return response.status, json.loads(response.read())


UNFINISHED = {
    "nothing": b"",
    "headers": b"GET / HT",
    "body": POST + b"Content-Length: 9\r\n\r\n{",
    "chunks": POST + b"Transfer-Encoding: chunked\r\n\r\n",
}


def test_a_request_that_never_finishes_is_told_so_and_closed(impatient, subtests):
    with ExitStack() as stack:
        lines = {name: stack.enter_context(connect(impatient)) for name in UNFINISHED}
        for name, line in lines.items():
            line.sendall(UNFINISHED[name])
        for name, line in lines.items():
            with subtests.test(name):
                status, problem = answer(line)
                assert (status, problem["code"]) == (408, "request_timeout")
                assert line.recv(1) == b""


def test_a_later_request_on_the_same_connection_has_the_same_limit(impatient):
    with raw_request(impatient, "GET /api/v1/items") as line:
        assert answer(line)[0] == 200
        line.sendall(POST)
        assert answer(line)[0] == 408


@pytest.mark.parametrize("start", [POST + b"Content-Length: 9000\r\n\r\n", POST + b"Cookie: "])
def test_a_trickle_does_not_keep_a_request_alive(impatient, start):
    with connect(impatient) as line:
        line.sendall(start)
        line.settimeout(0.3)
        for _ in range(100):
            try:
                assert raw_status(line) == 408
                return
            except TimeoutError:
                line.sendall(b" ")
            except ConnectionError:  # The last byte crossed the answer.
                return
        pytest.fail("It was never timed out")


def test_a_slow_body_a_long_poll_and_a_socket_all_outlast_the_limit(tmp_path):
    with Server(tmp_path, request_patience=3) as server:
        party, body = Party(server), b'{"game": "wasn-das"}'.ljust(30_000)
        with (
            open_socket(party) as watcher,
            raw_request(server, f"GET {party.path}?after={party.view()['version']}") as poll,
            raw_request(server, "POST /api/v1/rooms", f"Content-Length: {len(body)}") as upload,
        ):
            for start in range(0, len(body), 600):
                upload.sendall(body[start : start + 600])
                time.sleep(0.1)
            assert raw_status(upload) == 201
            party.start()
            assert raw_status(poll) == 200
            assert hear(watcher, lambda view: view["status"] == "playing")


def large_answer(server):
    """The path of one that is more than the system's buffers hold."""
    rows = "".join(
        ",".join(f"{row}-{cell}".ljust(60, "語") for cell in range(7)) + "\n" for row in range(3900)
    )
    deck = server.http.post("/api/v1/decks", files={"file": ("large.csv", rows.encode())})
    assert deck.status_code == 201, deck.text[:300]
    return f"/api/v1/decks/{deck.json()['id']}"


@pytest.mark.parametrize("connection", ["keep-alive", "close"])
def test_a_client_that_never_reads_a_large_answer_is_hung_up_on(impatient, connection):
    with raw_request(impatient, f"GET {large_answer(impatient)}", f"Connection: {connection}") as line:

        def is_held():
            held = psutil.Process(impatient.process.pid).net_connections()
            return line.getsockname() in [each.raddr for each in held]

        assert line.recv(12, socket.MSG_PEEK) == b"HTTP/1.1 200"
        eventually(lambda: not is_held())


def test_large_answers_that_are_read_slowly_outlast_the_limit(tmp_path):
    with Server(tmp_path, request_patience=3) as server, connect(server) as line:
        path = large_answer(server)
        line.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode() * 6)
        with line.makefile("rb") as answers:
            for _ in range(50):
                assert len(answers.read(500_000)) == 500_000
                time.sleep(0.1)
