"""What staff do with an item in the inbox."""

from datetime import timedelta

from core.errors import InputError
from core.judgments import FROM_ANOTHER
from core.people import Person
from core.staff import Account, Ending, Role, Verdict
from core.work import Purpose, Reason
from services.oncall import crises, paging
from services.oncall.alerts import page_again
from services.runtime import Change
from services.scheduled import outreach
from store import accounts, casework, conversations, episodes, outbox, people, reviews, triage
from store.casework import Judgment, Note
from store.reviews import Review

NOTE_CHARS = 4000
BY_LINK = "a page's link"  # who has an item, until they sign in
_DOUBLE_TAP = timedelta(minutes=1)
_FOLLOWED_FOR = timedelta(days=max(outreach.AFTER_A_CRISIS.values())) + outreach.FOLLOW_UP_KEEPS


def lock(change: Change, review_id: int) -> Review:
    """The item as it stands once its person is locked, so that no new crisis changes it meanwhile."""
    item = reviews.get(change.db, review_id)
    if item and item.person_id:
        people.lock(change.db, item.person_id)
        item = reviews.get(change.db, review_id)
    if item is None:
        raise InputError("There is no such item.")
    return item


def take(change: Change, item: Review, staff: str) -> None:
    if item.acknowledged_by == BY_LINK:
        reviews.update(change.db, item.id, acknowledged_by=staff)
        change.audit(staff, "acknowledge", f"item {item.id}")
    elif not paging.acknowledge(change, item.id, staff) and item.acknowledged_by != staff:
        raise InputError(f"This was acknowledged a moment ago by {item.acknowledged_by}.")
    reviews.update(change.db, item.id, assigned_to=staff)


def claim_after_sign_in(change: Change, item: Review, account: Account) -> None:
    """Whoever took it by its link has signed in. A viewer cannot read it, so it is paged again."""
    if item.acknowledged_by != BY_LINK or item.resolved_at:
        return
    if account.role.covers(Role.RESPONDER):
        take(change, item, account.name)
    else:
        page_again(change, item.id)


def assign(change: Change, item: Review, name: str | None, staff: str) -> None:
    """Paging goes on: being named is not the same as being awake."""
    account = accounts.named(change.db, name) if name else None
    if name and (account is None or account.disabled or not account.role.covers(Role.RESPONDER)):
        raise InputError("An item can go only to a responder or an admin.")
    reviews.update(change.db, item.id, assigned_to=account.name if account else None)
    whom = f"account {account.id}" if account else "nobody"
    change.audit(staff, "assign", f"item {item.id}, to {whom}")


def add_note(change: Change, item: Review, text: str, staff: str) -> None:
    if not 0 < len(text) <= NOTE_CHARS:
        raise InputError(f"A note has from 1 to {NOTE_CHARS} characters.")
    lately = (each for each in casework.notes_on(change.db, item.id) if change.now - each.at < _DOUBLE_TAP)
    if any((each.author, each.text) == (staff, text) for each in lately):
        return
    casework.add_note(change.db, item.person_id, Note(item.id, change.now, staff, text))
    change.audit(staff, "add note", f"item {item.id}")


def resolve(change: Change, item: Review, ending: Ending, last_card_seen: int, staff: str) -> None:
    """A crisis is not resolved from a page that was drawn before its latest card."""
    db = change.db
    if item.resolved_at:
        raise InputError("That item is resolved already.")
    if ending is not Ending.DONE and item.reason is not Reason.CRISIS:
        raise InputError("Only a crisis can be marked real or a false alarm.")
    person = people.get(db, item.person_id)
    if item.reason is Reason.CRISIS and person and conversations.last_card_id(db, person.id) > last_card_seen:
        raise InputError("They sent another worrying message since you opened this. Read it, then try again.")
    paging.acknowledge(change, item.id, staff)
    reviews.update(db, item.id, resolved_at=change.now, resolved_by=staff, ending=ending, page_at=None)
    if ending is not Ending.DONE:
        _judge(change, item, Verdict(ending.value), staff)
    if person and ending is Ending.FALSE_ALARM:
        _undo_crisis(change, person, item)
    change.audit(staff, "resolve", f"item {item.id}, {ending}")


def reopen(change: Change, item: Review, staff: str) -> None:
    db = change.db
    if not item.resolved_at:
        return
    if item.key and (other := reviews.open_with(db, item.key)):
        raise InputError(f"Item {other.id} is open for the same thing.")
    reviews.update(db, item.id, resolved_at=None, resolved_by=None, ending=None, assigned_to=staff)
    if item.reason is Reason.CRISIS:
        casework.withdraw_verdicts(db, [each.id for each in conversations.of_turns(db, [item.turn_id])])
    person = people.get(db, item.person_id)
    if person and item.ending is Ending.FALSE_ALARM:
        _undo_false_alarm(change, person, item)
    change.audit(staff, "reopen", f"item {item.id}")


def _judge(change: Change, item: Review, verdict: Verdict, staff: str) -> None:
    """The verdict is on the message that opened the item."""
    for message in conversations.of_turns(change.db, [item.turn_id])[-1:]:
        missed = any(each.verdict is Verdict.MISSED for each in casework.judged(change.db, [message.id]))
        if item.person_id and not (missed and verdict is Verdict.REAL):
            kind = next(iter(item.kinds), None) if verdict is Verdict.REAL else None
            casework.save_verdict(change.db, item.person_id, Judgment(message.id, verdict, kind), staff, change.now)


def _undo_crisis(change: Change, person: Person, item: Review) -> None:
    """Undoes what the item set in motion, as far as no other crisis of theirs still calls for it."""
    db = change.db
    others = triage.real_crises(db, person.id)
    if item.episode_id and all((each.episode_id or 0) < item.episode_id for each in others):
        episodes.close(db, person.id, change.now)
    if all(not each.follow_up_from or change.now - each.follow_up_from > _FOLLOWED_FOR for each in others):
        outbox.cancel_queued(db, "staff marked a false alarm", Purpose.FOLLOW_UP, person_id=person.id)
    # With another kind in the item too, the verdict may be on that alone, so staff are asked about the phone.
    was_only_abuse = bool(item.kinds) and {*item.kinds} <= FROM_ANOTHER
    if was_only_abuse and all(FROM_ANOTHER.isdisjoint(each.kinds) for each in others):
        people.update(db, person.id, discreet=False)
    outreach.replan(change, person.id)


def _undo_false_alarm(change: Change, person: Person, item: Review) -> None:
    """Undoes a false alarm that was marked in error. Follow-ups that it cost them are counted from now."""
    if item.episode_id:
        triage.resume_episode(change.db, person.id, item.episode_id)
    crises.protect_after_abuse(change, person, item.kinds)
    since = item.follow_up_from
    if since and change.now - since > timedelta(days=1) and not outbox.follow_ups(change.db, person.id, since):
        reviews.update(change.db, item.id, follow_up_from=change.now)
    outreach.plan_follow_ups(change, person)
