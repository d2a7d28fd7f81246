"""One person's conversation as staff read it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection

from core.judgments import Level
from core.messages import Form
from core.staff import Verdict
from core.text import fold
from core.work import Reason
from pipeline.memory.commands import goes_off_record
from store import casework, conversations, inbox, outbox, triage, turns
from store.inbox import InboundRow
from store.outbox import OutboundRow

PAGE = 40
SEARCHED = 5000  # of each side, the latest


@dataclass(frozen=True)
class ConversationEntry:
    """Either their message or our message."""

    at: datetime
    turn_id: int | None
    text: str | None  # none when it is off the record
    message: InboundRow | None = None
    outgoing: OutboundRow | None = None
    author: str | None = None  # the member of staff who wrote it
    verdict: Verdict | None = None
    risk: Level = Level.LOW
    trace: Any = None  # on a turn's first message, or on its last message if it said nothing


@dataclass(frozen=True)
class Excerpt:
    entries: Sequence[ConversationEntry]
    earlier: datetime | None = None  # where the excerpt before this one ends


def excerpt(db: Connection, person_id: int, until: datetime | None = None) -> Excerpt:
    entries = _entries(db, person_id, until, PAGE * 2)
    cut = max(len(entries) - PAGE, 0)
    while cut and entries[cut - 1].at == entries[cut].at:  # the next excerpt is found by time, so a moment is not split
        cut -= 1
    return Excerpt(_explained(db, entries[cut:]), entries[cut - 1].at if cut else None)


def search(db: Connection, person_id: int, words: str) -> Excerpt:
    """The latest entries that hold every word, whatever the case and accents."""
    wanted = fold(words).split()
    found = [each for each in _entries(db, person_id, None, SEARCHED) if _holds(each.text or "", wanted)]
    return Excerpt(_explained(db, found[-PAGE:]))


def off_the_record(db: Connection, messages: Sequence[InboundRow]) -> set[int]:
    """Their ids. A message that has had no turn goes by its own words, and by the turn before it."""
    turn_ids = conversations.off_the_record(db, {each.turn_id for each in messages})
    return {
        each.id
        for each in messages
        if each.turn_id in turn_ids
        or (each.turn_id is None and (goes_off_record(each.text) or conversations.follows_off_record(db, each)))
    }


def readable(db: Connection, messages: Sequence[InboundRow]) -> list[InboundRow]:
    """What was said off the record is shown only while its writer has an open crisis item."""
    private = off_the_record(db, messages)
    writers = {each.person_id for each in messages if each.id in private}
    in_crisis = {person_id for person_id in writers if person_id and _has_open_crisis(db, person_id)}
    return [each for each in messages if each.id not in private or each.person_id in in_crisis]


def hidden_turns(db: Connection, person_id: int, turn_ids: set[int | None]) -> set[int | None]:
    """A reply may echo what it answers, so the same rule covers it."""
    return set() if _has_open_crisis(db, person_id) else conversations.off_the_record(db, turn_ids)


def _has_open_crisis(db: Connection, person_id: int) -> bool:
    return any(item.reason is Reason.CRISIS for item in triage.open_about(db, person_id))


def _holds(text: str, wanted: list[str]) -> bool:
    folded = fold(text)
    return bool(folded) and all(word in folded for word in wanted)


def _entries(db: Connection, person_id: int, until: datetime | None, limit: int) -> list[ConversationEntry]:
    messages = inbox.latest(db, person_id, limit, until)
    outgoing_rows = outbox.latest(db, person_id, limit, until)
    hidden = hidden_turns(db, person_id, {each.turn_id for each in outgoing_rows})
    shown = {each.id for each in readable(db, messages)}
    labels = {button.value: button.label for outgoing in outgoing_rows for button in outgoing.buttons}
    # Within one moment, a reply follows the message that it answers and precedes the next.
    ordered: list[tuple[tuple[datetime, float, int], ConversationEntry]] = []
    for message in messages:
        said = labels.get(message.text, message.text) if message.form is Form.TAP else message.text
        entry = ConversationEntry(message.received_at, message.turn_id, said if message.id in shown else None, message)
        ordered.append(((entry.at, message.id, 0), entry))
    for outgoing in outgoing_rows:
        text = None if outgoing.turn_id in hidden else outgoing.text
        entry = ConversationEntry(outgoing.created_at, outgoing.turn_id, text, outgoing=outgoing)
        ordered.append(((entry.at, outgoing.inbound_id or float("inf"), outgoing.id), entry))
    return [entry for _, entry in sorted(ordered, key=lambda each: each[0])]


def _explained(db: Connection, entries: Sequence[ConversationEntry]) -> list[ConversationEntry]:
    traces = turns.traces(db, {each.turn_id for each in entries if each.text is not None})
    authors = casework.authors(db, [each.outgoing.id for each in entries if each.outgoing])
    judged = casework.judged(db, [each.message.id for each in entries if each.message])
    verdicts = {each.inbound_id: each.verdict for each in judged}
    bearer = {each.turn_id: each for each in entries if each.message}
    bearer |= {each.turn_id: each for each in reversed(entries) if each.outgoing}
    return [
        replace(
            each,
            author=authors.get(each.outgoing.id) if each.outgoing else None,
            verdict=verdicts.get(each.message.id) if each.message else None,
            risk=Level(traces.get(each.turn_id, {}).get("risk", Level.LOW)),
            trace=traces.get(each.turn_id) if bearer[each.turn_id] is each else None,
        )
        for each in entries
    ]
