"""A guest who has nothing but a link, and plays by taps. The others play over REST."""

import time

from harness.browser.screens import caught_up
from harness.browser.taps import button, take_seat, tap

NAME = "Far"
BUTTONS = {
    "draw": "Draw my number",
    "reveal": "Reveal",
    "done": "Done",
    "next": "Go on",
    "roll": "Roll",
    "end_turn": "End turn",
    "extra_round": "Share the win",
}
WORDS = ("small", "hard", "round")


class FarGuest:
    def __init__(self, page, party, link):
        self.page, self.party = page, party
        page.goto(link)
        take_seat(page, NAME)
        party.ids[NAME] = self.id = page.locator("body").get_attribute("data-seat")
        [cookie] = [each for each in page.context.cookies() if each["name"].endswith(f"_{self.id}")]
        party.tokens[NAME] = cookie["value"]

    def play_to_the_end(self, seconds=120):
        deadline = time.monotonic() + seconds
        while (room := self._move())["status"] != "finished":
            assert time.monotonic() < deadline, f"The game still waits for {room['waiting_for']}"

    def _move(self):
        """One move of the game, by whoever it waits for: the guest last. Returns the room."""
        party, waiting = self.party, self.party.view()["waiting_for"]
        others = [party.name(id) for id in waiting if id != self.id]
        if others and (offers := party.view(others[0])["offers"]):
            party.attempt(others[0], **offers[0]["example"])
        elif self.id in waiting:
            self._take_turn()
        else:
            self.page.wait_for_timeout(50)
        return party.view()

    def _take_turn(self):
        page, view = self.page, self.party.view(NAME)
        caught_up(page, self.party)
        can = [offer["type"] for offer in view["offers"]]
        if "place" in can and not (view["private"].get("scene") or view["public"].get("scene")):
            page.locator(".stage-editor[data-js-ready] [data-object]").first.click()
            tap(page, "Reveal" if "reveal" in can else "Done")
        elif "bet" in can or "vote" in can:
            page.locator("main form [type=radio]").first.check()
            tap(page, "Lock" if "bet" in can else "Vote")
        elif "clue" in can:
            page.locator("[name=word]").fill(WORDS[len(view["public"]["search"]["clues"])])
            tap(page, "Ask")
        else:
            tap(page, next(label for move, label in BUTTONS.items() if move in can))
        if button(page, "Yes").is_visible():
            tap(page, "Yes")
        page.wait_for_function("(version) => document.body.dataset.version > version", arg=view["version"])
