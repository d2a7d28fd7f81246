"""Scoring a sample of check-in replies, well away from the reply's own path."""

import hashlib
from dataclasses import asdict
from datetime import timedelta
from itertools import takewhile

from sqlalchemy import Connection

from core.judgments import Language
from core.messages import Form
from core.work import Task
from pipeline import tone_scores
from pipeline.models.chat import Call, ChatModels
from pipeline.trace import Path
from services.runtime import Runtime
from services.turn import spending
from store import conversations, marks, outbox, people, reply_scores, scheduled_tasks, turns
from store.scheduled_tasks import Due

_MARK = "evaluated_through"
# By then the reply has gone, and every turn with a lower id has committed.
_SETTLED = timedelta(minutes=1)
_BATCH = 2000


def sample(rt: Runtime) -> None:
    """Which turns are drawn depends only on their ids, so two clocks draw the same ones."""
    percent, settled = rt.programme.limits.evaluate_percent, rt.clock.now() - _SETTLED
    while True:
        with rt.store.read() as db:
            fresh = reply_scores.turns_after(db, marks.mark(db, _MARK) or 0, Path.CHECKIN, _BATCH)
        ready = list(takewhile(lambda turn: turn[2] <= settled, fresh))
        if not ready:
            return
        for turn_id, person_id, at, fit in ready:
            if fit and _draw(turn_id) < percent:
                with rt.change() as change:
                    if people.lock(change.db, person_id) and turns.get(change.db, turn_id):
                        reply_scores.sample(change.db, person_id, turn_id, at)
                        scheduled_tasks.plan(change.db, person_id, Task.EVALUATE, change.now)
        with rt.change() as change:
            marks.set_mark(change.db, _MARK, ready[-1][0])


def evaluate(rt: Runtime, task: Due) -> None:
    """Scores one of the person's sampled replies, and plans itself again while there are more."""
    resources = rt.resources()
    with rt.store.read() as db:
        person = people.get(db, task.person_id)
        turn_id = reply_scores.next_unscored(db, task.person_id)
        if person is None:
            return
        message, reply = exchange(rt, db, turn_id) if turn_id else ("", "")
        # Their words go to a model only while they consent, as in the turn itself.
        chat = ChatModels() if person.stopped_at or spending.models_are_spent(rt, db) else resources.chat
    calls: list[Call] = []
    scores = None
    if message and reply:
        judged = tone_scores.by_model(message, reply, chat.budget(calls, background=True))
        scores = judged or tone_scores.by_counts(message, reply, resources.classifier)
    with rt.change() as change:
        db = change.db
        if people.lock(db, person.id) and scheduled_tasks.finish(db, task) and turn_id:
            if scores:
                reply_scores.save(db, turn_id, tone=scores.tone, **asdict(scores))
            else:
                reply_scores.drop(db, turn_id)
            if reply_scores.next_unscored(db, person.id):
                scheduled_tasks.plan(db, person.id, Task.EVALUATE, change.now)
        spending.note_calls(change, calls)


def exchange(rt: Runtime, db: Connection, turn_id: int) -> tuple[str, str]:
    """What they wrote, and the reply that reached them, less the AI notice. Empty if it may not be read."""
    turn = turns.get(db, turn_id)
    if turn is None or turn.private or conversations.off_the_record(db, [turn_id]):
        return "", ""
    code = turn.trace["language"]
    programme, language = rt.programme.speaking(code), Language(code) if code in set(Language) else Language.ENGLISH
    asides = programme.variants(language, "late")
    said = [each.text for each in conversations.of_turns(db, [turn_id]) if each.form is not Form.TAP]
    sent = [each.text for each in outbox.of_turn(db, turn_id) if each.state in outbox.TAKEN and not each.template]
    reply = next((text for text in sent if text not in asides), "")
    for notice in programme.variants(language, "notice"):
        reply = reply.removesuffix(notice).strip()
    return "\n".join(said), reply


def _draw(turn_id: int) -> int:
    """From 0 to 99, evenly."""
    return int.from_bytes(hashlib.sha256(str(turn_id).encode()).digest()[:4]) % 100
