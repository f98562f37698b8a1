"""Three scripts play Was'n das? to the end: `python examples/wasn_das.py [URL]`."""

import random
import sys
from concurrent.futures import ThreadPoolExecutor

from app.client import Client, Seat


def play(me: Seat) -> None:
    """It builds nothing and bets blind, so do not expect much."""
    for view in me.turns():
        offer = view["offers"][0]  # The move that takes the game on is always offered first.
        if offer["type"] == "bet":
            me.move("bet", number=random.choice(offer["choices"]["number"]), step=view["step"])
        elif offer["type"] == "extra_round":
            me.move("extra_round", accept=True)
        else:
            me.move(**offer["example"])


with Client(*sys.argv[1:2]) as whatsit, ThreadPoolExecutor() as threads:
    room = whatsit.create_room("wasn-das", rounds=6)
    seats = {name: room.join(name) for name in ("Ann", "Bo", "Cy")}
    print("Watch at", room.table_url)
    room.start()
    list(threads.map(play, seats.values()))
    table = room.view()["public"]
    for name, seat in seats.items():
        print(f"{name} is on space {table['positions'][seat.id]}", "and wins" * (seat.id in table["winners"]))
