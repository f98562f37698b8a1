import pytest
from playwright.sync_api import Locator, Page

from harness.browser.screens import Screens, chromium, find_chromium, launch
from harness.browser.spares import Spares


@pytest.fixture(scope="package")
def browser():
    with chromium(painting=False) as running:
        yield running


@pytest.fixture(scope="package")
def painting_browser(browser):
    with launch(browser.browser_type, find_chromium()) as running:
        yield running


@pytest.fixture(scope="package")
def spares(browser):
    return Spares()


def refuse_screenshot(*_arguments, **_options):
    pytest.fail("This browser paints nothing. Mark the test with @pytest.mark.pixels.")


@pytest.fixture
def screens(request, browser, spares, monkeypatch):
    marks = {mark.name for mark in request.node.iter_markers()}
    manner = {"plain": "plain_screens" in marks, "hasty": "hasty_taps" in marks}
    if "pixels" in marks:
        opened = Screens(request.getfixturevalue("painting_browser"), **manner)
    else:
        opened = Screens(browser, spares=spares, **manner)
        for kind in (Page, Locator):
            monkeypatch.setattr(kind, "screenshot", refuse_screenshot)
    yield opened
    opened.close()
    assert opened.errors == []
