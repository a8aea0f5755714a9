"""A place for the generated secret, and the index of who keeps each league's items."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "generated_secret",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("secret", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "league_holders",
        sa.Column("player_id", sa.String(64), primary_key=True),
        sa.Column("league", sa.String(20), primary_key=True, index=True),
        sa.Column("confirmed", sa.Boolean, nullable=False),
    )
