"""Film strips of Lost & Found: `python -m harness.browser.bin_films FOLDER [LOCALE [dark]]`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.browser.bin_party import BinParty
from harness.browser.film import film
from harness.browser.screens import Screens, caught_up, chromium
from harness.browser.screenshots import contact_sheet
from harness.serving import Server

NAMES = ("Hilde", "Maximiliane-Charlotte Ng", "Jonas", "Bo", "Priya")
ENDING = (2, 4.5, 10, 12, 15, 19.5, 28, 34, 36.8, 45)


def shoot(folder, server, screens, **options):
    party = BinParty(server, NAMES)
    winner, rival = party.deal()
    party.turn_of(rival)
    pages = {"table": screens.table(party, **options), "phone": screens.phone(party, winner, **options)}

    def strips(name, *seconds):
        for kind, page in pages.items():
            caught_up(page, party)
            film(page, party.public()["history"][-1]["at"], seconds, folder / f"{name}-{kind}.png")

    def stills(name):
        for kind, page in pages.items():
            caught_up(page, party)
            page.screenshot(path=(file := server.file.with_name(f"{name}-{kind}.png")), animations="disabled")
            yield file

    strays, (match, missed, *_) = party.strays(), party.sought(rival)
    frames = [*stills("whole")]
    for word, left in (("small", [match, missed, *strays[:7]]), ("old-fashioned", [match, missed])):
        party.ask(word, left)
        frames += stills(word)
    contact_sheet(frames, folder / "search.png")
    party.move(rival, "name_item", item=match)
    strips("find", 0, 0.8, 1.5, 4)

    party.turn_of(winner, finds=strays[:3])
    first = party.find(party.sought(winner)[0])
    party.roll(5)
    party.move(winner, "confirm", item=first)
    strips("confirm", 0.2, 1, 4)

    party.turn_of(winner, finds=strays[3:6])
    second = party.find(party.sought(winner)[0])
    party.turn_of(rival)
    party.move(rival, "stop")
    party.roll(1)
    party.move(rival, "challenge", item=second)
    strips("challenge-lost", 1, 3, 6)
    party.move(winner, "take", item=None)

    party.turn_of(winner)
    party.move(winner, "stop")
    party.roll(1)
    party.move(winner, "challenge", item=strays[3])
    strips("challenge-won", 1, 3, 6)

    party.find(party.one_short_of_winning(winner))
    strips("ending", *ENDING)


if __name__ == "__main__":
    target = Path(sys.argv[1])
    target.mkdir(parents=True, exist_ok=True)
    look = dict(zip(("locale", "color_scheme"), sys.argv[2:], strict=False))
    with TemporaryDirectory() as scratch, Server(Path(scratch)) as server, chromium() as browser:
        shoot(target, server, Screens(browser), **look)
