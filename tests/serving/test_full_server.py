"""More clients than the server has files for."""

import json
import socket
import sys
from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus

from app.serving import systems
from app.serving.capacity import FEWEST_FILES, Capacity
from harness.party import Party
from harness.programs import needs_posix
from harness.serving import Server
from harness.waiting import eventually
from tests.api.checks import PATIENCE, bare_socket, hear, metric, open_socket, raw_request, raw_status

UPGRADE = (
    "Connection: Upgrade",
    "Upgrade: websocket",
    "Sec-WebSocket-Version: 13",
    f"Sec-WebSocket-Key: {'A' * 22}==",
)

needs_a_long_queue = pytest.mark.skipif(
    sys.platform != "linux", reason="left out: this system queues too few connections for such a burst"
)


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(("with_256_files", 256, 128), marks=[needs_posix, pytest.mark.full]),
        pytest.param(("as_on_windows", 512, 298), marks=pytest.mark.full),
    ],
    ids=lambda param: param[0],
)
def small(request, tmp_path_factory):
    systems.raise_file_limit(systems.SYSTEM)  # For the clients.
    server = Server(tmp_path_factory.mktemp("small"), request_patience=600)
    program, server.files, server.most = request.param
    server.program = f"tests.serving.{program}"
    with server:
        server.http.headers["Connection"] = "close"  # A full server hangs up on an idle one.
        yield server
    assert f"at most {server.most} sockets and long polls" in server.log()
    assert "The server is full" in server.log()
    assert not [word for word in ("Traceback", "ERROR", "Cannot accept") if word in server.log()]


@pytest.fixture
def crowd(small):
    eventually(lambda: metric(small, "whatsit_connections") == 0)
    with ExitStack() as connections:
        yield connections


def pages_load(server, party):
    """Each on a new connection."""
    paths = ["/", f"/r/{party.code}", "/healthz"]
    replies = [server.http.get(path) for path in paths]
    return all(reply.status_code == 200 for reply in replies)


def test_sockets_over_the_limit_are_told_so_and_the_others_play_on(small, crowd):
    parties = [Party(small), Party(small)]
    lines = [crowd.enter_context(open_socket(parties[number % 2])) for number in range(small.most)]
    assert all("version" in hear(line) for line in lines)
    with open_socket(parties[0]) as line:
        assert hear(line)["code"] == "too_many_connections"
    assert pages_load(small, parties[0])
    parties[0].start()
    assert hear(lines[0])["status"] == "playing"


@needs_a_long_queue
def test_a_burst_of_long_polls_is_answered_to_the_last(small, crowd):
    parties = [Party(small) for _ in range(4)]
    asks = [f"GET {party.path}?after={party.view()['version']}" for party in parties]
    polls = [crowd.enter_context(raw_request(small, asks[number % 4])) for number in range(small.files + 40)]
    assert pages_load(small, parties[0])
    for party in parties:
        party.start()
    statuses = [raw_status(poll) for poll in polls]
    assert set(statuses) == {200, 429}
    assert statuses.count(200) >= small.most


def test_sockets_that_never_say_hello_leave_room_for_pages(small, crowd):
    party = Party(small)
    start = f"GET {party.path}/socket"
    statuses = {
        raw_status(crowd.enter_context(raw_request(small, start, *UPGRADE))) for _ in range(small.files)
    }
    assert statuses == {101, 429}
    with pytest.raises(InvalidStatus) as refused, bare_socket(party):
        pass
    assert json.loads(refused.value.response.body)["code"] == "too_many_connections"
    assert pages_load(small, party)


@needs_a_long_queue
@pytest.mark.parametrize(
    "sent",
    [b"", b"POST /api/v1/rooms HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"],
    ids=["nothing", "half a body"],
)
def test_stalled_requests_make_way_for_pages(small, crowd, sent):
    party, lines = Party(small), []
    for _ in range(small.files + 40):
        lines.append(crowd.enter_context(socket.create_connection(("127.0.0.1", small.port), PATIENCE)))
        lines[-1].sendall(sent)
    assert pages_load(small, party)
    assert raw_status(lines[0]) == 429


@pytest.mark.parametrize("files", [FEWEST_FILES, 256, 512, 10_240])
def test_with_every_watcher_there_is_room_for_pages_and_their_uploads(files):
    capacity = Capacity(files)
    watchers = capacity.most_watchers
    room = capacity.room(connections=watchers, watchers=watchers)
    assert room > capacity.kept_for_pages > 0
    assert watchers + 2 * room < files
