"""Lost & Found, played by tapping."""

import re

from playwright.sync_api import expect

from tests.browser.bin_party import BinParty
from tests.browser.screens import caught_up, connected
from tests.party import HOST, Party


def tap(page, name):
    page.get_by_role("button", name=name).tap()


def card(place, item):
    return place.locator(f".lf-item:has(use[href$='#{item}'])")


def sheet(page):
    return page.locator("dialog[open]")


def ask(page, word):
    page.locator("#lf-word").fill(word)
    tap(page, re.compile("^Ask$"))


def tick_only(page, items):
    expect(page.locator("form[data-js-ready] .lf-cards")).to_be_visible()
    while (ticked := page.locator(".lf-item :checked")).count():
        ticked.first.tap()
    for item in items:
        card(page, item).locator("input").tap()


class Evening:
    """A table screen, and a phone each for the Bin Master and two Customers."""

    def __init__(self, server, screens):
        self.party = BinParty(server).start()
        self.table = screens.table(self.party, reduced_motion="reduce")
        self.phones = {
            name: screens.phone(self.party, name, reduced_motion="reduce") for name in self.party.ids
        }

    def phone(self, who):
        caught_up(self.phones[who], self.party)
        return self.phones[who]

    def logged(self, text):
        expect(self.table.locator(".lf-log > li").first).to_contain_text(text)


def search_and_name(evening):
    party, table = evening.party, evening.table
    who = party.turn()
    phone, keeper, strays = evening.phone(who), evening.phone("Ann"), party.strays(who)
    expect(phone.locator("h1")).to_have_text("Your turn!")

    ask(phone, "umbrella")
    expect(keeper.get_by_text("Whatsit thinks that this is a noun")).to_be_visible()
    tap(keeper, "Not an adjective")
    expect(phone.get_by_text("does not allow “umbrella”")).to_be_visible()
    expect(phone.locator("#lf-word")).to_have_value("umbrella")

    ask(phone, "winzig")
    expect(keeper.locator("h1")).to_contain_text("winzig")
    tick_only(keeper, strays[:3])
    party.join("Di")
    caught_up(keeper, party)
    party.move(HOST, "kick", player=party.ids["Di"])
    tap(keeper, "Answer yes 3")
    expect(table.locator(".lf-count")).to_have_text(["3"])

    ask(phone, "small")
    expect(keeper.locator("h1")).to_contain_text("small")
    clear = party.secret("Ann")["advice"]["clear"]
    expect(keeper.locator(".lf-item")).to_have_count(3)
    expect(keeper.locator(".lf-item :checked")).to_have_count(len(clear))
    tick_only(keeper, strays[:2])
    tap(keeper, "Answer yes 2")

    tap(phone, "Name an Item")
    expect(sheet(phone).locator("[data-js-ready] .lf-item")).to_have_count(100)
    sheet(phone).get_by_role("searchbox").fill(
        card(phone, strays[0]).locator(".lf-name").inner_text().upper()
    )
    expect(sheet(phone).locator(".lf-item[hidden]").nth(80)).to_be_attached()
    card(sheet(phone), strays[0]).tap()
    expect(card(table.locator(".lf-shelves"), strays[0])).to_be_visible()
    expect(table.locator(".lf-count")).to_have_text(["3", "2", "1"])

    tap(phone, "Roll")
    evening.logged(f"{who} rolled")
    tap(phone, "End turn")
    tap(sheet(phone), "Yes")
    other = next(name for name in party.customers if name != who)
    expect(phone.locator("h1")).to_have_text(f"{other} is searching")
    tap(evening.phone(other), "Stop searching")
    expect(table.locator("h1")).to_have_text(f"{other} is about to roll")


def lose_a_challenge(evening):
    party = evening.party
    who, item, owner = party.until_challenge(held=True)
    tap(evening.phone(who), re.compile("^Challenge"))
    card(sheet(evening.phone(who)), item).tap()
    evening.logged(f"{who} challenged {owner} and lost")
    expect(card(evening.table.locator(".lf-shelves"), item)).to_contain_text("confirmed")
    prize = party.view(owner)["offers"][0]["example"]["item"]
    card(evening.phone(owner).locator("[data-region$=take]"), prize).tap()
    expect(
        card(evening.table.locator(".lf-shelf", has_text=re.compile(rf"^\s*{owner}")), prize)
    ).to_be_visible()


def confirm_in_one_tap(evening):
    who = evening.party.until_offered(
        "confirm",
        lambda who, offer: len(evening.party.secret(who)["matches"]) == 1,
    )
    tap(evening.phone(who), re.compile("^Confirm"))
    evening.logged(f"{who} confirmed")


def discard_a_match(evening):
    party = evening.party

    def matches_in_hand(who):
        secret = party.secret(who)
        return [item for item in secret["matches"] if item in secret["hand"]]

    who = party.until_offered("discard", lambda who, offer: matches_in_hand(who))
    phone, match = evening.phone(who), matches_in_hand(who)[0]
    tap(phone, "Swap cards")
    card(sheet(phone), match).locator("input").tap()
    tap(phone, "Discard and draw 1")
    expect(phone.locator("#question")).to_contain_text("makes a match")
    tap(phone.locator("#question"), "Yes")
    expect(card(phone.locator(".lf-hand"), match)).to_have_count(0)


