"""The computer can play a seat, and a game against it alone is practice."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("seat", sa.Column("computer_from", sa.Integer()))
    op.add_column(
        "game", sa.Column("practice", sa.Boolean(), nullable=False, server_default=sa.false())
    )
