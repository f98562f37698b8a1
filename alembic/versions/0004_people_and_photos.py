"""What only the log knows goes where it is needed: who was removed, and each photo's game and author.

Decks become one kind of the content that users store.
"""

import json

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

rooms = sa.table("rooms", sa.column("code"), sa.column("snapshot"))
moves = sa.table("moves", sa.column("room"), *map(sa.column, ("version", "at", "actor", "move")))
photos = sa.table("photos", sa.column("room"), sa.column("id"), sa.column("game"), sa.column("author"))
TELLING = ("start", "show_photo", "kick", "let_back")


def upgrade() -> None:
    op.add_column("photos", sa.Column("game", sa.Integer, nullable=False, server_default="0"))
    op.add_column("photos", sa.Column("author", sa.String(16)))
    op.rename_table("decks", "content")
    op.alter_column("content", "cards", new_column_name="entries")
    op.add_column("content", sa.Column("kind", sa.String(16), nullable=False, server_default="deck"))
    connection = op.get_bind()
    for code in connection.scalars(sa.select(rooms.c.code)).all():
        try:
            _upgrade_room(connection, code)
        except (ValueError, LookupError, TypeError):
            continue  # A damaged room stays as it is, and keeps no other from opening.


def _upgrade_room(connection: sa.Connection, code: str) -> None:
    telling = sa.or_(*(moves.c.move.like(f'%"{type}"%') for type in TELLING))
    log = (
        sa.select(moves.c.actor, moves.c.move).where(moves.c.room == code, telling).order_by(moves.c.version)
    )
    game, kicked = 0, set()
    for actor, text in connection.execute(log).all():
        move = json.loads(text)
        if move["type"] == "start":
            game += 1
        elif move["type"] == "show_photo":
            connection.execute(
                photos.update()
                .where(photos.c.room == code, photos.c.id == move["photo"])
                .values(game=game, author=actor)
            )
        elif move["type"] == "kick":
            kicked.add(move["player"])
        elif move["type"] == "let_back":
            kicked.discard(move["player"])
    stored = json.loads(connection.scalars(sa.select(rooms.c.snapshot).where(rooms.c.code == code)).one())
    moved_at = connection.scalar(sa.select(sa.func.max(moves.c.at)).where(moves.c.room == code))
    stored["room"] |= {"kicked": sorted(kicked), "moved_at": moved_at or 0}
    connection.execute(rooms.update().where(rooms.c.code == code).values(snapshot=json.dumps(stored)))
