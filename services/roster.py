"""Reading an operator's own list of people. Where a cell is in doubt, nobody is texted."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from zoneinfo import available_timezones

import phonenumbers
from phonenumbers import PhoneNumberType

from core.errors import InputError
from core.judgments import Language
from core.messages import Address, Via
from core.sheets import read_sheet
from core.text import bare, words
from pipeline.loops import places
from services import intake

MAX_ROWS = 10_000

# Each field's headings, the likeliest first: a sheet may have both `mobile` and `phone`.
_PHONES = "mobile cell cellphone cell_phone mobile_phone celular movil मोबाइल whatsapp sms phone telephone tel telefono"
_ENDINGS = ("", "_number", "_no", "_num", "_नंबर")
_HEADINGS = {
    "number": (
        *(name + ending for name in (*_PHONES.split(), "फोन") for ending in _ENDINGS),
        *("contact_number", "contact_no", "numero_de_telefono", "number", "numero", "नंबर"),
    ),
    "name": ("full_name", "name", "nombre", "नाम", "naam", "preferred_name", "first_name", "firstname", "forename"),
    "surname": ("last_name", "lastname", "surname", "family_name", "apellido", "apellidos"),
    "language": ("language", "preferred_language", "lang", "idioma", "भाषा", "bhasha"),
    "zone": ("time_zone", "timezone", "tz", "zona_horaria", "zone"),
    "country": ("country", "pais", "देश"),
    "channel": ("channel", "canal"),
    "permission": (
        *(
            f"{before}{name}{after}"
            for before, after in (
                ("sms_", ""),
                ("text_", ""),
                ("", "_to_text"),
                ("", ""),
                ("", "_given"),
                ("", "_date"),
            )
            for name in ("permission", "consent", "opt_in", "optin", "ok")
        ),
        *("opted_in", "consented", "record_of_permission", "permission_record", "consent_to_contact"),
        *("permission_to_contact", "permiso", "consentimiento", "सहमति", "अनुमति"),
    ),
}
_BARRING = re.compile(r"do_?not_|dont_|opt(ed)?_?out|unsubscribed|deceased|withdrawn|^dnc$|no_contact")
_NO = frozenset(words("no n false 0 none nahi nahin नहीं falso"))
_AGAINST = _NO - {"0"} | frozenset(
    words(
        "not never dont didnt hasnt refused declined denied withdrawn withdrew revoked expired lapsed cancelled out "
        "stop stopped unsubscribed deceased died rechazado retirado sin मना"
    )
)
_FOR = "yes y true x ok si verdadero haan han हाँ हां signed agreed given granted consented verbal written firmado"
# What a plain record may say besides. Any other word might be a condition, such as "yes, email only".
_DETAIL = (
    "opt opted in on at by via form paper web online phone call sms text texts whatsapp consent intake person to the "
    "verbally am pm t z utc st nd rd th de el jan feb mar apr may jun jul aug sep sept oct nov dec january february "
    "march april june july august september october november december"
)
_DATE = re.compile(r"\d{1,4}[-/. ]\d{1,2}[-/. ]\d{1,4}|\d\w{0,2}[-/. ,]+[a-z]{3,9}[-/. ,]+\d|[a-z]{3,9}\.? \d{1,4}")
_LANGUAGES = {
    Language.HINGLISH: "hi latn|hinglish|roman hindi|hindi roman|hindi latin",
    Language.ENGLISH: "en|eng|english|ingles|अंग्रेजी",
    Language.SPANISH: "es|spa|spanish|espanol|castellano",
    Language.HINDI: "hi|hin|hindi|हिंदी|हिन्दी",
}
_ZONES = {
    "America/New_York": "eastern et est edt",
    "America/Chicago": "central ct cst cdt",
    "America/Denver": "mountain mt mst mdt",
    "America/Los_Angeles": "pacific pt pst pdt",
}
_LABEL = re.compile(r"\(?\b(?:cell|cel|celular|mobile|mob|m[oó]vil|m|c|whatsapp|sms|tel|phone)\b[.:)]*", re.IGNORECASE)
_CHANNELS = {"sms": Via.SMS, "text": Via.SMS, "whatsapp": Via.WHATSAPP, "wa": Via.WHATSAPP}


@dataclass(frozen=True)
class Invitee:
    row: int
    address: Address
    name: str
    language: Language
    country: str | None
    timezone: str | None
    permission: str


@dataclass(frozen=True)
class Note:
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
class Roster:
    columns: Mapping[str, str]  # each field, and the heading that it was read from
    invitees: list[Invitee] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)


def read(data: bytes, name: str, defaults: Defaults) -> Roster:
    rows = read_sheet(data, name, _HEADINGS["number"])
    if not 0 < len(rows) <= MAX_ROWS:
        raise InputError(f"{name}: it has {len(rows):,} rows of people, and an import takes from 1 to {MAX_ROWS:,}")
    present = rows[0][1].keys()
    columns = {
        key: found for key, names in _HEADINGS.items() if (found := next((n for n in names if n in present), ""))
    }
    if "permission" not in columns and not defaults.permission:
        raise InputError(f"{name}: there is no `permission` column. Add one, or say how everyone in it gave permission")
    barring = [column for column in present if _BARRING.search(column)]
    roster, wanted, refused = Roster(columns), list[Invitee](), dict[str, int]()
    for row, cells in rows:
        given = dict.fromkeys(_HEADINGS, "") | {key: cells[column] for key, column in columns.items()}
        if "permission" not in columns:
            given["permission"] = defaults.permission
        surname = "" if set(words(given["surname"])) <= set(words(given["name"])) else given["surname"]
        who = " ".join(f"{given['name']} {surname}".split())[:100]
        try:
            number = _number(given["number"], _country(given["country"]) or defaults.country)
            if bar := next((each for each in barring if cells[each] and bare(cells[each]) not in _NO), None):
                against = f"`{bar}` is marked"
            else:
                against = _objection(given["permission"]) if "permission" in columns else ""
            if against:
                refused.setdefault(number, row)
                roster.notes.append(Note(row, who, against))
            else:
                wanted.append(_invitee(row, who, number, given, defaults))
        except InputError as error:
            roster.notes.append(Note(row, who, str(error), is_error=True))
    first: dict[str, int] = {}
    for each in wanted:
        if each.address.id in refused:
            roster.notes.append(Note(each.row, each.name, f"row {refused[each.address.id]} rules this number out"))
        elif first.setdefault(each.address.id, each.row) != each.row:
            roster.notes.append(Note(each.row, each.name, f"the same number as row {first[each.address.id]}"))
        else:
            roster.invitees.append(each)
    return roster


def _invitee(row: int, name: str, number: str, given: Mapping[str, str], defaults: Defaults) -> Invitee:
    via = _CHANNELS.get(bare(given["channel"]).replace(" ", "")) if given["channel"] else defaults.via
    if via is None:
        raise InputError(f"the channel {_quoted(given['channel'])} is not sms or whatsapp")
    address = Address(via, number)
    place = intake.place_of(address)
    country = _country(given["country"]) or place.get("country")
    zone = _zone(given["zone"], country) if given["zone"] else place.get("timezone")
    if not given["zone"] and country and country != place.get("country"):  # they have moved, and kept their number
        zone = places.only_zone(country)
        if zone is None:
            raise InputError("the number is from another country, so it needs a time zone")
    language = _language(given["language"]) if given["language"] else defaults.language
    return Invitee(row, address, name, language, country, zone, given["permission"][:200])


def _quoted(cell: str) -> str:
    return f"“{' '.join(cell.split())[:40]}”"


def _number(cell: str, country: str | None) -> str:
    if not cell:
        raise InputError("there is no phone number")
    if re.fullmatch(r"\+?\d[.,]?\d*[eE]\+?\d+", cell):
        raise InputError(f"the spreadsheet shortened the number to {_quoted(cell)}: format the column as text")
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
        raise InputError(f"{_quoted(cell)} is not one valid phone number{where}{cure}")
    if phonenumbers.number_type(number) not in (PhoneNumberType.MOBILE, PhoneNumberType.FIXED_LINE_OR_MOBILE):
        raise InputError(f"{_quoted(cell)} is not a mobile number")
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)


def _objection(cell: str) -> str:
    """Empty if the cell records permission."""
    said = set(words(re.sub(r"\d+", " ", cell)))
    if not cell or bare(cell) in _NO or said & _AGAINST:
        return f"no permission ({_quoted(cell)})" if cell else "no permission is recorded"
    plain = said <= {*words(_FOR), *_DETAIL.split()} and "?" not in cell
    agreed = said & set(words(_FOR)) or {"in"} < said <= {"in", "opt", "opted"} or _DATE.search(cell.lower())
    if cell.strip("\ufe0f") in ("1", "✓", "✔", "☑", "✅") or (plain and agreed):
        return ""
    raise InputError(f"it is not clear that {_quoted(cell)} means permission: write yes, no, or the date it was given")


def _language(cell: str) -> Language:
    for language, names in _LANGUAGES.items():
        if re.fullmatch(rf"(?:{names})(?: [a-z]{{2}}| 419)?", bare(cell)):
            return language
    raise InputError(f"the language {_quoted(cell)} is not English, Spanish, Hindi or Hinglish")


def _country(cell: str) -> str | None:
    code = cell.upper() if cell.upper() in phonenumbers.SUPPORTED_REGIONS else cell and places.locate(cell).country
    if cell and not code:
        raise InputError(f"the country {_quoted(cell)} is not known: use its two-letter code")
    return code or None


@cache
def _zone_names() -> dict[str, str]:
    return {bare(zone): zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/")}


def _zone(cell: str, country: str | None) -> str:
    said = [word for word in words(cell) if word not in ("time", "standard", "daylight", "us", "canada")]
    short = [zone for zone, names in _ZONES.items() if " ".join(said) in names.split() and country in ("US", "CA")]
    own = {"gmt": "GB IE", "bst": "GB", "utc": "GB IE", "ist": "IN IE", "cet": "ES", "cest": "ES"}.get(bare(cell), "")
    at_home = places.main_zone(country) if country and country in own.split() else None
    zone = _zone_names().get(bare(cell)) or next(iter(short), None) or at_home or places.locate(cell).timezone
    if zone is None:
        raise InputError(f"the time zone {_quoted(cell)} is not known: write a city, or a name such as America/Chicago")
    return zone
