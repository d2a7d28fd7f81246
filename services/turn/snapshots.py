"""What the pipeline read, in the form in which it is stored for replay.

Words that a message's row holds are not copied: a mark names the row, and the place in its text.
A new field needs only a default. One that is renamed, or changes its meaning, needs a migration.
"""

from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field, TypeAdapter
from sqlalchemy import Connection

from core.people import Checkin, Said
from core.personal_records import PersonalRecords
from core.vectors import pack, unpack
from pipeline.inputs import Arrival, Memory, Screening, Turn
from pipeline.models.embeddings import Embedder
from store import checkins, inbox, outbox, turns
from store.inbox import InboundRow

_THEIRS, _OURS = "$in", "$out"
_WORDED = {"text", "context", "earlier", "words"}  # the fields that can hold a message's words

_Texts = Mapping[tuple[str, int], str]


@dataclass(frozen=True)
class Read:
    turn: Turn
    memory: Memory | None = None  # none if the turn left before memory was read
    records: Annotated[PersonalRecords | None, Field(alias="desk")] = None


_ARRIVAL, _SCREENING, _READ = TypeAdapter(Arrival), TypeAdapter(Screening), TypeAdapter(Read)


def of_arrival(value: Arrival, messages: Sequence[InboundRow]) -> dict[str, Any]:
    return _pack(_ARRIVAL, value, _texts_of(messages))


def of_screening(value: Screening, message: InboundRow) -> dict[str, Any]:
    return _pack(_SCREENING, value, _texts_of([message]))


def vector_for_the_turn(embedder: Embedder, text: str) -> dict[str, Any]:
    """To be kept beside a screening, since the turn may be taken in a process that has not encoded the message."""
    made = embedder.embed([text])
    return {"vector": [embedder.key(text), b64encode(pack(made[0])).decode()]} if made else {}


def pass_vectors(embedder: Embedder, messages: Sequence[InboundRow]) -> None:
    for key, packed in filter(None, (each.screening.get("vector") for each in messages)):
        embedder.remember(key, unpack(b64decode(packed)))


def spent(message: InboundRow) -> dict[str, Any]:
    """Its screening once a turn has answered it, and has put the timings in its trace."""
    return {"body": {key: each for key, each in message.screening["body"].items() if key != "spans"}}


def of_turn(value: Read, messages: Sequence[InboundRow]) -> dict[str, Any]:
    """Its screenings, earlier replies and check-ins would be most of it, and are rows already."""
    memory = value.memory or Memory()
    texts = {(_THEIRS if each.theirs else _OURS, each.row): each.text for each in value.turn.talk if each.row}
    texts |= {(_THEIRS, each.message_id): each.text for each in memory.history}
    rows = {"replies": len(value.turn.state.replies), "checkins": len(memory.checkins)}
    last = {"through": memory.checkins[-1].id if memory.checkins else 0, "messages": [each.id for each in messages]}
    return _pack(_READ, _with_rows(value, (), (), ()), texts) | {"rows": rows | last}


def arrival(db: Connection, stored: dict[str, Any]) -> Arrival:
    return _ARRIVAL.validate_python(_filled(stored["body"], lambda side, id_: _stored_text(db, side, id_)))


def screening(message: InboundRow) -> Screening:
    return _SCREENING.validate_python(_filled(message.screening["body"], lambda *_: message.text))


def read(db: Connection, turn_id: int, stored: dict[str, Any]) -> Read:
    body = _READ.validate_python(_filled(stored["body"], lambda side, id_: _stored_text(db, side, id_)))
    if "rows" not in stored:  # release 0.1.0 copied them
        return body
    rows, state = stored["rows"], body.turn.state
    screenings = tuple(screening(each) for each in inbox.several(db, rows["messages"]) if each.screening)
    replies = turns.replies_before(db, state.person.id, turn_id, state.now, rows["replies"])
    return _with_rows(
        body, screenings, replies, checkins.recent(db, state.person.id, rows["checkins"], rows["through"])
    )


def _with_rows(
    read: Read, screenings: tuple[Screening, ...], replies: tuple[Said, ...], recent: tuple[Checkin, ...]
) -> Read:
    turn = replace(read.turn, screenings=screenings, state=replace(read.turn.state, replies=replies))
    return replace(read, turn=turn, memory=read.memory and replace(read.memory, checkins=recent))


def _texts_of(messages: Iterable[InboundRow]) -> _Texts:
    """A caption is left out, since a transcript may yet take its place."""
    return {(_THEIRS, each.id): each.text for each in messages if not each.attachments}


def _pack(shape: TypeAdapter[Any], value: object, texts: _Texts) -> dict[str, Any]:
    return {"body": _marked(shape.dump_python(value, mode="json", exclude_defaults=True, by_alias=True), "", texts)}


def _marked(value: Any, field: str, texts: _Texts) -> Any:
    if isinstance(value, dict):
        return {key: _marked(each, key, texts) for key, each in value.items()}
    if isinstance(value, list):
        return [_marked(each, field, texts) for each in value]
    if isinstance(value, str) and value and field in _WORDED:
        for (side, id_), text in texts.items():
            if (start := text.find(value)) >= 0:
                return {side: [id_, start, start + len(value)]}
    return value


def _filled(value: Any, text_of: Callable[[str, int], str]) -> Any:
    match value:
        case {"$in": [id_, start, end]} | {"$out": [id_, start, end]}:
            return text_of(next(iter(value)), id_)[start:end]
        case dict():
            return {key: _filled(each, text_of) for key, each in value.items()}
        case list():
            return [_filled(each, text_of) for each in value]
    return value


def _stored_text(db: Connection, side: str, row_id: int) -> str:
    """Empty once the message has been forgotten or deleted."""
    row = inbox.get(db, row_id) if side == _THEIRS else outbox.get(db, row_id)
    return row.text if row else ""
