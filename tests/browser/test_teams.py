"""Joining a team at the door, and deciding together."""

import pytest
from playwright.sync_api import expect

from harness.browser.fingers import Fingers
from harness.browser.screens import connected, origin
from harness.guests import join_team
from harness.party import Party

pytestmark = [pytest.mark.plain_screens, pytest.mark.hasty_taps]


def test_a_newcomer_is_let_into_a_team_with_one_tap_and_both_see_what_the_other_picks(server, screens):
    party = Party(server, players=8)
    bo, uma = screens.phone(party, "Bo"), screens.visit(f"{origin(server)}/r/{party.code}")
    party.join("Ivy")
    party.start("Ann").move("Ann", "draw")

    uma.fill("[name=name]", "Uma")
    uma.get_by_role("button", name="Take a seat").click()
    expect(uma.get_by_role("button", name="Join the audience")).to_be_visible()
    uma.get_by_text("Join a player’s team").click()
    uma.get_by_label("Whose team?").select_option(label="Bo")
    uma.get_by_role("button", name="Ask to join").click()
    connected(uma)
    bo.get_by_role("radio").nth(1).check()
    bo.get_by_role("button", name="Let them in").click()

    uma.get_by_role("radio").nth(3).check()
    expect(bo.locator("[data-js-picked=Uma] input")).to_have_value("4")
    expect(uma.locator("[data-js-picked=Bo] input")).to_have_value("2")
    expect(bo.get_by_role("radio").nth(1)).to_be_checked()
    uma.get_by_role("button", name="Lock").click()
    expect(bo.get_by_role("heading", name="Your bet is locked")).to_be_visible()
    assert party.view("Bo")["private"] == {"bet": 4}


def test_undo_takes_back_ones_own_object_and_not_a_team_mates(server, screens):
    party = Party(server, stage="virtual")
    join_team(party, "Uma", "Ann")
    party.start("Ann").move("Ann", "draw")
    ann = screens.phone(party, "Ann")
    fingers = Fingers(ann)
    fingers.put("ball", 200, 200)
    theirs = ["ring", "pawn", "token", "board"]
    for object in theirs:
        party.move("Uma", "place", object=object, x=700, y=400)
    fingers.use("undo")
    assert [placed["object"] for placed in party.view()["public"]["scene"]] == theirs
