"""What a crisis sets in motion besides its card."""

from collections.abc import Iterable
from datetime import timedelta

from core import questions
from core.effects import RecordCrisis
from core.judgments import FROM_ANOTHER, Kind, Level, Risk
from core.messages import Via
from core.people import Episode, Person
from core.work import Purpose, Reason, Task
from pipeline.safety import secondhand
from pipeline.safety.cards import HEDGE, is_emergency
from services.oncall import alerts
from services.runtime import Change, Runtime
from services.scheduled import outreach
from services.turn import person_state
from store import counters, episodes, outbox, people, reviews, scheduled_tasks
from store.outbox import OutboundRow

_REPORT_DELIVERY = [Via.SMS, Via.WHATSAPP, Via.API]


def record(change: Change, person: Person, crisis: RecordCrisis, turn_id: int | None) -> None:
    db, episode = change.db, enter_episode(change, person, crisis.risk)
    key = key_of(episode)
    item = reviews.open_with(db, key)
    told = (*(item.detail.split(", ") if item else ()), crisis.risk.source)
    sources = [each for each in secondhand.SOURCES if each in told]
    detail = ", ".join(dict.fromkeys((*(item.kinds if item else ()), *episode.kinds, *sources)))
    if item and crisis.page:
        alerts.page_again(change, item.id, level=episode.level, detail=detail, follow_up_from=change.now)
    elif item:
        reviews.update(db, item.id, detail=detail, follow_up_from=change.now)
    elif crisis.risk.source != HEDGE:
        links = {"person_id": person.id, "episode_id": episode.id, "turn_id": turn_id}
        alerts.escalate(change, Reason.CRISIS, episode.level, detail, key, follow_up_from=change.now, **links)
    outreach.plan_follow_ups(change, person)


def key_of(episode: Episode) -> str:
    return f"episode:{episode.id}"


def enter_episode(change: Change, person: Person, risk: Risk) -> Episode:
    """All that goes with a card, short of telling staff."""
    db, now, kind = change.db, change.now, risk.kind or Kind.SUICIDE
    episode = person_state.open_episode(change.rt, db, person.id, now)
    if episode:
        episodes.extend(db, episode, risk.level, kind, now)
    episode_id = episode.id if episode else episodes.begin(db, person.id, risk.level, kind, now)
    if is_emergency(risk):
        episodes.note_emergency(db, episode_id, now)

    # No cheerful reply, and no answer to an earlier offer, may follow the card.
    people.raise_epoch(db, person.id)
    outbox.cancel_queued(db, "overtaken by a crisis card", Purpose.REPLY, person_id=person.id)
    people.update(db, person.id, questions=questions.lasting(person.questions))

    scheduled_tasks.cancel(db, person.id, Task.SPIKE, Task.PLAN)
    protect_after_abuse(change, person, [kind])
    if person.address.via is not Via.LOCAL:  # practice in the sandbox refers nobody
        counters.count(db, now, f"referrals:{kind}")
    entered = person_state.open_episode(change.rt, db, person.id, now)
    assert entered is not None
    return entered


def protect_after_abuse(change: Change, person: Person, kinds: Iterable[Kind]) -> None:
    """After abuse, someone else may be reading it."""
    if not FROM_ANOTHER.isdisjoint(kinds):
        people.update(change.db, person.id, discreet=True)


def card_did_not_arrive(change: Change, card: OutboundRow, why: str) -> None:
    """One page covers all of a person's cards until it is acknowledged, and no card is reported twice."""
    if card.person_id is None or outbox.is_reported(change.db, card):
        return
    key, links = f"undelivered:{card.person_id}", {"person_id": card.person_id, "turn_id": card.turn_id}
    review_id = alerts.escalate_again(change, Reason.UNDELIVERED, Level.HIGH, f"A crisis card {why}.", key, **links)
    outbox.mark_reported(change.db, card, review_id)


def watch_cards(rt: Runtime) -> None:
    minutes = rt.programme.limits.unconfirmed_card_minutes
    until = rt.clock.now() - timedelta(minutes=minutes)
    with rt.store.read() as db:
        cards = outbox.unconfirmed_cards(db, until - timedelta(hours=6), until, _REPORT_DELIVERY)
    for card in cards:
        with rt.change() as change:
            if people.lock(change.db, card.person_id):
                card_did_not_arrive(change, card, f"is still unconfirmed after {minutes} minutes")
