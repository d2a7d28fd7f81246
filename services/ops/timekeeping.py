"""The machine's clock can be wrong, and a jump forward looks just like downtime. So after a gap, what cannot be undone
waits, and if the clock then returns to the gap, what was planned meanwhile is brought back."""

from datetime import datetime, timedelta

from pydantic import BaseModel
from sqlalchemy import Connection

from services.oncall import alerts
from services.runtime import Change, Runtime
from services.scheduled import rescheduling
from store import marks, timekeeping

_MARK, _LOCK = "clock", "clock_written"
_NOTED_EVERY = timedelta(seconds=30)
_SKEW = timedelta(minutes=5)  # between machines
_TASKS_WAIT_AFTER, _TASKS_WAIT = timedelta(days=2), timedelta(minutes=10)
_DOUBTED_AFTER = timedelta(days=7)
_GAP_KEPT = timedelta(days=7)
_CURE = "If the date is right, run `stillhere db trust-clock`."


class ClockJump(BaseModel):
    start: datetime
    end: datetime


class ClockRecord(BaseModel):
    seen: datetime  # the latest time at which the service was running
    gaps: list[ClockJump] = []  # recent ones, oldest first
    doubted_since: datetime | None = None  # the last time before a gap that nobody has vouched for


def _read(db: Connection) -> ClockRecord | None:
    return ClockRecord.model_validate(stored) if (stored := marks.mark(db, _MARK)) else None


def _locked(change: Change) -> ClockRecord:
    marks.set_mark(change.db, _LOCK, change.now.isoformat())  # another process waits here
    return _read(change.db) or ClockRecord(seen=timekeeping.last_arrival(change.db) or change.now)


def _save(change: Change, record: ClockRecord) -> None:
    marks.set_mark(change.db, _MARK, record.model_dump(mode="json"))


def watch(rt: Runtime) -> None:
    with rt.store.read() as db:
        record = _read(db)
    if record and -_SKEW <= rt.clock.now() - record.seen < _NOTED_EVERY:
        return
    with rt.change() as change:
        record = _locked(change)
        _save(change, _behind(change, record) if change.now < record.seen - _SKEW else _onward(change, record))


def _onward(change: Change, record: ClockRecord) -> ClockRecord:
    now, passed = change.now, change.now - record.seen
    gaps = [each for each in record.gaps if record.seen - each.end < _GAP_KEPT]
    gaps += [ClockJump(start=record.seen, end=now)] if passed > _SKEW else []
    doubted = record.doubted_since or (record.seen if passed > _DOUBTED_AFTER else None)
    if doubted:
        alerts.outage(change, "clock", _doubt(doubted, now))
    return ClockRecord(seen=max(now, record.seen), gaps=gaps, doubted_since=doubted)


def _behind(change: Change, record: ClockRecord) -> ClockRecord:
    """Outside a gap it is more likely today's time that is wrong, and rewriting the past by it would do harm."""
    now = change.now
    timekeeping.advance_pages(change.db, now, now + timedelta(minutes=change.rt.programme.limits.escalate_minutes))
    gap = next((each for each in record.gaps if each.start - _SKEW <= now < each.end), None)
    if gap is None:
        alerts.outage(change, "clock:behind", _lag(record.seen))
        return record
    rescheduling.bring_back(change, gap.start, record.seen - now)
    detail = f"The clock was ahead, at {record.seen:%Y-%m-%d %H:%M} UTC. Due times were brought back."
    alerts.outage(change, "clock:returned", detail)
    still_doubted = record.doubted_since and now - record.doubted_since > _DOUBTED_AFTER
    earlier = [each for each in record.gaps if each.end <= now]
    return ClockRecord(seen=now, gaps=earlier, doubted_since=record.doubted_since if still_doubted else None)


def _doubt(since: datetime, now: datetime) -> str:
    return f"The date jumped after {since:%Y-%m-%d} and is now {now:%Y-%m-%d}, so retention has stopped. {_CURE}"


def _lag(seen: datetime) -> str:
    return f"The clock has gone back from {seen:%Y-%m-%d %H:%M} UTC, so reminders may be late. {_CURE}"


def trusted_now(rt: Runtime) -> datetime | None:
    """The time by which to delete things for their age, or None while it is in doubt."""
    now = rt.clock.now()
    return None if problem(rt, now) else now


def problem(rt: Runtime, now: datetime) -> str | None:
    with rt.store.read() as db:
        record = _read(db)
    if record is None:
        return None
    if record.doubted_since or now - record.seen > _DOUBTED_AFTER:
        return _doubt(record.doubted_since or record.seen, now)
    return _lag(record.seen) if now < record.seen - _SKEW else None


def tasks_must_wait(rt: Runtime) -> bool:
    """After a long gap, a few minutes more cost little. By a wrong clock, reminders would be dropped as stale."""
    with rt.store.read() as db:
        record = _read(db)
    if record is None:
        return False
    now = rt.clock.now()
    if now - record.seen > _TASKS_WAIT_AFTER:
        watch(rt)  # the wait must begin, and so end, even with no clock process
        return True
    return any(each.end - each.start > _TASKS_WAIT_AFTER and now - each.end < _TASKS_WAIT for each in record.gaps)


def trust(change: Change, actor: str) -> None:
    """The operator says that the present time is right."""
    record = _locked(change)
    if change.now < record.seen - _SKEW:
        rescheduling.bring_back(change, change.now, record.seen - change.now)
    _save(change, ClockRecord(seen=change.now))
    for subject in ("clock", "clock:behind"):
        alerts.end_outage(change, subject)
    change.audit(actor, "trust clock")
