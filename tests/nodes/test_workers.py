import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
import pytest

from app.failure import Failure
from app.serving.server import run
from app.settings import Settings
from harness.party import Party
from harness.serving import Server
from harness.waiting import eventually, killed_if_silent
from tests.sharing import SharingServer


def is_worker(pid):
    with suppress(FileNotFoundError, ProcessLookupError):  # It has just gone.
        return b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()
    return False


def workers_of(server):
    children = Path(f"/proc/{server.process.pid}/task/{server.process.pid}/children").read_text().split()
    return {int(pid) for pid in children if is_worker(pid)}


def test_workers_are_refused_on_sqlite_with_the_reason(tmp_path):
    settings = Settings(host="127.0.0.1", port=0, workers=2, database=f"sqlite:///{tmp_path}/whatsit.db")
    with pytest.raises(Failure, match="need PostgreSQL: SQLite cannot"):
        run(settings)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(not Path("/proc/self").exists(), reason="left out: it finds the workers in /proc")
def test_workers_share_a_port_greet_once_are_replaced_and_stop_with_long_polls_open(postgres, tmp_path):
    with (
        Server(tmp_path, database=postgres.new_database(), workers=2) as server,
        ThreadPoolExecutor() as pool,
    ):
        first, second = workers_of(server)
        os.kill(first, signal.SIGKILL)
        party = Party(server)
        eventually(lambda: len(workers_of(server) - {first}) == 2)
        assert second in workers_of(server)

        url, version = server.url + party.path, party.view()["version"]
        polls = [
            pool.submit(
                httpx.get, f"{url}?after={version}", headers=party.headers(name), timeout=60, trust_env=False
            )
            for name in party.ids
        ]
        eventually(lambda: len(server.http.get(f"{party.path}/presence").json()["connected"]) == 3)
        for pid in (*workers_of(server), server.process.pid):  # As a terminal does.
            os.kill(pid, signal.SIGINT)
        with killed_if_silent(server.process):
            rest = server.process.stdout.read()  # It ends only when every worker has gone.
        assert server.stop(0) == 0
        assert [poll.result().status_code for poll in polls] == [200] * 3
    assert re.findall("Whatsit is open|Press Ctrl-C", rest) == ["Press Ctrl-C"]
    assert not re.search("Traceback|ERROR", server.log())


@pytest.mark.skipif(not Path("/proc/self").exists(), reason="left out: it finds the workers in /proc")
def test_every_worker_knows_the_link_and_its_strangers(postgres, tmp_path):
    settings = {"database": postgres.new_database(), "workers": 2, "root_path": "/games"}
    with SharingServer(tmp_path, **settings).tell("hostname", "far.party.test") as server:

        def is_shared():
            room = httpx.post(f"{server.url}/api/v1/rooms", json={"game": "wasn-das"}, trust_env=False)
            return room.json()["join_url"].startswith("https://far.party.test/games/r/")

        workers = [psutil.Process(pid) for pid in workers_of(server)]
        assert len(workers) == 2
        for resting in workers:
            resting.suspend()
            try:
                eventually(is_shared)
                assert httpx.get(f"{server.entrance()}/games/metrics", trust_env=False).status_code == 404
            finally:
                resting.resume()
    assert len(server.runs()) == 1
