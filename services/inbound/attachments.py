"""A message's place in its person's order, while its attachment is with the media lane."""

import logging
from collections.abc import Sequence
from datetime import timedelta

from core.judgments import Level
from core.media import MediaVerdict
from core.messages import Form
from core.people import Person
from core.work import Lane, Stage
from pipeline.media import examine
from pipeline.media.examine import Examined
from pipeline.safety.risk_rules import rule_risk
from services.runtime import Change
from store import inbox, media
from store.inbox import InboundRow
from store.media import Job

FORMS = (Form.VOICE, Form.PHOTO, Form.FILE)
DEADLINE = timedelta(seconds=60)
# Nothing marks an album's last picture. It is taken as whole after a pause, and one that comes later is not answered.
_ALBUM_PAUSE, _ALBUM_STRAGGLERS = timedelta(seconds=2), timedelta(seconds=30)

log = logging.getLogger(__name__)


def has_any(message: InboundRow) -> bool:
    return message.form in FORMS and bool(message.attachments)


def hand_over(change: Change, person: Person, message: InboundRow) -> None:
    """The message waits, and so does whatever they write after it, short of a crisis or a STOP."""
    db, album = change.db, message.attachments[0].album
    due_at = change.now + _ALBUM_PAUSE if album else change.now
    job = {"person_id": person.id, "album": album, "epoch": person.epoch, "queued_at": change.now}
    media.add(db, message_id=message.id, due_at=due_at, **job)
    if album:
        in_album = [each.message_id for each in media.open_for(db, person.id) if each.album == album]
        media.update(db, in_album, due_at=due_at)
    inbox.update(db, [message.id], stage=Stage.MEDIA, attempts=0)
    change.ring(Lane.MEDIA, person.id)


def sent_with(job: Job, waiting: Sequence[Job]) -> list[Job]:
    return [each for each in waiting if each.album == job.album] if job.album else [job]


def overtake(change: Change, messages: Sequence[InboundRow]) -> None:
    """A card or a STOP has answered these. What is said or written in them is still owed the safety gate."""
    if sent := [message for message in messages if message.form in FORMS]:
        media.update(change.db, [message.id for message in sent], overtaken=True)
        pictures = {message.id for message in sent if not _may_speak(message)}
        unread = [job for job in media.open_for(change.db, sent[0].person_id or 0) if job.message_id in pictures]
        media.update(change.db, [job.message_id for job in unread], verdict=MediaVerdict.SKIPPED)


def settle(change: Change, person: Person, message_ids: Sequence[int], result: Examined) -> None:
    """Hands one message of those that were examined together back to the safety gate."""
    db = change.db
    jobs = [job for job in media.open_for(db, person.id) if job.message_id in message_ids]
    if not jobs:
        return
    messages = inbox.several(db, [job.message_id for job in jobs])
    waiting = [message for message in messages if message.stage is Stage.MEDIA]
    has_caption = any(message.text for message in waiting)
    if not waiting:
        _follow_up(change, person, jobs[0], messages[0], result)
    elif has_caption or not _album_was_answered(change, jobs[messages.index(waiting[0])], result):
        _resume(change, waiting, result)
    else:
        _join_album(change, waiting)
    ids = [job.message_id for job in jobs]
    media.close(db, ids, result.verdict)
    inbox.update(db, ids, attachments=())  # with a reference, the file could be fetched again
    log.info("the attachment of message %d is settled", jobs[0].message_id)
    change.ring(Lane.SCREEN, person.id, first=_needs_the_gate(result))
    change.ring(Lane.TURN, person.id)


