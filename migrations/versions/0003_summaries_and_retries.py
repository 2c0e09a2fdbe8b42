"""Summaries have a version, and new games and scorebooks remember the request that made them."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    version = sa.Column("summary_version", sa.Integer(), nullable=False, server_default="0")
    op.add_column("game", version)
    op.create_index("ix_game_summary_version", "game", ["summary_version"])
    op.add_column("game", sa.Column("asked_as", sa.String()))
    op.add_column("scorebook", sa.Column("made_by", sa.String()))
    op.create_index("ix_scorebook_made_by", "scorebook", ["made_by"], unique=True)
