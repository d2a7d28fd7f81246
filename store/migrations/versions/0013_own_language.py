"""A person may be answered in a language that the programme has worded itself."""

import sqlalchemy as sa
from alembic import op

revision = "0013_own_language"
down_revision = "0012_shipped_vectors"


def upgrade() -> None:
    op.add_column("people", sa.Column("own_language", sa.Text(), nullable=True))
