"""Discord: linked channels, what they have been shown, one-time codes, and which process runs the bot."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "discord_links",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("channel", sa.BigInteger, nullable=False, unique=True),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("told", sa.Integer, nullable=False),
        sa.Column("greeted", sa.Boolean, nullable=False),
        sa.Column("mentioned", sa.JSON, nullable=False),
        sa.Column("trouble", sa.String, nullable=False),
    )
    op.create_table(
        "discord_messages",
        sa.Column("table_id", sa.String, sa.ForeignKey("discord_links.table_id", ondelete="CASCADE"), primary_key=True),
        sa.Column("channel", sa.BigInteger, primary_key=True),
        sa.Column("subject", sa.String, primary_key=True),
        sa.Column("parts", sa.JSON, nullable=False),
        sa.Column("closing", sa.Text),
    )
    op.create_table(
        "discord_codes",
        sa.Column("code_hash", sa.String, primary_key=True),
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), nullable=False),
        sa.Column("seat", sa.String, nullable=False),
        sa.Column("purpose", sa.String, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False),
    )
    lease = op.create_table(
        "discord_lease",
        sa.Column("holder", sa.String, nullable=False),
        sa.Column("beat", sa.BigInteger, nullable=False),
        sa.Column("trouble", sa.String, nullable=False),
    )
    op.bulk_insert(lease, [{"holder": "", "beat": 0, "trouble": ""}])
