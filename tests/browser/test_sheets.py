"""The server fills a sheet when it opens, so its answer can be late, or never come."""

from playwright.sync_api import expect

from harness.browser.bin_party import BinParty
from harness.browser.screens import connected

HOLD_FRAMES = """
const Socket = WebSocket;
window.held = null;
window.WebSocket = class extends Socket {
  set onmessage(hear) {
    super.onmessage = hear && ((event) => {
      if (!window.held || !JSON.parse(event.data).regions) hear(event);
      else window.held.push(() => hear(event));
    });
  }
};
"""


def test_a_sheet_shows_nothing_of_the_last_card_and_stays_open_through_late_answers(server, screens):
    party = BinParty(server).start()
    page = screens.phone(party, party.customers[0])
    page.add_init_script(HOLD_FRAMES)
    page.reload()
    connected(page)
    cards, sheet = page.locator("[data-open=lf-card]"), page.locator("#lf-card")
    names = {item["id"]: item["name"] for item in server.http.get("/api/v1/items").json()}
    first, second = (names[cards.nth(place).get_attribute("data-key")] for place in (0, 1))
    cards.nth(0).tap()
    expect(sheet.locator("h2")).to_have_text(first)

    page.evaluate("window.held = []")
    sheet.get_by_label("Close").tap()
    cards.nth(1).tap()
    expect(sheet).to_have_text("One moment…", use_inner_text=True)
    page.wait_for_function("() => window.held.length >= 2")
    page.evaluate("window.held.shift()()")
    expect(sheet).to_have_text("One moment…", use_inner_text=True)
    page.evaluate("window.held.shift()()")
    expect(sheet.locator("h2")).to_have_text(second)
    expect(sheet.locator("h2")).to_be_visible()
