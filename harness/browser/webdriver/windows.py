"""Phones and table screens, as windows of one browser. They reach the server on 127.0.0.1."""

from selenium.common import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from harness.browser.webdriver.engines import resize
from harness.party import HOST

PHONE = (375, 667)
TABLE = (1280, 720)
NOT_YET = (ElementClickInterceptedException, ElementNotInteractableException, StaleElementReferenceException)

FIND = """
    const [selector, text] = arguments;
    return [...document.querySelectorAll(selector)]
        .find((element) => element.getClientRects().length && element.textContent.includes(text));
"""
# A driver's click lands wherever the element was a moment ago, and a button that has just moved takes none.
STEADY = """
    const [element] = arguments;
    element.scrollIntoView({ block: "center" });
    const moving = (animation) => animation.playState === "running" && animation.effect.target.contains(element)
        && animation.effect.getComputedTiming().endTime < 2000;
    return !element.disabled && getComputedStyle(element).pointerEvents !== "none"
        && !document.getAnimations().some(moving);
"""


class Windows:
    """A new window costs a process, so those that are put away are used again."""

    def __init__(self, driver):
        self.driver = driver
        self.current = driver.current_window_handle
        self._open = []
        self._spare = [self.current]

    def phone(self, party, who):
        return self._enter(party, who, f"?seat={party.ids[who]}", PHONE)

    def table(self, party):
        return self._enter(party, HOST, "/table", TABLE)

    def switch(self, handle):
        if handle != self.current:
            self.driver.switch_to.window(handle)
            self.current = handle
        return self.driver

    def put_away(self):
        while self._open:
            self._spare.append(self._open.pop())
            self.switch(self._spare[-1]).get("about:blank")

    def _enter(self, party, who, rest, size):
        if self._spare:
            self.switch(self._spare.pop())
        else:
            self.driver.switch_to.new_window("window")
            self.current = self.driver.current_window_handle
        self._open.append(self.current)
        window = Window(self, self.current)
        self.driver.get(f"{party.server.url}/healthz")
        window.run("sessionStorage.clear()")
        name = f"whatsit_{party.code}_{party.ids.get(who, HOST)}"
        self.driver.add_cookie({"name": name, "value": party.tokens[who], "path": "/"})
        window.resize(size)
        self.driver.get(f"{party.server.url}/r/{party.code}{rest}")
        window.find("body[data-link=socket]")
        return window


class Window:
    def __init__(self, windows, handle):
        self._windows = windows
        self._handle = handle

    @property
    def driver(self):
        return self._windows.switch(self._handle)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, check, what):
        """The limit only keeps a failure from hanging."""
        return WebDriverWait(self.driver, 60, 0.05, NOT_YET).until(lambda _driver: check(), what)

    def resize(self, size):
        resize(self.driver, *size)
        self.until(lambda: tuple(self.run("return [innerWidth, innerHeight]")) == size, f"a window of {size}")

    def find(self, selector, text=""):
        return self.until(lambda: self.run(FIND, selector, text), f"{selector} {text}")

    def tap(self, selector, text=""):
        def tapped():
            element = self.run(FIND, selector, text)
            return element and self.run(STEADY, element) and not element.click()

        self.until(tapped, f"a tap on {selector} {text}")

    def drag(self, selector, to):
        """With the mouse, since WebKit's driver has no touch. The pages treat every pointer alike."""
        actions = ActionChains(self.driver, duration=50).click_and_hold(self.find(selector))
        actions.move_by_offset(0, -20).move_to_element(self.find(to)).release().perform()

    def catch_up(self, party):
        version = party.view()["version"]
        self.until(
            lambda: int(self.run("return document.body.dataset.version")) >= version, f"version {version}"
        )
        return self
