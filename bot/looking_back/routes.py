"""Looking Back, and the export. The signed link is the only key, and a GET changes nothing."""

import json
from functools import partial

from flask import Blueprint, Response, render_template, request

from bot.current import runtime
from bot.looking_back import chart
from core.judgments import BY_ISO_CODE, Language
from pipeline.inputs import Link
from services.memory import looking_back
from services.privacy import data_rights

blueprint = Blueprint(
    "looking_back", __name__, url_prefix="/looking-back", template_folder="templates", static_folder="static"
)


@blueprint.after_request
def _unlisted(response: Response) -> Response:
    response.headers["X-Robots-Tag"] = "noindex, nofollow, nosnippet"
    return response


@blueprint.get("/<token>")
def page(token: str) -> Response:
    rt = runtime()
    person_id = looking_back.owner_of(rt, Link.LOOKING_BACK, token)
    picture = looking_back.picture(rt, person_id) if person_id else None
    if picture is None:
        return _gone("looking_back.gone")
    dots, wording = chart.dots(picture.days), picture.wording
    drawing = {"dots": dots, "line": chart.path(dots), "width": chart.WIDTH, "height": chart.HEIGHT}
    return Response(
        render_template("looking_back.html", picture=picture, say=wording.say, language=wording.language, **drawing)
    )


@blueprint.get("/export/<token>")
def export(token: str) -> Response:
    rt = runtime()
    person_id = looking_back.owner_of(rt, Link.EXPORT, token)
    if person_id is None:
        return _gone("looking_back.export_gone")
    body = json.dumps(data_rights.export_for_link(rt, person_id), ensure_ascii=False, indent=2)
    headers = {"Content-Disposition": 'attachment; filename="my-data.json"'}
    return Response(body, headers=headers, content_type="application/json; charset=utf-8")


def _gone(advice: str) -> Response:
    """The same for a wrong link, an old one and an erased person, so it is in the browser's language."""
    language = Language(request.accept_languages.best_match(BY_ISO_CODE, "en"))
    say = partial(runtime().programme.say, language)
    return Response(render_template("looking_back_gone.html", say=say, advice=advice, language=language), 404)
