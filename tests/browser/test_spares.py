"""A page that is lent again must bring nothing along from the last test."""

import pytest

from harness.browser.screens import origin
from harness.party import Party

pytestmark = pytest.mark.plain_screens

TRACES = """() => [
    localStorage.draft, sessionStorage.draft, innerWidth, matchMedia("(prefers-color-scheme: dark)").matches,
]"""


def test_a_page_comes_back_without_its_seat_its_storage_or_its_look(server, screens):
    party = Party(server)
    used = screens.phone(party, "Ann", viewport={"width": 320, "height": 568}, color_scheme="dark")
    used.evaluate("localStorage.draft = sessionStorage.draft = 'Mine'")
    used.evaluate("addEventListener('pagehide', () => localStorage.setItem('draft', 'Late'))")
    assert used.evaluate(TRACES) == ["Mine", "Mine", 320, True]
    screens.close()

    page = screens.visit(f"{origin(server)}/r/{party.code}")
    assert page is used
    assert page.evaluate(TRACES) == [None, None, 360, False]
    assert party.tokens["Ann"] not in [cookie["value"] for cookie in page.context.cookies()]


def test_a_page_that_was_changed_for_good_is_closed(server, screens):
    page = screens.visit(origin(server))
    page.add_init_script("window.WebSocket = undefined")
    screens.close()
    assert page.is_closed()


def test_an_error_on_a_page_that_was_lent_again_is_noted(server, screens):
    screens.close(screens.visit(origin(server)))
    page = screens.visit(origin(server))
    with page.context.expect_event("weberror"):
        page.evaluate("setTimeout(() => { throw new Error('Oops'); })")
    assert screens.errors.pop() == "Oops"
