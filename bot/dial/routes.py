"""Telegram's buttons take only web addresses, so this page hands the number to the phone. It knows of no person."""

from flask import Blueprint, Response, abort, render_template

from bot.current import runtime
from services.outbound import dialling

blueprint = Blueprint("dial", __name__, url_prefix=dialling.PATH, template_folder="templates", static_folder="static")


@blueprint.get("/<country>/<way>/<number>")
def page(country: str, way: str, number: str) -> Response:
    """Only for a listed line, so that nobody can lend the operator's address to a number of their own."""
    listed = runtime().programme.redirects.dials(country)
    dial = next((each for each in listed if (each.way, each.digits) == (way, number)), None) or abort(404)
    return Response(render_template("dial.html", dial=dial), headers={"Refresh": f"0; url={dial.uri}"})
