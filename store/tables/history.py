"""A person's searchable messages, and the index of their words."""

from sqlalchemy import Column, ForeignKey, Index, Integer, PrimaryKeyConstraint, Table, Text, UniqueConstraint

from store.columns import Id, Moment, Vector
from store.tables.base import metadata, owner

history = Table(
    "history",
    metadata,
    Column("message_id", Id, ForeignKey("inbound.id", ondelete="CASCADE"), primary_key=True, autoincrement=False),
    owner(nullable=False),
    Column("number", Integer, nullable=False),  # its place among this person's messages, from 1
    Column("at", Moment, nullable=False),
    Column("model", Text, nullable=False),  # which one made the vector; empty until there is one
    Column("vector", Vector),
    UniqueConstraint("person_id", "number"),
    Index(None, "person_id", "model", "number"),
)

history_terms = Table(
    "history_terms",
    metadata,
    owner(nullable=False),
    Column("term", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("message_id", Id, ForeignKey("history.message_id", ondelete="CASCADE"), nullable=False, index=True),
    PrimaryKeyConstraint("person_id", "term", "number"),
)
