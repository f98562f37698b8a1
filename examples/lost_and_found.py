"""A script plays Lost & Found against a bot to the end: `python examples/lost_and_found.py [URL]`."""

import random
import sys

from app.client import Client, Seat


def play(me: Seat) -> None:
    """It picks a card in its hand for each search, describes it, and names it when it may."""
    wanted = None
    for view in me.turns():
        offers = {offer["type"] for offer in view["offers"]}
        said = [clue["word"] for clue in view["public"]["search"]["clues"]]
        if not said or not wanted:
            wanted = random.choice(view["private"]["hand"])
        if "name_item" in offers and len(said) == 2:
            me.move("name_item", item=wanted)
        elif "clue" in offers:
            words = me.client.request("GET", f"/items/{wanted}/hints")
            me.move("clue", word=random.choice([word for word in words if word not in said]))
        else:
            me.move(**view["offers"][0]["example"])


with Client(*sys.argv[1:2]) as whatsit:
    room = whatsit.create_room("lost-and-found", bin_master="auto")
    me = room.join("Robo")
    room.move("add_bot", level="easy")
    room.move("set_first", player=me.id)
    print("Watch at", room.table_url)
    room.start()
    play(me)
    view = room.view()
    for player in view["players"]:
        won = player["id"] in view["public"]["winners"]
        print(f"{player['name']} has {view['public']['scores'][player['id']]} points", "and wins" * won)
