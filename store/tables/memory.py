"""What is remembered: check-ins, facts, situations and threads. And the vectors of the programme's chunks."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from core.judgments import Emotion, Language, Topic
from core.memory import FactKind, Source, ThreadKind
from core.people import Line
from store.columns import Id, Moment, Named, Vector
from store.tables.base import link, metadata, numbered, owner, partial

checkins = numbered(
    "checkins",
    owner(nullable=False),
    link("turn_id", "turns"),
    Column("at", Moment, nullable=False),
    Column("emotion", Named(Emotion)),
    Column("intensity", Integer, nullable=False),
    Column("topic", Named(Topic), nullable=False),
    Column("theme", Text, nullable=False),
    Column("line", Named(Line)),
    Column("subject", Text),
    Column("helped", Boolean),
    Column("trap", Text),
    Index(None, "person_id", "id"),
    Index(None, "at"),
    partial("callbacks", "person_id", "at", where="line = 'close_the_loop'"),
)

summaries = Table(
    "summaries",
    metadata,
    owner(primary_key=True, autoincrement=False),
    Column("text", Text, nullable=False),
    Column("language", Named(Language), nullable=False),
    Column("at", Moment, nullable=False),
    Column("through", Id, nullable=False),
    Column("since", Moment),
)

# The key is a digest of the model's name and the text, so that vectors of two models never mix.
chunk_vectors = Table(
    "chunk_vectors", metadata, Column("key", Text, primary_key=True), Column("vector", Vector, nullable=False)
)


facts = numbered(
    "facts",
    owner(nullable=False, index=True),
    link("turn_id", "turns"),
    Column("kind", Named(FactKind), nullable=False),
    Column("about", Text, nullable=False),
    Column("value", Text, nullable=False),
    Column("source", Named(Source), nullable=False),
    Column("confidence", Double, nullable=False),
    Column("at", Moment, nullable=False, index=True),
)

# Only the last few of each situation are kept, so that a person's can always be read whole.
mentions = numbered(
    "mentions",
    owner(nullable=False, index=True),
    link("turn_id", "turns"),
    Column("situation", Text, nullable=False),
    Column("at", Moment, nullable=False, index=True),
    Column("theme", Text, nullable=False),
)

threads = numbered(
    "threads",
    owner(nullable=False, index=True),
    Column("kind", Named(ThreadKind), nullable=False),
    Column("name", Text, nullable=False),
    Column("last_at", Moment, nullable=False),
    Column("closed_at", Moment),
    # Off the record lies over a branch, and a branch over a lasting thread, so leaving one returns to the other.
    Column("entered", Boolean, nullable=False, default=True),
    partial("one_entered_thread_a_kind", "person_id", "kind", where="entered", unique=True),
)
