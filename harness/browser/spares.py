"""Pages that a test has finished with, wiped for the next one.

A new browser context starts a process, and then fetches and compiles every script, which is most of a short test.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import CDPSession, Error, Page

MOST = 8
ADJUSTABLE = ("viewport", "reduced_motion", "color_scheme")
LASTING = ("on", "route", "add_init", "add_locator", "expose", "grant", "new_", "set_extra", "set_default")
"""How the methods of a page or a context begin whose effect a wipe would not undo."""

# A page may save its drafts as it is left.
FORGET = "() => { localStorage.clear(); sessionStorage.clear(); Storage.prototype.setItem = () => {}; }"


@dataclass
class _Spare:
    page: Page
    kind: dict[str, Any]
    devtools: CDPSession
    sites: set[str] = field(default_factory=set)
    spoilt: bool = False

    def watch(self) -> None:
        page = self.page
        page.on("framenavigated", lambda frame: self.sites.add(urlsplit(frame.url).netloc))
        self._spoil_by(page, *LASTING)
        self._spoil_by(page.context, *LASTING, "set_")
        self._spoil_by(page.clock, "install", "pause", "set_", "run_", "fast_")
        self._spoil_by(page.keyboard, "down")
        self._spoil_by(page.mouse, "down")

    def wipe(self) -> bool:
        """False if it cannot be made as new. Storage is cleared from within, and so for one site alone."""
        page = self.page
        if self.spoilt or page.is_closed() or len(page.context.pages) > 1:
            return False
        if self.sites - {""} != {urlsplit(page.url).netloc}:
            return False
        try:
            page.evaluate(FORGET)
            page.goto("about:blank")
        except Error:  # It was on its way to another page.
            return False
        page.mouse.move(0, 0)
        page.context.clear_cookies()
        self.devtools.send("Page.resetNavigationHistory")
        self.sites.clear()
        return True

    def _spoil_by(self, owner: object, *beginnings: str) -> None:
        def spoiling(method: Callable[..., Any]) -> Callable[..., Any]:
            def call(*arguments: Any, **options: Any) -> Any:
                self.spoilt = True
                return method(*arguments, **options)

            return call

        for name in dir(owner):
            if name.startswith(beginnings):
                setattr(owner, name, spoiling(getattr(owner, name)))


class Spares:
    def __init__(self) -> None:
        self._idle: list[_Spare] = []
        self._lent: dict[Page, _Spare] = {}

    def lend(self, options: dict[str, Any], script: str, new_page: Callable[[dict[str, Any]], Page]) -> Page:
        """`options` are those of a browser context, and include all that are `ADJUSTABLE`. New pages run `script`."""
        kind = {name: value for name, value in options.items() if name not in ADJUSTABLE} | {"script": script}
        if spare := next((each for each in reversed(self._idle) if each.kind == kind), None):
            self._idle.remove(spare)
            spare.page.set_viewport_size(options["viewport"])
            spare.page.emulate_media(
                reduced_motion=options["reduced_motion"], color_scheme=options["color_scheme"]
            )
        else:
            page = new_page(options)
            spare = _Spare(page, kind, page.context.new_cdp_session(page))
            spare.watch()
        self._lent[spare.page] = spare
        return spare.page

    def take_back(self, page: Page) -> bool:
        """False for a page that was not lent, or cannot be wiped."""
        spare = self._lent.pop(page, None)
        if not (spare and spare.wipe()):
            return False
        self._idle.append(spare)
        if len(self._idle) > MOST:
            self._idle.pop(0).page.context.close()
        return True
