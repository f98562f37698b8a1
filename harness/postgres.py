"""A real PostgreSQL on loopback, in a folder of its own."""

import os
import shutil
import signal
import subprocess
import tempfile
from itertools import count
from pathlib import Path
from typing import Any, Self

import psycopg

from harness.waiting import eventually, free_port

PASSWORD = "not-for-printing"


FOLDERS = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
"""Where Debian keeps the programs, which are not on the PATH."""


def _in_memory() -> Path | None:
    """Each database is hundreds of files, which a busy disk is slow to make and to delete."""
    folder = Path("/dev/shm")
    return folder if folder.is_dir() and shutil.disk_usage(folder).free > 2**30 else None


class Postgres:
    def __init__(self, initdb: str, *, durable: bool = False) -> None:
        """Only a durable one is on a disk, and syncs. The tests stop processes, never the machine."""
        self.programs = Path(initdb).resolve().parent
        self.durable = durable
        self.names = (f"whatsit{number}" for number in count())
        self.user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.

    def new_database(self, options: str = "") -> str:
        """The URL of an empty database."""
        name = next(self.names)
        with self.connect() as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def url(self, name: str) -> str:
        return f"postgresql+psycopg://whatsit:{PASSWORD}@127.0.0.1:{self.port}/{name}"

    def connect(self, url: str | None = None) -> psycopg.Connection[Any]:
        return psycopg.connect((url or self.url("postgres")).replace("+psycopg", ""), autocommit=True)

    def start(self) -> None:
        settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", f"port={self.port}"]
        settings += [] if self.durable else ["shared_buffers=16MB", "fsync=off"]
        self.process = self._run("postgres", "-D", "data", *(f"--{setting}" for setting in settings))
        eventually(self._answers)

    def crash(self) -> None:
        """It stops without a checkpoint, and must recover from its log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(30)

    def log(self) -> str:
        return (self.folder / "log").read_text()

    def _run(self, program: str, *arguments: str) -> subprocess.Popen[bytes]:
        with (self.folder / "log").open("a") as log:
            return subprocess.Popen(
                [self.programs / program, *arguments], cwd=self.folder, user=self.user, stdout=log, stderr=log
            )

    def _answers(self) -> bool:
        assert self.process.poll() is None, self.log()
        try:
            self.connect().close()
        except psycopg.OperationalError:
            return False
        return True

    def __enter__(self) -> Self:
        parent = Path("/var/tmp") if self.durable else _in_memory()  # Folders that any user may enter.
        self.folder = Path(tempfile.mkdtemp(prefix="whatsit-postgres-", dir=parent))
        (self.folder / "password").write_text(PASSWORD)
        if self.user:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, self.user)
        options = ["--username=whatsit", "--pwfile=password", "--auth=scram-sha-256", "--encoding=UTF8"]
        assert self._run("initdb", "data", "--no-locale", "--no-sync", *options).wait(120) == 0, self.log()
        self.port = free_port()
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.crash()
        shutil.rmtree(self.folder)
