"""The time zones that someone may be in, when they have not said."""

from dataclasses import replace

import phonenumbers
from phonenumbers import timezone

from core.people import Person
from pipeline.text import places
from services.oncall import hours
from services.runtime import Change


def zones_of(number: str, zone: str | None) -> tuple[str, ...]:
    """With no zone given, every one that the number could belong to."""
    possible = (zone,) if zone else timezone.time_zones_for_number(phonenumbers.parse(number))
    return tuple(each for each in possible if each != timezone.UNKNOWN_TIMEZONE)


def in_each_zone(change: Change, person: Person) -> list[Person]:
    """The person, once for each clock that may be theirs: by their number, their country or else the programme."""
    if person.timezone:
        return [person]
    by_number = (
        zones_of(person.address.id, None) if phonenumbers.is_possible_number_string(person.address.id, "ZZ") else ()
    )
    zones = by_number or places.zones_in(person.country or "") or [hours.zone(change.rt, change.db).key]
    return [replace(person, timezone=zone) for zone in zones]
