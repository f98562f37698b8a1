"""What the pages make of the device that they are on."""

import pytest
from playwright.sync_api import expect

from harness.browser.screens import TABLE, connected
from harness.browser.taps import button, toast
from harness.party import HOST, Party

pytestmark = [pytest.mark.plain_screens, pytest.mark.hasty_taps]

# Headless Chromium refuses every wake lock, so this grants them, and takes one back as hiding a page does.
GRANT_WAKE_LOCKS = """
    window.locks = [];
    navigator.wakeLock.request = async (type) => locks[locks.push(Object.assign(new EventTarget(), { type })) - 1];
"""
SHOW_AGAIN = "() => document.dispatchEvent(new Event('visibilitychange'))"


def test_a_table_on_localhost_stays_awake_and_asks_again_when_it_is_back_in_sight(server, screens):
    table = screens.blank(TABLE)
    table.add_init_script(GRANT_WAKE_LOCKS)
    table.goto(f"{server.url}/r/{Party(server).code}/table")
    connected(table)
    table.evaluate(SHOW_AGAIN)
    assert table.evaluate("locks.map((lock) => lock.type)") == ["screen"]

    table.evaluate("() => locks[0].dispatchEvent(new Event('release'))")
    table.evaluate(SHOW_AGAIN)
    assert table.evaluate("locks.map((lock) => lock.type)") == ["screen", "screen"]


def test_a_phone_on_plain_http_plays_a_live_stream_in_sight_to_stay_awake(server, screens):
    video = screens.phone(Party(server), "Ann").locator("video")
    expect(video).to_have_js_property("videoWidth", 2)
    expect(video).to_have_js_property("paused", False)
    expect(video).to_be_in_viewport(ratio=1)


def test_full_screen_is_offered_only_where_there_is_one(server, screens):
    table = screens.table(Party(server))
    expect(button(table, "Full screen")).to_be_visible()
    table.add_init_script("delete Document.prototype.fullscreenEnabled")
    table.reload()
    connected(table)
    expect(button(table, "Full screen")).to_be_hidden()


def test_a_browser_without_has_is_told_that_it_is_too_old(server, screens):
    phone = screens.phone(Party(server), "Ann")
    expect(phone.get_by_text("This browser is too old")).to_be_hidden()
    phone.add_init_script("CSS.supports = () => false")
    phone.reload()
    expect(phone.get_by_text("This browser is too old")).to_be_in_viewport()


def test_a_browser_translates_no_code_and_no_name(server, screens):
    party = Party(server).start(first="Ann")
    table = screens.table(party)
    for text in (party.code, "Ann"):
        assert set(table.get_by_text(text).evaluate_all("(all) => all.map((each) => each.translate)")) == {
            False
        }


@pytest.mark.parametrize("long", ["title", "proposition"])
def test_a_long_word_wraps_on_the_table_screen_and_its_type_stays_readable(server, screens, long):
    word = "N" + 59 * "o"
    others = [
        "A flat tyre",
        "Rain on the day of the picnic, and nobody has brought an umbrella",
        "A lost key",
    ]
    party = Party(server, stage="virtual", cards="own")
    party.move(
        "Ann",
        "write_card",
        title=word if long == "title" else "Bad news",
        propositions=[*others, "No cake", "A late train", word if long == "proposition" else "No"],
    )
    party.start(first="Ann").move("Ann", "draw")
    card = screens.table(party).locator(".sc-card[data-js-ready]")
    expect(card).to_contain_text(word)
    assert card.evaluate(
        "(card) => card.scrollWidth <= card.clientWidth && card.scrollHeight <= card.clientHeight"
    )
    assert card.evaluate("(card) => parseFloat(getComputedStyle(card).fontSize)") >= 16


def test_news_comes_one_toast_at_a_time_and_stays_above_the_headline(server, screens):
    party = Party(server, players=5).start(first="Ann")
    pages = screens.table(party), screens.phone(party, "Bo")
    for page in pages:
        page.clock.install()
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    party.move(HOST, "kick", player=party.ids["Di"])
    party.move("Ed", "leave")
    for page in pages:
        page.locator("[data-toast='Ed has left.']").wait_for(state="attached")
        expect(page.locator(".toast")).to_have_text(["The host has removed a player."])
        page.clock.run_for(2100)
        box = toast(page, "Ed has left.").bounding_box()
        assert box["y"] + box["height"] <= page.locator("main").bounding_box()["y"]
