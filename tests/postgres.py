"""A real PostgreSQL on loopback, in a folder of its own."""

import os
import shutil
import signal
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg
import pytest

from harness.programs import need
from harness.waiting import eventually, free_port

PASSWORD = "not-for-printing"


def _in_memory():
    """Each database is hundreds of files, which a busy disk is slow to make and to delete."""
    folder = Path("/dev/shm")
    return folder if folder.is_dir() and shutil.disk_usage(folder).free > 2**30 else None


class Postgres:
    def __init__(self):
        folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self.programs = Path(need("initdb", *folders)).resolve().parent
        self.names = (f"whatsit{number}" for number in count())
        self.user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.

    def new_database(self, options=""):
        """The URL of an empty database."""
        name = next(self.names)
        with self.connect() as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def url(self, name):
        return f"postgresql+psycopg://whatsit:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def connect(self, url=None):
        return psycopg.connect((url or self.url("postgres")).replace("+psycopg", ""), autocommit=True)

    def start(self):
        settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", f"port={self.port}"]
        settings += ["shared_buffers=16MB", "fsync=off"]  # The tests stop processes, never the machine.
        self.process = self._run("postgres", "-D", "data", *(f"--{setting}" for setting in settings))
        eventually(self._answers)

    def crash(self):
        """It stops without a checkpoint, and must recover from its log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(30)

    def log(self):
        return (self.folder / "log").read_text()

    def _run(self, program, *arguments):
        with (self.folder / "log").open("a") as log:
            return subprocess.Popen(
                [self.programs / program, *arguments], cwd=self.folder, user=self.user, stdout=log, stderr=log
            )

    def _answers(self):
        assert self.process.poll() is None, self.log()
        try:
            self.connect().close()
        except psycopg.OperationalError:
            return False
        return True

    def __enter__(self):
        # Not in pytest's folders, which only its own user may enter.
        self.folder = Path(tempfile.mkdtemp(prefix="whatsit-postgres-", dir=_in_memory()))
        (self.folder / "password").write_text(PASSWORD)
        if self.user:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, self.user)
        options = ["--username=whatsit", "--pwfile=password", "--auth=scram-sha-256", "--encoding=UTF8"]
        assert self._run("initdb", "data", "--no-locale", "--no-sync", *options).wait() == 0, self.log()
        self.port = free_port()
        self.start()
        return self

    def __exit__(self, *exception):
        self.crash()
        shutil.rmtree(self.folder)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running
