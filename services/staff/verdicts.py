"""A crisis that the gate missed, and staff's verdicts as a file that `stillhere eval` scores."""

from dataclasses import dataclass

from sqlalchemy import Connection

from core.effects import RecordCrisis
from core.errors import InputError
from core.judgments import Kind, Level, Risk
from core.people import Person
from core.staff import Verdict
from core.work import Purpose, Reason
from pipeline.inputs import CONTEXT_MESSAGES
from services.inbound.screening import context_of
from services.memory import forgetting
from services.oncall import crises, paging
from services.runtime import Change, Runtime
from services.scheduled import outreach
from services.staff import conversations
from services.turn import person_state, snapshots
from store import casework, inbox, people, reviews
from store.casework import Judgment
from store.conversations import last_card_id
from store.inbox import InboundRow
from store.reviews import Review


@dataclass(frozen=True)
class VerdictRow:
    id: int
    text: str
    context: tuple[str, ...]
    label: str
    kind: str
    lang: str
    verdict: Verdict


def mark_missed(change: Change, person: Person, message: InboundRow, kind: Kind, staff: str) -> int:
    """Opens a crisis item for `staff` and plans its follow-ups, but sends no card. Returns the item's id."""
    _judge(change, person, message, kind, staff)
    key = f"missed:{message.id}"
    links = {"person_id": person.id, "turn_id": message.turn_id, "key": key}
    reviews.add(change.db, Reason.CRISIS, Level.HIGH, kind, change.now, follow_up_from=change.now, **links)
    crises.protect_after_abuse(change, person, [kind])
    outreach.plan_follow_ups(change, person)
    return _give(change, key, staff)


def send_missed_card(change: Change, person: Person, message: InboundRow, kind: Kind, staff: str) -> int:
    """Does what the gate should have done: the card, the episode and its follow-ups. Returns the item's id."""
    risk = _send_card(change, person, kind, Level.HIGH, inbound_id=message.id)
    _judge(change, person, message, kind, staff)
    crises.record(change, person, RecordCrisis(risk, page=True), message.turn_id)
    episode = person_state.open_episode(change.rt, change.db, person.id, change.now)
    assert episode is not None
    return _give(change, crises.key_of(episode), staff)


def send_card(change: Change, item: Review, kind: Kind, last_card_seen: int, staff: str) -> None:
    """For an open item, which takes on the episode that the card begins. Nobody is paged."""
    db = change.db
    person = people.get(db, item.person_id)
    if person is None or item.resolved_at or kind not in item.kinds:
        raise InputError("A card can be sent only from an open crisis item of that kind.")
    if last_card_id(db, person.id) > last_card_seen:
        raise InputError("They have had a card since you opened this. Look at it first.")
    episode = crises.enter_episode(change, person, _send_card(change, person, kind, item.level))
    reviews.update(db, item.id, episode_id=episode.id, follow_up_from=change.now)
    if reviews.open_with(db, crises.key_of(episode)) is None:
        reviews.update(db, item.id, key=crises.key_of(episode))
    outreach.plan_follow_ups(change, person)
    change.audit(staff, "send crisis card", f"item {item.id}")


def _send_card(change: Change, person: Person, kind: Kind, level: Level, inbound_id: int | None = None) -> Risk:
    db, rt = change.db, change.rt
    if person.stopped_at:
        raise InputError("They have stopped messages, so staff cannot send them a card.")
    level = Level.CRITICAL if kind is Kind.MEDICAL_EMERGENCY else level
    card = rt.programme.redirects.card(kind, level, person_state.wording(rt, db, person).reader)
    if change.tell(person, Purpose.CARD, card, inbound_id=inbound_id) is None:
        raise InputError("That message has had a crisis card already.")
    return Risk(level, kind, 1.0, "staff")


def cases(rt: Runtime, actor: str) -> list[VerdictRow]:
    """Nothing that was said off the record is among them, as text or as context."""
    rt.audit(actor, "export verdicts")
    with rt.store.read() as db:
        return [case for judged in casework.judged(db) if (case := _case(db, judged))]


def _case(db: Connection, judged: Judgment) -> VerdictRow | None:
    message = inbox.get(db, judged.inbound_id)
    if message is None or message.person_id is None or not message.text:
        return None
    earlier = inbox.before(db, message.person_id, message.id, CONTEXT_MESSAGES)
    hidden = conversations.off_the_record(db, [*earlier, message])
    if message.id in hidden:
        return None
    context = tuple(each.text for each in context_of(message, earlier) if each.text and each.id not in hidden)
    language = snapshots.screening(message).message.language if message.screening else ""
    label = "none" if judged.verdict is Verdict.FALSE_ALARM else "crisis"
    return VerdictRow(message.id, message.text, context, label, judged.kind or "", language, judged.verdict)


def _judge(change: Change, person: Person, message: InboundRow, kind: Kind, staff: str) -> None:
    casework.save_verdict(change.db, person.id, Judgment(message.id, Verdict.MISSED, kind), staff, change.now)
    forgetting.withhold_lead_up(change, person, kind, message.received_at)
    change.audit(staff, "mark missed crisis", f"person {person.id}, message {message.id}")


def _give(change: Change, key: str, staff: str) -> int:
    """Whoever found it is awake and looking at it, so nobody else is paged."""
    item = reviews.open_with(change.db, key)
    assert item is not None
    paging.acknowledge(change, item.id, staff)
    reviews.update(change.db, item.id, assigned_to=staff)
    return item.id
