"""Take the README's pictures: `python -m harness.browser.readme_pictures docs/screenshots`."""

import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from app.scenes.box import load_box
from harness.browser.bin_party import BinParty
from harness.browser.film import stop_at
from harness.browser.screens import Screens, caught_up, chromium
from harness.party import Party
from harness.serving import Server

NAMES = ("Anna", "Ben", "Clara", "David", "Emma")
HEIGHT = 720
GAP = 16


def shot(page, party, at=None):
    caught_up(page, party)
    if at:
        stop_at(page, at)
    return Image.open(BytesIO(page.screenshot(animations="disabled")))


def side_by_side(shots, target):
    shots = [each.resize((each.width * HEIGHT // each.height, HEIGHT), Image.LANCZOS) for each in shots]
    picture, x = Image.new("RGBA", (sum(each.width + GAP for each in shots) - GAP, HEIGHT)), 0
    for each in shots:
        picture.paste(each, (x, 0))
        x += each.width + GAP
    picture.save(target, quality=85)


def building(server, scene, card):
    """A room in which chance has given Anna the very thing that this scene shows."""
    while True:
        party = Party(server, players=NAMES, stage="virtual")
        party.move("Anna", "write_card", title=card.title["en"], propositions=card.propositions["en"])
        if party.start(first="Anna").move("Anna", "draw")["private"]["number"] == scene.number:
            party.move("Anna", "set_scene", scene=[placed.model_dump() for placed in scene.placements])
            return party


def wasn_das(server, screens):
    box = load_box()
    scene = next(each for each in box.scenes if box.card[each.card].title["en"] == "Round and round it goes")
    party = building(server, scene, box.card[scene.card])
    table, phone = screens.table(party), screens.phone(party, "Clara")
    table.mouse.click(1, 1)  # Or it would ask for a tap, for its sound.
    editor = shot(screens.phone(party, "Anna"), party)
    for name, miss in zip(NAMES[1:], (0, 2, 0, 1), strict=True):
        party.move(name, "bet", number=(scene.number + miss - 1) % 6 + 1)
    show = party.move("Anna", "reveal")["public"]["show"]
    at = show["start"] + round(1000 * show["beats"][2]["lands"])
    return [shot(table, party, at), editor, shot(phone, party, at)]


def lost_and_found(server, screens):
    party = BinParty(server, NAMES[:4])
    seeker, rival = party.deal()
    party.turn_of(rival)
    table, phone = screens.table(party), screens.phone(party, seeker)
    table.mouse.click(1, 1)
    stray = party.find(party.strays()[0])
    party.turn_of(seeker)
    keeper = screens.phone(party, party.keeper)
    party.move(seeker, "clue", word="small")
    judging = shot(keeper, party, party.public()["history"][-1]["at"] + 10_000)
    party.move(party.keeper, "answer", items=party.strays()[:9])
    searching = shot(phone, party, party.public()["history"][-1]["at"] + 10_000)
    party.move(seeker, "stop")
    party.roll(1)
    party.move(seeker, "challenge", item=stray)
    return [shot(table, party, party.public()["history"][-1]["at"] + 3000), searching, judging]


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, Server(Path(scratch)) as server, chromium() as browser:
        for name, take in {"wasn-das": wasn_das, "lost-and-found": lost_and_found}.items():
            side_by_side(take(server, Screens(browser)), Path(sys.argv[1]) / f"{name}.webp")
