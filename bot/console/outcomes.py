"""The outcomes report, on screen, on paper and as CSV."""

from datetime import UTC, date, timedelta

from flask import Response, render_template

from bot.console import access, charts, filters, forms
from bot.current import runtime
from core.staff import Role
from services.oncall import hours
from services.staff import outcomes
from store import groups

blueprint = access.blueprint("outcomes", to_read=Role.VIEWER)

_DAY = timedelta(days=1)


@blueprint.get("/outcomes")
def page() -> str:
    periods = _periods()
    found = _report(periods)
    with runtime().store.read() as db:
        names = list(groups.sizes(db))
    drawn = [
        charts.bars(title, "", f"By {found.step}.", points, filters.count, blank=outcomes.HIDDEN)
        for title, points in found.series.items()
    ]
    shown = {"periods": periods, "groups": names, "fewest": outcomes.FEWEST, "operator": runtime().programme.operator}
    return render_template("outcomes.html", report=found, charts=drawn, box=charts, **shown)


@blueprint.get("/outcomes.csv")
def sheet() -> Response:
    found = _report(_periods())
    return forms.download(f"outcomes-{found.first}-{found.last}.csv", "\ufeff" + found.as_csv(), "text/csv")


def _report(periods: dict[str, tuple[date, date]]) -> outcomes.Outcomes:
    usual = zip(("from", "to"), next(iter(periods.values())), strict=True)
    first, last = (forms.moment(name, UTC).date() if forms.text(name) else day for name, day in usual)
    found = outcomes.of(runtime(), first, last, forms.text("group") or None)
    access.note_reading(f"outcomes from {first} to {last}")
    return found


def _periods() -> dict[str, tuple[date, date]]:
    rt = runtime()
    with rt.store.read() as db:
        today = hours.today(rt, db)
    quarter, year = _quarter_of(today), date(today.year, 1, 1)
    return {
        "Last 13 weeks": (today - 90 * _DAY, today),
        "This quarter": (quarter, today),
        "Last quarter": (_quarter_of(quarter - _DAY), quarter - _DAY),
        "Last year": (year.replace(year=year.year - 1), year - _DAY),
    }


def _quarter_of(day: date) -> date:
    return date(day.year, day.month - (day.month - 1) % 3, 1)
