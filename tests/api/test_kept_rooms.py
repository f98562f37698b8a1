"""Keeping a room for months, and deleting one."""

import json
import re

import pytest
from typer.testing import CliRunner
from websockets.exceptions import ConnectionClosed

from app.cli import cli
from harness.browser.reveals import upright_photo
from harness.browser.wasn_das import level
from harness.in_process import InProcess
from harness.party import HOST, Party
from harness.waiting import eventually
from tests.api.checks import hear, open_socket, refusal, sql
from tests.api.pages.reading import phone, table, words

DAY = 86_400


def cards_of_a_game(party):
    """Every round is skipped."""
    cards, view = [], party.move(HOST, "start")
    while view["public"]["phase"] == "reading":
        cards.append(view["public"]["situation"]["id"])
        view = party.move(HOST, "skip")
    party.move(HOST, "end_game")
    return cards


def as_host(party):
    return {"Cookie": f"whatsit_cookies=kept; whatsit_{party.code}_host={party.tokens[HOST]}"}


def test_a_kept_room_opens_90_days_later_with_its_tally_gallery_and_fresh_cards(tmp_path):
    with InProcess(tmp_path, idle_seconds=0.05) as server:
        club, other = Party(server, rounds=5), Party(server)
        level(club.start("Ann")).move(HOST, "end_game")
        club.move(HOST, "rematch")
        first_evening = cards_of_a_game(club)
        club.move(HOST, "keep", name="Thursday <club>")
        server.stop()
        server.clock.advance(90 * DAY)
        listed = CliRunner().invoke(cli, ["db", "kept", "--database", server.settings["database"]])
        assert listed.output == f"{club.code}  Thursday <club>\n"
        server.start()
        eventually(lambda: sql(server, "SELECT code FROM rooms") == [(club.code,)])
        assert server.http.get(other.path).status_code == 404

        assert "The next evening has not begun" in server.http.get(f"/r/{club.code}").text
        early = server.http.post(f"{club.path}/requests", json={"player": club.ids["Bo"]}).json()
        club.move(HOST, "decline", request=early["id"])
        front = server.http.get("/", headers=as_host(club))
        assert re.search(
            r"Thursday <club> \w+ Ann 1 win Bo 1 Cy 1 Gallery Start a new evening", words(front.text)
        )
        assert "Max-Age=34560000" in front.headers.get_list("set-cookie")[0]
        assert server.http.post(f"/r/{club.code}/evening", headers=as_host(club)).status_code == 303
        assert (club.view()["players"], club.view()["status"]) == ([], "lobby")
        assert re.search("Thursday <club> .* Ann 1 win Bo 1 Cy 1 Gallery", table(club))
        assert "Welcome back, Ann! 1 win I’m here tonight" in phone(club, "Ann")
        assert "Game 1" in words(server.http.get(f"/r/{club.code}/recap", headers=as_host(club)).text)

        club.move("Ann", "back"), club.move("Bo", "back")
        asked = server.http.post(f"{club.path}/requests", json={"player": club.ids["Cy"]}).json()
        club.move(HOST, "accept", request=asked["id"])
        club.tokens["Cy"] = asked["token"]
        assert club.view("Cy")["you"]["id"] == club.ids["Cy"]
        second_evening = cards_of_a_game(club)
        assert (len(second_evening), set(second_evening) & set(first_evening)) == (5, set())
        assert club.view()["tally"] == dict.fromkeys(club.ids.values(), 1)


def test_a_server_keeps_only_so_many_rooms(strict_server):
    first, second = Party(strict_server), Party(strict_server)
    first.move(HOST, "keep", name="One")
    first.move(HOST, "keep", name="Renamed")
    assert refusal(second.attempt(HOST, "keep", name="Two")) == (429, "too_many_kept_rooms")
    first.move(HOST, "keep", name=None)
    second.move(HOST, "keep", name="Two")
    second.move(HOST, "keep", name=None)


def test_the_gallery_comes_in_pages(server):
    party = Party(server)
    for _ in range(11):
        party.start().move(HOST, "end_game")
        party.move(HOST, "rematch")
    latest, first = (
        server.http.get(f"/r/{party.code}/recap", params=query, headers=as_host(party)).text
        for query in ({}, {"game": 1})
    )
    assert re.findall(r"Game (\d+)", words(latest)) == [str(number) for number in range(11, 1, -1)]
    assert re.findall(r'recap\?game=(\d+)">(\w+) games', latest + first) == [
        ("1", "Earlier"),
        ("11", "Later"),
    ]


@pytest.mark.parametrize("through", ["page", "script"])
def test_a_new_room_avoids_the_cards_of_its_hosts_recent_rooms(server, through):
    earlier = Party(server, rounds=40)
    seen = cards_of_a_game(earlier)
    if through == "page":
        opened = server.http.post("/", data={"game": "wasn-das"}, headers=as_host(earlier))
        code, token = re.search(r"whatsit_(\w+)_host=([\w-]+)", opened.headers["set-cookie"]).groups()
    else:
        opened = server.http.post("/api/v1/rooms", json={"game": "wasn-das", "after": ["GONE", earlier.code]})
        code, token = opened.json()["code"], opened.json()["host_token"]
    party = Party.resumed(server, code, {}, {HOST: token})
    for name in ("Ann", "Bo", "Cy"):
        party.join(name)
    party.move(HOST, "set_options", options={"rounds": 40})
    assert set(cards_of_a_game(party)).isdisjoint(seen)


def test_only_the_host_deletes_a_room_and_with_it_go_its_games_and_photos(server):
    party = Party(server).start(first="Ann")
    party.move("Ann", "draw")
    sent = party.http.post(
        f"{party.path}/photos", files={"file": upright_photo()}, headers=party.headers("Ann")
    )
    sent.raise_for_status()
    for who in ("Ann", None):
        assert refusal(server.http.delete(party.path, headers=party.headers(who))) == (403, "not_the_host")
    with open_socket(party, "Bo") as line:
        hear(line)
        assert server.http.delete(party.path, headers=party.headers(HOST)).status_code == 204
        assert json.loads(line.recv(30))["code"] == "room_not_found"
        with pytest.raises(ConnectionClosed):
            line.recv(30)
    assert refusal(server.http.get(party.path)) == (404, "room_not_found")
    for rows in ("games", "moves", "photos"):
        assert sql(server, f"SELECT count(*) FROM {rows} WHERE room = ?", party.code) == [(0,)]
