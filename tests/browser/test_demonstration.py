"""The demonstration takes the table screen, and never stands in a phone's way."""

import pytest
from playwright.sync_api import expect

from app.engine.room.schedule import DEMONSTRATION
from harness.browser.film import stop_at
from harness.browser.tours.demonstration import begun

pytestmark = [pytest.mark.plain_screens, pytest.mark.hasty_taps]


def test_the_table_hides_the_game_until_the_time_is_over_and_a_phone_can_play_meanwhile(server, screens):
    at, pages = begun(server, screens, "wasn-das")
    table, phone = pages["table"], pages["phone"]
    headings = table.get_by_role("main").get_by_role("heading", level=1)
    stop_at(table, at)
    expect(headings).to_have_text(["How to play An example turn"])
    expect(table.locator(".sc-card")).to_be_hidden()

    stop_at(table, at + round(DEMONSTRATION * server.settings["pace"]))
    expect(table.locator(".demonstration")).to_be_hidden()
    expect(table.locator(".sc-card")).to_be_visible()
    expect(headings).to_have_count(1)

    stop_at(phone, at)
    expect(phone.locator(".demonstration")).to_be_visible()
    draw = phone.get_by_role("button", name="Draw my number")
    expect(draw).to_be_in_viewport(ratio=1)
    draw.tap()
    for page in pages.values():
        expect(page.locator(".demonstration")).to_have_count(0)
