"""Every phase of All at Once, on the table screen and a phone: `python -m harness.browser.heats DIR [SEATS…]`."""

import sys
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.all_at_once import GUESTS, Heat
from harness.browser.film import film, freeze
from harness.browser.screens import Screens, caught_up, chromium
from harness.browser.screenshots import contact_sheet
from harness.party import HOST
from harness.serving import Server

MISSES = (2, 0, 2, 1, 0, 3, 0, 4, 2, 5)


def take(server, screens, folder, seats, **look):
    names = GUESTS[: seats - 1] + GUESTS[-1:]
    party = Heat(server, names, heats=2)
    pages = {"table": screens.table(party, **look), "phone": screens.phone(party, names[0], **look)}
    shots = {kind: [] for kind in pages}

    def look_at(moment, *kinds):
        for kind in kinds or pages:
            caught_up(pages[kind], party)
            shots[kind].append(folder / str(seats) / f"{moment}-{kind}.png")
            pages[kind].screenshot(path=shots[kind][-1], animations="disabled")

    def watch(name, start, seconds):
        for page in pages.values():
            caught_up(page, party)
            freeze(page)
        for kind, page in pages.items():
            film(page, start, seconds, folder / f"{seats}-{name}-{kind}.png")

    look_at("lobby")
    party.start().skip_demonstration().set_down(names[:1])
    party.build(names[1::2])
    look_at("building")
    party.build(names[:1] if seats > 2 else [])
    look_at("done", "phone")
    party.build()
    for _ in range(seats):
        if party.builder() == names[0]:
            look_at("own-scene", "phone")
        elif "betting" not in str(shots):
            look_at("betting")
        party.bet(islice(cycle(MISSES), party.public()["showing"], None))
        party.move(HOST, "skip")
    if seats > 2:
        party.vote(names[1::2])
        look_at("voting")
        party.vote(party.awaited())
    party.build(names[:1])
    look_at("second-heat")
    party.build()
    for kind, files in shots.items():
        contact_sheet(files, folder / f"{seats}-{kind}.png")

    public = party.bet(cycle(MISSES))
    show, start = public["show"], public["reveal"]["at"]
    watch(
        "reveal",
        start,
        [0.5, *[each["at"] for each in show["wrong"][-1:]], show["answer"], show["standings"]],
    )
    if party.skip_to("voting", "over")["phase"] == "voting":
        party.vote(names)
    screens.close()
    pages = {"table": screens.table(party, **look), "phone": screens.phone(party, names[0], **look)}
    watch("finale", party.view()["ended_at"], [1, 10, 31, 90])


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, Server(Path(scratch)) as server, chromium() as browser:
        for seats in sys.argv[2:] or (2, 8, 30):
            screens = Screens(browser)
            take(server, screens, Path(sys.argv[1]), int(seats))
            screens.close()
            assert not screens.errors, screens.errors
