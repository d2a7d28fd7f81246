"""The overview: is the service doing its job?"""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, fields

from babel.numbers import format_compact_decimal
from flask import Response, render_template

from bot.console import access, charts, filters, forms
from bot.current import runtime
from core.clock import midnight
from core.sheets import as_csv
from core.staff import Role
from services.ops import watchdog
from services.quality import tone_scores
from services.staff import overview, referrals, verdicts
from services.staff.overview import DayFigures, Traffic, Waits
from store import reply_scores, reviews

blueprint = access.blueprint("overview", "/overview", to_read=Role.VIEWER, to_change=Role.ADMIN)

PERIODS = (7, 30, overview.LONGEST)
_LOWEST = 5


@blueprint.get("")
def page() -> str:
    rt, period = runtime(), next((each for each in PERIODS if each == forms.number("days")), 30)
    days = overview.days(rt, period)
    since = midnight(days[0].date)
    with rt.store.read() as db:
        lowest = [
            (each, *(tone_scores.exchange(rt, db, each.turn_id) if access.reads() else ("", "")))
            for each in reply_scores.lowest(db, since, _LOWEST)
        ]
        context = {"averages": reply_scores.averages(db, since), "outages": reviews.open_outages(db)}
    if access.reads():
        access.note_listed((each.person_id for each, *_ in lowest), "the overview")
    return render_template(
        "overview.html",
        period=period,
        periods=PERIODS,
        charts=_charts(days),
        box=charts,
        health=overview.health(rt),
        stalled=watchdog.stalled_lanes(rt),
        model=rt.settings.model,
        percent=rt.programme.limits.evaluate_percent,
        lowest=lowest,
        years=referrals.years(rt),
        **context,
    )


@blueprint.get("/referrals.csv")
def referral_sheet() -> Response:
    rows = [year.row() for year in referrals.years(runtime())]
    return forms.download("referrals.csv", as_csv(list(rows[0]), rows), "text/csv")


@blueprint.post("/verdicts.csv")
def verdict_sheet() -> Response:
    cases = verdicts.cases(runtime(), access.me().name)
    rows = [asdict(case) | {"context": json.dumps(case.context, ensure_ascii=False)} for case in cases]
    # Without the byte order mark, Excel garbles Hindi and Spanish.
    sheet = "\ufeff" + as_csv([field.name for field in fields(verdicts.VerdictRow)], rows)
    return forms.download("verdicts.csv", sheet, "text/csv")


def _charts(days: Sequence[DayFigures]) -> list[charts.Chart]:
    settings = runtime().settings
    fixed = "the model failed or was blocked" if settings.model else "no chat model is set, so all of them do"
    offered = "Check-ins that offered something. Most should not."
    fell_back = f"Check-ins that used fixed wording: {fixed}."
    return [
        _total(days, "Check-ins", "Messages answered as a check-in.", lambda day: day.traffic.checkins),
        _wait(days, "Time to reply", "From their message to our send.", lambda day: day.traffic.replies),
        _wait(days, "Time to a crisis card", "From their message to our send.", lambda day: day.traffic.cards),
        _wait(days, "Time to acknowledge", "For a crisis, or a request for a person.", lambda day: day.acknowledgments),
        _rate(days, "Offer rate", offered, lambda traffic: (traffic.offers, traffic.checkins)),
        _rate(days, "Fallback rate", fell_back, lambda traffic: (traffic.fallbacks, traffic.could_fall_back)),
        _total(days, "Model spend", f"Tokens. The cap is {settings.daily_model_tokens:,} a day.", lambda d: d.tokens),
        _total(days, "SMS spend", f"Segments. The cap is {settings.daily_sms_segments:,} a day.", lambda d: d.segments),
    ]


def _total(days: Sequence[DayFigures], title: str, note: str, of: Callable[[DayFigures], int]) -> charts.Chart:
    return charts.bars(title, filters.count(sum(map(of, days))), note, [(day.date, of(day)) for day in days], _compact)


def _wait(days: Sequence[DayFigures], title: str, note: str, of: Callable[[DayFigures], Waits]) -> charts.Chart:
    whole = Waits.together(map(of, days))
    spread = f" The median; 19 in 20 took {filters.span(whole.seconds(0.95))} or less." if whole.counts else ""
    points = [(day.date, of(day).median) for day in days]
    longest = max(value or 0 for _, value in points)
    unit = next((size for size in (3600, 60) if longest >= size), 1)
    return charts.bars(title, filters.span(whole.median), note + spread, points, filters.span, unit)


def _rate(days: Sequence[DayFigures], title: str, note: str, of: Callable[[Traffic], tuple[int, int]]) -> charts.Chart:
    pairs = [of(day.traffic) for day in days]
    part, whole = (sum(each) for each in zip(*pairs, strict=True))
    points = [(day.date, some / all_ if all_ else None) for day, (some, all_) in zip(days, pairs, strict=True)]
    return charts.bars(title, f"{part / whole:.0%}" if whole else "–", note, points, "{:.0%}".format)


def _compact(number: float) -> str:
    return format_compact_decimal(number, locale="en", fraction_digits=1)
