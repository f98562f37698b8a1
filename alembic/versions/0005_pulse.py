"""When a server last ran."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table("pulse", sa.Column("at", sa.BigInteger, nullable=False))
