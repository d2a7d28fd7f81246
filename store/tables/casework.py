"""What staff do about a person, and how the service is doing."""

from sqlalchemy import Boolean, Column, Date, Double, ForeignKey, Integer, Table, Text

from core.judgments import Kind
from core.staff import Verdict
from store.columns import Id, Json, Moment, Named
from store.tables.base import metadata, numbered, owner


def _part_of(name: str, table: str, *, unique: bool = True) -> Column[int]:
    return Column(name, Id, ForeignKey(f"{table}.id", ondelete="CASCADE"), nullable=False, unique=unique, index=True)


# A note may quote the person, so it goes when they do, though its item stays.
notes = numbered(
    "notes",
    owner(index=True),
    _part_of("review_id", "reviews", unique=False),
    Column("at", Moment, nullable=False),
    Column("author", Text, nullable=False),
    Column("text", Text, nullable=False),
)

# Entries are only ever added, and an item's latest says where it stands. An erasure moves them to `closed_files`.
safeguarding = numbered(
    "safeguarding",
    owner(nullable=False, index=True),
    _part_of("review_id", "reviews", unique=False),
    Column("at", Moment, nullable=False),
    Column("author", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("referral", Text, nullable=False),
    Column("review_on", Date),
    Column("signed_by", Text),
    Column("signed_at", Moment),
)

# The safeguarding entries of someone who was erased, which the operator has a duty to keep.
closed_files = numbered(
    "closed_files",
    Column("about", Text, nullable=False),  # their name and address
    Column("closed_at", Moment, nullable=False),
    Column("last_entry_at", Moment, nullable=False),
    Column("entries", Json, nullable=False),
)

verdicts = numbered(
    "verdicts",
    owner(nullable=False, index=True),
    _part_of("inbound_id", "inbound"),
    Column("at", Moment, nullable=False),
    Column("author", Text, nullable=False),
    Column("verdict", Named(Verdict), nullable=False),
    Column("kind", Named(Kind)),
)

takeovers = Table(
    "takeovers",
    metadata,
    owner(primary_key=True, autoincrement=False),
    Column("holder", Text, nullable=False),
    Column("since", Moment, nullable=False),
)

staff_replies = numbered(
    "staff_replies",
    owner(nullable=False, index=True),
    _part_of("letter_id", "outbox"),
    Column("author", Text, nullable=False),
    Column("nonce", Text, nullable=False, unique=True),  # a form that is submitted twice is sent once
)

# The evaluator's sample. A row has no method until it has been scored.
reply_scores = numbered(
    "reply_scores",
    owner(nullable=False, index=True),
    _part_of("turn_id", "turns"),
    Column("at", Moment, nullable=False, index=True),
    Column("method", Text),
    Column("empathy", Integer),
    Column("partnership", Integer),
    Column("autonomy", Integer),
    Column("tone", Double),
    Column("complete", Boolean),
)

# The overview's figures for a day that is over. They hold nothing of any one person.
day_figures = Table("day_figures", metadata, Column("day", Date, primary_key=True), Column("figures", Json))
