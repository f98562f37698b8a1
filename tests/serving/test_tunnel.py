"""`--share` and the program that it starts."""

import re
import signal

import psutil
import pytest

from app.serving.cloudflared import how_to_install
from harness.party import HOST, Party
from harness.programs import needs_posix
from harness.waiting import eventually
from tests.sharing import SharingServer

pytestmark = needs_posix


def is_gone(run):
    try:
        return psutil.Process(run["pid"]).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def hosts_screen(party, after=""):
    cookie = {"Cookie": f"whatsit_{party.code}_host={party.tokens[HOST]}"}
    query = {"screen": "table", "seat": "host", "after": after}
    return party.http.get(f"/r/{party.code}/regions", params=query, headers=cookie).json()


@pytest.mark.full
def test_invitations_follow_the_tunnel_as_it_opens_drops_dies_and_opens_elsewhere(tmp_path):
    with SharingServer(tmp_path).tell("flood") as server:
        party = Party(server)
        screen = hosts_screen(party)

        def next_invitation():
            before = screen["regions"]["room/invite"]

            def has_changed():
                nonlocal screen
                screen = hosts_screen(party, screen["stamp"])
                return screen["regions"].get("room/invite", before) != before

            eventually(has_changed)
            return screen["regions"]["room/invite"]

        assert f'"{server.url}/r/{party.code}"' in screen["regions"]["room/invite"]
        assert "Opening the link" in screen["regions"]["room/invite"]

        server.tell("hostname", "first.party.test")
        invitation = next_invitation()
        assert f'"https://first.party.test/r/{party.code}"' in invitation and "third party" in invitation
        seat_pass = server.http.post(
            f"{party.path}/passes", json={"player": party.ids["Bo"]}, headers=party.headers(HOST)
        )
        assert seat_pass.json()["url"].startswith(f"https://first.party.test/r/{party.code}#pass=")
        assert "third party" not in server.http.get(f"/r/{party.code}/table").text

        server.tell("hostname", "")
        invitation = next_invitation()
        assert f'"{server.url}/r/{party.code}"' in invitation and "is down" in invitation
        assert "is down" in screen["regions"]["room/sharing-news"]
        assert len(server.runs()) == 1, "It may reconnect by itself, and so keep its address."

        psutil.Process(server.runs()[0]["pid"]).kill()
        assert party.start().view()["status"] == "playing"
        server.tell("hostname", "second.party.test").wait_for("https://second.party.test")
        server.process.send_signal(signal.SIGINT)
        terminal = server.process.communicate(timeout=30)[0]
        assert server.process.returncode == 0
    assert len(server.runs()) == 2 and all(map(is_gone, server.runs()))
    assert re.findall(r"from anywhere at https://(\w+)", terminal) == ["first", "second"]
    assert "The shared link is down. cloudflared ended with status 137." in server.log()
    assert max(map(len, server.log().splitlines())) < 600


@pytest.mark.full
def test_a_missing_program_gets_one_line_and_one_that_fails_is_tried_ever_more_slowly(tmp_path):
    (tmp_path / ".cloudflared").mkdir()
    (tmp_path / ".cloudflared" / "config.yaml").touch()
    with SharingServer(tmp_path, installed=False).tell("fail", "\x1b[31mNo tunnels today") as server:
        party = Party(server)
        eventually(lambda: "until cloudflared is installed" in hosts_screen(party)["regions"]["room/invite"])
        [line] = [line for line in server.log().splitlines() if "cloudflared" in line]
        assert "--share needs cloudflared on the PATH" in line
        server.install()
        eventually(lambda: "Next try in 2 s" in server.log())
        assert server.join_url().startswith(server.url)
    first = next(line for line in server.log().splitlines() if "Next try in 1 s" in line)
    assert "No tunnels today" in first and "\x1b" not in first and "config.yaml is there" in first


@pytest.mark.full
def test_a_program_that_hangs_is_replaced_and_ends_even_with_a_server_that_is_killed(tmp_path):
    with SharingServer(tmp_path, share_patience=1, password="sesame").tell("hang") as server:
        eventually(lambda: len(server.runs()) >= 2)
        assert is_gone(server.runs()[0]) and "had no connection for 1 s" in server.log()
        server.kill()
        eventually(lambda: all(map(is_gone, server.runs())))
    environment = server.runs()[0]["environment"]
    assert "NO_AUTOUPDATE" in environment and "WHATSIT_PASSWORD" not in environment


@pytest.mark.full
def test_nothing_is_started_unasked(tmp_path):
    server = SharingServer(tmp_path)
    del server.settings["share"]
    with server:
        assert server.join_url().startswith(server.url)
        connections = psutil.Process(server.process.pid).net_connections()
        assert [each.laddr.port for each in connections if each.status == "LISTEN"] == [server.port]
    assert server.runs() == []


@pytest.mark.parametrize(("system", "way"), [("darwin", "brew"), ("win32", "winget"), ("linux", ".deb")])
def test_each_system_is_told_its_own_way_to_install_it(system, way):
    assert way in how_to_install(system)
