"""Queries about assessments, applications and circumstances."""

from sqlalchemy import Connection, func, select

from core.assessments_and_benefits import Application, Assessment, Circumstance, FormRecords
from store import reads
from store.mapped import Owned
from store.reads import Read, Reader
from store.statements import PERSON
from store.tables.assessments_and_benefits import applications, assessments, circumstances

ASSESSMENTS, APPLICATIONS = Owned(Assessment, assessments), Owned(Application, applications)
CIRCUMSTANCES = Owned(Circumstance, circumstances)
_OF_EACH = 40  # a month of daily pulses, which is as far back as a trend looks
_PLACE = func.row_number().over(partition_by=assessments.c.instrument, order_by=assessments.c.id.desc())
_RANKED = select(assessments.c.id, _PLACE.label("place")).where(assessments.c.person_id == PERSON).subquery()
_LATEST = ASSESSMENTS.in_order.where(assessments.c.id.in_(select(_RANKED.c.id).where(_RANKED.c.place <= _OF_EACH)))


@Reader
def of(person_id: int) -> Read[FormRecords]:
    taken = reads.each(Assessment, _LATEST, person=person_id)
    applied, noted = APPLICATIONS.of.later(person_id), CIRCUMSTANCES.of.later(person_id)
    return reads.combined(lambda found: FormRecords(found[taken], found[applied], found[noted]), taken, applied, noted)


def note(db: Connection, person_id: int, circumstance: Circumstance) -> None:
    CIRCUMSTANCES.clear(db, person_id, circumstances.c.question == circumstance.question)
    CIRCUMSTANCES.save(db, person_id, circumstance)


def end_follow_ups(db: Connection, person_id: int) -> None:
    db.execute(applications.update().where(applications.c.person_id == person_id).values(ask_at=None))


def drop_all(db: Connection, person_id: int) -> None:
    for rows in (ASSESSMENTS, APPLICATIONS, CIRCUMSTANCES):
        rows.clear(db, person_id)
