"""Picks the day's one unprompted message. Each reason to write is a task, which outreach.py plans."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from core.clock import midnight
from core.effects import Ask
from core.people import Loop, Person
from core.questions import SafetyQuestion
from core.work import Task
from pipeline.forms import nudges
from pipeline.outcome import Answer
from services.ops import carry_over
from services.outbound import pacing, permission
from services.runtime import Change, Runtime
from services.scheduled import outreach
from services.turn import effects, person_state
from store import assessments_and_benefits, episodes, people, scheduled_tasks
from store.scheduled_tasks import Due

_DAY = timedelta(days=1)
_MID_CONVERSATION, _ALREADY_TOLD, _SHAKEN = timedelta(minutes=20), timedelta(hours=3), timedelta(days=7)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Occasion:
    task: Task
    say: Callable[[nudges.OutreachContext], Answer | None]  # None: there is nothing to say after all
    keeps: timedelta  # later than this it is dropped


# The first that is due today, and has something to say, is the day's message.
RANKING = (
    Occasion(Task.FOLLOW_UP_DAY, partial(nudges.after_a_crisis, "day"), outreach.FOLLOW_UP_KEEPS),
    Occasion(Task.FOLLOW_UP_THIRD, partial(nudges.after_a_crisis, "third"), outreach.FOLLOW_UP_KEEPS),
    Occasion(Task.FOLLOW_UP_WEEK, partial(nudges.after_a_crisis, "week"), outreach.FOLLOW_UP_KEEPS),
    Occasion(Task.SPIKE, nudges.spike, 2 * _DAY),
    Occasion(Task.APPLICATION, nudges.application, 30 * _DAY),
    Occasion(Task.PLAN, nudges.plan, 4 * _DAY),
    Occasion(Task.CHECKIN, nudges.monthly, timedelta(hours=3)),
    Occasion(Task.CHECKIN, nudges.pulse, timedelta(hours=3)),
    Occasion(Task.CHECKIN, nudges.check_in, timedelta(hours=3)),
)
_KEEPS = {each.task: each.keeps for each in RANKING}


def reach_out(rt: Runtime, task: Due) -> None:
    """Settles all of this person's tasks of the day together, whichever of them rang."""
    with rt.change() as change:
        db, now = change.db, change.now
        person = people.lock(db, task.person_id)
        planned = scheduled_tasks.of(db, task.person_id, *outreach.UNPROMPTED) if person else []
        if person is None or task not in planned:
            return
        tomorrow = midnight(now.astimezone(person.zone).date() + _DAY, person.zone)
        today = [each for each in planned if each.due_at < tomorrow or each == task]
        if permission.closed_to_outreach(person, now, rt.programme.limits) or person.unreachable:
            # Whatever opens it again plans them afresh.
            scheduled_tasks.cancel(db, person.id, *(each.kind for each in today if each.meant_for <= now))
            return
        stale = [each for each in today if now - each.meant_for > _KEEPS[each.kind]]
        scheduled_tasks.cancel(db, person.id, *(each.kind for each in stale))
        if any(each.kind is Task.CHECKIN for each in stale):
            log.info("person %d's check-in was too late to send", person.id)
            outreach.plan_checkin(change, person)
        fresh = [each for each in today if each not in stale]
        if any(each.meant_for <= now for each in fresh):
            _settle(change, person, fresh)


