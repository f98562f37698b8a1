"""Was'n das?: a virtual game of nine awkward names, then real objects, a tie and two swaps."""

from harness.browser.film import stop_at
from harness.browser.screens import TABLE, caught_up, connected
from harness.browser.wasn_das import play_round, secret, show_over
from harness.party import HOST, Party
from harness.waiting import time_limit

NAMES = (
    "Maximiliane-Charlotte W.",
    "Jean-Baptiste Lefèvre II",
    "Großtante Hildegard Mohn",
    "Bartholomew Featherstone",
    "Oluwaseun Adeyemi-Clarke",
    "אברהם בן דוד",
    "عبد الرحمن",
    "Konstantinos Papadopulos",
    "Zoe" + "\u0301" * 20,
)
BROUGHT = ("Kaffeetasse", "Omas Lesebrille", "Fernbedienung", "Schlüsselbund", "Ein halbes Brötchen", "Uhr")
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
    without_a_tv(guesser)
    yield from stops(party, "reading", table=table, sender=sender)

    party.move(NAMES[0], "draw")
    party.move(NAMES[0], "set_scene", scene=SCENE)
    number = secret(party)
    for name in NAMES[2:5]:
        party.move(name, "bet", number=number)
    guesser.get_by_role("radio").nth(number - 1).check()
    yield from stops(party, "building", table=table, sender=sender, guesser=guesser)
    sender.set_viewport_size(TABLE["viewport"])
    yield "building-laptop", sender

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
    party.move(HOST, "pass_host", player=party.ids[NAMES[1]])
    party.move(HOST, "end_game")
    for kind, page, act in (("table", table, ".sc-best"), ("host", guesser, ".finale-awards")):
        caught_up(page, party)
        stop_at(page, int(page.locator(f".finale-act:has({act})").first.get_attribute("data-until")) - 1)
        yield f"finale-{kind}", page
    stop_at(guesser, int(guesser.locator(".finale").get_attribute("data-podium")))
    yield "podium-host", guesser


def without_a_tv(phone):
    phone.context.add_cookies([{"name": "whatsit_tv", "value": "none", "url": phone.url}])
    phone.reload()
    connected(phone)


def next_swap(party):
    in_time = time_limit()
    while in_time() and not (swap := party.view()["public"]["swap"]):
        play_round(party)
    return swap


def until_a_swap(party, screens, options, stage, table=None):
    phone = screens.phone(party, party.name(next_swap(party)["player"]), **options)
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

    party = Party(server, players=9).start()
    yield from until_a_swap(party, screens, options, "real")
    yield from after_two_swaps(party, screens.table(party, **options))


def after_two_swaps(party, table):
    brought = iter(BROUGHT)
    for _ in range(2):
        swap = next_swap(party)
        out = swap["eligible"][: swap["count"]]
        party.move(party.name(swap["player"]), "swap", remove=out, add=[{"name": next(brought)} for _ in out])
    yield from stops(party, "swapped", table=table)

    sender = party.name(party.view()["public"]["sender"])
    drawn = party.move(sender, "draw")
    for place, guesser in enumerate(drawn["public"]["yet_to_bet"]):
        party.move(party.name(guesser), "bet", number=place % 6 + 1)
    party.move(sender, "reveal")
    show_over(table)
    yield "revealed-real-table", table
