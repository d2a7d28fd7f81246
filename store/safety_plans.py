"""Queries about safety plans, which are kept a part at a time."""

from datetime import datetime

from sqlalchemy import Connection, select

from core.safety_talk import PlanPart, SafetyPlan
from store.statements import put
from store.tables.safety import safety_plans


def of(db: Connection, person_id: int) -> SafetyPlan:
    theirs = select(safety_plans.c.part, safety_plans.c.text).where(safety_plans.c.person_id == person_id)
    found = {row.part: row.text for row in db.execute(theirs)}
    return {part: found[part] for part in PlanPart if part in found}


def save(db: Connection, person_id: int, part: PlanPart, text: str, now: datetime) -> None:
    put(db, safety_plans, {"person_id": person_id, "part": part}, text=text, at=now)


def erase(db: Connection, person_id: int) -> None:
    db.execute(safety_plans.delete().where(safety_plans.c.person_id == person_id))
