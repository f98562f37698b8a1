"""Lost & Found, with the longest names, from the first clue to the podium."""

from tests.browser.bin_party import BinParty
from tests.browser.screens import caught_up

NAMES = ("Großtante Hildegard", "Maximiliane-Charlotte Ng", "Jean-Baptiste Lefèvre", "Bo", "Oluwaseun")

HOLD_SHOWDOWN = """() => {
    const showdown = document.querySelector(".lf-showdown");
    delete showdown.dataset.until;
    delete showdown.dataset.jsOver;
}"""


def tour(server, screens, **options):
    party = BinParty(server, NAMES)
    table = screens.table(party, **options)
    yield "table-lobby", table
    party.start()
    keeper = screens.phone(party, party.keeper, **options)
    phone = screens.phone(party, party.turn(), **options)

    def settled(page):
        caught_up(page, party)
        page.wait_for_function(
            """() => !document.querySelector("[data-at]:not([data-js-due]), [data-until]:not([data-js-over])")"""
        )
        return page

    def phone_of(who):
        nonlocal phone
        phone.close()
        phone = screens.phone(party, who, **options)
        return settled(phone)

    who = party.turn()
    yield "table-first-turn", settled(table)
    yield "your-turn", phone
    phone.locator(".lf-hand .lf-item").first.tap()
    yield "card", phone
    phone.keyboard.press("Escape")
    party.move(who, "clue", word="small")
    yield "bin-master-answers", settled(keeper)
    party.move(party.keeper, "answer", items=party.strays(who)[:9])
    party.ask("old-fashioned", party.strays(who)[:2])
    yield "table-two-left", settled(table)
    settled(phone).locator("#lf-word").fill("sh")
    phone.locator(".lf-words button", has_text="shiny").wait_for()
    yield "third-clue", phone
    phone.locator("[data-open=lf-name]").tap()
    yield "naming", phone
    party.move(who, "name_item", item=party.strays(who)[0])
    yield "found", settled(phone)
    yield "bin-master-waits", settled(keeper)
    keeper.close()

    who = party.until_offered("discard", lambda who, offer: party.public()["die"] == 6)
    yield "table-roll", settled(table)
    yield "free-choice", phone_of(who)
    phone.locator("[data-action='discard die']").tap()
    phone.locator("dialog[open] input").first.check()
    yield "discard", phone

    who, item, owner = party.until_challenge(held=True)
    phone_of(who).locator("[data-action='challenge die']").tap()
    yield "challenge", phone
    phone_of(owner)
    party.move(who, "challenge", item=item)
    yield "take", settled(phone)
    for name, page in (("table-showdown", table), ("showdown", phone)):
        settled(page).evaluate(HOLD_SHOWDOWN)
        yield name, page

    who, item = party.until_one_short_of_winning()
    yield "table-late", settled(table)
    yield "watching", phone_of(None)
    party.ask("mine", [item])
    yield "table-over", settled(table)
    yield "over", phone_of(who)
