"""What everyone learns of a swap."""

import pytest
from playwright.sync_api import expect

from harness.browser.screens import violations
from harness.browser.taps import button
from harness.browser.wasn_das import play_round
from harness.party import Party
from harness.waiting import time_limit

pytestmark = [pytest.mark.plain_screens, pytest.mark.hasty_taps]


def objects(party):
    return {piece["name"] for piece in party.view()["public"]["objects"]}


@pytest.mark.parametrize("stage", ["real", "virtual"])
def test_phones_show_what_went_out_and_what_came_in_until_the_next_reveal(server, screens, stage):
    party = Party(server, players=8, stage=stage).start(first="Hal")
    in_time = time_limit()
    while in_time() and not party.view()["public"]["swap"]:
        play_round(party)
    before = objects(party)
    in_time = time_limit()
    while in_time() and party.view()["public"]["swap"]:
        party.play_on()
    after = objects(party)
    assert before != after
    phone = screens.phone(party, "Di", viewport={"width": 320, "height": 568})

    def expect_the_swap():
        for label, names in (("Went out", before - after), ("Came in", after - before)):
            for name in names:
                expect(
                    phone.get_by_role("list", name=label).get_by_text(name, exact=True).first
                ).to_be_in_viewport()
        assert violations(phone) == []

    expect_the_swap()
    sender = party.name(party.view()["public"]["sender"])
    party.move(sender, "draw")
    button(phone, "Swapped").tap()
    expect_the_swap()

    for guesser in party.view()["public"]["yet_to_bet"]:
        party.move(party.name(guesser), "bet", number=1)
    party.move(sender, "reveal")
    expect(phone.locator(".wd-swapped")).to_have_count(0)
