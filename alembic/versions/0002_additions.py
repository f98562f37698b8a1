"""A game's own cards become one of any additions to its box. So do the cards that its room had seen."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

games = sa.table(
    "games", sa.column("room"), sa.column("number"), sa.column("opening"), sa.column("additions")
)


def upgrade() -> None:
    op.alter_column("games", "own_cards", new_column_name="additions")
    connection = op.get_bind()
    for room, number in connection.execute(sa.select(games.c.room, games.c.number)).all():
        this_game = sa.and_(games.c.room == room, games.c.number == number)
        opening, cards = connection.execute(
            sa.select(games.c.opening, games.c.additions).where(this_game)
        ).one()
        try:
            additions = {"own_cards": json.loads(cards), "seen": json.loads(opening)["seen"]}
        except (ValueError, LookupError, TypeError):
            continue  # A damaged game stays as it is, and keeps no other from opening.
        connection.execute(games.update().where(this_game).values(additions=json.dumps(additions)))
