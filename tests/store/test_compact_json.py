import hashlib

from sqlalchemy import select

from pipeline.trace import Path, Span, Trace
from store import compact_json, turns
from store.tables.messages import turns as table
from tests.world import START


def test_a_trace_and_a_snapshot_come_back_whole_and_a_query_can_read_the_trace(store):
    trace = Trace(path=Path.SKILL, skill="list.add", spans=[Span("ingest", 1.5, 1.2)], notes=["नमस्ते"]).as_json()
    snapshot = {"body": {"text": "ya está 🙂", "none": None}}
    with store.write() as db:
        past = turns.get(db, turns.add(db, at=START, path="skill", trace=trace, snapshot=snapshot))
        asked = db.execute(select(table.c.trace["skill"].as_string(), table.c.trace["line"].as_string())).one()
    assert (past.trace, past.snapshot, tuple(asked)) == (trace, snapshot, ("list.add", None))


def test_the_dictionary_that_stored_rows_need_has_not_changed():
    assert hashlib.sha256(compact_json._COMMON).hexdigest()[:12] == "02635ead909b"
