"""Rooms, their moves, games and photos; editions of the built-in content; and decks."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _in_a_room(table: str, key: str) -> tuple[sa.Constraint, ...]:
    return (
        sa.PrimaryKeyConstraint("room", key, name=f"pk_{table}"),
        sa.ForeignKeyConstraint(["room"], ["rooms.code"], name=f"fk_{table}_room", ondelete="CASCADE"),
    )


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.String(8), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("wake_at", sa.BigInteger),
        sa.Column("changed_at", sa.BigInteger, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
    )
    op.create_index("ix_rooms_wake_at", "rooms", ["wake_at"])
    op.create_table(
        "moves",
        sa.Column("room", sa.String(8), nullable=False),
        sa.Column("version", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("actor", sa.String(16), nullable=False),
        sa.Column("move_id", sa.String(128)),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("move", sa.Text, nullable=False),
        sa.Column("keepsake", sa.Text),
        *_in_a_room("moves", "version"),
    )
    op.create_index("ix_moves_once", "moves", ["room", "actor", "move_id"], unique=True)
    op.create_table(
        "editions",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("box", sa.Text, nullable=False),
    )
    op.create_table(
        "games",
        sa.Column("room", sa.String(8), nullable=False),
        sa.Column("number", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("secret", sa.String(64), nullable=False),
        sa.Column(
            "edition", sa.String(64), sa.ForeignKey("editions.id", name="fk_games_edition"), nullable=False
        ),
        sa.Column("own_cards", sa.Text, nullable=False),
        sa.Column("opening", sa.Text, nullable=False),
        sa.Column("closing", sa.Text),
        *_in_a_room("games", "number"),
    )
    op.create_table(
        "photos",
        sa.Column("room", sa.String(8), nullable=False),
        sa.Column("id", sa.String(32), nullable=False),
        sa.Column("jpeg", sa.LargeBinary, nullable=False),
        *_in_a_room("photos", "id"),
    )
    op.create_table(
        "decks",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("key", sa.String(64), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("changed_at", sa.BigInteger, nullable=False),
        sa.Column("cards", sa.Text, nullable=False),
    )
