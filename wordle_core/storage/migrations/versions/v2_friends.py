"""Rooms, and the results that players claim from their group chats."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def _room_code() -> sa.Column[str]:
    return sa.Column(
        "code", sa.Text, sa.ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True
    )


def upgrade() -> None:
    op.create_table(
        "rooms",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("list", sa.Text, nullable=False),
        sa.Column("difficulty", sa.Text, nullable=False),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Integer),
        sa.Column("touched_at", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "room_seats",
        _room_code(),
        sa.Column("player_id", sa.String(64), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("joined_at", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_table(
        "room_games",
        _room_code(),
        sa.Column("round", sa.Integer, primary_key=True),
        sa.Column("player_id", sa.String(64), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("game_id", sa.String(32), nullable=False),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("finished_at", sa.Double),
    )
    op.create_table(
        "wrong_codes",
        sa.Column("who", sa.Text, nullable=False, index=True),
        sa.Column("tried_at", sa.Double, nullable=False),
    )
    op.create_table(
        "chat_results",
        sa.Column("player_id", sa.String(64), sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("series", sa.Text, primary_key=True),
        sa.Column("puzzle", sa.Integer, primary_key=True),
        sa.Column("guesses", sa.Integer),
        sa.Column("hard", sa.Boolean, nullable=False),
        sa.Column("archive", sa.Boolean, nullable=False),
    )
