import csv
import io

import openpyxl
import pytest

from core import sheets
from core.errors import InputError
from core.messages import Via
from services.staff import contact_import


def read(*rows, country="US", **defaults):
    csv.writer(out := io.StringIO()).writerows(rows)
    return contact_import.read(
        out.getvalue().encode(), "list.csv", contact_import.Defaults(Via.SMS, country, **defaults)
    )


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


@pytest.mark.parametrize("phone", ["2125550100", "+12125550100"])
def test_a_refusal_rules_its_number_out_though_its_country_cannot_be_read(phone):
    listed = read(["Phone", "Country", "Consent"], ["2125550100", "", "yes"], [phone, "Xyzzy", "no"])
    assert listed.invitees == []
    assert {note.row: note.reason for note in listed.notes}[2] == "row 3 rules this number out"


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
        6: "`consent` says “withdrawn”",
    }


def test_permission_for_everyone_is_needed_without_a_column_and_never_overrides_one():
    with pytest.raises(InputError, match="no `permission` column"):
        read(["phone"], ["2125550100"])
    assert read(["phone"], ["2125550100"], permission="our form").invitees[0].permission == "our form"
    assert read(["phone", "consent"], ["2125550100", ""], permission="our form").invitees == []


def beside_consent(heading, cell):
    return read(["Mobile", "Consent", heading], ["2125550100", "Yes", cell])


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Consent to SMS", "No"),
        ("Consent to SMS", ""),
        ("Opt in", "No"),
        ("Opt-in (text)", "FALSE"),
        ("OK to text?", "N"),
        ("Can we text you?", "No thanks"),
        ("Happy to receive messages", "✗"),
        ("SMS", "No"),
        ("Text reminders", "no"),
        ("Subscribed", "0"),
        ("Acepta mensajes", "No"),
        ("Consent date", "withdrawn 3 May"),
        ("Consent withdrawn on", "2026-05-03"),
        ("Status", "Opted out"),
        ("Status", "Deceased"),
        ("Member status", "Closed"),
        ("Status", "on hold"),
        ("Active?", "No"),
        ("Estado", "Fallecida"),
        ("Date of death", "03/05/2026"),
        ("DOD", "46145"),
        ("Fecha de defunción", "3/5/26"),
        ("मृत्यु की तारीख", "2026-05-03"),
        ("Unsubscribe date", "2026-05-03"),
        ("Do Not Text", "x"),
        ("Notes", "Rang 3/5, please DON'T text"),
        ("Tags", "carer; passed away"),
    ],
)
def test_any_column_can_rule_someone_out_and_is_named(heading, cell):
    [note] = beside_consent(heading, cell).notes
    assert f"`{sheets.heading(heading)}`" in note.reason


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Consent to SMS", "Yes"),
        ("Consent date", ""),
        ("Consent taken by", "Jo"),
        ("Photo consent", "No"),
        ("Email opt in", "No"),
        ("Status", "Active"),
        ("Status", "Opted in"),
        ("Status", ""),
        ("Marital status", "Not married"),
        ("Estado", "Jalisco"),
        ("Date of death", ""),
        ("Date of death", "N/A"),
        ("Opted out", "No"),
        ("Date of birth", "1950-05-03"),
        ("Notes", "No car. Texts are best"),
    ],
)
def test_a_column_that_says_nothing_against_it_rules_nobody_out(heading, cell):
    assert len(beside_consent(heading, cell).invitees) == 1


@pytest.mark.parametrize("heading", ["Photo consent", "Consent to GP referral", "Status", "SMS"])
def test_a_yes_to_something_else_is_no_permission(heading):
    with pytest.raises(InputError, match="no `permission` column"):
        read(["Mobile", heading], ["2125550100", "Yes"])


def test_permission_for_everyone_does_not_override_a_column_that_says_no():
    assert read(["Mobile", "Consent to SMS"], ["2125550100", "No"], permission="our form").invitees == []


def test_the_preview_names_each_column_that_it_ignores(command, charity):
    sheet = "Mobile,Consent,Status,Postcode,Photo consent\n2125550100,yes,active,N1,no\n"
    said = command("people", "import", "-", typed=sheet).stderr
    assert "Also checked: `status`\nIgnored: `postcode`, `photo_consent`\n" in said


def test_a_hidden_row_is_not_invited_and_its_no_still_counts():
    book = openpyxl.Workbook()
    rows = [(100, "yes"), (101, "yes"), (102, "no"), (102, "yes")]
    for cells in [["Our members"], [], ["Mobile", "Consent"], *([f"2125550{end}", said] for end, said in rows)]:
        book.active.append(cells)
    book.active.row_dimensions[5].hidden = book.active.row_dimensions[6].hidden = True
    book.save(out := io.BytesIO())
    listed = contact_import.read(out.getvalue(), "list.xlsx", contact_import.Defaults(Via.SMS, "US"))
    assert [each.row for each in listed.invitees] == [4]
    assert [note.reason for note in listed.notes] == [
        *["the row is hidden in the spreadsheet"] * 2,
        "row 6 rules this number out",
    ]


@pytest.mark.parametrize(
    ("phones", "numbers"),
    [
        (["Home", "+1 206-555-0122", "Mobile", "+1 206-555-0123"], ["+12065550123"]),
        (["Mobile", "+1 212-555-0133 ::: +12125550133", "", ""], ["+12125550133"]),
        (["", "212-555-0133", "Work Fax", "303-555-0144"], ["+12125550133"]),
        (["Mobile", "212-555-0133 ::: 212-555-0134", "", ""], []),
        (["Work Fax", "303-555-0144", "Son's mobile", "212-555-0133"], []),
    ],
)
def test_a_contacts_export_gives_their_one_mobile(phones, numbers):
    header = ["First Name", *(f"Phone {place} - {part}" for place in (1, 2) for part in ("Label", "Value"))]
    listed = read(header, ["Ann", *phones], permission="our form")
    assert [each.address.id for each in listed.invitees] == numbers


def test_a_doubt_on_one_row_rules_the_number_out_on_another():
    rows = [["2125550100", "yes", ""], ["2125550100", "yes", "passed away in May"]]
    assert read(["Mobile", "Consent", "Notes"], *rows).invitees == []


def numbers_in(sheet):
    roster = contact_import.read(sheet.encode(), "list.csv", contact_import.Defaults(Via.SMS, "US"))
    return [each.address.id for each in roster.invitees], [(note.row, note.is_error) for note in roster.notes]


@pytest.mark.parametrize("header", ["URN:Tel,GDPR consent", "Mobile,Can we text you?", "Mobile,Consent,Notes,Notes"])
def test_other_systems_headings_are_known(header):
    assert numbers_in(f"{header}\n+12125550101,yes\n+12125550102,no\n") == (["+12125550101"], [(3, False)])


def test_a_name_may_have_a_curly_apostrophe():
    assert numbers_in("name,mobile,consent\nSiobhán O’Neil,+12125550101,yes\n") == (["+12125550101"], [])


def test_a_stray_comma_costs_only_its_own_row():
    sheet = "mobile,notes,consent\n+12125550101,rang, yes,no\n+12125550102,fine,yes\n"
    assert numbers_in(sheet) == (["+12125550102"], [(2, True)])
