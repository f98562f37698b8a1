"""Owners, stand-ins and people who come back, through the door's form and a browser's cookies."""

import re
from contextlib import ExitStack

import httpx
import pytest
from typer.testing import CliRunner

from app.cli import cli
from harness.guests import admit, join_audience, join_team
from harness.in_process import InProcess
from harness.party import HOST, Party
from tests.api.checks import hear, open_socket, refusal
from tests.api.pages.reading import phone, source, table, words
from tests.api.test_guests import at_the_door

A_WEEK = 7 * 86_400


@pytest.fixture
def server(tmp_path):
    with InProcess(tmp_path) as running:
        yield running
    assert "Traceback" not in running.log()


@pytest.fixture
def new_browser(server):
    with ExitStack() as stack:
        yield lambda: stack.enter_context(
            httpx.Client(base_url=server.url, trust_env=False, follow_redirects=True)
        )


def enter(browser, party, name, **fields):
    page = at_the_door(browser, party, name=name, **fields)
    assert page.status_code == 200, page.text
    party.ids[name] = page.url.params["seat"]
    party.tokens[name] = browser.cookies[f"whatsit_{party.code}_{party.ids[name]}"]
    return words(page.text)


def kept_from_a_phone(server, browser):
    code = browser.post("/", data={"game": "wasn-das", "mode": "phone"}).url.path[-4:]
    party = Party.resumed(server, code, {}, {HOST: browser.cookies[f"whatsit_{code}_host"]})
    enter(browser, party, "Ann")
    party.join("Bo"), party.join("Cy")
    party.move("Ann", "keep", name="Ours")
    return party


def step_in(party, who):
    party.server.clock.advance(121)
    return party.http.post(f"{party.path}/host", headers=party.headers(who))


def test_a_newcomer_does_not_step_in_at_a_kept_rooms_paused_game(server, new_browser):
    party = kept_from_a_phone(server, new_browser()).start()
    party.move(HOST, "pause")
    party.join("Mallory")
    assert refusal(step_in(party, "Mallory")) == (403, "not_known_here")


def test_a_stand_in_has_the_games_until_the_host_connects_again(server, new_browser):
    party = kept_from_a_phone(server, new_browser())
    assert step_in(party, "Bo").json()["host"] == party.ids["Bo"]
    assert "You stand in for the host" in phone(party, "Bo")
    party.move("Bo", "start")
    with open_socket(party, "Ann") as line:
        assert hear(line)["host"] == party.ids["Ann"]
    assert refusal(party.attempt("Bo", "pause")) == (403, "not_the_host")


def test_an_owner_whose_only_phone_has_died_is_told_the_way_back_and_it_works(server, new_browser):
    party = kept_from_a_phone(server, new_browser())
    step_in(party, "Bo")
    browser = new_browser()
    assert f"whatsit db host {party.code}" in enter(
        browser, party, "asking", way="return", player=party.ids["Ann"]
    )
    refused = party.attempt("Bo", "accept", request=party.ids["asking"])
    assert f"whatsit db host {party.code}" in refused.json()["detail"]
    printed = (
        CliRunner().invoke(cli, ["db", "host", party.code, "--database", server.settings["database"]]).output
    )
    server.clock.set_by(-121)  # The command goes by the computer's clock.
    browser.post(
        f"/r/{party.code}/handover", json={"seat_pass": printed.partition("#pass=")[2].strip()}
    ).raise_for_status()
    enter(browser, party, "Ann", way="return", player=party.ids["Ann"])
    assert party.move("Ann", "renew_gallery")["host"] == party.ids["Ann"] == "p1"


def test_an_owner_who_has_moved_to_a_new_phone_starts_the_next_evening_there(server, new_browser):
    party, browser = kept_from_a_phone(server, new_browser()), new_browser()
    issued = party.http.post(
        f"{party.path}/passes", json={"player": "p1"}, headers=party.headers("Ann")
    ).json()
    browser.post(f"/r/{party.code}/handover", json={"seat_pass": issued["seat_pass"]}).raise_for_status()
    server.clock.advance(A_WEEK)
    assert all("Start a new evening" in browser.get(page).text for page in ("/", f"/r/{party.code}"))
    assert "Start a new evening" not in new_browser().get(f"/r/{party.code}").text
    assert "You are the host" in browser.post(f"/r/{party.code}/evening", data={"mode": "phone"}).text
    assert list(party.view()["regulars"].values()) == ["Bo", "Cy"]


