"""People, how they were invited, and what they have agreed to."""

from datetime import time

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, Table, Text, Time, UniqueConstraint, false

from core.judgments import Language
from core.messages import Via
from core.people import Denial, Loop
from core.questions import Questions
from store.columns import Json, Moment, Named, Shaped
from store.tables.base import metadata, numbered, owner

people = numbered(
    "people",
    Column("via", Named(Via), nullable=False),
    Column("address", Text, nullable=False),
    Column("alias", Text),
    Column("created_at", Moment, nullable=False),
    Column("language", Named(Language), nullable=False),
    Column("country", Text),
    Column("timezone", Text),
    Column("name", Text),
    Column("about", Json, nullable=False, default={}),
    Column("loop", Named(Loop), nullable=False, default=Loop.BOOTSTRAP),
    Column("questions", Shaped(Questions), nullable=False, server_default="[]"),
    Column("denial", Shaped(Denial)),
    Column("epoch", Integer, nullable=False, default=0),
    Column("consented_at", Moment),
    Column("stopped_at", Moment),
    Column("unreachable", Text),
    Column("heard_at", Moment),
    Column("window_closed", Boolean, nullable=False, default=False),
    Column("notice_at", Moment),
    Column("minor", Boolean, nullable=False, default=False),
    Column("minor_told", Boolean, nullable=False, default=False),
    Column("said_adult", Boolean, nullable=False, server_default=false()),
    Column("discreet", Boolean, nullable=False, default=False),
    Column("paused", Boolean, nullable=False, default=False),
    Column("takeover_until", Moment),
    Column("checkin_time", Time),
    Column("quiet_hours", Shaped(tuple[time, time])),
    Column("language_chosen", Boolean, nullable=False, default=False),
    Column("reached_at", Moment),
    Column("unanswered", Integer, nullable=False, default=0),
    Column("bereaved_at", Moment),
    Column("sealed_at", Moment),
    Column("linked_at", Moment),
    Column("chat_topic", BigInteger),
    Column("own_language", Text),
    # Their two leases, which end at so many seconds by the database's clock.
    Column("screen_holder", Text),
    Column("screen_until", Double),
    Column("turn_holder", Text),
    Column("turn_until", Double),
    UniqueConstraint("via", "address"),
    UniqueConstraint("via", "alias"),
    Index("people_by_last_heard", "heard_at", "id"),
)

# Each consent, STOP and START, with the words used.
consents = numbered(
    "consents",
    owner(nullable=False, index=True),
    Column("at", Moment, nullable=False),
    Column("event", Text, nullable=False),
    Column("wording", Text, nullable=False),
    Column("notice", Text),
)


invitees = numbered(
    "invitees",
    owner(nullable=False, unique=True),
    # Kept apart from what the companion calls them, because the number may be someone else's by now.
    Column("listed_as", Text, nullable=False),
    Column("permission", Text, nullable=False),  # the operator's record that they may be texted
    Column("imported_at", Moment, nullable=False),
    Column("imported_by", Text, nullable=False),
    Column("sent_at", Moment, index=True),
)


# What outlives an erasure. Keyed hashes: of a provider's message id, which expires, or of an address that said STOP or
# was invited.
tombstones = Table(
    "tombstones",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("expires_at", Moment, index=True),
)
