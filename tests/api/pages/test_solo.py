"""Try it alone, from the front page."""

import re

import httpx
import pytest

from harness.waiting import eventually
from tests.api.pages.reading import words

both_games = pytest.mark.parametrize("game", ["wasn-das", "all-at-once"])


@pytest.fixture
def visitor(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=30) as client:
        yield client


def try_alone(visitor, game):
    address = visitor.post("/", data={"game": game, "mode": "solo"}).headers["location"]
    return re.search(r"/r/(\w+)", address)[1]


def page(visitor, code):
    return words(visitor.get(f"/r/{code}", params={"seat": "p1"}).text)


def move(visitor, code, type, **fields):
    token = visitor.cookies[f"whatsit_{code}_p1"]
    reply = visitor.post(
        f"/api/v1/rooms/{code}/moves",
        json={"type": type, **fields},
        headers={"Authorization": f"Bearer {token}"},
    )
    assert reply.is_success, reply.text


def seen(visitor):
    return re.findall("....", visitor.cookies["whatsit_scenes"])


@both_games
def test_the_first_page_has_a_scene_to_bet_on_a_hint_and_says_that_the_bots_are_scripted(visitor, game):
    said = page(visitor, try_alone(visitor, game))
    assert re.search(r"Scripted bots .* Place your bet! Which of the six has \w+ built\? Early bets", said)


def test_the_lobby_says_what_scripted_means(visitor):
    code = try_alone(visitor, "wasn-das")
    move(visitor, code, "end_game")
    move(visitor, code, "rematch")
    assert "they play at guessing each other’s scenes, and bet blind on yours" in page(visitor, code)


def test_a_browser_remembers_its_scenes_through_rematches_games_and_deleted_rooms(visitor):
    code = try_alone(visitor, "wasn-das")
    for type in ("end_game", "rematch", "start"):
        move(visitor, code, type)
    assert visitor.post(f"/r/{code}/carry", params={"seat": "p1"}).status_code == 204
    before = seen(visitor)
    host = {"Authorization": f"Bearer {visitor.cookies[f'whatsit_{code}_host']}"}
    assert visitor.delete(f"/api/v1/rooms/{code}", headers=host).status_code == 204

    code = try_alone(visitor, "all-at-once")
    move(visitor, code, "end_game")
    assert visitor.get(f"/api/v1/rooms/{code}/record").json()["box"]["scenes_seen"] == before
    assert (len(before), len(set(seen(visitor)))) == (2, 3)


def test_a_damaged_cookie_is_replaced(visitor):
    reply = visitor.post(
        "/", data={"game": "wasn-das", "mode": "solo"}, headers={"Cookie": "whatsit_scenes=%!{"}
    )
    assert reply.status_code == 303
    assert len(seen(visitor)) == 1


def test_alone_the_secret_is_in_plain_view_and_the_bots_are_said_to_bet_blind_on_it(visitor):
    code = try_alone(visitor, "wasn-das")
    while (room := visitor.get(f"/api/v1/rooms/{code}").json())["public"]["round"] == 1:
        move(visitor, code, "skip")
    move(visitor, code, "draw")
    said = page(visitor, code)
    assert any(
        f"Build: {text} Bots bet blind" in said for text in room["public"]["situation"]["propositions"]
    )
    assert "Bots bet blind." in said


def test_after_blind_bets_the_builder_is_told_how_to_get_sight(visitor):
    code = try_alone(visitor, "wasn-das")
    room = f"/api/v1/rooms/{code}"
    while visitor.get(room).json()["public"]["round"] == 1:
        move(visitor, code, "skip")
    move(visitor, code, "draw")
    move(visitor, code, "done")
    eventually(lambda: not visitor.get(room).json()["public"]["yet_to_bet"])
    move(visitor, code, "reveal")
    assert "For bots that see what you build, start Whatsit with: scripts/run --sight" in page(visitor, code)


def test_the_front_page_lists_only_the_latest_solo_game_and_the_person_begins_the_next_one_too(visitor):
    first, latest = try_alone(visitor, "wasn-das"), try_alone(visitor, "lost-and-found")
    assert re.findall(rf"\b({first}|{latest})\b", words(visitor.get("/").text)) == [latest]
    for _ in range(5):
        for type in ("end_game", "rematch", "start"):
            move(visitor, latest, type)
        assert visitor.get(f"/api/v1/rooms/{latest}").json()["waiting_for"] == ["p1"]
