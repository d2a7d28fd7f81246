"""`stillhere replay`."""

import re
from contextlib import closing
from dataclasses import asdict
from datetime import UTC, datetime, timedelta

import click

from bot.cli import arguments, opening, terminal
from core.errors import InputError
from core.messages import Address, Via
from services.runtime import Runtime
from services.staff import backlog, redelivery, replay
from workers.inline import Inline

_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}


@click.command()
@click.argument("ids", nargs=-1)
@click.option("--failed", is_flag=True, help="The same as --state failed.")
@click.option("--state", type=arguments.OneOf(backlog.State), help="As in `queue list`.")
@click.option("--person", metavar="ADDRESS", help="telegram:ID, sms:+NUMBER, whatsapp:ID or api:ID.")
@click.option("--channel", type=arguments.OneOf(via for via in Via if via not in (Via.WEBHOOK, Via.CALL)))
@click.option("--since", metavar="T", help="2h, 3d, or a date and time (UTC unless it says otherwise).")
@click.option("--until", metavar="T")
@click.option("--send", is_flag=True, help="Really answer those that never got their reply.")
@click.option("--yes", "-y", is_flag=True, help="With --send: answer messages over an hour old without asking.")
@arguments.JSON
def command(
    ids: tuple[str, ...],
    failed: bool,
    state: backlog.State | None,
    person: str | None,
    channel: Via | None,
    since: str | None,
    until: str | None,
    send: bool,
    yes: bool,
    as_json: bool,
) -> None:
    """Show what would be decided now beside what was. It sends nothing and changes nothing, unless --send is given."""
    if failed and state not in (None, backlog.State.FAILED):
        raise InputError(f"--failed and --state {state} cannot both hold")
    rt = opening.runtime()
    selection = replay.Selection(
        ids,
        backlog.State.FAILED if failed else state,
        Address.parse(person) if person else None,
        channel,
        _moment(since, "--since", rt.clock.now()),
        _moment(until, "--until", rt.clock.now()),
    )
    if selection == replay.Selection():
        raise InputError("say which messages: ids, --failed, --state, --person, --channel or --since")
    chosen = replay.select(rt, selection)
    if send:
        _send(rt, chosen, selection, yes, as_json)
    else:
        _compare(rt, chosen, as_json)


def _compare(rt: Runtime, chosen: list[backlog.Id], as_json: bool) -> None:
    with closing(replay.DryRun(rt, opening.operator(), chosen)) as dry_run:
        compared = filter(None, map(dry_run.compare, terminal.progress(chosen, "Replaying")))
        results = sorted(compared, key=replay.importance)
    for result in results:
        if as_json:
            terminal.echo_json(asdict(result))
        elif result.changed or len(results) <= 20:
            terminal.echo(
                f"Message {result.id}: {', '.join(result.changes) or 'no change'}", bold=result.safety_changed
            )
            for name in result.changes or ("path", "reply"):
                terminal.echo(f"  {name}\n    was: {(result.was or {}).get(name)}\n    now: {result.now.get(name)}")
    changed, safety = (sum(getattr(result, name) for result in results) for name in ("changed", "safety_changed"))
    terminal.note(f"{len(results)} replayed, {changed} changed, {safety} in a safety decision. Nothing was sent.")


def _send(rt: Runtime, chosen: list[backlog.Id], selection: replay.Selection, yes: bool, as_json: bool) -> None:
    lanes = Inline(rt)
    plans = redelivery.plan(lanes.rt, chosen, named=bool(selection.ids))
    stale = [plan for plan in plans if plan.stale and not plan.refusal]
    question = f"{len(stale)} are over an hour old. Answer them, with an apology for the delay?"
    if stale and not yes and not _agrees(question):
        plans = [redelivery.declined(plan) if plan in stale else plan for plan in plans]
    redelivery.audit(lanes.rt, opening.operator(), plans)
    for plan in terminal.progress(plans, "Replaying"):
        redelivery.carry_out(lanes.rt, plan)
        lanes.drain()
        result = redelivery.result(lanes.rt, plan)
        if as_json:
            terminal.echo_json({"id": plan.id, "result": result, "reason": plan.refusal})
        else:
            terminal.echo(f"Message {plan.id}: {result}{f' ({plan.refusal})' if plan.refusal else ''}")
    if not plans:
        terminal.note("No message matches.")


def _agrees(question: str) -> bool:
    try:
        return click.confirm(question, err=True)
    except click.Abort:
        terminal.note("\nNo answer, so they are left. --yes answers them.")
        return False


def _moment(text: str | None, option: str, now: datetime) -> datetime | None:
    if text is None:
        return None
    if ago := re.fullmatch(r"(\d{1,5})\s*([smhd])", text.strip().lower()):
        return now - timedelta(**{_UNITS[ago[2]]: int(ago[1])})
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        raise InputError(f"{option} must be like 2h, 3d, 2027-03-01 or 2027-03-01T09:00+01:00") from None
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
