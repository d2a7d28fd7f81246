"""Reading an operator's own list of people. Where a cell is in doubt, nobody is texted."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from zoneinfo import available_timezones

import phonenumbers
from phonenumbers import PhoneNumberType

from core.errors import InputError
from core.files import read_yaml
from core.judgments import Language
from core.messages import Address, Via
from core.sheets import quoted, read_ragged_sheet
from core.text import bare, words
from pipeline.text import places
from services.inbound import intake
from services.staff import contact_consent, groups

MAX_ROWS = 10_000

_WORDS = read_yaml(Path(__file__).with_suffix(".yaml"))
_PHONES = [name + ending for name in _WORDS["phones"] for ending in _WORDS["endings"]]
_HEADINGS = _WORDS["headings"] | {"number": _PHONES + _WORDS["headings"]["number"]}
# A contacts export has `phone_1_value`, with `phone_1_label` or `phone_1_type` beside it, and so on.
_LISTED = tuple(f"phone_{place}_value" for place in range(1, 10))
_LABEL = re.compile(r"\(?\b(?:cell|cel|celular|mobile|mob|m[oó]vil|m|c|whatsapp|sms|tel|phone)\b[.:)]*", re.IGNORECASE)


@dataclass(frozen=True)
class Invitee:
    row: int
    address: Address
    name: str
    language: Language
    country: str | None
    timezone: str | None
    permission: str
    groups: tuple[str, ...] = ()


@dataclass(frozen=True)
class RowNote:
    """A row that gets no invitation."""

    row: int
    name: str
    reason: str
    is_error: bool = False  # the operator can mend it


@dataclass(frozen=True)
class Defaults:
    """For what the sheet does not say."""

    via: Via
    country: str | None = None
    language: Language = Language.ENGLISH
    permission: str = ""


@dataclass
class ContactList:
    columns: Mapping[str, str]  # each field, and the heading that it was read from
    checked: Sequence[str]  # the other headings that can rule someone out
    ignored: Sequence[str]
    invitees: list[Invitee] = field(default_factory=list)
    notes: list[RowNote] = field(default_factory=list)

    @property
    def group_sizes(self) -> Counter[str]:
        return Counter(name for each in self.invitees for name in each.groups)


def read(data: bytes, name: str, defaults: Defaults) -> ContactList:
    sheet = read_ragged_sheet(data, name, (*_HEADINGS["number"], _LISTED[0]))
    if not 0 < len(sheet.rows) <= MAX_ROWS:
        count = len(sheet.rows)
        raise InputError(f"{name}: it has {count:,} rows of people, and an import takes from 1 to {MAX_ROWS:,}")
    present = sheet.rows[0][1].keys()
    columns = {
        key: found for key, names in _HEADINGS.items() if (found := next((n for n in names if n in present), ""))
    }
    listed = {} if "number" in columns else {each: _label_of(each, present) for each in _LISTED if each in present}
    taken = {*columns.values(), *listed, *listed.values()}
    bearing = contact_consent.columns([each for each in present if each not in taken])
    if not bearing.granting and not defaults.permission:
        raise InputError(f"{name}: there is no `permission` column. Add one, or say how everyone in it gave permission")
    shown = {"number": ", ".join(listed), **columns, "permission": ", ".join(bearing.granting)}
    checked = [each for each in bearing.roles if each not in bearing.granting]
    contacts = ContactList({key: each for key, each in shown.items() if each}, checked, list(bearing.others))
    wanted, refused = list[Invitee](), dict[str, int]()
    for row, cells in sheet.rows:
        given = dict.fromkeys(_HEADINGS, "") | {key: cells[column] for key, column in columns.items()}
        given["permission"] = cells[bearing.granting[0]] if bearing.granting else defaults.permission
        surname = "" if set(words(given["surname"])) <= set(words(given["name"])) else given["surname"]
        who = " ".join(f"{given['name']} {surname}".split())[:100]
        number_in = partial(_listed_number, cells, listed) if listed else partial(_number, given["number"])
        if (note := _objection(row, who, bearing, cells)) or row in sheet.overfull:
            with suppress(InputError):  # whatever else is wrong with the row, its number is not texted
                refused.setdefault(number_in(_known_country(given["country"]) or defaults.country), row)
        try:
            number = number_in(_country(given["country"]) or defaults.country)
            if not (note or row in sheet.overfull or row in sheet.hidden):
                wanted.append(_invitee(row, who, number, given, defaults))
        except InputError as error:
            note = RowNote(row, who, str(error), is_error=True)
        if row in sheet.overfull:
            note = RowNote(row, who, sheet.overfull[row], is_error=True)
        if row in sheet.hidden:
            note = RowNote(row, who, "the row is hidden in the spreadsheet")
        if note:
            contacts.notes.append(note)
    first: dict[str, int] = {}
    for each in wanted:
        if each.address.id in refused:
            contacts.notes.append(RowNote(each.row, each.name, f"row {refused[each.address.id]} rules this number out"))
        elif first.setdefault(each.address.id, each.row) != each.row:
            contacts.notes.append(RowNote(each.row, each.name, f"the same number as row {first[each.address.id]}"))
        else:
            contacts.invitees.append(each)
    return contacts


def _objection(row: int, who: str, bearing: contact_consent.Columns, cells: Mapping[str, str]) -> RowNote | None:
    try:
        reason = contact_consent.objection(bearing, cells)
    except InputError as doubt:
        return RowNote(row, who, str(doubt), is_error=True)
    return RowNote(row, who, reason) if reason else None


def _invitee(row: int, name: str, number: str, given: Mapping[str, str], defaults: Defaults) -> Invitee:
    via = _WORDS["channels"].get(bare(given["channel"]).replace(" ", "")) if given["channel"] else defaults.via
    if via is None:
        raise InputError(f"the channel {quoted(given['channel'])} is not sms or whatsapp")
    address = Address(Via(via), number)
    place = intake.place_of(address)
    country = _country(given["country"]) or place.get("country")
    zone = _zone(given["zone"], country) if given["zone"] else place.get("timezone")
    if not given["zone"] and country and country != place.get("country"):  # they have moved, and kept their number
        zone = places.only_zone(country)
        if zone is None:
            raise InputError("the number is from another country, so it needs a time zone")
    language = _language(given["language"]) if given["language"] else defaults.language
    permission = given["permission"][:200]
    return Invitee(row, address, name, language, country, zone, permission, groups.names_in(given["group"]))


def _label_of(heading: str, present: Collection[str]) -> str:
    label = heading.replace("_value", "_label")
    return label if label in present else heading.replace("_value", "_type")


def _listed_number(cells: Mapping[str, str], listed: Mapping[str, str], country: str | None) -> str:
    """Their one mobile, or with none so labelled their one number. Any other label may be a fax's, or a relative's."""
    labelled = [(bare(cells.get(label, "")), cells[value]) for value, label in listed.items() if cells[value]]
    mobiles = [cell for label, cell in labelled if re.fullmatch(_WORDS["mobile_label"], label)]
    likely = mobiles or [cell for label, cell in labelled if re.fullmatch(_WORDS["own_label"], label)]
    numbers = {_number(each.strip(), country) for cell in likely for each in cell.split(":::")}
    if len(numbers) != 1:
        raise InputError(f"there are {len(numbers)} numbers that could be their mobile: label just one of them Mobile")
    return numbers.pop()


def _number(cell: str, country: str | None) -> str:
    if not cell:
        raise InputError("there is no phone number")
    if re.fullmatch(r"\+?\d[.,]?\d*[eE]\+?\d+", cell):
        raise InputError(f"the spreadsheet shortened the number to {quoted(cell)}: format the column as text")
    typed = _LABEL.sub("", re.sub(r"^(?:=?\"|')|\"$|(?<=\d{7})[.,]0+$", "", cell)).strip()
    typed = re.sub(r"^\(?00(?=\s*[1-9])", "+", typed)
    try:
        number = phonenumbers.parse(typed, country)
    except phonenumbers.NumberParseException:
        number = None
    # Any other word may say whose number it is ("son"), and the library would read its letters as digits.
    doubtful = sum(map(str.isdecimal, typed)) > 16 or any(map(str.isalpha, typed))
    if doubtful or number is None or number.extension or not phonenumbers.is_valid_number(number):
        where = f" in {country}" if country and "+" not in typed else ""
        cure = "" if "+" in typed else "; one from another country needs + and its country code"
        raise InputError(f"{quoted(cell)} is not one valid phone number{where}{cure}")
    if phonenumbers.number_type(number) not in (PhoneNumberType.MOBILE, PhoneNumberType.FIXED_LINE_OR_MOBILE):
        raise InputError(f"{quoted(cell)} is not a mobile number")
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)


def _language(cell: str) -> Language:
    for language in Language:
        if re.fullmatch(rf"(?:{'|'.join(language.names)})(?: [a-z]{{2}}| 419)?", bare(cell)):
            return language
    *others, last = (each.traits.name for each in Language)
    raise InputError(f"the language {quoted(cell)} is not {', '.join(others)} or {last}")


def _known_country(cell: str) -> str | None:
    return cell.upper() if cell.upper() in phonenumbers.SUPPORTED_REGIONS else cell and places.locate(cell).country


def _country(cell: str) -> str | None:
    code = _known_country(cell)
    if cell and not code:
        raise InputError(f"the country {quoted(cell)} is not known: use its two-letter code")
    return code or None


@cache
def _zone_names() -> dict[str, str]:
    return {bare(zone): zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/")}


def _zone(cell: str, country: str | None) -> str:
    said = " ".join(word for word in words(cell) if word not in ("time", "standard", "daylight", "us", "canada"))
    short = [zone for zone, names in _WORDS["american_zones"].items() if said in names and country in ("US", "CA")]
    at_home = places.main_zone(country) if country and country in _WORDS["main_zones"].get(bare(cell), ()) else None
    zone = _zone_names().get(bare(cell)) or next(iter(short), None) or at_home or places.locate(cell).timezone
    if zone is None:
        raise InputError(f"the time zone {quoted(cell)} is not known: write a city, or a name such as America/Chicago")
    return zone
