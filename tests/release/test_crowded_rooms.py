"""Rooms of release 1.1.0 with teams, an audience, regulars and people who went, and the files saved from them."""

import gzip
import json

import pytest

from app.engine.room.record import Record, replay
from harness.in_process import InProcess
from harness.party import HOST, Party
from tests.api.pages.reading import words
from tests.cli.test_commands import replayed
from tests.release.freeze import FOLDER
from tests.release.test_storage_promise import holds

STORED = FOLDER / "1.1.0-crowded"
THEN = json.loads(gzip.decompress((STORED / "expected.json.gz").read_bytes()))


@pytest.fixture
def server(tmp_path):
    server = InProcess(tmp_path, keep_days=36_500)
    server.file.write_bytes(gzip.decompress((STORED / "rooms.db.gz").read_bytes()))
    with server:
        yield server


def resumed(server, name):
    room = THEN["rooms"][name]
    return Party.resumed(server, room["code"], room["ids"], room["tokens"])


def replays(document):
    record = Record.model_validate(document)
    return record.difference_from(list(replay(record))[-1][1]) is None


def test_every_token_is_the_person_that_it_was(server):
    for name, room in THEN["rooms"].items():
        party = resumed(server, name)
        for who in room["views"].keys() - {"Asker"}:  # A request lapses in five minutes.
            now, then = party.view(who), room["views"][who]
            for by_id in (then["regulars"], then["tally"]):
                by_id.pop(party.ids["Di"] if name == "a_club" else None, None)  # She was removed.
            for field in ("you", "private", "players", "audience", "regulars", "tally", "host"):
                assert holds(now[field], then[field]), (name, who, field)


def test_whoever_left_can_come_back_and_whoever_was_removed_cannot(server):
    party = resumed(server, "a_club")
    assert party.attempt("Di", "back").json()["code"] == "removed"
    assert party.http.get(f"{party.path}/record?game=1", headers=party.headers("Di")).status_code == 403
    assert [party.move(who, "back")["you"]["id"] for who in ("Flo", "Gus")] == [
        party.ids["Flo"],
        party.ids["Gus"],
    ]

    party.finish()
    for game in (1, 2):
        assert replays(
            party.http.get(f"{party.path}/record?game={game}", headers=party.headers("Gus")).json()
        )
    assert party.http.delete(party.path, headers=party.headers("Ann")).status_code == 204


def test_teams_that_the_host_made_come_apart_again(server):
    party = resumed(server, "in_teams")
    seats = party.move(HOST, "split_teams")["players"]
    assert {seat["name"]: seat["id"] for seat in seats} == party.ids


def test_a_browsers_cookie_still_holds_its_seat(server):
    cookie = "; ".join(f"{name}={value}" for name, value in THEN["cookies"].items())
    page = server.http.get(
        f"/r/{THEN['rooms']['level']['code']}?seat=p4", headers={"Cookie": cookie}, follow_redirects=True
    )
    assert "You’re in, Phone!" in words(page.text)


def test_a_record_that_was_saved_as_a_file_replays_to_the_winners_of_its_day(tmp_path):
    level = [replayed(tmp_path, json.dumps(record)) for record in THEN["records"]]
    assert [each.exit_code for each in level] == [0, 0]
    assert "Won by Ann and Bo and Cy" in level[1].output


def test_games_of_a_random_walk_under_that_release_replay():
    """People came, went and asked under names that were taken, in ways that today's rulings forbid."""
    walk = json.loads(gzip.decompress((STORED / "walk.json.gz").read_bytes()))
    records = [each | {"box": walk["boxes"][each["game"]] | each["box"]} for each in walk["records"]]
    assert len(records) == 20 and all(map(replays, records))
