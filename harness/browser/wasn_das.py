"""The dull parts of Was'n das?, over REST."""

from app.scenes.box import load_box
from harness.party import HOST


def secret(party):
    return party.view(party.name(party.view()["public"]["sender"]))["private"]["number"]


def wordiest_card(language):
    """The longest title and the six longest propositions in the box, so no deal needs more room."""
    cards = load_box().cards
    propositions = sorted({text for card in cards for text in card.propositions[language]})
    return {
        "title": max((card.title[language] for card in cards), key=len),
        "propositions": sorted(propositions, key=len)[-6:],
    }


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


def level(party):
    """A round for each player, in which only the next one bets, rightly. So every pawn ends on space 2."""
    names = list(party.ids)
    for turn, sender in enumerate(names, start=1):
        number = party.move(sender, "draw")["private"]["number"]
        party.move(names[turn % len(names)], "bet", number=number)
        party.move(HOST, "close_bets")
        party.move(sender, "reveal")
        party.move(HOST, "next")
    return party
