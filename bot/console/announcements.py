"""Writing an announcement, previewing it, and watching it arrive."""

from collections import Counter
from collections.abc import Iterable

from flask import abort, render_template
from flask.typing import ResponseReturnValue
from sqlalchemy import Connection

from bot.console import access, forms
from bot.current import runtime
from core.judgments import Language
from core.staff import Role
from core.work import Task
from services.oncall import hours
from services.staff import announcing
from services.staff.announcing import AnnouncementDraft, Progress
from store import announcements, directory, groups, scheduled_tasks

blueprint = access.blueprint("announcements", "/announcements", to_read=Role.ADMIN)

PAGE = 10


@blueprint.route("", methods=["GET", "POST"])
def listing() -> str:
    """A POST comes back from the preview, to change the words."""
    rt, page = runtime(), forms.page()
    with rt.store.read() as db:
        latest = announcements.latest(db, (page - 1) * PAGE, PAGE + 1)
        return render_template(
            "announcements.html",
            past=[(each, _counts(announcing.receipts(db, each.id))) for each in latest[:PAGE]],
            page=page,
            more=len(latest) > PAGE,
            groups=groups.sizes(db),
            zone=hours.zone(rt, db),
            languages=Language,
            longest=announcing.LONGEST,
            given=_given(),
        )


@blueprint.post("/preview")
def preview() -> str:
    with runtime().store.read() as db:
        draft = _draft(db)
        found = announcing.preview(runtime(), db, draft)
    access.note_reading("a preview of an announcement")
    return render_template("announcement_preview.html", draft=draft, preview=found, given=_given())


@blueprint.post("/send")
def send() -> ResponseReturnValue:
    with runtime().change() as change:
        sent = announcing.start(change, _draft(change.db), access.me().name)
    return forms.onward("Each person gets it at the first good time for them.", ".page", announcement_id=sent)


@blueprint.get("/<id:announcement_id>")
def page(announcement_id: int) -> str:
    rt = runtime()
    with rt.store.read() as db:
        announcement = announcements.get(db, announcement_id) or abort(404, "There is no such announcement.")
        receipts = list(announcing.receipts(db, announcement_id))
        people = directory.by_id(db, [each.person_id for each in receipts])
        planned = scheduled_tasks.after(db, rt.clock.now(), Task.ANNOUNCEMENT)
    turns = {each.person_id: each.due_at for each in planned}
    access.note_reading(f"announcement {announcement_id}")
    shown = {"receipts": receipts, "counts": _counts(receipts), "people": people, "turns": turns}
    return render_template("announcement.html", announcement=announcement, **shown)


@blueprint.post("/<id:announcement_id>/cancel")
def cancel(announcement_id: int) -> ResponseReturnValue:
    with runtime().change() as change:
        stopped = announcing.cancel(change, announcement_id, access.me().name)
    return forms.back(f"Cancelled for the {stopped:,} who were still waiting.")


def _given() -> dict[str, str]:
    return {name: forms.text(name) for name in ("group", "when", *Language)}


def _draft(db: Connection) -> AnnouncementDraft:
    starts_at = forms.moment("when", hours.zone(runtime(), db)) if forms.text("when") else None
    texts = {each: forms.text(each) for each in Language if forms.text(each)}
    return AnnouncementDraft(texts, forms.text("group") or None, starts_at)


def _counts(receipts: Iterable[announcing.Receipt]) -> dict[Progress, int]:
    counts = Counter(each.progress for each in receipts)
    return {each: counts[each] for each in Progress if counts[each]}
