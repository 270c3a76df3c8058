"""Tables, their entries, and the keys to them."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "settings",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("value", sa.String, nullable=False),
    )
    op.create_table(
        "tables",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("game", sa.String, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("invite", sa.String, nullable=False),
        sa.Column("made_at", sa.String, nullable=False),
        sa.Column("state", sa.String, nullable=False),
    )
    op.create_table(
        "entries",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("id", sa.String, nullable=False),
        sa.Column("at", sa.String, nullable=False),
        sa.Column("author", sa.String),
        sa.Column("undoable_by", sa.String, nullable=False),
        sa.Column("events", sa.Text, nullable=False),
        sa.Column("request_id", sa.String),
        sa.Column("request_digest", sa.String),
        sa.UniqueConstraint("table_id", "author", "request_id", name="one_entry_a_request"),
    )
    op.create_table(
        "credentials",
        sa.Column("token_hash", sa.String, primary_key=True),
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), nullable=False, index=True),
        sa.Column("seat", sa.String, nullable=False),
        sa.Column("knock", sa.String),
    )
