"""What came in, what was decided, and what goes out."""

from sqlalchemy import Boolean, Column, Index, Integer, Text, false

from core.memory import Lesson
from core.messages import Attachment, Author, Button, Form, Quote, Via
from core.references import Made
from core.work import Delivery, Lane, Purpose, Stage
from store.columns import Id, Json, Moment, Named, Shaped
from store.compact_json import CompactJson, TraceJson
from store.tables.base import link, numbered, owner, partial

inbound = numbered(
    "inbound",
    owner(),  # none for a responder's reply or an unreadable update
    Column("provider_id", Text, nullable=False, unique=True),  # a webhook delivered twice is stored once
    Column("form", Named(Form), nullable=False),
    Column("text", Text, nullable=False),
    Column("author", Named(Author), nullable=False, server_default=Author.THEM.value),
    Column("ref", Text),  # what a quote or an edit calls it; its edits share it
    Column("quote", Shaped(Quote)),
    Column("attachments", Shaped(tuple[Attachment, ...]), nullable=False, default=()),
    Column("provider_confirms_stop", Boolean, nullable=False, default=False),
    Column("sent_at", Moment, nullable=False),
    Column("received_at", Moment, nullable=False),
    Column("stage", Named(Stage), nullable=False),
    Column("urgent", Boolean, nullable=False, default=False),
    Column("held", Boolean, nullable=False, default=False),
    Column("dismissed", Boolean, nullable=False, server_default=false()),  # staff took it off the queue unanswered
    Column("late", Boolean, nullable=False, default=False),
    Column("attempts", Integer, nullable=False, default=0),
    Column("reason", Text),
    Column("screening", Json),
    Column("snapshot", CompactJson),
    link("turn_id", "turns"),
    Index(None, "person_id", "id"),
    Index(None, "stage", "person_id"),
    Index(None, "received_at"),
    partial("inbound_with_snapshots", "received_at", where="snapshot IS NOT NULL"),
)

turns = numbered(
    "turns",
    owner(),  # none for the turn that confirmed an erasure
    Column("at", Moment, nullable=False, index=True),
    Column("path", Text, nullable=False),
    Column("private", Boolean, nullable=False, default=False),  # kept out of later prompts
    Column("trace", TraceJson, nullable=False),
    Column("snapshot", CompactJson),
    Column("off_record", Boolean, nullable=False, default=False),
    Column("withheld", Boolean, nullable=False, default=False),  # kept from whoever else may read their phone
    Column("lesson", Shaped(Lesson)),  # what memory gains if they keep a branch, or deny a doubt
    Column("made", Shaped(Made)),  # what a quote or an edit of it is about
    link("thread_id", "threads"),
    Index(None, "person_id", "at"),
    partial("turns_with_snapshots", "at", where="snapshot IS NOT NULL"),
    partial("turns_off_the_record", "at", where="off_record"),
)

outbox = numbered(
    "outbox",
    owner(),  # none for a page, or for the confirmation of an erasure
    Column("via", Named(Via), nullable=False),
    Column("address", Text, nullable=False),
    Column("purpose", Named(Purpose), nullable=False),
    Column("lane", Named(Lane), nullable=False),
    Column("text", Text, nullable=False),
    Column("buttons", Shaped(tuple[Button, ...]), nullable=False, default=()),
    Column("wording", Json, nullable=False, server_default="{}"),  # the id of each fixed wording, and which variant
    Column("asks", Text),  # the id of the question that it puts
    Column("template", Text),
    Column("epoch", Integer, nullable=False, default=0),
    Column("state", Named(Delivery), nullable=False),
    Column("reason", Text),
    Column("attempts", Integer, nullable=False, default=0),
    Column("created_at", Moment, nullable=False, index=True),
    Column("due_at", Moment),  # when to try it, or to look at it again
    Column("tried_at", Moment),
    Column("provider_id", Text, index=True),
    Column("inbound_id", Id),
    # A message that is sent again is a new row, so that a row's state only moves forward.
    Column("copy_of", Id, unique=True),
    Column("dismissed", Boolean, nullable=False, server_default=false()),  # staff took it off the queue unsent
    Column("copies", Integer, nullable=False, default=0),
    link("turn_id", "turns"),
    link("review_id", "reviews"),
    Index(None, "person_id", "id"),
    Index(None, "state", "person_id"),
    partial("outbox_due", "due_at", where="due_at IS NOT NULL"),
    partial("outbox_uncollected", "id", where="via = 'api' AND state = 'sent'"),
    partial("one_card_a_message", "inbound_id", where="purpose = 'card' AND copy_of IS NULL", unique=True),
)
