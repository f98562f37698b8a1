"""Old rooms are deleted, but never one that is in use or has just been restored."""

from contextlib import ExitStack

import pytest

from app.rooms.upkeep.sweeper import DAY
from harness.party import Party
from harness.waiting import eventually
from tests.nodes.players import socket_of
from tests.store.node import node, sql, through
from tests.store.test_copying import whatsit

BRIEF = 0.1


def age(database, *parties, days=40):
    for party in parties:
        older = "UPDATE rooms SET changed_at = changed_at - :by WHERE code = :code"
        sql(database, older, by=days * DAY, code=party.code)


def codes(database):
    return {code for (code,) in sql(database, "SELECT code FROM rooms")}


def after_a_sweep(server, database):
    """The rooms that outlive one that nobody has used for 40 days."""
    old = Party(server, players=0)
    age(database, old)
    eventually(lambda: old.code not in codes(database))
    return codes(database)


def connect(stack, party, who):
    stack.enter_context(socket_of(party, who)).recv(30)


def test_a_restore_starts_the_count_of_days_again(database, tmp_path):
    backup = tmp_path / "backup.db"
    with node(f"sqlite:///{backup}") as first:
        party = Party(first)
    age(f"sqlite:///{backup}", party)
    whatsit("restore", backup, "--database", database)
    with node(database, idle_seconds=BRIEF) as second:
        assert after_a_sweep(second, database) == {party.code}
        age(database, party)
        eventually(lambda: not codes(database))


def test_a_backup_that_is_served_as_it_is_keeps_its_rooms(new_database, tmp_path):
    database, backup = new_database("sqlite"), tmp_path / "backup.db"
    with node(database) as first:
        party = Party(first)
    age(database, party)
    whatsit("backup", backup, "--database", database)
    with node(f"sqlite:///{backup}", idle_seconds=BRIEF) as second:
        assert after_a_sweep(second, f"sqlite:///{backup}") == {party.code}


def test_phones_have_time_to_come_back_after_a_start(new_database):
    database = new_database("sqlite")
    with node(database) as first:
        party = Party(first)
    age(database, party)
    with node(database) as second:
        assert second.http.get("/healthz").status_code == 200
        assert len(through(second, party).view("Ann")["players"]) == 3


def test_rooms_that_anyone_is_connected_to_outlive_a_jump_of_the_clock(database):
    with node(database, idle_seconds=BRIEF) as server, ExitStack() as sockets:
        played, watched, left = Party(server), Party(server), Party(server)
        connect(sockets, played, "Ann")
        connect(sockets, watched, None)
        server.clock.set_by(40 * DAY / 1000)
        eventually(lambda: left.code not in codes(database))
        assert codes(database) == {played.code, watched.code}


@pytest.mark.full
def test_a_node_keeps_a_room_that_is_in_use_at_another(new_database):
    database = new_database("postgresql")
    with node(database, idle_seconds=BRIEF) as sweeping, node(database) as other, ExitStack() as sockets:
        party = Party(other)
        connect(sockets, party, "Ann")
        eventually(lambda: sweeping.http.get(f"{party.path}/presence").json()["connected"])
        age(database, party)
        assert after_a_sweep(sweeping, database) == {party.code}
