"""The media lane: fetch an attachment, judge it, and give its message back to the safety gate."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from core.errors import SetupError
from core.judgments import Level
from core.media import Unusable
from core.messages import Attachment, ChannelError, Finding
from core.people import Person
from core.work import Lane
from pipeline.media import decoding, examine
from pipeline.media.child import Closed, StepFailed
from pipeline.media.examine import Examined, Examiner
from pipeline.media.media_models import OFF
from pipeline.media.server import TranscriptionServer
from services.inbound import attachments
from services.oncall import alerts
from services.runtime import Change, Runtime
from store import inbox, leases, media, people
from store.inbox import InboundRow

_LEASE_SECONDS, _RENEW_SECONDS = 20, 5
_RENEWALS = 720  # an hour, after which a worker counts as hung
_TRIES = 2  # a file that kills its worker is given one more, in case it was not the cause
_AT_ONCE = 4  # of one person's files, so that a short note passes their long ones and a flood leaves threads free
_UPLOADS_KEPT = timedelta(hours=1)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Claim:
    lease: leases.Lease
    person: Person
    messages: list[InboundRow]  # more than one for an album
    given_up: bool


def due(rt: Runtime) -> list[tuple[int, bool]]:
    with rt.store.read() as db:
        return [(person_id, False) for person_id in media.people_due(db, rt.clock.now(), limit=200)]


def examine_next(rt: Runtime, person_id: int) -> None:
    """Takes one message or album, then goes to the back of the lane, so that nobody's flood delays someone else."""
    with rt.change() as change:
        claim = _claim(change, person_id)
    if claim is None:
        return
    message_ids = [message.id for message in claim.messages]
    try:
        with _renewing(rt, claim.lease):
            result = Examined(examine.failure(claim.messages[0].form)) if claim.given_up else _examine(rt, claim)
    except Closed:
        with rt.store.write() as db:
            if leases.release(db, claim.lease):
                media.count_attempts(db, message_ids, -1)
        return
    with rt.change() as change:
        person = people.lock(change.db, person_id)
        if leases.release(change.db, claim.lease) and person:
            attachments.settle(change, person, message_ids, result)
            if media.open_for(change.db, person_id):
                change.ring(Lane.MEDIA, person_id)
        if result.problem:
            alerts.outage(change, "media", f"Voice notes or photos are being turned away: {result.problem}.")


def keep_deadlines(rt: Runtime) -> None:
    """A chore of the clock's, since the lane itself may be what is stuck."""
    now = rt.clock.now()
    with rt.store.read() as db:
        overdue, upload_at = media.unjudged(db, now - attachments.DEADLINE), media.oldest_upload(db)
    for person_id in dict.fromkeys(job.person_id for job in overdue):
        with rt.change() as change:
            if person := people.lock(change.db, person_id):
                attachments.stop_waiting(change, person)
    if upload_at and upload_at <= now - _UPLOADS_KEPT:
        with rt.change() as change:
            media.drop_uploads(change.db, now - _UPLOADS_KEPT)


def findings(rt: Runtime) -> Iterator[Finding]:
    """For `doctor`. Loading is the check, so it also does the speech model's first download."""
    name = rt.settings.speech_model
    try:
        rt.media_process.child.run(decoding.load_reader)
        yield Finding("photos", True, "checked for documents on this machine")
    except (SetupError, StepFailed) as error:
        yield Finding.warning("photos", f"every picture counts as a document, because {error}")
    try:
        if name == OFF:
            raise SetupError("STILLHERE_SPEECH_MODEL is none")
        rt.media_process.fetch_speech_model(name)
        rt.media_process.child.run(decoding.load_speech_model, name)
        yield Finding("voice notes", True, name)
    except (SetupError, StepFailed) as error:
        yield Finding.warning("voice notes", f"none is transcribed on this machine, because {error}")
    if server := _server(rt):
        trouble = server.trouble()
        yield Finding(f"transcription server {server.model}", not trouble, trouble or "answered", fatal=False)


