"""Checking a password and an authenticator's code, and the sessions that follow."""

import base64
import hmac
import secrets
from datetime import timedelta
from functools import cache

import pyotp
from werkzeug.security import check_password_hash, generate_password_hash

from core.errors import InputError
from core.staff import Account
from core.text import clean
from services.runtime import Runtime
from services.staff.accounts import attempts_key, digest, hash_password
from store import accounts

SESSION_LASTS = timedelta(days=7)
_WINDOW = timedelta(minutes=15)
_TRIES_FROM_ONE_PLACE, _TRIES_FROM_ANYWHERE = 5, 20
# Hashing is slow on purpose, and shares its threads with the webhooks.
_HASHES_A_MINUTE = 30


class Throttled(InputError):
    pass


def with_password(rt: Runtime, name: str, password: str, source: str) -> Account:
    """A wrong name and a wrong password get the same answer, in the same time."""
    name = clean(name)[:200]
    _count_try(rt, name, source)
    with rt.store.read() as db:
        account = accounts.named(db, name)
    stored = account.password_hash if account and not account.disabled else None
    if not check_password_hash(stored or _decoy(), password) or not account or not stored:
        rt.audit(account.name if account else "(unknown name)", "fail to sign in")
        raise InputError("That name and password do not match.")
    return account


def confirm(rt: Runtime, account: Account, password: str, source: str) -> None:
    """For someone who is signed in already, and is changing how they sign in."""
    with_password(rt, account.name, password, source)
    with rt.change() as change:
        accounts.forget_attempts(change.db, attempts_key(account.name))


def with_code(rt: Runtime, account: Account, code: str, source: str) -> None:
    _count_try(rt, account.name, source)
    if not account.code_seed or not _use_code(rt, account, account.code_seed, code):
        rt.audit(account.name, "fail to sign in")
        raise InputError("That code is wrong, or has been used. Wait for the next one.")


def open_session(rt: Runtime, account: Account) -> str:
    token = secrets.token_urlsafe(32)
    with rt.change() as change:
        accounts.open_session(change.db, digest(token), account.id, change.now, change.now + SESSION_LASTS)
        accounts.update(change.db, account.id, signed_in_at=change.now)
        accounts.forget_attempts(change.db, attempts_key(account.name))
        change.audit(account.name, "sign in")
    return token


def whose(rt: Runtime, token: str) -> Account | None:
    with rt.store.read() as db:
        return accounts.of_session(db, digest(token), rt.clock.now())


def close_session(rt: Runtime, account: Account, token: str) -> None:
    with rt.change() as change:
        accounts.close_session(change.db, digest(token))
        change.audit(account.name, "sign out")


def change_password(rt: Runtime, account: Account, password: str) -> None:
    """Signs them out everywhere."""
    hashed = hash_password(password, account.name)
    with rt.change() as change:
        accounts.update(change.db, account.id, password_hash=hashed)
        accounts.revoke(change.db, account.id)
        change.audit(account.name, "set password", f"account {account.id}")


def authenticator(rt: Runtime, seed: str) -> pyotp.TOTP:
    """The secret comes from the seed and the service's key, so the database alone cannot make codes."""
    secret = hmac.digest(rt.secret.encode(), f"totp:{seed}".encode(), "sha256")[:20]
    return pyotp.TOTP(base64.b32encode(secret).decode())


def turn_codes_on(rt: Runtime, account: Account, seed: str, code: str) -> None:
    if not _use_code(rt, account, seed, code):
        raise InputError("That code is not right. Check that your phone's clock is, and try the next one.")
    with rt.change() as change:
        accounts.update(change.db, account.id, code_seed=seed)
        change.audit(account.name, "turn on two-step sign-in")


def turn_codes_off(rt: Runtime, account: Account) -> None:
    with rt.change() as change:
        accounts.update(change.db, account.id, code_seed=None)
        change.audit(account.name, "turn off two-step sign-in")


def _use_code(rt: Runtime, account: Account, seed: str, code: str) -> bool:
    codes, typed = authenticator(rt, seed), "".join(code.split()).encode()
    now = codes.timecode(rt.clock.now())
    steps = [step for step in (now - 1, now, now + 1) if hmac.compare_digest(codes.generate_otp(step).encode(), typed)]
    with rt.change() as change:
        return bool(steps) and accounts.use_code(change.db, account.id, steps[-1])


def _count_try(rt: Runtime, name: str, source: str) -> None:
    """A try is counted before it is checked, so that guesses made side by side gain nothing."""
    who, place = attempts_key(name), digest(source)
    limits = (
        (f"from:{place}", _HASHES_A_MINUTE, timedelta(minutes=1)),
        (f"{who}:{place}", _TRIES_FROM_ONE_PLACE, _WINDOW),
        (who, _TRIES_FROM_ANYWHERE, _WINDOW),
    )
    with rt.change() as change:
        # It stops at the first limit, so that one place cannot use up the tries of every other.
        allowed = all(
            accounts.count_attempt(change.db, key, change.now, change.now + window) <= most
            for key, most, window in limits
        )
    if not allowed:
        raise Throttled("Too many tries. Wait 15 minutes, or ask an admin for a new link.")


@cache
def _decoy() -> str:
    return generate_password_hash(secrets.token_urlsafe())