def hear_early(change: Change, person: Person, message_ids: Sequence[int], words: str, level: Level) -> None:
    """Words of danger go to the safety gate while the note is still being heard. The rest follows as a message."""
    db, heard = change.db, Examined(MediaVerdict.HEARD, words)
    job, messages = media.get(db, message_ids[0]), inbox.several(db, message_ids)
    if job is None or any(words in message.text for message in messages):  # a worker that died had got this far
        return
    if waiting := [message for message in messages if message.stage is Stage.MEDIA]:
        media.update(db, message_ids, verdict=heard.verdict)
        _resume(change, waiting, heard)
    else:
        _follow_up(change, person, job, messages[0], heard, part=f":{level}")
    change.ring(Lane.SCREEN, person.id, first=True)


def stop_waiting(change: Change, person: Person) -> None:
    """Past the deadline they are answered without it. It is still examined, for what the safety gate should see."""
    waiting = [job for job in media.open_for(change.db, person.id) if job.verdict is None]
    while waiting and waiting[0].queued_at <= change.now - DEADLINE:
        jobs = sent_with(waiting[0], waiting)
        waiting = [job for job in waiting if job not in jobs]
        messages = inbox.several(change.db, [job.message_id for job in jobs])
        log.warning("message %d passed its deadline in the media lane", messages[0].id)
        verdict = MediaVerdict.SLOW if any(map(_may_speak, messages)) else MediaVerdict.UNOPENED
        media.update(change.db, [message.id for message in messages], verdict=verdict)
        if held := [message for message in messages if message.stage is Stage.MEDIA]:
            _resume(change, held, Examined(verdict))
            change.ring(Lane.SCREEN, person.id)


def _may_speak(message: InboundRow) -> bool:
    return has_any(message) and any(examine.may_speak(message.form, each) for each in message.attachments)


def _needs_the_gate(result: Examined) -> bool:
    return bool(result.transcript) or result.risk.level is not Level.LOW


def _album_was_answered(change: Change, job: Job, result: Examined) -> bool:
    """A document among the stragglers still gets its redirect, unless the album has had one, or a card."""
    if job.album is None or _needs_the_gate(result):
        return False
    album = media.of_album(change.db, job.person_id, job.album, since=job.queued_at - _ALBUM_STRAGGLERS)
    given = {each.verdict for each in album if each.message_id < job.message_id}
    return bool(given) and (
        result.verdict is not MediaVerdict.DOCUMENT or bool(given & {MediaVerdict.DOCUMENT, MediaVerdict.SKIPPED})
    )


def _resume(change: Change, messages: Sequence[InboundRow], result: Examined) -> None:
    text = "\n".join(filter(None, (*dict.fromkeys(message.text for message in messages), result.transcript)))
    inbox.update(change.db, [messages[0].id], stage=Stage.NEW, text=text, urgent=_is_urgent(text, result))
    media.update(change.db, [messages[0].id], risk=result.risk)
    _join_album(change, messages[1:])


def _join_album(change: Change, messages: Sequence[InboundRow]) -> None:
    ids = [message.id for message in messages]
    inbox.update(change.db, ids, stage=Stage.DONE, text="", reason="answered with its album")


def _follow_up(change: Change, person: Person, job: Job, message: InboundRow, result: Examined, part: str = "") -> None:
    """The message has had its answer, so what was in it comes as a new one: a card belongs to one message."""
    overtaken = job.overtaken or job.epoch != person.epoch
    if (overtaken or job.verdict is not MediaVerdict.SLOW) and not _needs_the_gate(result):
        return
    message_id = inbox.add(
        change.db,
        provider_id=f"transcript:{message.id}{part}",
        person_id=person.id,
        form=message.form,
        author=message.author,
        text=result.transcript,
        sent_at=message.sent_at,
        received_at=change.now,
        stage=Stage.NEW,
        urgent=_is_urgent(result.transcript, result),
    )
    if message_id is None:
        return
    known = {"person_id": person.id, "epoch": person.epoch, "queued_at": job.queued_at}
    media.add(change.db, message_id=message_id, verdict=result.verdict, risk=result.risk, overtaken=overtaken, **known)


def _is_urgent(text: str, result: Examined) -> bool:
    return result.risk.level.is_crisis or rule_risk(text).level.is_crisis
