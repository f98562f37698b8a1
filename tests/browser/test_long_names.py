"""Full tables of the longest names, with and without spaces, on the table screen and on the narrowest phone."""

import pytest

from harness.browser.bin_party import BinParty
from harness.browser.legibility import unreadable
from harness.browser.screens import caught_up, fonts_loaded
from harness.browser.wasn_das import secret, show_over
from harness.party import HOST, Party

pytestmark = [pytest.mark.plain_screens, pytest.mark.hasty_taps]

NAMES = (
    "W" * 24,
    "Wolfeschlegelsteinhausen",
    "MAXIMILIANOMAMMAMIAWOWOW",
    "Maximiliane-Charlotte W.",
    "Großtante Hildegard Mohn",
    "Bartholomew Featherstone",
    "Jo Wilberforcesmythe Snr",
    "Anne Sophie de la Rochée",
    "M" * 12,
)
LOOK = {"locale": "de-DE"}
NARROW = {"viewport": {"width": 320, "height": 568}}


def check(party, *pages):
    for page in pages:
        caught_up(page, party)
        fonts_loaded(page)
        assert unreadable(page, NAMES) == []


def test_nine_long_names_can_be_read_throughout_a_round_of_wasn_das(server, screens):
    party = Party(server, players=NAMES, stage="virtual", rounds=1)
    table, phone = screens.table(party, **LOOK), screens.phone(party, NAMES[1], **LOOK, **NARROW)
    check(party, table, phone)
    party.start(first=NAMES[0]).skip_demonstration()
    check(party, table, phone)

    party.move(NAMES[0], "draw")
    wrong = secret(party) % 6 + 1
    for name in NAMES[3:]:
        party.move(name, "bet", number=wrong)
    check(party, table, phone)

    for name in NAMES[1:3]:
        party.move(name, "bet", number=wrong)
    party.move(NAMES[0], "reveal")
    show_over(table)
    show_over(phone)
    check(party, table, phone)

    assert party.move(HOST, "next")["public"]["phase"] == "tied"
    check(party, table, phone)
    phone.locator("[data-open=standings]").tap()
    check(party, phone)


def test_long_names_can_be_read_on_the_shelves_of_lost_and_found_beside_a_token(server, screens):
    party = BinParty(server, NAMES[4::-1]).start()
    table, phone = screens.table(party, **LOOK), screens.phone(party, NAMES[1], **LOOK, **NARROW)
    party.turn_of(NAMES[0])
    party.ask("useful", party.secret(party.keeper)["bin"][:1])
    party.roll(1)
    party.move(NAMES[0], "bank")
    check(party, table, phone)
