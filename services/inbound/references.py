"""Finding what a message quotes or edits."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import takewhile

from sqlalchemy import Connection

from core.messages import Author, Form
from core.references import Made, Reference
from core.text import bare
from pipeline.skills.actions import slots
from store import conversations, inbox, outbox, references
from store.inbox import InboundRow
from store.outbox import OutboundRow

_RECENT = 20  # of our messages; no question stays open behind more
_ANSWERS = 4  # the most that one request can need
_GUESSED_AMONG, _ALIKE = 3, 0.7


def of(db: Connection, person_id: int, message: InboundRow) -> Reference | None:
    if message.author is not Author.THEM:
        return None
    if message.form is Form.EDIT:
        return _edited(db, person_id, message)
    if message.quote is None:
        return None
    ref, words = message.quote.ref, message.quote.words
    if ref and (outgoing := references.outgoing(db, person_id, ref)):
        messages = conversations.of_turns(db, [outgoing.turn_id]) if outgoing.turn_id else []
        outgoing_rows = outbox.of_turn(db, outgoing.turn_id) if outgoing.turn_id else [outgoing]
        found = _exchange(db, person_id, messages, outgoing_rows)
        due = tuple(id_ for button in outgoing.buttons for id_ in slots.reminders_in(button.value))
        return replace(found, words=words, made=found.made + Made(reminders=due))
    if ref and (versions := references.versions(db, person_id, ref, before=message.id)):
        return replace(_exchange(db, person_id, versions, _answer_to(db, versions[-1])), words=words)
    return Reference()


def _edited(db: Connection, person_id: int, edit: InboundRow) -> Reference:
    versions = references.versions(db, person_id, edit.ref, before=edit.id) if edit.ref else []
    versions = versions or _most_alike(db, person_id, edit)
    if not versions:
        return Reference(is_edit=True)
    found = _exchange(db, person_id, versions, _answer_to(db, versions[-1]))
    first_answer = _answer_to(db, versions[0])[:1]
    sent = outbox.latest(db, person_id, _RECENT)
    asked = [each for each in sent if first_answer and each.id < first_answer[0].id][-1:]
    asks, asked_since = _question(asked, sent)
    found = replace(found, asks=asks, asked_since=asked_since, is_guess=versions[0].ref is None)
    return replace(found, is_edit=True, words=versions[-1].text, at=versions[0].sent_at)


def _most_alike(db: Connection, person_id: int, edit: InboundRow) -> list[InboundRow]:
    """For a message that was stored without a ref."""
    unnamed = [each for each in inbox.before(db, person_id, edit.id, _GUESSED_AMONG) if each.ref is None]
    said = bare(edit.text[:500])
    return [each for each in unnamed if SequenceMatcher(None, said, bare(each.text[:500])).ratio() > _ALIKE][-1:]


def _answer_to(db: Connection, message: InboundRow) -> list[OutboundRow]:
    return outbox.of_turn(db, message.turn_id) if message.turn_id else []


def _exchange(
    db: Connection, person_id: int, messages: Sequence[InboundRow], outgoing_rows: Sequence[OutboundRow]
) -> Reference:
    turn_ids = tuple(dict.fromkeys(each.turn_id for each in messages if each.turn_id))
    runs = [references.turns_from(db, person_id, turn_id, _ANSWERS + 1) for turn_id in reversed(turn_ids)]
    sent = outbox.latest(db, person_id, _RECENT)
    asks, asked_since = _question(outgoing_rows, sent)
    return Reference(
        made=next(filter(None, map(_made_by, runs)), Made()),
        messages=tuple(each.id for each in messages if each.text),
        turns=turn_ids,
        is_last=any(each.id == last.id for each in outgoing_rows for last in sent[-1:]),
        asks=asks,
        asked_since=asked_since,
        off_record=any(run[0].trace.get("off_record") for run in runs),
        path=runs[-1][0].trace["path"] if runs else "",
    )


def _question(outgoing_rows: Sequence[OutboundRow], sent: Sequence[OutboundRow]) -> tuple[str | None, bool]:
    asking = next((each for each in reversed(outgoing_rows) if each.asks), None)
    if asking is None:
        return None, False
    return asking.asks, any(each.id > asking.id and each.asks == asking.asks for each in sent)


def _made_by(run: Sequence[references.TurnResult]) -> Made:
    """A request that lacked something was carried out by a later turn, which read only their answer."""
    first, *later = run
    skill = first.trace["skill"]
    answers = takewhile(lambda each: each.trace["skill"] == skill and "classify" not in each.trace["stages"], later)
    return next((each.made for each in (first, *(answers if skill else ())) if each.made), Made())
