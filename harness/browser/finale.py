"""Film strips of a finale of Was'n das?, on the table screen and on a phone.

Run `python -m harness.browser.finale FOLDER`.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.browser.film import film
from harness.browser.screens import Screens, chromium
from harness.browser.tours.recap import evening_of_scenes
from harness.serving import Server

PLAYERS = ("Anna", "Ben", "Clara", "David", "Emma")


def moments(page, start):
    """The end of each act, the middle of the first, and the podium, in seconds."""
    ends = page.locator(".finale-act").evaluate_all("(acts) => acts.map((act) => act.dataset.until)")
    seconds = [(int(end) - start) / 1000 for end in ends]
    return [0.5, seconds[0] / 2, *(round(second - 0.2, 1) for second in seconds), seconds[-1] + 2]


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch, Server(Path(scratch), pace=1) as server, chromium() as browser:
        party, screens = evening_of_scenes(server, PLAYERS), Screens(browser)
        start = party.view()["ended_at"]
        for name, page in (("table", screens.table(party)), ("phone", screens.phone(party, PLAYERS[0]))):
            film(page, start, moments(page, start), target := folder / f"finale-{name}.png")
            print(target)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
