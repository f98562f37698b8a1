import os
import shutil
import threading
from io import BytesIO

import pytest
from PIL import Image
from typer.testing import CliRunner

from app.cli import cli
from app.store import queries, schema
from app.store.database import open_database
from harness.party import Party
from harness.postgres import PASSWORD
from harness.waiting import eventually
from tests.store.node import betting, node, sql, through


def whatsit(*arguments, code=0):
    result = CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == code, result.output
    assert PASSWORD not in result.output
    assert code == 0 or result.output.count("\n") == 1
    return result.output


def refusal(*arguments):
    return whatsit(*arguments, code=1)


def rows(database):
    return {name: sorted(sql(database, f"SELECT * FROM {name}"), key=repr) for name in schema.metadata.tables}


def stopped(postgres):
    """PostgreSQL notices a moment later that a node has gone."""
    nodes = "SELECT 1 FROM pg_stat_activity WHERE application_name = 'whatsit'"
    eventually(lambda: not sql(postgres.url("postgres"), nodes))


def with_a_game(database):
    """Something in every table, and a secret bet on the pile."""
    with node(database) as first:
        party = betting(Party(first))
        party.move("Bo", "bet", number=4, move_id="once")
        picture = BytesIO()
        Image.new("RGB", (8, 8)).save(picture, "JPEG")
        with first.rooms.store.engine.begin() as connection:
            queries.add(schema.photos, room=party.code, id="a", jpeg=picture.getvalue())(connection)
            queries.add(schema.content, id="a", key="k", name="Größe 🎲", changed_at=1, entries="[]")(
                connection
            )
        return party, party.view("Bo")


def test_a_game_goes_on_after_a_move_to_postgresql_and_back(new_database, postgres):
    laptop, cloud, home = map(new_database, ["sqlite", "postgresql", "sqlite"])
    party, view = with_a_game(laptop)
    with node(cloud):  # Trying the new database out does not count as filling it.
        pass
    stopped(postgres)
    assert "Copied 1 room and 1 deck" in whatsit("db", "copy", laptop, cloud)
    assert rows(cloud) == rows(laptop)
    assert [table for table, held in rows(cloud).items() if not held] == ["pulse"]
    with node(cloud) as second:
        assert through(second, party).move("Bo", "bet", number=4, move_id="once") == view
        assert "already using" in refusal("db", "copy", cloud, home)
    stopped(postgres)
    whatsit("db", "copy", cloud, home)
    with node(home) as third:
        through(third, party).finish()


def test_a_copy_refuses_a_target_that_holds_data(new_database, database):
    with_a_game(source := new_database("sqlite"))
    whatsit("db", "copy", source, database)
    assert "already holds 1 room" in refusal("db", "copy", source, database)
    assert rows(database) == rows(source)


def test_a_copy_refuses_a_source_that_is_in_use_or_absent(new_database, tmp_path):
    source, target = new_database("sqlite"), new_database("sqlite")
    assert "There is no database" in refusal("db", "copy", source, target)
    assert list(tmp_path.iterdir()) == []
    with open_database(source):
        assert "already using" in refusal("db", "copy", source, target)
    assert "itself" in refusal("db", "copy", source, source)
    assert not (tmp_path / "second.db").exists()


def test_a_copy_that_fails_halfway_leaves_nothing(new_database, database, tmp_path):
    with_a_game(source := new_database("sqlite"))
    sql(source, "INSERT INTO photos (room, id, jpeg) VALUES ('GONE', 'a', x'00')")
    assert "Cannot copy" in refusal("db", "copy", source, database)
    if database.startswith("sqlite"):
        assert not (tmp_path / "first.db").exists()
    else:
        assert sql(database, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []


def test_a_backup_taken_during_play_restores_to_one_moment(database, new_database, tmp_path):
    file, restored = tmp_path / "backup.db", new_database(database.split(":")[0].split("+")[0])
    with node(database) as first:
        party, done = betting(Party(first)), threading.Event()
        acknowledged = party.move("Bo", "bet", number=4)["version"]

        def keep_moving():
            while not done.is_set():
                party.move("host", "pause")
                party.move("host", "resume")

        mover = threading.Thread(target=keep_moving)
        mover.start()
        try:
            assert "Saved 1 room" in whatsit("backup", file, "--database", database)
        finally:
            done.set()
            mover.join(90)
        assert not mover.is_alive()
    if os.name == "posix":
        assert file.stat().st_mode & 0o077 == 0
    before = file.read_bytes()
    assert "Restored 1 room" in whatsit("restore", file, "--database", restored)
    assert file.read_bytes() == before
    with node(restored) as second:
        view = through(second, party).view("Bo")
    assert view["private"]["bet"] == 4
    assert sql(restored, "SELECT max(version) FROM moves") == [(view["version"],)]
    assert view["version"] >= acknowledged


def test_a_backup_writes_over_a_file_only_when_told_and_never_over_the_database(new_database, tmp_path):
    database, file = new_database("sqlite"), tmp_path / "notes.txt"
    file.write_text("Mine")
    with open_database(database):
        assert "--overwrite" in refusal("backup", file, "--database", database)
        assert file.read_text() == "Mine"
        whatsit("backup", file, "--database", database, "--overwrite")
        assert file.read_bytes().startswith(b"SQLite")
    for own in ("first.db", "first.db-wal"):
        assert "another name" in refusal("backup", tmp_path / own, "--database", database, "--overwrite")
    assert "folder" in refusal("backup", tmp_path / "absent/backup.db", "--database", database)
    assert "--database" in refusal(
        "backup", f"postgresql://whatsit:{PASSWORD}@127.0.0.1/x", "--database", database
    )


def test_a_restore_sets_a_crashed_database_aside_with_its_log(new_database, tmp_path):
    live, crashed, file = new_database("sqlite"), new_database("sqlite"), tmp_path / "backup.db"
    with node(live) as first:
        party = Party(first)
        whatsit("backup", file, "--database", live)
        later = Party(first)
        assert "already using" in refusal("restore", file, "--database", live, "--replace")
        for end in ("", "-wal"):
            shutil.copy(tmp_path / f"first.db{end}", tmp_path / f"second.db{end}")
    assert "--replace" in refusal("restore", file, "--database", crashed)
    aside = whatsit("restore", file, "--database", crashed, "--replace").split("kept as ")[1][:-2]
    assert sql(crashed, "SELECT code FROM rooms") == [(party.code,)]
    assert set(sql(f"sqlite:///{aside}", "SELECT code FROM rooms")) == {(party.code,), (later.code,)}


@pytest.mark.parametrize("content", [b"", b"Dear diary" * 99])
def test_a_restore_from_what_is_no_backup_changes_nothing(new_database, tmp_path, content):
    with open_database(database := new_database("sqlite")):
        (tmp_path / "backup.db").write_bytes(content)
    before = (tmp_path / "first.db").read_bytes()
    assert "backup.db" in refusal("restore", tmp_path / "backup.db", "--database", database, "--replace")
    assert (tmp_path / "first.db").read_bytes() == before
