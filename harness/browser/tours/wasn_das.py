"""Was'n das?: a virtual game of nine long names, then real objects, a tie and a shared win."""

from harness.browser.film import stop_at
from harness.browser.screens import caught_up
from harness.browser.wasn_das import play_round, secret, show_over
from harness.party import HOST, Party
from harness.waiting import time_limit

NAMES = (
    "Maximiliane-Charlotte W.",
    "Jean-Baptiste Lefèvre II",
    "Großtante Hildegard Mohn",
    "Bartholomew Featherstone",
    "Oluwaseun Adeyemi-Clarke",
    "Wolfgang Amadeus Schmidt",
    "Anne-Sophie de la Roche",
    "Konstantinos Papadopulos",
    "Grandpa Wilberforce Snr.",
)
SCENE = [
    {"object": "board", "x": 500, "y": 470, "angle": -12},
    {"object": "pebble", "x": 500, "y": 560},
    {"object": "figurine", "x": 330, "y": 370},
    {"object": "ball", "x": 680, "y": 350},
]


def tour(server, screens, **options):
    yield from on_screen(server, screens, options)
    screens.close()
    yield from with_real_objects(server, screens, options)


def stops(party, name, **pages):
    for kind, page in pages.items():
        caught_up(page, party)
        yield f"{name}-{kind}", page


def on_screen(server, screens, options):
    party = Party(server, players=NAMES, stage="virtual", card_pass=True)
    party.start(first=NAMES[0]).skip_demonstration()
    table = screens.table(party, **options)
    sender, guesser = (screens.phone(party, name, **options) for name in NAMES[:2])
    yield from stops(party, "reading", table=table, sender=sender)

    party.move(NAMES[0], "draw")
    party.move(NAMES[0], "set_scene", scene=SCENE)
    number = secret(party)
    for name in NAMES[2:5]:
        party.move(name, "bet", number=number)
    guesser.get_by_role("radio").nth(number - 1).check()
    yield from stops(party, "building", table=table, sender=sender, guesser=guesser)

    party.move(NAMES[1], "bet", number=number)
    yield from stops(party, "locked", guesser=guesser)

    for name in NAMES[5:]:
        party.move(name, "bet", number=number % 6 + 1)
    party.move(NAMES[0], "reveal")
    show_over(table)
    show_over(guesser)
    yield from stops(party, "revealed", table=table, guesser=guesser)
    stop_at(table, int(table.locator(".guesses > .right").first.get_attribute("data-at")))
    yield "show-table", table

    screens.close(sender)
    party.move(HOST, "next")
    yield from until_a_swap(party, screens, options, "virtual", table)
    party.move(HOST, "end_game")
    yield from stops(party, "over", table=table, guesser=guesser)


def until_a_swap(party, screens, options, stage, table=None):
    in_time = time_limit()
    while in_time() and not (swap := party.view()["public"]["swap"]):
        play_round(party)
    phone = screens.phone(party, party.name(swap["player"]), **options)
    yield from stops(party, f"swap-{stage}", phone=phone, **({"table": table} if table else {}))


def with_real_objects(server, screens, options):
    party = Party(server, rounds=1).start(first="Ann")
    table, ann = screens.table(party, **options), screens.phone(party, "Ann", **options)
    party.move("Ann", "draw")
    party.move("Bo", "bet", number=secret(party) % 6 + 1)
    yield from stops(party, "real", table=table, sender=ann)

    party.move("Cy", "bet", number=secret(party))
    party.move("Ann", "reveal")
    party.move("Ann", "next")
    yield from stops(party, "tied", table=table, leader=ann)

    ann.locator("[data-open=standings]").click()
    yield "standings-phone", ann
    screens.close()

    yield from until_a_swap(Party(server, players=9).start(), screens, options, "real")