def fetch_speech_model(rt: Runtime) -> None:
    """At start-up, so that no voice note waits for the download. A trial with no live channel is spared it."""
    if rt.settings.is_live and rt.settings.speech_model != OFF:
        try:
            with suppress(Closed):
                rt.media_process.fetch_speech_model(rt.settings.speech_model)
        except (SetupError, StepFailed) as error:
            log.warning("voice notes may be turned away, because %s", error)


def _server(rt: Runtime) -> TranscriptionServer | None:
    settings = rt.settings
    if settings.transcription_url and settings.transcription_model:
        return TranscriptionServer(settings.transcription_model, settings.transcription_url, settings.transcription_key)
    return None


def _claim(change: Change, person_id: int) -> _Claim | None:
    db = change.db
    person, waiting = people.lock(db, person_id), media.open_for(db, person_id)
    taken = media.in_hand(db, person_id)
    busy = {each.message_id for job in taken for each in attachments.sent_with(job, waiting)}
    free = [job for job in waiting if job.due_at and job.due_at <= change.now and job.message_id not in busy]
    if not person or not free or len(taken) >= _AT_ONCE:
        return None
    ids = [job.message_id for job in attachments.sent_with(free[0], waiting)]
    lease = leases.take(db, leases.name_for(Lane.MEDIA, ids[0]), _LEASE_SECONDS)
    if not lease:
        return None
    media.count_attempts(db, ids, 1)
    if any(job.message_id not in ids for job in free):
        change.ring(Lane.MEDIA, person_id)
    return _Claim(lease, person, inbox.several(db, ids), given_up=free[0].attempts >= _TRIES)


@contextmanager
def _renewing(rt: Runtime, lease: leases.Lease) -> Iterator[None]:
    """A long note outlasts any lease short enough to notice a dead worker."""
    done = threading.Event()

    def renew() -> None:
        for _ in range(_RENEWALS):
            if done.wait(_RENEW_SECONDS):
                return
            try:
                with rt.store.write() as db:
                    leases.renew(db, lease, _LEASE_SECONDS)
            except Exception:
                log.exception("the lease %s could not be renewed", lease.name)

    thread = threading.Thread(target=renew, name="media lease", daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def _examine(rt: Runtime, claim: _Claim) -> Examined:
    person = claim.person
    may_leave = person.consented_at and not person.stopped_at
    gate = partial(rt.resources().classifier.risk, minor=person.minor)
    server, alarm = _server(rt) if may_leave else None, partial(_raise_alarm, rt, claim)
    examiner = Examiner(rt.media_process, rt.settings.speech_model, server, person.language, gate, alarm)
    files = ((message, each) for message in claim.messages for each in message.attachments if examine.is_content(each))
    return examine.together([_examine_one(rt, examiner, person, *file) for file in files])


def _raise_alarm(rt: Runtime, claim: _Claim, words: str, level: Level) -> None:
    with rt.change() as change:
        person = people.lock(change.db, claim.person.id)
        if person and leases.renew(change.db, claim.lease, _LEASE_SECONDS):
            attachments.hear_early(change, person, [message.id for message in claim.messages], words, level)


def _examine_one(
    rt: Runtime, examiner: Examiner, person: Person, message: InboundRow, attachment: Attachment
) -> Examined:
    if verdict := examine.without_fetching(attachment):
        return Examined(verdict)
    try:
        return examiner.examine(message.form, attachment, _fetch(rt, person, message, attachment))
    except Unusable as why:
        return Examined(why.verdict)
    except Closed:
        raise
    except ChannelError as error:
        log.warning("the attachment of message %d could not be fetched: %s", message.id, error)
    except StepFailed as error:
        log.error("the attachment of message %d could not be examined: %s", message.id, error)
    except Exception:
        log.exception("the attachment of message %d could not be examined", message.id)
    return Examined(examine.failure(message.form))


def _fetch(rt: Runtime, person: Person, message: InboundRow, attachment: Attachment) -> bytes:
    with rt.store.read() as db:
        uploaded = media.upload(db, message.id)
    if uploaded is not None:
        return uploaded
    if person.address.via not in rt.channels:
        raise ChannelError(f"{person.address.via} is not set up")
    return rt.channels[person.address.via].fetch(attachment)