def bank_and_spend(evening):
    party = evening.party
    who = party.until_offered("bank", lambda who, offer: party.public()["die"] in (3, 4))
    phone = evening.phone(who)
    tap(phone, "Bank it")
    expect(evening.table.locator(".lf-token")).to_contain_text("Token: Search")
    tap(phone, "Token: Search")
    expect(phone.locator("h1")).to_have_text("Search on!")
    expect(evening.table.locator(".lf-token")).to_have_count(0)


def win(evening):
    who, item = evening.party.until_one_short_of_winning()
    ask(evening.phone(who), "mine")
    keeper = evening.phone("Ann")
    expect(keeper.locator("h1")).to_contain_text("mine")
    tick_only(keeper, [item])
    tap(keeper, "Answer yes 1")
    expect(evening.phone(who).locator("h1")).to_have_text("You win!")
    expect(evening.table.locator("h1")).to_have_text(f"{who} wins!")
    expect(evening.table.locator(".podium .place-1")).to_contain_text(who)


def test_a_game_with_a_human_bin_master_is_played_to_the_end_from_phones(server, screens):
    evening = Evening(server, screens)
    for part in (search_and_name, lose_a_challenge, confirm_in_one_tap, discard_a_match, bank_and_spend, win):
        part(evening)


def test_the_automatic_bin_master_explains_refusals_and_never_corrects_silently(server, screens):
    party = Party(server, "lost-and-found", players=1, bin_master="auto").start()
    phone = screens.phone(party, "Ann")
    expect(phone.locator(".lf-asking[data-js-ready]")).to_be_visible()
    field, words = phone.locator("#lf-word"), phone.locator(".lf-words")

    for word, reason in [
        ("qzxqzx", "does not know"),
        ("umbrella", "is a noun"),
        ("shiney-y", "does not know"),
    ]:
        ask(phone, word)
        expect(phone.locator("[data-error]:visible")).to_contain_text(reason)
        expect(field).to_have_value(word)
    tap(words, re.compile("^shiny$"))
    expect(field).to_have_value("shiny")

    field.fill("wood")
    party.join("Bo")
    caught_up(phone, party)
    expect(field).to_have_value("wood")
    tap(words, re.compile("^wooden$"))
    expect(field).to_have_value("wooden")

    item = party.view("Ann")["private"]["hand"][0]
    hints = server.http.get(f"/api/v1/items/{item}/hints").json()
    card(phone.locator(".lf-hand"), item).tap()
    expect(sheet(phone).locator("[data-word]")).to_have_text(hints)
    sheet(phone).locator("[data-word]").first.tap()
    expect(field).to_have_value(hints[0])
    assert party.view()["public"]["search"]["clues"] == []

    tap(phone, re.compile("^Ask$"))
    expect(phone.locator(".lf-trail").first).to_contain_text(hints[0])


def test_the_host_picks_the_bin_master_and_is_offered_another_when_they_do_not_answer(server, screens):
    party = BinParty(server)
    table = screens.table(party)
    table.locator(".lf-lobby select").select_option(label="Bo")
    expect(table.locator(".lf-lobby option[selected]")).to_have_text("Bo")
    party.start()
    assert party.public()["bin_master"] == party.ids["Bo"]

    party.move(party.turn(), "clue", word="small")
    party.move(HOST, "skip")
    table.locator(".lf-handover").get_by_role("button", name="Let Whatsit keep the bin").click()
    expect(table.locator(".lf-keeper")).to_have_text("Whatsit keeps the bin")


def stop_the_clock(page, time):
    """Reload the page with the show's clock standing at this time."""
    clock = f"export const now = () => {time}; export function setServerTime() {{}}"
    page.route("**/room/clock.js", lambda route: route.fulfill(body=clock, content_type="text/javascript"))
    page.reload()
    connected(page)


def test_no_screen_gives_away_a_roll_or_a_showdown_early(server, screens):
    party = BinParty(server).start()
    who, item, _ = party.until_challenge(held=False)
    pages = screens.table(party), screens.phone(party, who)
    for page in pages:
        stop_the_clock(page, party.public()["history"][-1]["at"])
        expect(page.get_by_text("Rolling…")).to_be_visible()
        expect(page.locator(".lf-landed:visible, [data-action]:visible")).to_have_count(0)
        expect(page.locator(".lf-log > li").first).to_be_hidden()

    party.move(who, "challenge", item=item)
    for page in pages:
        stop_the_clock(page, party.public()["history"][-1]["at"])
        expect(page.get_by_role("heading", level=1)).to_have_text("Challenge!")
        expect(page.locator(".lf-verdict:visible, .lf-shelf:visible, .lf-log:visible")).to_have_count(0)
