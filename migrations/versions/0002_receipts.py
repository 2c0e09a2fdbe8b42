"""A game remembers which of the phones' commands it has taken."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("game", sa.Column("receipts", sa.String(), nullable=False, server_default=""))
