"""Scorebooks, their players and rules, and games down to each entry."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "scorebook",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("edit_key", sa.String(), nullable=False),
        sa.Column("watch_key", sa.String(), nullable=False),
        sa.Column("staging_since", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_scorebook")),
        sa.UniqueConstraint("edit_key", name=op.f("uq_scorebook_edit_key")),
        sa.UniqueConstraint("watch_key", name=op.f("uq_scorebook_watch_key")),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "game",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("scorebook_id", sa.Integer(), nullable=False),
        sa.Column("public_id", sa.String(), nullable=False),
        sa.Column("origin", sa.String(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("rules", sa.String(), nullable=False),
        sa.Column("played_on", sa.Date(), nullable=False),
        sa.Column("note", sa.String(), nullable=False),
        sa.Column("ended", sa.Boolean(), nullable=False),
        sa.Column("deleted", sa.Boolean(), nullable=False),
        sa.Column("rematch", sa.String(), nullable=True),
        sa.Column("dealt_table", sa.String(), nullable=True),
        sa.Column("rules_name", sa.String(), nullable=False),
        sa.Column("over", sa.Boolean(), nullable=False),
        sa.Column("summary", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["scorebook_id"],
            ["scorebook.id"],
            name=op.f("fk_game_scorebook_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_game")),
        sa.UniqueConstraint("public_id", name=op.f("uq_game_public_id")),
        sa.UniqueConstraint("scorebook_id", "origin", name=op.f("uq_game_scorebook_id_origin")),
        sqlite_autoincrement=True,
    )
    op.create_index(
        "ix_game_by_date", "game", ["scorebook_id", "deleted", "played_on", "id"], unique=False
    )
    op.create_index(
        "ix_game_by_rules",
        "game",
        ["scorebook_id", "deleted", "rules_name", "played_on", "id"],
        unique=False,
    )
    op.create_index(
        "ix_game_history",
        "game",
        ["scorebook_id", "deleted", "over", "played_on", "id"],
        unique=False,
    )
    op.create_table(
        "player",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("scorebook_id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("name_key", sa.String(), nullable=False),
        sa.Column("retired", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["scorebook_id"],
            ["scorebook.id"],
            name=op.f("fk_player_scorebook_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_player")),
        sa.UniqueConstraint(
            "scorebook_id", "name_key", name=op.f("uq_player_scorebook_id_name_key")
        ),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "saved_rules",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("scorebook_id", sa.Integer(), nullable=False),
        sa.Column("name_key", sa.String(), nullable=False),
        sa.Column("rules", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["scorebook_id"],
            ["scorebook.id"],
            name=op.f("fk_saved_rules_scorebook_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_saved_rules")),
        sa.UniqueConstraint(
            "scorebook_id", "name_key", name=op.f("uq_saved_rules_scorebook_id_name_key")
        ),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "claim",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("phone", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(
            ["game_id"], ["game.id"], name=op.f("fk_claim_game_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["player_id"], ["player.id"], name=op.f("fk_claim_player_id")),
        sa.PrimaryKeyConstraint("game_id", "player_id", name=op.f("pk_claim")),
        sa.UniqueConstraint("key", name=op.f("uq_claim_key")),
    )
    op.create_index(op.f("ix_claim_player_id"), "claim", ["player_id"], unique=False)
    op.create_table(
        "entry",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("hand", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("cards", sa.String(), nullable=False),
        sa.Column("amount", sa.Integer(), nullable=False),
        sa.Column("extra", sa.Integer(), nullable=False),
        sa.Column("reason", sa.String(), nullable=False),
        sa.Column("entered_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["game.id"], name=op.f("fk_entry_game_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["player_id"], ["player.id"], name=op.f("fk_entry_player_id")),
        sa.PrimaryKeyConstraint("game_id", "hand", "player_id", "version", name=op.f("pk_entry")),
    )
    op.create_index(op.f("ix_entry_player_id"), "entry", ["player_id"], unique=False)
    op.create_table(
        "hand",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("dealer_id", sa.Integer(), nullable=True),
        sa.Column("note", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["dealer_id"], ["player.id"], name=op.f("fk_hand_dealer_id")),
        sa.ForeignKeyConstraint(
            ["game_id"], ["game.id"], name=op.f("fk_hand_game_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "number", name=op.f("pk_hand")),
    )
    op.create_index(op.f("ix_hand_dealer_id"), "hand", ["dealer_id"], unique=False)
    op.create_table(
        "seat",
        sa.Column("game_id", sa.Integer(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("first_hand", sa.Integer(), nullable=False),
        sa.Column("last_hand", sa.Integer(), nullable=True),
        sa.Column("start", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["game.id"], name=op.f("fk_seat_game_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["player_id"], ["player.id"], name=op.f("fk_seat_player_id")),
        sa.PrimaryKeyConstraint("game_id", "player_id", name=op.f("pk_seat")),
    )
    op.create_index(op.f("ix_seat_player_id"), "seat", ["player_id"], unique=False)
