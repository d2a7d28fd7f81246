"""Wording sign-off: what is reviewed and by whom, the workbook, and taking it back in."""

from flask import Response, flash, render_template
from flask.typing import ResponseReturnValue

from bot.console import access, forms
from bot.current import runtime
from core import sheets
from core.staff import Role
from programmes import own_languages
from services.staff import wording_review

blueprint = access.blueprint("wording", "/wording", to_read=Role.VIEWER, to_change=Role.ADMIN)

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@blueprint.get("")
def page() -> str:
    rt = runtime()
    progress, obstacle = wording_review.progress(rt), wording_review.obstacle(rt)
    languages = {"addable": own_languages.LANGUAGES, "model": rt.settings.model}
    return render_template(
        "wording.html", progress=progress, obstacle=obstacle, max_bytes=sheets.MAX_BYTES, **languages
    )


@blueprint.get("/workbook")
def workbook() -> Response:
    language, unreviewed = forms.text("language"), bool(forms.text("unreviewed"))
    book = wording_review.workbook(runtime(), [language] if language else [], unreviewed=unreviewed)
    return forms.download(f"wording-{language or 'all'}.xlsx", book, _XLSX)


@blueprint.post("")
def take_in() -> ResponseReturnValue:
    taken = wording_review.take_in(runtime(), *forms.upload(), forms.text("reviewer")[:80], access.me().name)
    if taken.warning:
        flash(f"{taken.warning}.", "warn")
    return forms.back(
        f"{taken.summary} Restart the service to use the new wording." if taken.reworded else taken.summary
    )
