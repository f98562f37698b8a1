"""Stores this version's OpenAPI document, and a database that it made: `python -m tests.release.freeze`."""

import gzip
import hashlib
import json
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from harness.all_at_once import Heat
from harness.guests import join_audience, join_team
from harness.party import HOST, Party
from harness.serving import Server

FOLDER = Path(__file__).parent
DECK = "Fête;Crème brûlée;Piñata;Jalapeño;Soufflé;Käsekuchen;Smørrebrød"


def an_evening(server):
    """The rooms to keep, by name, and the files that go with them."""
    deck = server.http.post("/api/v1/decks", files={"file": ("deck.csv", DECK.encode())}).json()

    lobby = Party(server, players=["Ann", "Zoë 🎈", "Cy", "Di"], rounds=3, decks=[deck["id"]])
    lobby.move(
        "Cy", "write_card", title="Tonight", propositions=["One", "Two", "Three", "Four", "Five", "Six"]
    )
    lobby.move(HOST, "kick", player=lobby.ids["Di"])

    staged = Party(server, stage="virtual", rounds=3, timer=600).start("Ann")
    staged.play_until(lambda view: view["public"]["round"] == 2)
    staged.move("Bo", "draw")
    staged.move("Bo", "set_view", view="upright")
    staged.move("Bo", "place", object="board", x=500, y=300)
    staged.move("Ann", "bet", number=4, move_id="kept")

    photographed = Party(server, rounds=2, decks=[deck["id"]]).start("Ann")
    photographed.move("Ann", "draw")
    upload = BytesIO()
    Image.new("RGB", (64, 48), "teal").save(upload, "JPEG")
    shown = server.http.post(
        f"{photographed.path}/photos", files={"file": upload.getvalue()}, headers=photographed.headers("Ann")
    )
    photo = f"{photographed.path}/photos/{shown.json()['public']['photo']}"

    searching = Party(server, "lost-and-found").start()
    searching.play_until(lambda view: view["public"]["round"] == 2 and view["public"]["phase"] == "answering")

    finished = Party(server, rounds=3).start()
    found = Party(server, "lost-and-found", players=2, bin_master="auto").start()
    finished.finish()
    found.finish()
    rooms = {"lobby": lobby, "staged": staged, "photographed": photographed, "searching": searching}
    rooms |= {"finished": finished, "found": found, "heat": _in_mid_heat(server), "kept": _kept(server)}
    return {
        "rooms": {name: _as_seen(party) for name, party in rooms.items()},
        "photo": {"path": photo, "sha256": hashlib.sha256(server.http.get(photo).content).hexdigest()},
        "deck": {key: deck[key] for key in ("id", "edit_token", "cards")},
    }


def _in_mid_heat(server):
    """With a team and an audience. It is paused, or its clock would have run out by the time it is opened."""
    party = join_audience(join_team(Heat(server, heats=1), "Ed", "Bo"), "Flo")
    party.start().build()
    for name in ("Flo", party.awaited()[0]):
        party.move(name, "bet", number=2)
    party.move(HOST, "pause")
    return party


def _kept(server):
    """With a pair's best, a tally, a regular who is not here, and a German clue in its present game."""
    party = Heat(server, 2, heats=1).start().build()
    party.bet([0])
    party.skip_to("over")
    party.move(HOST, "keep", name="Donnerstagsrunde")
    party.move(HOST, "rematch", game="lost-and-found")
    party.move(HOST, "set_options", options={"bin_master": "auto"})
    party.move(HOST, "send_home", players=[party.ids["Bo"]])
    party.start().move("Ann", "clue", word="kleines", language="de")
    return party


def _as_seen(party):
    views = {who: party.view(who) for who in party.tokens if who != "Di"}
    recap = party.http.get(f"{party.path}/recap")
    return {
        "code": party.code,
        "ids": party.ids,
        "tokens": party.tokens,
        "views": views,
        "recap": recap.json() if recap.is_success else None,
    }


def _store(path, data):
    path.write_bytes(gzip.compress(data, mtime=0))


if __name__ == "__main__":
    release = FOLDER / version("whatsit")
    release.mkdir()  # What a release stored is never made again.
    with TemporaryDirectory() as scratch:
        with Server(Path(scratch)) as server:
            (release / "openapi.json").write_text(
                json.dumps(server.http.get("/openapi.json").json(), indent=1) + "\n"
            )
            _store(release / "expected.json.gz", json.dumps(an_evening(server)).encode())
        _store(release / "whatsit.db.gz", server.file.read_bytes())
