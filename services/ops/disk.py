"""A full disk loses every message while reads go on working, so health is proved by writing."""

from datetime import timedelta

from services.oncall import alerts
from services.runtime import Runtime
from store import disk, timekeeping

_PROOF_LASTS = timedelta(seconds=1)  # anyone may ask for /readyz, and must not be able to keep the write lock
_LOW_BYTES = 500 * 2**20
_QUICK_BYTES = 100 * 2**20  # a file that is rewritten in about a second
_LULL = timedelta(minutes=5)


def prove_writable(rt: Runtime) -> None:
    """Raises what the database does if a message could not be stored."""
    with rt.store.read() as db:
        last = disk.probed_at(db)
    if last is None or abs(rt.clock.now() - last) >= _PROOF_LASTS:
        with rt.change() as change:
            disk.probe(change.db, change.now)


def shortage(rt: Runtime) -> str | None:
    """Rewriting the file after an erasure needs room for two more copies of it."""
    free = disk.free_bytes(rt.store)
    if free is None or free >= max(_LOW_BYTES, 2 * disk.file_bytes(rt.store)):
        return None
    return f"The database's disk has {free >> 20} MB left, and no message can be stored once it is full. Make room."


def watch(rt: Runtime) -> None:
    """A page is a row too, so it must go before the disk is full."""
    if problem := shortage(rt):
        with rt.change() as change:
            alerts.outage(change, "disk", problem)


def purge_erased(rt: Runtime) -> None:
    """Takes erased words out of the file. Writers wait meanwhile, so a large file waits for a lull."""
    with rt.store.read() as db:
        if not disk.has_leftovers(db):
            return
        last = timekeeping.last_arrival(db)
    if disk.file_bytes(rt.store) <= _QUICK_BYTES or last is None or rt.clock.now() - last > _LULL:
        disk.drop_leftovers(rt.store)
