"""Changing the rota's calendar."""

import calendar
from collections.abc import Collection
from datetime import UTC, datetime, time
from zoneinfo import available_timezones

from core.errors import InputError
from core.staff import Duty
from services.oncall import hours
from services.runtime import Change
from store import marks, shifts
from store.rota import Responder
from store.shifts import OneOff, Shift


def set_zone(change: Change, name: str, actor: str) -> None:
    if name not in available_timezones():
        raise InputError("Choose a time zone from the list.")
    marks.set_mark(change.db, hours.ZONE, name)
    change.audit(actor, "set time zone", name)


def add_weekly(
    change: Change, who: Responder, duty: Duty, days: Collection[int], span: tuple[time, time], actor: str
) -> None:
    if not days:
        raise InputError("Tick at least one day.")
    if duty is Duty.AWAY:
        raise InputError("Being away is a one-off, and not a weekly shift.")
    # Stored now, so that a later change of country moves no shift.
    marks.set_mark(change.db, hours.ZONE, hours.zone(change.rt, change.db).key)
    for day in days:
        shifts.add(change.db, Shift(who.id, duty, day, *span))
    named = " ".join(calendar.day_abbr[day] for day in sorted(days))
    change.audit(actor, "add shift", f"{who.name}, {duty}, {named} {span[0]:%H:%M}-{span[1]:%H:%M}")


def add_one_off(change: Change, who: Responder | None, duty: Duty, span: tuple[datetime, datetime], actor: str) -> None:
    """With nobody named, it closes the office."""
    starts, ends = (each.astimezone(UTC) for each in span)
    if who is None and duty is not Duty.AWAY:
        raise InputError("Name who covers. The whole office can only be away.")
    if ends <= max(starts, change.now):
        raise InputError("It must end after it starts, and not in the past.")
    shifts.add(change.db, OneOff(who.id if who else None, duty, starts, ends))
    detail = f"{who.name if who else 'the office'}, {duty}, {span[0]:%d %b %H:%M} to {span[1]:%d %b %H:%M}"
    change.audit(actor, "add one-off", detail)


def remove_weekly(change: Change, shift_id: int, actor: str) -> None:
    """With the same shift on other days, since they are shown as one."""
    weekly = shifts.weekly(change.db)
    if chosen := weekly.get(shift_id):
        shifts.remove_weekly(change.db, [id_ for id_, each in weekly.items() if pattern(each) == pattern(chosen)])
        detail = f"{chosen.duty}, {chosen.starts:%H:%M}-{chosen.ends:%H:%M}"
        change.audit(actor, "remove shift", detail)


def remove_one_off(change: Change, one_off_id: int, actor: str) -> None:
    if chosen := shifts.ending_after(change.db, change.now).get(one_off_id):
        shifts.remove_one_off(change.db, one_off_id)
        change.audit(actor, "remove one-off", f"{chosen.duty}, {chosen.starts:%d %b}")


def pattern(shift: Shift) -> tuple[int, Duty, time, time]:
    return shift.responder_id, shift.duty, shift.starts, shift.ends
