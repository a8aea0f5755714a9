"""Players, their games, and the word lists that they bring."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("on_leaderboard", sa.Boolean, nullable=False),
    )
    op.create_table(
        "games",
        sa.Column("player_id", sa.String(64), sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("list", sa.Text, nullable=False),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("mode", sa.Text, nullable=False),
        sa.Column("puzzle", sa.Integer),
        sa.Column("day", sa.Date, nullable=False),
        sa.Column("difficulty", sa.Text, nullable=False),
        sa.Column("answer", sa.Text, nullable=False),
        sa.Column("guesses", sa.Text, nullable=False),
        sa.Column("gave_up", sa.Boolean, nullable=False),
        sa.Column("verified", sa.Boolean, nullable=False),
    )
    is_daily = sa.text("mode = 'daily'")
    op.create_index(
        "one_daily_game",
        "games",
        ["list", "variant", "puzzle", "player_id"],
        unique=True,
        sqlite_where=is_daily,
        postgresql_where=is_daily,
    )
    op.create_table(
        "word_lists",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("answers", sa.Text, nullable=False),
        sa.Column("guesses", sa.Text, nullable=False),
    )
