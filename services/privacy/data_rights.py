"""Data rights: everything held about one person, read out or removed."""

from typing import Any

from pydantic_core import to_jsonable_python

from core.errors import InputError
from core.memory import ThreadKind
from core.messages import Address
from core.work import Delivery
from services.privacy import tombstones
from services.runtime import Change, Runtime
from store import closed_files, erasure, people
from store.erasure import Rows
from store.tables.people import people as people_table

# What an export by link holds besides the conversation. Staff's own records, crises among them, are not here.
_BY_LINK = ("facts", "mentions", "summaries", "threads")
# Left out while someone else may read the phone.
_THEIR_RECORDS = (
    "reminders",
    "list_items",
    "log_entries",
    "assessments",
    "applications",
    "circumstances",
    "safety_plans",
)
_PROFILE = (
    "via",
    "address",
    "created_at",
    "language",
    "country",
    "timezone",
    "name",
    "about",
    "consented_at",
    "checkin_time",
    "quiet_hours",
)


def find(rt: Runtime, address: Address) -> int:
    with rt.store.read() as db:
        person = people.find(db, address)
    if person is None:
        raise InputError("nobody has that address")
    return person.id


def export(rt: Runtime, person_id: int) -> dict[str, Any]:
    """For staff: their row, and their rows in every table, ready for `json.dumps`."""
    with rt.store.read() as db:
        found = erasure.rows_of(db, people_table, person_id)
        if not found:
            raise InputError(f"there is no person {person_id}")
        tables = {
            table.name: erasure.rows_of(db, table, person_id)
            for table in erasure.owned_tables()
            if not erasure.is_search_index(table)
        }
    whole = {"exported_at": rt.clock.now(), "person": found[0], **dict(sorted(tables.items()))}
    return dict(to_jsonable_python(whole))


def export_for_link(rt: Runtime, person_id: int) -> dict[str, Any]:
    """Whoever holds the phone can open this, so it shows no sign of a disclosure or of what was off the record."""
    whole = export(rt, person_id)
    shown = {turn["id"] for turn in whole["turns"] if not (turn["withheld"] or turn["off_record"])}
    whole["threads"] = [row for row in whole["threads"] if row["kind"] != ThreadKind.OFF_RECORD]

    def of_shown_turns(rows: Rows) -> Rows:
        return [row for row in rows if row["turn_id"] in shown]

    sent = [row for row in whole["outbox"] if row["copy_of"] is None and row["state"] != Delivery.CANCELLED]
    labels = {button["value"]: button["label"] for row in sent for button in row["buttons"]}
    said = [
        (row["turn_id"], 0, row["received_at"], "you", labels.get(row["text"], row["text"]))
        for row in of_shown_turns(whole["inbound"])
    ]
    said += [(row["turn_id"], 1, row["created_at"], "companion", row["text"]) for row in of_shown_turns(sent)]
    said.sort(key=lambda each: each[:2])
    return {
        "exported_at": whole["exported_at"],
        "person": {name: whole["person"][name] for name in _PROFILE},
        "messages": [{"at": at, "from": who, "text": text} for _, _, at, who, text in said if text],
        "checkins": _without_ids([row for row in whole["checkins"] if row["emotion"] or row["theme"]]),
        **{name: _without_ids(whole[name]) for name in _BY_LINK},
        **{name: [] if whole["person"]["discreet"] else _without_ids(whole[name]) for name in _THEIR_RECORDS},
    }


def _without_ids(rows: Rows) -> Rows:
    """A gap in the numbers would show that something is left out."""
    return [{name: value for name, value in row.items() if name not in ("id", "turn_id", "through")} for row in rows]


def erase(change: Change, person_id: int, actor: str) -> int | None:
    """Work in flight finds the person gone at its next lock, and writes nothing.

    Returns the id of the closed file that keeps their safeguarding entries, if they had any.
    """
    db = change.db
    person = people.lock(db, person_id)
    if person is None:
        return None
    names = erasure.names_of(db, person_id)
    unreadable = erasure.unreadable_from(db, names)
    lately = change.now - tombstones.REDELIVERY
    tombstones.keep_messages(change, erasure.provider_ids(db, person_id, unreadable, lately))
    if person.stopped_at:
        tombstones.keep_stop(change, person.address.via, names)
    file_id = closed_files.close(db, person_id, change.now)
    erasure.delete_person(db, person_id, unreadable)
    change.audit(actor, "erase", f"person {person_id}")
    return file_id
