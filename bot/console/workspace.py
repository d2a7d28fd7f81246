"""What the person's page and an item's page both show."""

from datetime import UTC, datetime
from secrets import token_urlsafe
from typing import Any

from flask import abort, request, url_for
from sqlalchemy import Connection

from bot.console import access, forms
from bot.current import runtime
from core.judgments import Language
from core.people import Person
from services.inbound import number_reuse
from services.outbound import permission
from services.runtime import Change
from services.staff import conversations, crisis_summary, person_summary, takeover
from services.turn import person_state
from store import announcements, casework, checkins, directory, groups, people, reply_scores, safety_plans, triage

_NOBODY = "There is no such person. They may have been erased."


def open_person(person_id: int) -> Person:
    """Every way of reading about a person starts here, so that each is in the audit log."""
    rt = runtime()
    with rt.store.read() as db:
        person = people.get(db, person_id) or abort(404, _NOBODY)
    access.note_reading(f"person {person.id}")
    return person


def lock_person(change: Change, person_id: int) -> Person:
    return people.lock(change.db, person_id) or abort(404, _NOBODY)


def thread(db: Connection, person: Person) -> dict[str, Any]:
    words, until = forms.text("words")[:200], _until()
    excerpt = conversations.search(db, person.id, words) if words else conversations.excerpt(db, person.id, until)
    item_id = (request.view_args or {}).get("item_id") or forms.number("item")
    their_page = url_for("console.person.page", person_id=person.id)
    return {
        "whole_page": url_for("console.items.page", item_id=item_id) if item_id else their_page,
        "person": person,
        "excerpt": excerpt,
        "words": words,
        "is_latest": not (words or until),
        "scores": reply_scores.of_turns(db, {entry.turn_id for entry in excerpt.entries}),
        "marked": forms.number("turn"),
    }


def composer(db: Connection, person: Person) -> dict[str, Any]:
    rt = runtime()
    return {
        "person": person,
        "held": casework.takeover_of(db, person.id),
        "idle_minutes": takeover.IDLE.seconds // 60,
        "room": takeover.room(rt, person),
        "mark": takeover.marked(rt, person, "").strip(),
        "nonce": token_urlsafe(16),
        "window_closed": not permission.window_is_open(person, rt.clock.now()),
    }


def whole(db: Connection, person: Person) -> dict[str, Any]:
    rt = runtime()
    now = rt.clock.now()
    episode, plan = person_state.open_episode(rt, db, person.id, now), safety_plans.of(db, person.id)
    details = {
        "local_time": now.astimezone(person.zone) if person.timezone else None,
        "episode": episode,
        "answers": crisis_summary.known(episode.notes) if episode else [],
        "safety_plan": [(rt.programme.say(Language.ENGLISH, f"safety.label.{part}"), plan[part]) for part in plan],
        "helpline": person_state.wording(rt, db, person).crisis_line(),
        "known": person_summary.known_about(db, person.id, now),
        "results": person_summary.scores_and_benefits(db, person, rt.programme),
        "sealed": number_reuse.is_sealed(person, now, rt.programme.limits),
        "checkins": [each for each in checkins.recent(db, person.id, 12) if each.emotion][::-1],
        "groups": groups.of(db, person.id),
        "no_announcements": announcements.has_opted_out(db, person.id),
        "consents": directory.consent_events(db, person.id, 10),
        "history": triage.about(db, person.id, 10),
    }
    return details | thread(db, person) | composer(db, person)


def _until() -> datetime | None:
    try:
        return datetime.fromisoformat(forms.text("until")).astimezone(UTC)
    except (ValueError, OverflowError):
        return None
