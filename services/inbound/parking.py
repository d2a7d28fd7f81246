"""Setting aside a message that keeps crashing the pipeline, so that the person's later messages go on."""

import logging

from core.effects import RecordCrisis
from core.judgments import Risk, Tags
from core.messages import Author
from core.people import Person
from core.work import Purpose, Reason, Stage
from pipeline.inputs import Arrival, Keyword, Message
from pipeline.safety.risk_rules import rule_risk
from pipeline.stages import keywords
from pipeline.wording import Wording
from services.memory import forgetting
from services.oncall import alerts, crises
from services.runtime import Change
from services.scheduled import outreach
from services.turn import person_state
from store import inbox
from store.database import is_outage
from store.inbox import InboundRow

TRIES = 3

log = logging.getLogger(__name__)


def uncount_if_outage(change: Change, message: InboundRow, error: Exception) -> None:
    """Takes back the attempt if it was the database that failed, which is no fault of the message."""
    if is_outage(error):
        inbox.take_back_attempt(change.db, message)


def park(change: Change, person: Person, message: InboundRow) -> None:
    where = "the safety gate" if message.stage is Stage.NEW else "the pipeline"
    inbox.update(change.db, [message.id], stage=Stage.PARKED, reason=f"{where} failed on it {TRIES} times")
    log.error("parked message %d", message.id)
    wording = person_state.wording(change.rt, change.db, person)
    if message.stage is Stage.NEW:
        _stand_in_for_the_gate(change, message, wording)
        alerts.outage(change, "gate", "The safety gate failed on a message, which someone should read.")
    else:
        change.tell(person, Purpose.REPLY, wording.say("trouble"))
    alerts.flag(change, Reason.FALLBACK, f"Message {message.id} was parked: {where} failed on it.", person_id=person.id)


def _stand_in_for_the_gate(change: Change, message: InboundRow, wording: Wording) -> None:
    """A crisis and a STOP cannot wait for a repair, and the rules alone find most of each."""
    person = wording.state.person
    risk = rule_risk(message.text) if message.urgent else Risk()
    arrival = Arrival(wording.state, message.form, message.text, provider_confirms_stop=message.provider_confirms_stop)
    own_words = message.text if message.author is Author.THEM else ""
    untagged = Message(message.form, own_words, person.language, Tags())
    stop = keywords.match(untagged, arrival, risk, change.rt.programme) is Keyword.STOP
    if risk.kind and risk.level.is_crisis:
        crises.record(change, person, RecordCrisis(risk, page=True), None)
        forgetting.withhold_lead_up(change, person, risk.kind, message.received_at)
        card = change.rt.programme.redirects.card(risk.kind, risk.level, wording.reader)
        change.tell(person, Purpose.CARD, card, inbound_id=message.id)
    elif not stop:
        change.tell(person, Purpose.REPLY, wording.say("trouble"))
    elif confirmation := keywords.stop(arrival, wording).text:
        change.tell(person, Purpose.STOP_CONFIRMATION, confirmation)
    if stop:
        outreach.opt_out(change, person, message.text[:500])
