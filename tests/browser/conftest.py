from contextlib import nullcontext

import pytest
from playwright.sync_api import Locator, Page

from harness.browser.screens import Screens, chromium, find_chromium, launch


@pytest.fixture(scope="package")
def browser():
    with chromium(painting=False) as running:
        yield running


def refuse_screenshot(*_arguments, **_options):
    pytest.fail("This browser paints nothing. Mark the test with @pytest.mark.pixels.")


@pytest.fixture
def screens(request, browser, monkeypatch):
    marks = {mark.name for mark in request.node.iter_markers()}
    if "pixels" in marks:
        chosen = launch(browser.browser_type, find_chromium())
    else:
        chosen = nullcontext(browser)
        for kind in (Page, Locator):
            monkeypatch.setattr(kind, "screenshot", refuse_screenshot)
    with chosen as running:
        opened = Screens(running, plain="plain_screens" in marks)
        yield opened
        opened.close()
    assert opened.errors == []
