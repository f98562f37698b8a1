"""At every stop of every tour, in German, whose words are longest: nothing for axe-core, and nothing spills."""

import pytest

from harness.browser.screens import violations
from harness.browser.tours import TOURS, stops
from harness.in_process import InProcess

pytestmark = [pytest.mark.plain_screens, pytest.mark.hasty_taps]

SPILLS = """() => {
    const page = document.documentElement;
    const spills = page.scrollWidth > page.clientWidth ? ["the page scrolls sideways"] : [];
    const onTable = document.body.matches(".table");
    for (const element of document.querySelectorAll("main *, header *")) {
        const text = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
        const shown = !element.closest(".sr-only, dialog") && element.checkVisibility({ visibilityProperty: true });
        if (!text || !shown) continue;
        const box = element.getBoundingClientRect();
        const holder = (outer) => outer && outer.localName !== "main" && outer.localName !== "body"
            && (getComputedStyle(outer).overflow !== "visible" || holder(outer.parentElement));
        const outside = box.left < -1 || box.right > innerWidth + 1 || (onTable && box.bottom > innerHeight + 1);
        if (outside && !holder(element.parentElement)) spills.push(element.outerHTML.slice(0, 120));
    }
    return spills;
}"""


# These pages play no music, so a piece that does not exist would raise no error.
UNKNOWN_MUSIC = """async () => {
    const names = [...document.querySelectorAll("[data-music]")].map(({ dataset }) => dataset.music);
    if (!names.length) return [];
    const site = document.querySelector("script[src$='/site.js']").src;
    const late = new Promise((_, reject) => setTimeout(reject, 60000, new Error("The pieces did not load")));
    const { PIECES } = await Promise.race([import(new URL("music/pieces.js", site)), late]);
    return names.filter((name) => !(name in PIECES)).map((name) => `no such music: ${name}`);
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A tour may move its clock."""
    with InProcess(tmp_path_factory.mktemp("tours"), seeded=True, pace=0.05) as running:
        yield running
    assert "Traceback" not in running.log()


def spills(page):
    """At the tour's size, and then on the narrowest phone or the largest table screen."""
    size = page.viewport_size
    on_table = page.evaluate("document.body.matches('.table')")
    other = {"width": 1920, "height": 1080} if on_table else {"width": 320, "height": 640}
    found = page.evaluate(SPILLS)
    page.set_viewport_size(other)
    found += [f"at {other['width']}: {spill}" for spill in page.evaluate(SPILLS)]
    page.set_viewport_size(size)
    return found


def inaccessible(page):
    """By all rules in the light, and by contrast in the dark. A switch is slow, so the page is left as it ends."""
    dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    found = []
    for scheme in ("dark", "light") if dark else ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        rules = ["color-contrast"] if scheme == "dark" else []
        found += [f"in the {scheme}: {violation}" for violation in violations(page, *rules)]
    return found


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_is_accessible_and_fits(server, screens, tour):
    faults = {
        name: [*inaccessible(page), *spills(page), *page.evaluate(UNKNOWN_MUSIC)]
        for name, page in stops(tour, server, screens, locale="de-DE")
    }
    assert faults
    assert {name: found for name, found in faults.items() if found} == {}
