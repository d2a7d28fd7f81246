"""Whom an effect is applied to, and in which transaction."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.people import Person
from core.questions import Questions
from services.runtime import Change
from store import people
from store.inbox import InboundRow


@dataclass(frozen=True)
class Target:
    change: Change
    person: Person  # as they were before this turn's effects
    turn_id: int | None
    messages: Sequence[InboundRow]  # that the turn answers

    @property
    def questions(self) -> Questions:
        """As this turn's effects have left them so far."""
        return (people.get(self.change.db, self.person.id) or self.person).questions

    def set(self, **values: object) -> None:
        people.update(self.change.db, self.person.id, **values)
