"""A television's code is good once, whichever worker is asked."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "pairing",
        sa.Column("television", sa.String(), nullable=False),
        sa.Column("watch_key", sa.String(), nullable=False),
        sa.Column("made_by", sa.String(), nullable=False),
        sa.Column("made_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("television", name="pk_pairing"),
    )
