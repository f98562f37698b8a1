"""Reactions reach the table screen, and leave no trace."""

import json

import pytest
from websockets.sync.client import connect

from harness.party import HOST, Party
from tests.api.checks import hear, refusal
from tests.api.pages.reading import source


def react(party, who, reaction="laugh"):
    return party.http.post(f"{party.path}/reactions", json={"reaction": reaction}, headers=party.headers(who))


def table_socket(party):
    return connect(f"ws://127.0.0.1:{party.server.port}/r/{party.code}/live?screen=table", proxy=None)


def hear_reaction(table):
    return hear(table, lambda frame: "reactions.svg" in json.dumps(frame))["regions"]["show/floating"]


def test_a_reaction_reaches_the_table_with_its_name_and_is_no_move(server):
    party = Party(server, players=["<b>Ann</b>"])
    before = party.view()
    with table_socket(party) as table:
        hear(table)
        assert react(party, "<b>Ann</b>", "wow").status_code == 204
        html = hear_reaction(table)
    assert "reactions.svg#wow" in html and "&lt;b&gt;Ann" in html
    assert party.view() == before


def test_a_table_screen_without_a_socket_hears_of_it_too(server):
    party = Party(server)
    address = f"/r/{party.code}/regions"
    stamp = server.http.get(address, params={"screen": "table"}).json()["stamp"]
    react(party, "Bo")
    assert (
        "#laugh"
        in server.http.get(address, params={"screen": "table", "after": stamp}).json()["regions"][
            "show/floating"
        ]
    )


def test_the_sender_cannot_react_from_the_draw_to_the_reveal(server):
    party = Party(server).start("Ann")
    assert react(party, "Ann").status_code == 204
    for move in ("draw", "done"):
        assert party.move("Ann", move)["may_react"] is False
        assert refusal(react(party, "Ann")) == (409, "reaction_is_a_clue")
        assert "data-react" not in source(party, "Ann")
    party.move(HOST, "close_bets")
    party.move("Ann", "reveal")
    assert react(party, "Ann").status_code == 204


def test_the_bin_master_cannot_react_to_a_search(server):
    party = Party(server, "lost-and-found").start("Bo")
    assert refusal(react(party, "Ann")) == (409, "reaction_is_a_clue")
    party.move("Bo", "stop")
    assert react(party, "Ann").status_code == 204


def test_a_phone_has_the_buttons_while_it_waits_until_the_host_switches_them_off(server):
    party = Party(server).start("Ann")
    party.move("Ann", "draw")
    assert "data-react" not in source(party, "Bo")
    party.move("Bo", "bet", number=1)
    assert source(party, "Bo").count("data-react") == 6
    party.move(HOST, "allow_reactions", allowed=False)
    assert "data-react" not in source(party, "Bo")
    assert refusal(react(party, "Bo")) == (409, "reactions_off")


@pytest.mark.parametrize(
    ("who", "reaction", "status"), [(None, "laugh", 403), (HOST, "laugh", 403), ("Bo", "boo", 422)]
)
def test_it_takes_a_seat_and_one_of_the_set(server, who, reaction, status):
    assert refusal(react(Party(server), who, reaction))[0] == status


def test_one_seat_cannot_flood_the_screen_or_use_up_anothers_share(server):
    party = Party(server)
    statuses = [react(party, "Bo").status_code for _ in range(20)]
    assert statuses[:6] == [204] * 6 and 429 in statuses
    assert react(party, "Cy").status_code == 204
