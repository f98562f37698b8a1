"""Phones and table screens in a real Chromium.

They reach the server as `party.test`, over plain http, because `localhost` counts as secure and would hide
what a party's browsers lack.
"""

import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from harness.party import HOST
from harness.programs import missing

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
TABLE = {"viewport": {"width": 1280, "height": 720}}
AXE_OPTIONS = {
    "resultTypes": ["violations"],
    "reporter": "no-passes",
    "selectors": False,
    "preload": {"assets": ["media"]},
}
"""These leave out no rule, only reports that nobody reads and a second parsing of the style sheet."""

expect.set_options(timeout=20_000)


@cache
def find_chromium():
    """One on PATH, or else the one that Playwright installed. The headless shell opens pages much faster."""
    for name in ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"):
        if path := shutil.which(name):
            return path
    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return path if Path(path).exists() else None


@contextmanager
def chromium(*, painting=True):
    path = find_chromium() or missing("Chromium")
    with sync_playwright() as playwright, launch(playwright.chromium, path, painting=painting) as browser:
        yield browser


def launch(browser_type, path, *, painting=True):
    """Without memory to paint in, pages are laid out, animated and tapped as ever, but a screenshot is blank."""
    rules = "MAP party.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = [f"--host-resolver-rules={rules}", "--no-proxy-server", "--disable-gpu", "--disable-quic"]
    flags += [] if painting else ["--force-gpu-mem-available-mb=0"]
    return browser_type.launch(executable_path=path, args=flags)


class Screens:
    """Opens pages, each in a browser context of its own, and gathers their script and policy errors.

    `plain` pages have reduced motion and their music switched off, which saves CPU time.
    """

    def __init__(self, browser, *, plain=False):
        self.browser = browser
        self.plain = plain
        self.errors = []
        self._contexts = []

    def blank(self, device=PHONE, **options):
        motion = "reduce" if self.plain else "no-preference"
        context = self.browser.new_context(
            **{"locale": "en-GB", "reduced_motion": motion, **device, **options}
        )
        if self.plain:
            context.add_init_script("try { localStorage['whatsit.music'] ??= false; } catch {}")
        self._contexts.append(context)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))
        return context.new_page()

    def phone(self, party, who, **options):
        """The phone of a player who joined over REST, or with None, a spectator's."""
        seat = {**party.ids, HOST: HOST, None: "none"}[who]
        return self._enter(self.blank(PHONE, **options), party, who, f"?seat={seat}")

    def table(self, party, who=HOST, **options):
        return self._enter(self.blank(TABLE, **options), party, who, "/table")

    def close(self):
        while self._contexts:
            self._contexts.pop().close()

    def _enter(self, page, party, who, rest):
        if who:
            name = f"whatsit_{party.code}_{party.ids.get(who, HOST)}"
            page.context.add_cookies(
                [{"name": name, "value": party.tokens[who], "url": origin(party.server)}]
            )
        page.goto(f"{origin(party.server)}/r/{party.code}{rest}")
        connected(page)
        return page


def origin(server):
    return f"http://party.test:{server.port}"


def connected(page):
    page.locator("body[data-link=socket], body[data-link=poll]").wait_for()


def caught_up(page, party):
    """Wait until the page shows the room's present version, or a later one."""
    version = party.view()["version"]
    page.evaluate(
        """async (version) => {
            for (let tries = 0; Number(document.body.dataset.version) < version; tries++) {
                if (tries > 2000) throw new Error(`The page never reached version ${version}`);
                await new Promise((resolve) => setTimeout(resolve, 10));
            }
        }""",
        version,
    )


def violations(page, *only):
    """What axe-core objects to, by all its rules or only these, once everything has stopped moving."""
    page.evaluate(
        """() => document.getAnimations().forEach((animation) => {
            if (animation.effect.getComputedTiming().endTime === Infinity) animation.cancel();
            else animation.finish();
        })"""
    )
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    options = AXE_OPTIONS | ({"runOnly": only} if only else {})
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [f"{each['id']}: {node['html'][:160]}" for each in found for node in each["nodes"]]
