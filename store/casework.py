"""Queries about notes, verdicts, takeovers and the replies that staff write."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select

from core.judgments import Kind
from core.staff import Verdict
from store.mapped import Mapped
from store.statements import put, upsert
from store.tables.casework import notes, staff_replies, takeovers, verdicts


@dataclass(frozen=True)
class Note:
    review_id: int
    at: datetime
    author: str
    text: str


@dataclass(frozen=True)
class Judgment:
    inbound_id: int
    verdict: Verdict
    kind: Kind | None


@dataclass(frozen=True)
class Takeover:
    person_id: int
    holder: str
    since: datetime


_NOTES, _VERDICTS = Mapped(Note, notes), Mapped(Judgment, verdicts, order=[verdicts.c.inbound_id])
_TAKEOVERS = Mapped(Takeover, takeovers, order=[takeovers.c.since])
takeover_of, all_takeovers, end_takeover = _TAKEOVERS.get, _TAKEOVERS.where, _TAKEOVERS.remove


def add_note(db: Connection, person_id: int | None, note: Note) -> None:
    _NOTES.add(db, person_id=person_id, **vars(note))


def notes_on(db: Connection, review_id: int) -> list[Note]:
    return _NOTES.where(db, notes.c.review_id == review_id)


def save_verdict(db: Connection, person_id: int, judged: Judgment, author: str, now: datetime) -> None:
    """A later verdict on a message replaces the earlier one."""
    given = {"verdict": judged.verdict, "kind": judged.kind, "author": author, "at": now}
    put(db, verdicts, {"inbound_id": judged.inbound_id}, person_id=person_id, **given)


def withdraw_verdicts(db: Connection, message_ids: Collection[int]) -> None:
    db.execute(verdicts.delete().where(verdicts.c.inbound_id.in_(message_ids), verdicts.c.verdict != Verdict.MISSED))


def judged(db: Connection, message_ids: Collection[int] | None = None) -> list[Judgment]:
    """Of these messages, or of all."""
    return _VERDICTS.where(db, *([] if message_ids is None else [verdicts.c.inbound_id.in_(message_ids)]))


def begin_takeover(db: Connection, takeover: Takeover) -> None:
    new = upsert(db, takeovers).values(**vars(takeover))
    db.execute(new.on_conflict_do_update(index_elements=["person_id"], set_={"holder": takeover.holder}))


def was_sent(db: Connection, nonce: str) -> bool:
    return db.execute(select(staff_replies.c.id).where(staff_replies.c.nonce == nonce)).first() is not None


def sign_reply(db: Connection, person_id: int, outgoing_id: int, author: str, nonce: str) -> None:
    db.execute(staff_replies.insert().values(person_id=person_id, letter_id=outgoing_id, author=author, nonce=nonce))


def authors(db: Connection, outgoing_ids: Collection[int]) -> dict[int, str]:
    query = select(staff_replies.c.letter_id, staff_replies.c.author).where(staff_replies.c.letter_id.in_(outgoing_ids))
    return dict(db.execute(query).all())