def _settle(change: Change, person: Person, today: list[Due]) -> None:
    db, now, limits = change.db, change.now, change.rt.programme.limits
    caring = [each for each in today if each.kind in outreach.AFTER_A_CRISIS]
    held = carry_over.is_held(db, person)
    if held or outreach.reached_today(person, now) or permission.is_quiet_time(person, now, limits):
        return _put_off(change, person, [each for each in today if each.meant_for <= now])
    if caring:
        # The day is kept for it, though its hour may not have come.
        ripe = [each for each in caring if each.meant_for <= now]
        _put_off(change, person, [each for each in today if each not in caring])
        return _send_best(change, person, ripe) if ripe else None
    welcome = change.rt.programme.features.outreach and not person_state.open_episode(change.rt, db, person.id, now)
    doubt = person.asked(SafetyQuestion)  # a yes to anything else would be taken for a yes to that
    if not welcome or (doubt and doubt.is_open(now) and not doubt.aside) or not outreach.has_rested(person, now):
        return _put_off(change, person, today)
    busy = person.is_taken_over(now) or (person.heard_at is not None and now - person.heard_at < _MID_CONVERSATION)
    turn = now + _MID_CONVERSATION if busy else pacing.wait_until(change, person.address.via)
    if turn is None:
        log.warning("more outreach is due on %s than its pace allows", person.address.via)
        return _put_off(change, person, today)
    if turn <= now:
        return _send_best(change, person, today)
    for each in today:
        scheduled_tasks.put_off(db, each, max(turn, each.meant_for))
    return None


def _send_best(change: Change, person: Person, today: list[Due]) -> None:
    db, now, waiting = change.db, change.now, {each.kind: each for each in today}
    moment = nudges.OutreachContext(
        person_state.wording(change.rt, db, person),
        assessments_and_benefits.of(db, person.id),
        shaken=episodes.current(db, person.id, now - _SHAKEN) is not None,
        unanswered=outreach.unanswered(person),
        just_spoke=person.heard_at is not None and now - person.heard_at < _ALREADY_TOLD,
        crisis=episodes.current(db, person.id, now - _SHAKEN - outreach.FOLLOW_UP_KEEPS),
    )
    said = ((each.task, each.say(moment)) for each in RANKING if each.task in waiting)
    if chosen := next(((kind, answer) for kind, answer in said if answer), None):
        _send(change, moment, *chosen)
        scheduled_tasks.cancel(db, person.id, chosen[0])
        person = people.get(db, person.id) or person
    _put_off(change, person, today if chosen is None else [each for each in today if each.kind is not chosen[0]])
    if chosen and chosen[0] is Task.CHECKIN:
        outreach.plan_checkin(change, person, days=1)
    if Task.APPLICATION in waiting:
        outreach.plan_application(change, person)


def _send(change: Change, moment: nudges.OutreachContext, kind: Task, answer: Answer) -> None:
    wording, person = moment.wording, moment.wording.state.person
    text, unanswered, loop = answer.text, outreach.unanswered(person), person.loop
    # A caring note says what it is from and needs no reply, so it is never counted as unanswered.
    if kind not in outreach.AFTER_A_CRISIS:
        unanswered += 1
        last = [wording.say("outreach.last")] if unanswered == len(outreach.GAPS) else []
        text = " ".join([text, *last, wording.say("notice")])
        loop = Loop.PROACTIVE
    used = wording.wording_in(text)
    change.tell(person, answer.purpose, text, buttons=answer.buttons, wording=used, asks=answer.asks)
    done = [nudges.unprompted(each) if isinstance(each, Ask) else each for each in answer.effects]
    people.update(change.db, person.id, reached_at=change.now, unanswered=unanswered, loop=loop)
    effects.apply_all(change, person, None, done)


def _put_off(change: Change, person: Person, some: list[Due]) -> None:
    """A check-in is not made up for. The rest wait for their next chance, until they go stale."""
    for each in some:
        if each.kind in outreach.AFTER_A_CRISIS:
            when = outreach.next_opening(change, person)
        elif each.kind is Task.CHECKIN:
            scheduled_tasks.cancel(change.db, person.id, each.kind)
            outreach.plan_checkin(change, person, days=1)
            continue
        else:
            when = outreach.usual_time(change, person, days=1)
        if when:
            scheduled_tasks.put_off(change.db, each, when)
        else:
            scheduled_tasks.cancel(change.db, person.id, each.kind)
