"""At every stop of every tour, in German, whose words are longest: nothing for axe-core, and no layout fault."""

import pytest

from harness.browser.layout import layout_faults
from harness.browser.screens import violations
from harness.browser.tours import TOURS, stops
from harness.in_process import InProcess

pytestmark = [pytest.mark.plain_screens, pytest.mark.hasty_taps]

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
        name: [*inaccessible(page), *layout_faults(page), *page.evaluate(UNKNOWN_MUSIC)]
        for name, page in stops(tour, server, screens, locale="de-DE")
    }
    assert faults
    assert {name: found for name, found in faults.items() if found} == {}
