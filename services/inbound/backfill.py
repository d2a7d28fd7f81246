"""Fetching messages whose webhooks never got through. Twilio gives up after 15 seconds; Telegram keeps trying."""

import logging
from datetime import datetime, timedelta

from sqlalchemy import Connection

from core.messages import ChannelError, Inbound, Via
from pipeline.safety.risk_rules import rule_risk
from services.inbound import intake
from services.runtime import Runtime
from store import inbox, marks

_OVERLAP = timedelta(minutes=10)
_FURTHEST = timedelta(days=7)
# Until then its webhook may yet come, with what the list lacks: a button's value, a sender's other id.
_STILL_TRYING = timedelta(seconds=20)

log = logging.getLogger(__name__)


def fetch_missed(rt: Runtime) -> None:
    now, missed, reached = rt.clock.now(), [], {}
    for via in (Via.SMS, Via.WHATSAPP):
        if via not in rt.channels:
            continue
        with rt.store.read() as db:
            mark = marks.mark(db, f"backfill:{via}")
        # What the number received before it was ours to answer is never fetched.
        first = datetime.fromisoformat(mark["first"]) if mark else now.replace(microsecond=0)
        try:
            if mark:
                last = datetime.fromisoformat(mark["last"])
                missed += _unstored(rt, via, max(last - _OVERLAP, first, now - _FURTHEST))
            reached[f"backfill:{via}"] = {"first": first.isoformat(), "last": now.isoformat()}
        except ChannelError as error:
            log.warning("could not list missed %s messages: %s", via, error)
    in_crisis = {each.address for each in missed if rule_risk(each.text).level.is_crisis}
    # A stable sort, so each person's own messages stay in order.
    for message in sorted(missed, key=lambda each: each.address not in in_crisis):
        if message.address in in_crisis or now - (message.sent_at or now) >= _STILL_TRYING:
            intake.receive(rt, message)
    with rt.store.write() as db:
        for name, value in reached.items():
            marks.set_mark(db, name, value)


def rewind(db: Connection, moment: datetime) -> None:
    """After the clock was ahead, or the list would be read from the future and show nothing."""
    for via in (Via.SMS, Via.WHATSAPP):
        if mark := marks.mark(db, f"backfill:{via}"):
            earlier = {name: min(datetime.fromisoformat(at), moment).isoformat() for name, at in mark.items()}
            marks.set_mark(db, f"backfill:{via}", earlier)


def _unstored(rt: Runtime, via: Via, since: datetime) -> list[Inbound]:
    listed = rt.channels[via].missed(since)
    with rt.store.read() as db:
        stored = inbox.known(db, [each.provider_id for each in listed])
    return [each for each in listed if each.provider_id not in stored]
