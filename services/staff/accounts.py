"""Staff accounts. Nobody is given a password: each person sets their own, through a link that works once."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import timedelta

import regex
from sqlalchemy import Connection
from werkzeug.security import generate_password_hash

from core.errors import InputError
from core.staff import Account, Role
from core.text import clean, fold
from services.oncall import rota
from services.runtime import Change, Runtime
from store import accounts

SHORTEST_PASSWORD = 12
_LINK_LASTS = timedelta(hours=48)
_NAME = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N} .'’@+_-]{0,59}")
_SPENT = "That link has been used or has expired. Ask an admin for a new one."


@dataclass(frozen=True)
class Invitation:
    account: Account | None  # none for the link that makes the first admin


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def attempts_key(name: str) -> str:
    """A digest, since people type their password into the name box."""
    return digest(fold(name))


def link(base_url: str, token: str) -> str:
    return f"{base_url}/console/join/{token}"


def find(db: Connection, name: str) -> Account:
    account = accounts.named(db, clean(name))
    if account is None:
        raise InputError("There is no account with that name.")
    return account


def has_admin(db: Connection) -> bool:
    return any(each.role is Role.ADMIN and each.password_hash and not each.disabled for each in accounts.where(db))


def first_token(rt: Runtime) -> str | None:
    """None once there is an admin who can sign in."""
    with rt.change() as change:
        return None if has_admin(change.db) else _invite(change, None)


def add(change: Change, name: str, role: Role, actor: str) -> str:
    """Returns the token of their link."""
    account_id = _create(change, name, role)
    change.audit(actor, "add account", f"account {account_id}, {role}")
    return _invite(change, account_id)


def reset(change: Change, account: Account, actor: str) -> str:
    """For a forgotten password or a lost phone. The old password and codes stop working at once."""
    accounts.update(change.db, account.id, password_hash=None, code_seed=None, disabled=False)
    accounts.revoke(change.db, account.id)
    accounts.forget_attempts(change.db, attempts_key(account.name))
    change.audit(actor, "reset account", f"account {account.id}")
    return _invite(change, account.id)


def use_form_once(change: Change, nonce: str) -> None:
    """Reloading the page that shows a link sends its form again."""
    if accounts.count_attempt(change.db, f"form {digest(nonce)}", change.now, change.now + 30 * _LINK_LASTS) > 1:
        raise InputError("A link is shown only once, and nothing was changed. If it is lost, make a new one.")


def set_role(change: Change, account: Account, role: Role, actor: str) -> None:
    if role is not Role.ADMIN:
        _keep_an_admin(change, account)
    accounts.update(change.db, account.id, role=role)
    if role is Role.VIEWER:
        rota.take_off_duty(change, account, actor)
    change.audit(actor, "change role", f"account {account.id}, {role}")


def disable(change: Change, account: Account, actor: str) -> None:
    """The account stays, so that its name in the audit log can never come to mean someone else."""
    _keep_an_admin(change, account)
    accounts.update(change.db, account.id, disabled=True)
    accounts.revoke(change.db, account.id)
    rota.take_off_duty(change, account, actor)
    change.audit(actor, "disable account", f"account {account.id}")


def invitation(rt: Runtime, token: str) -> Invitation | None:
    with rt.store.read() as db:
        for account_id in accounts.invited(db, digest(token), rt.clock.now()):
            if account_id is not None:
                return Invitation(accounts.get(db, account_id))
            if not has_admin(db):
                return Invitation(None)
    return None


def join(rt: Runtime, token: str, name: str, password: str) -> Account:
    """Uses up the link. Only the first admin chooses their name."""
    invited = invitation(rt, token)
    if invited is None:
        raise InputError(_SPENT)
    known = invited.account
    hashed = hash_password(password, known.name if known else name)
    with rt.change() as change:
        if digest(token) not in accounts.take_invitations(change.db, known.id if known else None):
            raise InputError(_SPENT)
        account_id = known.id if known else _create(change, name, Role.ADMIN)
        accounts.update(change.db, account_id, password_hash=hashed)
        account = accounts.get(change.db, account_id)
        assert account is not None
        change.audit(account.name, "set password", f"account {account_id}")
    return account


def hash_password(password: str, name: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise InputError(f"A password needs at least {SHORTEST_PASSWORD} characters. Three or four words will do.")
    if len(set(password)) < 5 or fold(password) == fold(name):
        raise InputError("That password is too easy to guess. Try three or four unrelated words.")
    return generate_password_hash(password)


def _create(change: Change, name: str, role: Role) -> int:
    name = " ".join(name.split())
    if not _NAME.fullmatch(name):
        raise InputError("A name has up to 60 letters, digits, spaces and . ' @ + _ -")
    account_id = accounts.add(change.db, name, role)
    if account_id is None:
        raise InputError("There is already an account with that name.")
    return account_id


def _invite(change: Change, account_id: int | None) -> str:
    token = secrets.token_urlsafe(24)
    accounts.invite(change.db, digest(token), account_id, change.now, change.now + _LINK_LASTS)
    return token


def _keep_an_admin(change: Change, account: Account) -> None:
    if accounts.lock_admins(change.db) == [account.id]:
        raise InputError("That is the only admin. Make someone else an admin first.")
