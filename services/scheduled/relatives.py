"""A relative's daily check-in. The task is the watcher's, and all that it ever passes on is whether they answered."""

from dataclasses import replace
from datetime import timedelta

from core.people import Person
from core.personal_records import ANSWER_WITHIN, Watch, WatchState
from core.work import Purpose, Task
from pipeline.skills.times import formats
from services.runtime import Change, Runtime
from services.scheduled import outreach
from services.turn import person_state
from store import people, scheduled_tasks, watches
from store.scheduled_tasks import Due

_NUDGE_LEAVES = timedelta(hours=1)
_TOO_LATE = timedelta(hours=3)
_LISTEN_EVERY = timedelta(minutes=10)  # for the message that ends a silence


def wake(change: Change, watcher_id: int) -> None:
    scheduled_tasks.plan(change.db, watcher_id, Task.RELATIVE, change.now)


def follow_zone(change: Change, relative: Person) -> None:
    for watch in watches.kept_on(change.db, relative.id):
        wake(change, watch.person_id)
        if watch.state is WatchState.WAITING:
            after = max(change.now, (watch.asked_at or change.now - timedelta(days=1)) + timedelta(hours=12))
            watches.update(change.db, watch.id, due_at=outreach.next_at(relative, watch.at, after))


def tell_relative_it_ended(change: Change, watch: Watch) -> None:
    relative = people.get(change.db, watch.relative_id)
    if relative and not relative.discreet and watch.state is not WatchState.ENDED:
        wording = person_state.wording(change.rt, change.db, relative)
        which = wording.say("relative.of_you", name=watch.asked_by)
        change.tell(relative, Purpose.RELATIVE_NEWS, wording.say("relative.ended", which=which))


def take_steps(rt: Runtime, task: Due) -> None:
    with rt.change() as change:
        db = change.db
        involved = {task.person_id, *(each.relative_id for each in watches.kept_by(db, task.person_id))}
        # In one order, because two people may each watch the other.
        locked = {id_: people.lock(db, id_) for id_ in sorted(filter(None, involved))}
        watcher = locked[task.person_id]
        if not watcher or not scheduled_tasks.finish(db, task):
            return
        upcoming = []
        for watch in watches.kept_by(db, watcher.id):
            relative = people.get(db, watch.relative_id)
            after = _step(change, watch, watcher, relative)
            if after is None:
                watches.remove(db, watch.id)
                continue
            if after != watch:
                values = ("state", "due_at", "asked_at", "silent_since")
                watches.update(db, watch.id, **{name: getattr(after, name) for name in values})
            upcoming += [after.due_at, change.now + _LISTEN_EVERY if after.silent_since else None]
        if any(upcoming):
            scheduled_tasks.plan(db, watcher.id, Task.RELATIVE, min(filter(None, upcoming)))


def _step(change: Change, watch: Watch, watcher: Person, relative: Person | None) -> Watch | None:
    """None when it is over."""
    now = change.now
    is_due = watch.due_at is not None and watch.due_at <= now
    if watcher.stopped_at:
        tell_relative_it_ended(change, watch)
        return None
    unzoned = watch.state is WatchState.AGREED and relative is not None and relative.timezone is None
    declined = watch.state is WatchState.ENDED and relative is None and watch.asked_at is None
    if watch.state is WatchState.INVITED or unzoned or declined:
        if not (is_due or declined):
            return watch
        _news(change, watcher, watch, "lapsed")
        return None
    if relative is None or relative.stopped_at or relative.minor or watch.state is WatchState.ENDED:
        wording = person_state.wording(change.rt, change.db, watcher)
        text = wording.say("relative.ended", which=wording.say("relative.of_them", who=watch.who))
        change.tell(watcher, Purpose.RELATIVE_NEWS, text)
        return None
    tomorrow = replace(watch, state=WatchState.WAITING, due_at=outreach.next_at(relative, watch.at, now))
    if watch.state is WatchState.AGREED:
        _news(change, watcher, watch, "joined")
        return tomorrow
    # The watcher may be the one who reads their phone, so a pause is not announced.
    if relative.discreet or relative.paused:
        return replace(tomorrow if is_due else watch, silent_since=None)
    if watch.silent_since and relative.heard_at and relative.heard_at >= watch.silent_since:
        _news(change, watcher, watch, "heard")
        watch, tomorrow = replace(watch, silent_since=None), replace(tomorrow, silent_since=None)
    if not is_due:
        return watch
    return tomorrow if relative.is_taken_over(now) else _daily_step(change, watch, tomorrow, watcher, relative)


def _daily_step(change: Change, watch: Watch, tomorrow: Watch, watcher: Person, relative: Person) -> Watch:
    now, wording = change.now, person_state.wording(change.rt, change.db, relative)
    if watch.state is WatchState.WAITING:
        if watch.due_at and now - watch.due_at > _TOO_LATE:
            _news(change, watcher, watch, "missed")
            return tomorrow
        text = f"{wording.say('relative.checkin', name=watch.asked_by)} {wording.say('notice')}"
        change.tell(relative, Purpose.RELATIVE_CHECKIN, text)
        return replace(watch, state=WatchState.ASKED, asked_at=now, due_at=now + ANSWER_WITHIN - _NUDGE_LEAVES)
    if relative.heard_at and watch.asked_at and relative.heard_at >= watch.asked_at:
        return tomorrow
    if watch.state is WatchState.ASKED and watch.due_at and now - watch.due_at < _TOO_LATE:
        change.tell(relative, Purpose.RELATIVE_CHECKIN, wording.say("relative.nudge", name=watch.asked_by))
        return replace(watch, state=WatchState.NUDGED, due_at=now + _NUDGE_LEAVES)
    _news(change, watcher, watch, "silent")
    return replace(tomorrow, silent_since=watch.silent_since or watch.asked_at)


def _news(change: Change, watcher: Person, watch: Watch, what: str) -> None:
    wording = person_state.wording(change.rt, change.db, watcher)
    text = wording.say(f"relative.news.{what}", who=watch.who, time=formats.clock(watch.at, wording))
    change.tell(watcher, Purpose.RELATIVE_NEWS, text)
