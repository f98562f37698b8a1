"""A browser sends its cookies to every port of a host, so two Whatsits there see each other's."""

from contextlib import ExitStack

import httpx
import pytest

from app.api.http.throttle import PER_MINUTE
from app.api.pages.cookies import MAX_SEATS
from app.rooms.codes import LETTERS
from harness.in_process import InProcess
from harness.party import HOST, Party

DECK = {"file": ("Pets.csv", b"Pets,cat,dog,fish,bird,mouse,horse\n")}


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    with ExitStack() as running:
        yield [running.enter_context(InProcess(tmp_path_factory.mktemp(name))) for name in ("one", "other")]


@pytest.fixture
def browser():
    with httpx.Client(trust_env=False) as client:
        yield client


def open_room(browser, server):
    opened = browser.post(f"{server.url}/", data={"game": "wasn-das"})
    return opened.headers["location"].split("/")[2]


def add_deck(browser, server):
    deck = server.http.post("/api/v1/decks", files=DECK).json()
    browser.post(f"{server.url}/decks/{deck['id']}/keep", json={"token": deck["edit_token"]})
    return deck


def test_each_keeps_its_rooms_however_many_the_other_opens(servers, browser):
    one, other = servers
    code = open_room(browser, one)
    oldest, *later = [open_room(browser, other) for _ in range(MAX_SEATS + 1)]
    listed = browser.get(f"{other.url}/").text
    assert [each for each in (oldest, *later) if f"/r/{each}" in listed] == later
    assert f"/r/{code}" in browser.get(f"{one.url}/").text


def test_each_keeps_its_decks(servers, browser):
    one, other = servers
    deck = add_deck(browser, one)
    browser.get(f"{other.url}/decks")
    assert browser.get(f"{one.url}/decks/{deck['id']}/edit").status_code == 200


def test_a_cookie_from_an_earlier_release_outlasts_the_other_too(servers, browser):
    one, other = servers
    party = Party(one)
    browser.cookies.set(f"whatsit_{party.code}_host", party.tokens[HOST], domain="127.0.0.1")
    browser.get(f"{other.url}/")
    assert f"/r/{party.code}" in browser.get(f"{one.url}/").text


def test_a_server_still_removes_its_own_cookies_for_what_is_gone(servers, browser):
    one, _other = servers
    code, deck = open_room(browser, one), add_deck(browser, one)
    seat_cookie, deck_cookie = f"whatsit_{code}_host", f"whatsit-deck-{deck['id']}"
    for path, cookie in [(f"rooms/{code}", seat_cookie), (f"decks/{deck['id']}", deck_cookie)]:
        one.http.delete(f"/api/v1/{path}", headers={"Authorization": f"Bearer {browser.cookies[cookie]}"})
    browser.get(f"{one.url}/")
    browser.get(f"{one.url}/decks")
    assert {seat_cookie, deck_cookie}.isdisjoint(browser.cookies)


def test_the_others_rooms_do_not_count_as_guessed_codes(tmp_path, browser):
    codes = [f"ZZZZ{first}{second}" for first in LETTERS for second in LETTERS][: PER_MINUTE["guess"] + 1]
    with InProcess(tmp_path, rate_limits=True) as server:
        for code in codes:
            browser.cookies.set(f"whatsit_{code}_host", "its-token", domain="127.0.0.1")
        browser.get(f"{server.url}/")
        assert browser.get(f"{server.url}/api/v1/rooms/ZZZZ").status_code == 404
