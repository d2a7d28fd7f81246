"""A person's leases are on their row, and search reads a message's text from the message."""

import sqlalchemy as sa
from alembic import op

revision = "0011_cheaper_replies"
down_revision = "0010_safeguarding"


def upgrade() -> None:
    for lane in ("screen", "turn"):
        op.add_column("people", sa.Column(f"{lane}_holder", sa.Text, nullable=True))
        op.add_column("people", sa.Column(f"{lane}_until", sa.Double, nullable=True))
    op.drop_column("history", "text")
