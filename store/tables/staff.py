"""Staff accounts, who is on call, and when."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text, Time, UniqueConstraint

from core.messages import Via
from core.staff import Duty, Role
from store.columns import Id, Moment, Named
from store.tables.base import metadata, numbered

accounts = numbered(
    "accounts",
    Column("name", Text, nullable=False),
    Column("handle", Text, nullable=False, unique=True),  # the name without case or accents
    Column("role", Named(Role), nullable=False),
    Column("password_hash", Text),
    Column("code_seed", Text),
    Column("code_step", BigInteger, nullable=False, default=0),  # the last code used, which cannot be used again
    Column("signed_in_at", Moment),
    Column("disabled", Boolean, nullable=False, default=False),
)


def _tokens(name: str) -> Table:
    """Only a token's digest is kept, so a copy of the database opens nothing."""
    return Table(
        name,
        metadata,
        Column("digest", Text, primary_key=True),
        Column("account_id", Id, ForeignKey("accounts.id", ondelete="CASCADE"), index=True),
        Column("expires_at", Moment, nullable=False),
    )


sessions = _tokens("sessions")
invitations = _tokens("invitations")  # one with no account makes the first admin

# Tries at a password or a code, counted in fixed windows.
attempts = Table(
    "attempts",
    metadata,
    Column("key", Text, primary_key=True),
    Column("count", Integer, nullable=False),
    Column("until", Moment, nullable=False),
    Index(None, "until"),
)

rota = numbered(
    "rota",
    Column("position", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("via", Named(Via), nullable=False),
    Column("address", Text, nullable=False),
    Column("on_call", Boolean, nullable=False, default=True),
    UniqueConstraint("via", "address"),
)


# Times are by the clock in the programme's time zone. One that ends no later than it starts runs into the next day.
shifts = numbered(
    "shifts",
    Column("responder_id", Id, ForeignKey("rota.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("duty", Named(Duty), nullable=False),
    Column("weekday", Integer, nullable=False),  # Monday is 0
    Column("starts", Time, nullable=False),
    Column("ends", Time, nullable=False),
)

one_offs = numbered(
    "one_offs",
    Column("responder_id", Id, ForeignKey("rota.id", ondelete="CASCADE"), index=True),  # none: the office is closed
    Column("duty", Named(Duty), nullable=False),
    Column("starts", Moment, nullable=False),
    Column("ends", Moment, nullable=False),
)
