"""`stillhere staff`: console accounts."""

from dataclasses import asdict

import click

from bot.cli import arguments, opening, terminal
from core.staff import Role
from services.oncall import rota
from services.runtime import Runtime
from services.staff import accounts, verdicts
from store import accounts as stored

_ROLES = arguments.OneOf(Role, case_sensitive=False)


@click.group()
def command() -> None:
    """Manage the console's accounts."""


@command.command("list")
def list_() -> None:
    """Show every account."""
    with opening.runtime().store.read() as db:
        found = stored.where(db)
    if not found:
        terminal.echo("There are no accounts. `stillhere staff add NAME --role admin` makes one.")
        return
    rows = []
    for each in found:
        state = "disabled" if each.disabled else "active" if each.password_hash else "invited"
        last = f"{each.signed_in_at:%d %b %Y %H:%M}" if each.signed_in_at else "never"
        rows.append((each.name, each.role.value, state, "on" if each.code_seed else "off", last))
    terminal.echo_table(("Name", "Role", "State", "Two-step", "Last sign-in (UTC)"), rows)


@command.command()
@click.argument("name")
@click.option("--role", type=_ROLES, default=Role.RESPONDER.value, show_default=True)
def add(name: str, role: Role) -> None:
    """Make an account, and print the link with which they set its password."""
    rt = opening.runtime()
    with rt.change() as change:
        token = accounts.add(change, name, role, opening.operator())
    _print_link(rt, token)


@command.command()
@click.argument("name")
def reset(name: str) -> None:
    """Clear their password and two-step sign-in, enable the account, and print a new link."""
    rt = opening.runtime()
    with rt.change() as change:
        token = accounts.reset(change, accounts.find(change.db, name), opening.operator())
    _print_link(rt, token)


@command.command("role")
@click.argument("name")
@click.argument("role", type=_ROLES)
def set_role(name: str, role: Role) -> None:
    """Change what someone may do."""
    with opening.runtime().change() as change:
        accounts.set_role(change, accounts.find(change.db, name), role, opening.operator())
    terminal.note(f"Their role is now {role}.")


@command.command()
@click.argument("name")
def disable(name: str) -> None:
    """Sign someone out everywhere, keep them out, and take them off call."""
    with opening.runtime().change() as change:
        accounts.disable(change, accounts.find(change.db, name), opening.operator())
        warning = rota.without_accounts(change.db)
    terminal.note(f"Disabled, and off call. {warning}".strip())


@command.command("verdicts")
def export_verdicts() -> None:
    """Print the messages that staff marked real, a false alarm or missed, as a file for `stillhere eval`.

    It holds people's own words, so keep it as you keep the database.
    """
    cases = verdicts.cases(opening.runtime(), opening.operator())
    for case in cases:
        terminal.echo_json(asdict(case))
    terminal.note(f"{len(cases)} verdicts.")


def _print_link(rt: Runtime, token: str) -> None:
    terminal.note("Give them this link. It works once, within 48 hours.")
    terminal.echo(accounts.link(rt.base_url, token))
