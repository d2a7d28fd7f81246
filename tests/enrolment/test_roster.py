import csv
import io

import pytest

from core.errors import InputError
from core.messages import Via
from services import roster


def read(*rows, country="US", **defaults):
    csv.writer(out := io.StringIO()).writerows(rows)
    return roster.read(out.getvalue().encode(), "list.csv", roster.Defaults(Via.SMS, country, **defaults))


def one(home="US", **cells):
    cells = {"phone": "212 555 0100", "permission": "yes"} | cells
    listed = read(cells, cells.values(), country=home)
    [only] = [*listed.invitees, *listed.notes]
    return only


@pytest.mark.parametrize(
    ("country", "number", "spellings"),
    [
        (
            "US",
            "+12125550100",
            "(212) 555-0100|212.555.0100|12125550100|2125550100.0|'+1 212 555 0100|tel:+12125550100",
        ),
        ("US", "+12125550100", '="2125550100"|\u202a+1 212‑555‑0100\u202c|whatsapp:+12125550100|212 555 0100 (cell)'),
        ("GB", "+447400123456", "07400 123456|7400123456|447400123456|+44 (0)7400 123456|0044 7400 123456"),
        ("IN", "+919876543210", "98765 43210|098765-43210|919876543210|९८७६५४३२१०"),
        ("US", "+919876543210", "+91 98765 43210|0091 9876543210|011 91 9876543210"),
    ],
)
def test_a_number_in_any_spelling(country, number, spellings):
    assert {one(country, phone=each).address.id for each in spellings.split("|")} == {number}


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"phone": ""}, "no phone number"),
        ({"phone": "2.12556E+09"}, "shortened"),
        ({"phone": "555 0100"}, "not one valid"),
        ({"phone": "919876543210"}, "needs + and its country code"),
        ({"phone": "212 555 0100 / 212 555 0101"}, "not one valid"),
        ({"phone": "212 555 0100 x12"}, "not one valid"),
        ({"phone": "son: 212 555 0100"}, "not one valid"),
        ({"phone": "212 555 HELP"}, "not one valid"),
        ({"phone": "+44 20 7946 0000"}, "not a mobile"),
        ({"language": "Polish"}, "“Polish” is not"),
        ({"zone": "North"}, "time zone “North”"),
        ({"country": "Narnia"}, "country “Narnia”"),
        ({"channel": "telegram"}, "not sms or whatsapp"),
        *(
            ({"permission": each}, "not clear")
            for each in ("pending", "yes?", "yes, email only", "ask son 3/4/26", "2")
        ),
    ],
)
def test_a_doubtful_cell_is_an_error(cells, cause):
    note = one(**cells)
    assert note.is_error and cause in note.reason and note.row == 2


def test_what_counts_as_permission():
    for cell in ("Y", "TRUE", "1", "✓", "Sí", "हाँ", "2026-03-01", "3 May 2026", "Signed form 01/02/2026", "opted in"):
        assert one(permission=cell).permission == cell
    for cell in ("", "No", "0", "FALSE", "नहीं", "withdrawn 2026-03-01", "not signed", "opted out"):
        assert not one(permission=cell).is_error


def test_language_zone_and_country_in_plain_words():
    assert [one(language=each).language for each in ("Español", "es-MX", "हिन्दी", "Hinglish", "hi-Latn", "")] == [
        *("es", "es", "hi", "hi-Latn", "hi-Latn", "en")
    ]
    zones = ("america/los_angeles", "Pacific Time (US & Canada)", "PST", "Los Angeles")
    assert {one(zone=each).timezone for each in zones} == {"America/Los_Angeles"}
    assert one().timezone == "America/New_York"
    assert one(phone="07400 123456", home=None, pais="UK", zone="GMT").timezone == "Europe/London"
    assert one(phone="+12125550100", pais="India", zone="IST").timezone == "Asia/Kolkata"


@pytest.mark.parametrize(
    ("name", "surname", "listed"),
    [("Martina", "Martin", "Martina Martin"), ("Ana Ruiz", "Ruiz", "Ana Ruiz"), ("Ruiz, Ana", "RUIZ", "Ruiz, Ana")],
)
def test_a_surname_is_added_unless_the_name_has_it_as_a_word(name, surname, listed):
    assert one(name=name, surname=surname).name == listed


def test_a_charitys_own_sheet():
    listed = read(
        ["First name", "Surname", "Phone", "Mobile no.", "Emergency contact phone", "Consent", "Do not contact"],
        ["Ana", "Ruiz", "2125550900", "2125550100", "2125550901", "yes", "no"],
        ["Bo", "Li", "", "2125550101", "", "yes", "asked in May"],
        ["Ana", "R", "", "+1 212 555 0100", "", "yes", ""],
        ["Cy", "", "", "2125550102", "", "yes", ""],
        ["Cy", "", "", "2125550102", "", "withdrawn", ""],
    )
    assert [(each.name, each.address.id) for each in listed.invitees] == [("Ana Ruiz", "+12125550100")]
    assert {note.row: note.reason for note in listed.notes} == {
        3: "`do_not_contact` is marked",
        4: "the same number as row 2",
        5: "row 6 rules this number out",
        6: "no permission (“withdrawn”)",
    }


def test_permission_for_everyone_is_needed_without_a_column_and_never_overrides_one():
    with pytest.raises(InputError, match="no `permission` column"):
        read(["phone"], ["2125550100"])
    assert read(["phone"], ["2125550100"], permission="our form").invitees[0].permission == "our form"
    assert read(["phone", "consent"], ["2125550100", ""], permission="our form").invitees == []
