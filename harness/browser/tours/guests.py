"""The audience, teams, and asking to be let in."""

from harness.browser.screens import caught_up, connected, origin
from harness.browser.tours.shell import CROWD
from harness.guests import ask_to_join, join_audience
from harness.party import HOST, NAMES, Party

FANS = (*CROWD[:3], "Uma", "Vic")


def tour(server, screens, **options):
    party = join_audience(Party(server, players=9, stage="virtual"), *FANS)
    table = screens.table(party, **options)
    phone = screens.visit(f"{origin(server)}/r/{party.code}", **options)
    phone.locator("summary").first.click()
    yield "door-full", phone

    party.start("Ann").move("Ann", "draw")
    phone.locator("summary").last.click()
    phone.locator("form:has([value=return]) select").select_option(label="Bo")
    phone.click("[value=return]")
    connected(phone)
    table.locator(".request").wait_for()
    yield "request-table", table
    table.click(".request .btn:not(.primary)")

    fan, number = screens.phone(party, FANS[0], **options), party.view("Ann")["private"]["number"]
    fan.locator(".option input").nth(number - 1).check()
    yield "audience-bet", fan
    fan.click(".sc-lock .primary")
    fan.locator(".in-audience").wait_for()
    for name in FANS[1:]:
        party.move(name, "bet", number=number if name != "Vic" else number % 6 + 1)
    party.move(HOST, "close_bets")
    party.move("Ann", "reveal")
    party.move("Ann", "hurry")
    caught_up(table, party)
    yield "audience-table", table

    party.move(HOST, "end_game")
    party.move(HOST, "rematch", game="lost-and-found")
    table.click("[data-move*=make_teams]")
    table.locator("[data-move*=split_teams]").wait_for()
    yield "teams-table", table
    ask_to_join(party, CROWD[4], NAMES[4])
    caught_up(fan, party)
    yield "team-phone", fan
