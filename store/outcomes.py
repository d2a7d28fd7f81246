"""Queries for the outcomes report. Practice in the sandbox or the terminal is left out of all of them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Row, Select, select

from core.messages import Via
from store import groups, reviews
from store.tables import safety
from store.tables.assessments_and_benefits import applications, assessments
from store.tables.memory import checkins
from store.tables.messages import inbound
from store.tables.people import invitees, people


@dataclass(frozen=True)
class Cohort:
    start: datetime
    end: datetime
    group: str | None

    def people(self) -> Select[int]:
        grouped = [people.c.id.in_(groups.member_ids(self.group))] if self.group else []
        return select(people.c.id).where(people.c.via != Via.LOCAL, *grouped).correlate(None)

    def during(self, at: Column[datetime]) -> ColumnElement[bool]:
        return (at >= self.start) & (at < self.end)


@dataclass(frozen=True)
class Records:
    """Each row starts with a person's id and a time, and they come oldest first."""

    invitations: list[Row[Any]]
    consents: list[Row[Any]]
    messages: list[Row[Any]]
    checkins: list[Row[Any]]
    assessments: list[Row[Any]]
    applications: list[Row[Any]]
    items: list[reviews.Review]

    @property
    def written(self) -> list[Row[Any]]:
        """Every sign that someone wrote. Check-ins are kept for longer than messages."""
        return [*self.messages, *self.checkins]


def records(db: Connection, scope: Cohort) -> Records:
    def rows(person: Column[int], at: Column[datetime], *more: str) -> list[Row[Any]]:
        query = select(person.label("person_id"), at.label("at"), *(at.table.c[name] for name in more))
        return list(db.execute(query.where(person.in_(scope.people()), scope.during(at)).order_by(at)))

    items = safety.reviews.c
    theirs: ColumnElement[bool] = items.person_id.in_(scope.people())
    return Records(
        rows(invitees.c.person_id, invitees.c.sent_at),
        rows(people.c.id, people.c.consented_at),
        rows(inbound.c.person_id, inbound.c.received_at),
        rows(checkins.c.person_id, checkins.c.at, "emotion", "intensity"),
        rows(assessments.c.person_id, assessments.c.at, "instrument", "answers", "reading", "composite"),
        rows(applications.c.person_id, applications.c.at, "step"),
        # A crisis item outlives its person, though not their place in a group.
        reviews.where(db, scope.during(items.opened_at), theirs if scope.group else theirs | items.person_id.is_(None)),
    )
