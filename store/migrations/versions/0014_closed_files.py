"""Safeguarding entries outlive an erasure."""

import sqlalchemy as sa
from alembic import op

from store import columns

revision = "0014_closed_files"
down_revision = "0013_own_language"


def upgrade() -> None:
    op.create_table(
        "closed_files",
        sa.Column("id", columns.Id, nullable=False),
        sa.Column("about", sa.Text, nullable=False),
        sa.Column("closed_at", columns.Moment, nullable=False),
        sa.Column("last_entry_at", columns.Moment, nullable=False),
        sa.Column("entries", sa.JSON, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_closed_files"),
        sqlite_autoincrement=True,
    )
