"""The HTTP API's anonymous games."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "guest_games",
        sa.Column("serial", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("id", sa.String(32), nullable=False, unique=True),
        sa.Column("list", sa.Text, nullable=False),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("mode", sa.Text, nullable=False),
        sa.Column("puzzle", sa.Integer),
        sa.Column("day", sa.Date, nullable=False, index=True),
        sa.Column("difficulty", sa.Text, nullable=False),
        sa.Column("answer", sa.Text, nullable=False),
        sa.Column("guesses", sa.Text, nullable=False),
        sa.Column("gave_up", sa.Boolean, nullable=False),
    )
