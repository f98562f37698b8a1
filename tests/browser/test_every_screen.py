"""At every stop of every tour, in German, whose words are longest: nothing for axe-core, and nothing spills."""

import pytest

from harness.browser.screens import violations
from harness.browser.tours import TOURS, stops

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


def spills(page):
    """At the tour's size, and then on the narrowest phone or the largest table screen."""
    size = page.viewport_size
    other = (
        {"width": 1920, "height": 1080}
        if page.locator("body.table").count()
        else {"width": 320, "height": 640}
    )
    found = page.evaluate(SPILLS)
    page.set_viewport_size(other)
    found += [f"at {other['width']}: {spill}" for spill in page.evaluate(SPILLS)]
    page.set_viewport_size(size)
    return found


def low_contrast_in_the_dark(page):
    page.emulate_media(color_scheme="dark")
    found = violations(page, "color-contrast")
    page.emulate_media(color_scheme="light")
    return [f"in the dark: {violation}" for violation in found]


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_is_accessible_and_fits(server, screens, tour):
    faults = {
        name: [*violations(page), *low_contrast_in_the_dark(page), *spills(page)]
        for name, page in stops(tour, server, screens, locale="de-DE")
    }
    assert faults
    assert {name: found for name, found in faults.items() if found} == {}
