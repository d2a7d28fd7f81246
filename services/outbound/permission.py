"""The one place that says whether a message may go. It is asked just before each send."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection

from channels.catalogue import CAPABILITIES
from core.messages import Via
from core.people import Person
from core.questions import ConfirmStop
from core.work import Purpose
from programmes.programme import Limits
from services.inbound import number_reuse
from services.outbound import repeats, templates, time_zones
from services.runtime import Change, Runtime
from services.turn import person_state, spending
from store import announcements, reviews
from store.outbox import OutboundRow

_WINDOW_MARGIN = timedelta(minutes=10)  # WhatsApp's clock decides, not ours
# No other message is ever held back to save money.
_CAPPED = (Purpose.REPLY, Purpose.CHECKIN, Purpose.NUDGE, Purpose.REMINDER, Purpose.INVITATION, Purpose.ANNOUNCEMENT)
REMINDER_KEEPS = UNPROMPTED_KEEPS = timedelta(hours=3)
SMS_CAP = "the day's SMS cap is reached"
WINDOW_CLOSED = "WhatsApp's 24-hour window is closed"
_SEALED = "someone else may have this number now"
NO_CHANNEL = "its channel is not set up"


@dataclass(frozen=True)
class Go:
    template: templates.Template | None = None


@dataclass(frozen=True)
class Withhold:
    """It should not go, now or later."""

    reason: str


@dataclass(frozen=True)
class Cannot:
    """It should have gone. Staff can send it once the cause is mended."""

    reason: str


def may_go(change: Change, outgoing: OutboundRow, person: Person | None) -> Go | Withhold | Cannot:
    rt, purpose = change.rt, outgoing.purpose
    if outgoing.via not in rt.channels:
        return Cannot(NO_CHANNEL)
    item = reviews.get(change.db, outgoing.review_id) if purpose is Purpose.PAGE and outgoing.review_id else None
    if item and (item.acknowledged_at or item.resolved_at):
        return Withhold("acknowledged")
    if person is None or purpose.is_urgent:
        return Go()
    if reason := _unwanted(outgoing, person, change.now, rt.programme.limits):
        return Withhold(reason)
    if purpose is Purpose.ANNOUNCEMENT and (reason := _no_time_for_news(change, person)):
        return Withhold(reason)
    if repeats.is_answered(change, outgoing, person):
        return Withhold("they have answered the first one")
    if person.unreachable:
        return Cannot(f"the address is unreachable ({person.unreachable})")
    spent = outgoing.via is Via.SMS and purpose in _CAPPED and spending.sms_is_spent(rt, change.db)
    if spent and not person_state.open_episode(rt, change.db, person.id, change.now):
        return Cannot(SMS_CAP)
    if outgoing.template or window_is_open(person, change.now):
        return Go()
    template = templates.standing_in_for(change, outgoing, person)
    return Go(template) if template else Cannot(WINDOW_CLOSED)


def window_is_open(person: Person, now: datetime) -> bool:
    window = CAPABILITIES[person.address.via].window
    if window is None:
        return True
    return not person.window_closed and person.heard_at is not None and now - person.heard_at <= window - _WINDOW_MARGIN


def _unwanted(outgoing: OutboundRow, person: Person, now: datetime, limits: Limits) -> str | None:
    purpose = outgoing.purpose
    unprompted = purpose.is_unprompted or purpose is Purpose.RELATIVE_CHECKIN
    invitation = purpose is Purpose.INVITATION
    lasting = purpose.is_arranged or purpose in (Purpose.HELP, Purpose.STAFF)
    written, today = (each.astimezone(person.zone).date() for each in (outgoing.created_at, now))
    # Sent on a later day than it was written, it would be that day's second.
    stale = purpose.is_unprompted and (now - outgoing.created_at > UNPROMPTED_KEEPS or written != today)
    closed = closed_to_outreach(person, now, limits) if unprompted else None
    reasons = [
        (person.stopped_at and purpose is not Purpose.HELP, "they have opted out"),
        (outgoing.epoch < person.epoch and not lasting, "it was overtaken"),
        (purpose.is_reminder and now - outgoing.created_at > REMINDER_KEEPS, "its moment has passed"),
        (closed, closed),
        (purpose.is_arranged and number_reuse.is_sealed(person, now, limits), _SEALED),
        (unprompted and person.is_taken_over(now), "staff have the conversation"),
        (invitation and (person.heard_at or person.paused), "they need no invitation"),
        ((purpose.is_unprompted or invitation) and is_quiet_time(person, now, limits), "it is quiet hours"),
        (stale, "its moment has passed"),
    ]
    return next((reason for holds, reason in reasons if holds), None)


def closed_to_outreach(person: Person, now: datetime, limits: Limits) -> str | None:
    """Why nothing unprompted may go to them, at any hour."""
    reasons = [
        (person.stopped_at, "they have opted out"),
        (not person.consented_at, "they have not consented"),
        (person.minor, "they are a minor"),
        (person.discreet, "someone else may read this phone"),
        (person.asked(ConfirmStop), "they may have asked for messages to stop"),
        (person.paused, "staff have paused unprompted messages"),
        (number_reuse.is_sealed(person, now, limits), _SEALED),
    ]
    return next((reason for holds, reason in reasons if holds), None)


def closed_to_announcements(rt: Runtime, db: Connection, person: Person) -> str | None:
    now = rt.clock.now()
    reasons = [
        (closed := closed_to_outreach(person, now, rt.programme.limits), closed),
        (announcements.has_opted_out(db, person.id), "they have turned announcements off"),
        (person_state.open_episode(rt, db, person.id, now), "they are in a crisis episode"),
        (person.unreachable, "their address is unreachable"),
        (person.address.via not in rt.channels, "their channel is not set up"),
    ]
    return next((reason for holds, reason in reasons if holds), None)


def _no_time_for_news(change: Change, person: Person) -> str | None:
    """Someone who has just answered its template is awake, whatever the hour."""
    awake = person.heard_at is not None and change.now - person.heard_at < _WINDOW_MARGIN
    clocks = time_zones.in_each_zone(change, person)
    asleep = not awake and any(is_quiet_time(each, change.now, change.rt.programme.limits) for each in clocks)
    return closed_to_announcements(change.rt, change.db, person) or ("it is quiet hours" if asleep else None)


def is_quiet_time(person: Person, moment: datetime, limits: Limits) -> bool:
    """With no time zone, only a follow-up is planned, and for the hour at which they wrote."""
    local = moment.astimezone(person.zone).time()
    allowed = limits.outreach_from_hour <= local.hour < limits.outreach_until_hour
    return person.timezone is not None and (not allowed or person.wants_quiet_at(local))
