"""Connections to PostgreSQL that never wait for ever. Only this module needs the `postgres` extra."""

from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from sqlalchemy import URL, Engine, Pool, create_engine, event

T = TypeVar("T")

ANSWER_SECONDS = 5
NODE = "whatsit"
"""The name under which a serving node's connections show in `pg_stat_activity`."""

# The last limit frees the locks of a node that froze in the middle of a commit.
_SERVING = (
    "SET lock_timeout = '2s'; SET statement_timeout = '4s'; SET idle_in_transaction_session_timeout = '5s'"
)
_MAINTAINING = "SET lock_timeout = '60s'; SET statement_timeout = 0"
_DURABLE = (
    "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
)


class _Impatient(psycopg.Connection[Any]):
    """The server's own limits are no help when it is the server, or the network, that hangs."""

    def wait(self, gen: PQGen[T], interval: float = 0.1, timeout: float | None = None) -> T:
        if timeout is not None:
            return super().wait(gen, interval, timeout)
        try:
            return super().wait(gen, interval, ANSWER_SECONDS)
        except psycopg.errors._WaitTimeout:
            self.pgconn.finish()
            raise psycopg.OperationalError(f"no answer within {ANSWER_SECONDS} seconds") from None


def connect(url: URL, pool: type[Pool], *, serving: bool) -> Engine:
    """Migrations and copies, which are not `serving`, may take their time."""
    engine = create_engine(
        url, poolclass=pool, hide_parameters=True, pool_pre_ping=True, isolation_level="READ COMMITTED"
    )
    kind = _Impatient if serving else psycopg.Connection
    ours = {"client_encoding": "utf8", "application_name": NODE if serving else f"{NODE} maintenance"}

    @event.listens_for(engine, "do_connect")
    def open_connection(dialect: Any, record: Any, arguments: Any, options: dict[str, Any]) -> Any:
        options = {"connect_timeout": ANSWER_SECONDS, **options, **ours}
        connection = kind.connect(*arguments, **options)
        try:
            connection.execute(f"{_SERVING if serving else _MAINTAINING}; {_DURABLE}")
            connection.commit()
        except psycopg.Error:
            connection.close()
            raise
        return connection

    return engine
