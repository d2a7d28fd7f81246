"""The rota's calendar: weekly shifts, one-offs, and the gaps between them."""

from calendar import day_abbr
from collections import defaultdict
from datetime import timedelta
from itertools import pairwise
from zoneinfo import available_timezones

from flask import render_template, request
from flask.typing import ResponseReturnValue

from bot.console import access, forms
from bot.current import runtime
from core.clock import midnight
from core.staff import Duty, Role
from services.oncall import hours, rota, shifts
from store import rota as stored_rota
from store import shifts as stored

blueprint = access.blueprint("hours", "/hours", to_read=Role.VIEWER, to_change=Role.RESPONDER)

_WEEKS_AHEAD = 52


@blueprint.get("")
def page() -> str:
    rt, week = runtime(), min(forms.page(), _WEEKS_AHEAD)
    now = rt.clock.now()
    with rt.store.read() as db:
        calendar, everyone = hours.calendar(rt, db), {each.id: each for each in stored_rota.everyone(db)}
        weekly, one_offs = stored.weekly(db), stored.ending_after(db, now)
    patterns = defaultdict(list)
    for shift_id, shift in weekly.items():
        patterns[shifts.pattern(shift)].append((shift_id, day_abbr[shift.weekday]))
    first = now.astimezone(calendar.zone).date() + timedelta(weeks=week - 1)
    midnights = [midnight(first + timedelta(days=count), calendar.zone) for count in range(8)]
    return render_template(
        "hours.html",
        zone=calendar.zone,
        zones=sorted({calendar.zone.key, *(each for each in available_timezones() if "/" in each)}),
        days={start.date(): calendar.between(start, end) for start, end in pairwise(midnights)},
        gaps=calendar.gaps(now, 7),
        patterns=patterns,
        one_offs=one_offs,
        everyone=everyone,
        weekdays=list(day_abbr),
        week=week,
        more=week < _WEEKS_AHEAD,
    )


@blueprint.post("/zone")
def set_zone() -> ResponseReturnValue:
    with runtime().change() as change:
        shifts.set_zone(change, forms.text("zone"), access.me().name)
    return forms.back(f"Hours are now by the clock in {forms.text('zone')}.")


@blueprint.post("/shifts")
def add_shift() -> ResponseReturnValue:
    days = [day for day in range(7) if str(day) in request.form.getlist("day")]
    duty, span = forms.choice("duty", Duty), (forms.clock_time("from"), forms.clock_time("until"))
    with runtime().change() as change:
        shifts.add_weekly(change, rota.find(change, forms.number("who") or 0), duty, days, span, access.me().name)
    return forms.back("The shift is on the calendar.")


@blueprint.post("/one-offs")
def add_one_off() -> ResponseReturnValue:
    duty, who = forms.choice("duty", Duty), forms.number("who")
    with runtime().change() as change:
        zone = hours.zone(change.rt, change.db)
        span = (forms.moment("from", zone), forms.moment("until", zone))
        shifts.add_one_off(change, rota.find(change, who) if who else None, duty, span, access.me().name)
    return forms.back("That is on the calendar.")


@blueprint.post("/shifts/<id:shift_id>/remove")
def remove_shift(shift_id: int) -> ResponseReturnValue:
    with runtime().change() as change:
        shifts.remove_weekly(change, shift_id, access.me().name)
    return forms.back("The shift is removed.")


@blueprint.post("/one-offs/<id:one_off_id>/remove")
def remove_one_off(one_off_id: int) -> ResponseReturnValue:
    with runtime().change() as change:
        shifts.remove_one_off(change, one_off_id, access.me().name)
    return forms.back("That is removed.")
