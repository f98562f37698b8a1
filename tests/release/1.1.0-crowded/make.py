"""How this folder was made. In a checkout of release 1.1.0: `PYTHONPATH=. python THIS_FILE`."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from harness.guests import ask_to_join, join_audience, join_team
from harness.party import HOST, Party
from harness.serving import Server
from tests.release.freeze import _as_seen, _store


def a_club(server):
    """In its second game, with someone in every kind of place."""
    party = join_team(join_audience(Party(server, players=7, rounds=3), "Fan"), "Mate", "Bo")
    party.move(HOST, "pass_host", player=party.ids["Ann"])
    party.start("Ann")
    party.move("Fan", "leave")
    party.move(HOST, "kick", player=party.ids["Di"])
    party.finish()
    party.move("Ann", "keep", name="Club")
    party.move(HOST, "rematch")
    party.move(HOST, "send_home", players=[party.ids["Gus"]])
    join_audience(party, "Late").start("Ann")
    party.move("Flo", "leave")
    party.move("Ann", "draw")
    for who in ("Late", "Mate"):
        party.move(who, "bet", number=2)
    ask_to_join(party, "Asker", "Cy")
    wish = {"player": party.ids["Cy"], "shared": True}
    shared = server.http.post(f"{party.path}/passes", json=wish, headers=party.headers("Cy"))
    claim = server.http.post(f"{party.path}/claims", json={"seat_pass": shared.json()["seat_pass"]})
    party.tokens["Cy's second phone"] = claim.json()["token"]
    return party


def in_teams(server):
    """Which the host made, and can take apart again."""
    party = Party(server, players=8)
    party.move(HOST, "rematch", game="lost-and-found")
    party.move(HOST, "make_teams")
    return party


def level(server):
    """Ended at 0 to 0, which was a win for everyone."""
    party = Party(server).start()
    party.move(HOST, "end_game")
    return party


if __name__ == "__main__":
    folder = Path(__file__).parent
    with TemporaryDirectory() as scratch:
        with Server(Path(scratch)) as server:
            rooms = {make.__name__: make(server) for make in (a_club, in_teams, level)}
            door = f"{server.url}/r/{rooms['level'].code}"
            rooms["level"].move(HOST, "rematch")
            joined = httpx.post(
                door, data={"name": "Phone", "join_id": "a phone at the door"}, trust_env=False
            )
            expected = {
                "rooms": {name: _as_seen(party) for name, party in rooms.items()},
                "cookies": dict(joined.cookies),
                "records": [
                    server.http.get(f"{rooms[name].path}/record?game=1").json()
                    for name in ("a_club", "level")
                ],
            }
            _store(folder / "expected.json.gz", json.dumps(expected).encode())
        _store(folder / "rooms.db.gz", server.file.read_bytes())
