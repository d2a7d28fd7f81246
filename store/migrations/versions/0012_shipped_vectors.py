"""Vectors come from the safety gate's encoder. Those of the downloaded model are dropped, and workers make new ones."""

from alembic import op

revision = "0012_shipped_vectors"
down_revision = "0011_cheaper_replies"


def upgrade() -> None:
    op.execute("UPDATE history SET model = '', vector = NULL WHERE model != ''")
    op.execute("DELETE FROM chunk_vectors")
