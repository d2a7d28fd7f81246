"""Working out a country and a time zone from what someone types."""

import re
from dataclasses import dataclass
from datetime import datetime, time
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel import Locale

from core.files import read_yaml
from core.judgments import BY_ISO_CODE
from core.text import bare, fold, words
from pipeline.text.expressions import expression
from pipeline.text.language_files import FOLDER

_TIME = re.compile(r"(?<![\d:.])(\d{1,2})(?:[:.h]?(\d\d))?(?!\d)")
_AFTERNOON, _MORNING = expression("<afternoon>"), expression("<morning>")


@dataclass(frozen=True)
class Place:
    country: str | None = None
    timezone: str | None = None


@cache
def _zones() -> dict[str, list[str]]:
    """Each country's zones, the most populous first where places.yaml says which that is."""
    zones: dict[str, list[str]] = {}
    for row in files("tzdata").joinpath("zoneinfo/zone.tab").read_text(encoding="utf-8").splitlines():
        if not row.startswith("#"):
            country, _, zone = row.split("\t")[:3]
            zones.setdefault(country, []).append(zone)
    preferred = list(_extras()["zones"])
    for each in zones.values():
        each.sort(key=lambda zone: preferred.index(zone) if zone in preferred else len(preferred))
    return zones


@cache
def _extras() -> dict[str, dict[str, str]]:
    return dict(read_yaml(FOLDER / "any" / "places.yaml"))


@cache
def _names() -> tuple[dict[str, str], dict[str, Place]]:
    countries: dict[str, str] = {}
    cities: dict[str, Place] = {}
    locales = [Locale(code) for code in BY_ISO_CODE]
    for country, zones in _zones().items():
        countries |= {bare(locale.territories.get(country, country)): country for locale in locales}
        countries |= {bare(name): country for name in _extras()["countries"].get(country, "").split(",")}
        for zone in zones:
            known = [zone.rpartition("/")[2], *_extras()["zones"].get(zone, "").split(",")]
            known += [locale.time_zones.get(zone, {}).get("city", "") for locale in locales]
            cities |= {bare(name): Place(country, zone) for name in known}
    return countries, cities


def locate(text: str) -> Place:
    countries, cities = _names()
    said = words(text[:200])
    spans = [" ".join(said[at : at + size]) for size in (4, 3, 2, 1) for at in range(len(said) - size + 1)]
    known = [span for span in spans if span in cities]
    # In "Birmingham, Alabama", the second place says where the first is.
    city_names = [name for name in known if not any(f"{name} {other}" in spans for other in known if other != name)]
    # "New Mexico" and "Atlanta, Georgia" hold the name of a country that they are not in.
    named = [span for span in spans if span in countries and not any(f" {span}" in city for city in city_names)]
    if "georgia" in named and city_names:
        named.remove("georgia")
    country = countries[named[0]] if named else None
    city = next((cities[name] for name in city_names if country in (None, cities[name].country)), None)
    if city or not country:
        return city or Place()
    return Place(country, only_zone(country))


def zones_in(country: str) -> list[str]:
    return _zones().get(country, [])


def main_zone(country: str) -> str | None:
    return next(iter(zones_in(country)), None)


@cache
def only_zone(country: str) -> str | None:
    """The country's zone, if all its clocks agree in winter and in summer."""
    zones = zones_in(country)
    days = [datetime(2027, month, 15, tzinfo=ZoneInfo("UTC")) for month in (1, 7)]
    offsets = {tuple(day.astimezone(ZoneInfo(zone)).utcoffset() for day in days) for zone in zones}
    return zones[0] if len(offsets) == 1 else None


def times_of_day(text: str) -> list[time]:
    """What a typed time could mean: one reading for "7pm" or "19:30", and two for "7"."""
    folded = fold(text[:200])
    found = _TIME.search(folded)
    if not found or int(found[1]) > 23 or int(found[2] or 0) > 59:
        return []
    hour, minute = int(found[1]), int(found[2] or 0)
    if hour > 12 or (found[1].startswith("0") and not _AFTERNOON.search(folded)):
        return [time(hour, minute)]
    halves = (12,) if _AFTERNOON.search(folded) else (0,) if _MORNING.search(folded) else (0, 12)
    return [time(hour % 12 + half, minute) for half in halves]


def zone_showing(readings: list[time], now: datetime, country: str | None) -> str | None:
    """The zone whose clock is within a quarter of an hour of theirs: in their country if possible."""
    everywhere = [*_extras()["zones"], *(zone for zones in _zones().values() for zone in zones)]
    for zone in (*zones_in(country or ""), *(everywhere if len(readings) == 1 else ())):
        local = now.astimezone(ZoneInfo(zone))
        for reading in readings:
            apart = (local.hour * 60 + local.minute - reading.hour * 60 - reading.minute) % 1440
            if min(apart, 1440 - apart) < 15:
                return zone
    return None
