"""The dull parts of Was'n das?, over REST."""

from tests.party import HOST


def secret(party):
    return party.view(party.name(party.view()["public"]["sender"]))["private"]["number"]


def play_round(party):
    """Everyone bets right, in seat order, so the first seat races ahead."""
    sender = party.name(party.view()["public"]["sender"])
    drawn = party.move(sender, "draw")
    for guesser in drawn["public"]["yet_to_bet"]:
        party.move(party.name(guesser), "bet", number=drawn["private"]["number"])
    party.move(sender, "reveal")
    return party.move(HOST, "next")


def show_over(page):
    page.locator(".wd-outcome[data-js-due]").wait_for(state="attached")
