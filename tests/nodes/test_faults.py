"""Two real processes behind the documented nginx."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.engine.room.record import Record, replay
from harness.party import Party
from harness.postgres import PASSWORD
from harness.serving import Server
from harness.waiting import eventually
from tests.nginx import PREFIX, Nginx
from tests.nodes.players import RestPlayer, SocketPlayer, frame_where, socket_of
from tests.store.node import betting, through


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    """They start together, on an empty database."""
    settings = {"program": "tests.nodes.forgetful", "database": postgres.new_database(), "root_path": PREFIX}
    servers = [Server(tmp_path_factory.mktemp("node"), **settings) for _ in "ab"]
    try:
        with ThreadPoolExecutor() as pool:
            list(pool.map(Server.start, servers))
        yield servers
    finally:
        for server in servers:
            if server.http:
                server.__exit__()
    for server in servers:
        assert "Traceback" not in server.log()
        assert PASSWORD not in server.log()


@pytest.fixture
def proxy(pair, tmp_path):
    for server in pair:
        if server.process.poll() is not None:
            server.start()
    with Nginx(tmp_path, *pair) as nginx:
        yield nginx


def moves_made(server):
    return float(re.search(r"(?m)^whatsit_moves_total (.+)", server.http.get("/metrics").text)[1])


def play_through(proxy, pair, fault, recovery=lambda: None):
    party, fault_done = Party(proxy, players=6, rounds=6).start(), threading.Event()
    kinds = zip([RestPlayer, SocketPlayer] * 3, party.ids, strict=True)
    players = [kind(party, name, fault_done) for kind, name in kinds]
    before = {server: moves_made(server) for server in pair}
    with ThreadPoolExecutor(len(players)) as pool:
        games = [pool.submit(player.play) for player in players]
        eventually(lambda: all(moves_made(server) > before[server] for server in pair))
        fault()
        fault_done.set()
        recovery()
        for game in games:
            game.result()

    record = Record.model_validate_json(proxy.http.get(f"{party.path}/record").text)
    for player in players:
        assert [entry.move.type for entry in record.moves if entry.actor == player.id] == player.acknowledged
        assert player.view["public"] == players[0].view["public"]
    assert list(replay(record))[-1][1] == record.closing


def test_nginx_passes_on_the_address_and_the_largest_photo(proxy):
    headers = {"Host": "games.example.org:8080", "Origin": "http://games.example.org:8080"}
    created = proxy.http.post("/api/v1/rooms", json={"game": "wasn-das"}, headers=headers).json()
    assert created["join_url"] == f"http://games.example.org:8080/games/r/{created['code']}"
    party = betting(Party(proxy))
    files = {"file": bytes(20 * 2**20)}
    reply = proxy.http.post(f"{party.path}/photos", files=files, headers=party.headers("Ann"))
    assert reply.status_code == 422  # From Whatsit, which has read it, and found no picture.
    assert proxy.http.get("/metrics").status_code == 404


def test_a_game_loses_and_doubles_no_move_when_postgresql_restarts(proxy, pair, postgres):
    play_through(proxy, pair, postgres.crash, postgres.start)


def test_a_game_loses_and_doubles_no_move_when_a_node_is_killed_whose_players_are_then_forgotten(proxy, pair):
    survivor, doomed = pair
    bystanders = Party(doomed)

    def connected():
        return survivor.http.get(f"{bystanders.path}/presence").json()["connected"]

    with socket_of(bystanders, "Ann"), socket_of(through(survivor, bystanders), "Bo") as socket:
        frame_where(socket, lambda frame: "players" in frame)
        eventually(lambda: connected() == ["p1", "p2"])
        play_through(proxy, pair, doomed.kill)
        eventually(lambda: connected() == ["p2"])
