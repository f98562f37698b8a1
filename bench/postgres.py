"""One node on PostgreSQL, beside one on SQLite."""

import os
import shutil
from functools import partial

from bench.comparisons import in_turn
from bench.load import run
from bench.report import Report
from bench.servers import Lab
from bench.tables import PageTable, SocketTable
from bench.wire import Spoiled
from harness.postgres import FOLDERS, Postgres


async def postgres(lab: Lab, report: Report) -> None:
    """The database has its stock settings, and shares the load generator's core."""
    if not (
        initdb := shutil.which("initdb", path=os.pathsep.join([*os.get_exec_path(), *map(str, FOLDERS)]))
    ):
        raise Spoiled("The part `postgres` needs PostgreSQL's programs, and `initdb` is not among them.")
    with (
        Postgres(initdb, durable=True) as database,
        lab.whatsit(database.new_database()) as node,
        lab.whatsit() as alone,
    ):
        sides = {
            "postgres_socket": ("PostgreSQL, JSON over the socket", node, SocketTable),
            "sqlite_socket": ("SQLite in turns with it, JSON over the socket", alone, SocketTable),
            "postgres_pages": ("PostgreSQL, HTML for phones", node, PageTable),
        }
        runs = [partial(run, server, kind, lab.rooms, lab.seconds) for _, server, kind in sides.values()]
        for warm_up in runs:
            await warm_up()
        results = await in_turn(lab, "PostgreSQL", *runs)
    for (name, (label, _, _)), result in zip(sides.items(), results, strict=True):
        report.load(name, f"Whatsit on {label}", result)
