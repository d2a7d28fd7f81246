"""Buttons for the numbers on a card."""

import re
from dataclasses import replace

from core.messages import Dial
from core.people import Person
from services.runtime import Runtime

PATH = "/dial"
_MOST = 4


def for_card(rt: Runtime, person: Person, text: str) -> tuple[Dial, ...]:
    """In the order that it gives them. A page would stay in the history of a phone that someone else reads."""
    country, address = person.country or rt.settings.country, rt.settings.public_url or ""
    listed = rt.programme.redirects.dials(country)
    found = ((re.search(rf"(?<!\d)(?<!\d[ -]){re.escape(each.number)}(?![ -]?\d)", text), each) for each in listed)
    given = [each for _, each in sorted(((at.start(), each) for at, each in found if at), key=lambda pair: pair[0])]
    if person.discreet or not address.startswith("https://"):
        return tuple(given[:_MOST])
    return tuple(replace(each, url=f"{address}{PATH}/{country}/{each.way}/{each.digits}") for each in given[:_MOST])
