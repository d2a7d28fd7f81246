"""`stillhere announce`: one message to a group."""

from collections import Counter
from datetime import datetime

import click

from bot.cli import arguments, opening, terminal
from core.judgments import Language
from core.text import clean
from services.oncall import hours
from services.staff import announcing

_LANGUAGE = arguments.OneOf(Language)


@click.command()
@click.argument("text")
@click.option("--group", help="Default: everyone.")
@click.option("--language", type=_LANGUAGE, default="en", show_default=True, help="The language of TEXT.")
@click.option("--also", type=(_LANGUAGE, str), multiple=True, metavar="LANGUAGE TEXT", help="A translation.")
@click.option("--at", type=click.DateTime(["%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M"]), help="In the programme's time zone.")
@click.option("--send", is_flag=True, help="Really send it. Without this, nothing is stored or sent.")
def command(
    text: str, group: str | None, language: Language, also: list[tuple[Language, str]], at: datetime | None, send: bool
) -> None:
    """Preview TEXT as an announcement: who would get it, in what words, and at what cost."""
    rt = opening.runtime()
    texts = {code: words for code, given in ((language, text), *also) if (words := clean(given).strip())}
    with rt.store.read() as db:
        draft = announcing.AnnouncementDraft(texts, group, at.replace(tzinfo=hours.zone(rt, db)) if at else None)
        preview = announcing.preview(rt, db, draft)
    terminal.echo(f"{len(preview.going):,} would get this. Cost: {preview.cost}.")
    for spoken, count, words in preview.wordings:
        terminal.echo(f"{count:,} in {spoken}: {words}")
    for reason, count in Counter(reason for _, reason in preview.left_out).most_common():
        terminal.echo(f"{count:,} left out: {reason}")
    for line in preview.warnings:
        terminal.warn(line)
    if not send:
        terminal.note("Nothing was sent. Add --send to send it.")
        return
    with rt.change() as change:
        announcement_id = announcing.start(change, draft, opening.operator())
    terminal.note(f"Its delivery is shown at {rt.base_url}/console/announcements/{announcement_id}")