def test_a_game_that_was_left_at_nil_nil_is_no_win_on_the_next_evening(server, new_browser):
    party = kept_from_a_phone(server, browser := new_browser()).start()
    server.clock.advance(A_WEEK)
    browser.post(f"/r/{party.code}/evening")
    assert (party.view()["status"], party.view()["tally"]) == ("lobby", {})


def test_a_regular_who_had_left_plays_as_herself_on_the_next_evening(server, new_browser):
    party = kept_from_a_phone(server, owner := new_browser())
    enter(browser := new_browser(), party, "Eve")
    party.move("Eve", "leave")
    owner.post(f"/r/{party.code}/evening")
    assert "Play as Eve" in browser.get(f"/r/{party.code}").text
    assert "Welcome back, Eve! I’m here tonight" in phone(party, "Eve")


def test_the_bin_master_who_leaves_and_uses_the_doors_form_again_has_the_bin_and_no_hand(server, new_browser):
    party, browser = Party(server, "lost-and-found", players=0), new_browser()
    enter(browser, party, "Ann")
    party.join("Bo"), party.join("Cy")
    secret = party.start().view("Ann")["private"]
    party.move("Ann", "leave")
    assert refusal(at_the_door(browser, party, name="Zed")) == (409, "knows_secrets")
    enter(browser, party, "Ann")
    assert (party.ids["Ann"], party.view("Ann")["private"]) == ("p1", secret)


def test_whoever_takes_over_a_leavers_name_shuts_out_the_old_token(server):
    party = Party(server)
    party.move("Ann", "leave")
    assert admit(party, "again", "players", name="Ann") == party.ids["Ann"]
    assert refusal(party.attempt("Ann", "away")) == (401, "wrong_token")


def test_the_door_lists_a_teams_names_and_enter_asks_the_team_that_was_chosen(server, new_browser):
    party, browser = join_team(Party(server), "Uma", "Bo"), new_browser()
    assert '<option value="p2">Bo and Uma</option>' in browser.get(f"/r/{party.code}").text
    assert "Waiting for Bo & Co. to let you in" in enter(browser, party, "Vic", player="p2")


def test_the_audience_and_the_host_are_told_of_a_seat_that_comes_free(server):
    party = join_audience(Party(server, players=9), "Uma").start()
    assert "A seat is free" not in phone(party, "Uma") + source(party, HOST, "/table")
    party.move("Cy", "leave")
    assert "A seat is free Take a seat" in phone(party, "Uma")
    assert "A seat is free" in source(party, HOST, "/table")


def test_the_table_says_how_many_winners_it_has_no_room_for(server):
    party = Party(server, players=6, rounds=1)
    for winner in ("Bo", "Cy", "Di", "Ed", "Flo"):
        number = party.start("Ann").move("Ann", "draw")["private"]["number"]
        party.move(winner, "bet", number=number)
        party.move("Cy" if winner == "Bo" else "Bo", "bet", number=number % 6 + 1)
        party.move(HOST, "close_bets")
        party.move("Ann", "reveal")
        party.move(HOST, "end_game")
        party.move(HOST, "rematch")
    assert re.search("Bo 1 win Cy 1 Di 1 and 2 more", table(party))


@pytest.mark.parametrize("page", ["/", "/r/{code}"])
def test_a_phone_that_was_let_back_in_while_its_page_was_shut_finds_its_place(server, new_browser, page):
    party, browser = Party(server), new_browser()
    enter(browser, party, "asking", way="return", player=party.ids["Bo"])
    party.move(HOST, "accept", request=party.ids["asking"])
    [link] = re.findall(r'href="([^"]*\?seat=p\d+)"', browser.get(page.format(code=party.code)).text)
    assert 'data-seat="p2"' in browser.get(link).text
    assert [name for name in browser.cookies if party.code in name] == [f"whatsit_{party.code}_p2"]


def test_a_removed_players_pawn_leaves_the_track_until_they_are_let_back(server):
    party = Party(server, players=4).start("Ann").skip_demonstration()
    for move, pawns in (("kick", 0), ("let_back", 1)):
        party.move(HOST, move, player=party.ids["Di"])
        track = source(party, HOST, "/table").partition("wd-pawns")[2].partition("</svg>")[0]
        assert (track.count('data-key="p3"'), track.count('data-key="p4"')) == (1, pawns)
