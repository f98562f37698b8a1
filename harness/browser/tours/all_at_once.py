"""All at Once with thirty at the table, some with the longest names."""

from itertools import cycle, product

from harness.all_at_once import GUESTS, Heat
from harness.browser.film import freeze, stop_at
from harness.browser.screens import caught_up
from harness.browser.tours.wasn_das import stops, without_a_tv
from harness.party import HOST

BUILDERS = GUESTS[-4:]
TRAILING = GUESTS[-5]


def tour(server, screens, **options):
    party = Heat(server, GUESTS)
    table, phone = screens.table(party, **options), screens.phone(party, TRAILING, **options)
    without_a_tv(phone)
    yield from stops(party, "lobby", table=table)

    party.start().skip_demonstration().build(BUILDERS)
    yield from stops(party, "building", table=table, phone=phone)

    party.move(HOST, "skip")
    yield from stops(party, "betting", table=table)

    # A reveal and a vote end by themselves, however slowly the pages are looked at.
    public = party.bet(cycle(range(6)))
    for page in (table, phone):
        caught_up(page, party)
        freeze(page)
    for moment, page in product(("answer", "standings"), (phone, table)):
        stop_at(page, public["reveal"]["at"] + round(1000 * server.settings["pace"] * public["show"][moment]))
        yield f"{moment}-{'table' if page is table else 'phone'}", page

    screens.close()
    party.skip_to("voting")
    party.vote(GUESTS[1:5])
    phone = screens.phone(party, TRAILING, **options)
    phone.locator("[data-open=standings]").tap()
    yield "standings-sheet", phone
    phone.keyboard.press("Escape")
    freeze(phone)
    yield "voting-phone", phone

    party.skip_to("over")
    table = screens.table(party, **options)
    table.locator(".finale-ending[data-js-due]").wait_for()
    yield "over-table", table
