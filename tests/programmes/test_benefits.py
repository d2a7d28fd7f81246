import io
import re
from pathlib import Path

import openpyxl
import phonenumbers
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.errors import DataError
from core.judgments import Language
from programmes.benefit_files import load_benefits
from programmes.benefits import MAX_QUESTIONS, UNSURE
from programmes.settings import folder_of
from programmes.zones import Zone

EN, ES = Language.ENGLISH, Language.SPANISH
HEADER = ["Programme", "Description", "Next step", "Phone number", "Website", "Zone", "Country", "Needs", "Name (es)"]
ROW = ["Café Fund", "Grants, up to £300.", "Ring us.", "020 7946 0000", "example.org/a", "Money; housing", "UK"]
ROWS = [HEADER, [*ROW, "caring; hours: from_20 or from_35", "Fondo"]]
COLUMNS = "name,about,next step,zones,phone,link,country,needs,confirmed\n"


@pytest.fixture
def carers(shipped):
    return shipped["caregiver"].benefits


@pytest.fixture
def load(written):
    return lambda files: load_benefits([folder_of("general"), written(files)])


def screened(benefits, country, zones, answer):
    answers = {}
    while question := benefits.next_question(country, zones, answers, len(answers)):
        assert question.id not in answers
        answers[question.id] = answer(question)
    return answers, benefits.matches(country, zones, answers)


def least(question):
    return "no" if question.read("no") else question.choices[0].id


def ids(benefits, country, zones, **known):
    return [
        each.id
        for each in screened(benefits, country, zones, lambda question: known.get(question.id) or least(question))[1]
    ]


def delimited(delimiter, ending="\n"):
    return ending.join(delimiter.join(f'"{cell}"' for cell in row) for row in ROWS)


def workbook(rows):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


def test_every_entry_is_translated_sourced_and_promises_nothing(carers):
    assert {each.country for each in carers.entries} == {"US", "GB", "IN"}
    for each in carers.entries:
        assert len(set(each.about.values())) == len(set(each.next_step.values())) == len(Language), each.id
        assert each.link.startswith("https://") and not each.source.endswith(".yaml") and not each.confirmed, each.id
        assert not re.search(r"qualif|eligible|entitled|you will", each.about[EN] + each.next_step[EN]), each.id
        assert all(len(each.about[language] + each.next_step[language]) <= 260 for language in Language), each.id
        if each.phone and len(each.phone) > 5:
            assert phonenumbers.is_valid_number(phonenumbers.parse(each.phone, each.country)), each.id


def test_figures_are_the_same_in_every_language(carers):
    for each in carers.entries:
        figures = [set(re.findall(r"\d\d[\d.]*\d|\d\d", text.replace(",", ""))) for text in each.about.values()]
        assert all(found == figures[0] for found in figures), each.id


def test_every_question_is_needed_and_reads_its_own_labels(carers):
    assert {id for each in carers.entries for id in each.needs} == set(carers.questions)
    for question in carers.questions.values():
        assert len(set(question.text.values())) == len(Language)
        assert question.choices[-1].id == UNSURE
        assert all(question.read(label) == choice.id for choice in question.choices for label in choice.labels.values())


def test_hours_can_be_given_as_an_amount(carers):
    texts = ("2", "2 hours", "about 25 hours a week", "५०", "24/7", "idk", "500")
    read = ["from_20", "under_20", "from_20", "from_35", "from_35", UNSURE, None]
    assert [carers.questions["hours"].read(text) for text in texts] == read


def test_answers_decide_what_is_offered(carers):
    money = [Zone.MONEY]
    assert ids(carers, "US", money, veteran="yes") == ["us_va_family", "us_211"]
    assert ids(carers, "IN", money, oldest="from_70") == ["in_vay_vandana", "in_elderline"]
    full_time = {"hours": "from_35", "disability_benefit": "yes"}
    assert ids(carers, "GB", money, **full_time)[:2] == ["uk_carers_allowance", "uk_carers_credit"]
    assert ids(carers, "GB", money, **full_time, scotland="yes")[:2] == ["uk_carer_support_payment", "uk_carers_credit"]
    assert ids(carers, "GB", money, hours="under_20") == ["uk_carers_uk"]


def test_not_sure_keeps_an_entry_behind_those_that_fit(carers):
    found = ids(carers, "US", [Zone.MONEY], veteran=UNSURE, low_income="yes")
    assert (found[0], found[-1]) == ("us_snap", "us_va_family")


def test_the_most_pressing_zone_comes_first(carers):
    assert ids(carers, "US", [Zone.HOME, Zone.MONEY], low_income="yes")[0] == "us_liheap"
    assert ids(carers, "US", [Zone.MONEY, Zone.HOME], low_income="yes")[0] == "us_snap"


def test_only_the_general_programme_asks_whether_they_care_for_someone(shipped, carers):
    general = shipped["general"].benefits
    assert screened(general, "GB", [], lambda question: "no") == ({"caring": "no"}, ())
    assert carers.next_question("GB", [], {}).id == "hours"
    assert carers.matches("GB", [], {"caring": "no"}) == ()


def test_a_country_without_entries_gets_nothing(carers):
    for country in ("FR", None):
        assert not carers.covers(country) and not carers.next_question(country, [], {})


def test_an_entry_is_found_by_its_name_in_its_own_country(carers):
    assert carers.named("GB", "Could I get Carer’s Allowance?").id == "uk_carers_allowance"
    assert carers.named("IN", "आयुष्मान कार्ड कैसे बनेगा").id == "in_vay_vandana"
    for text in ("carer's allowance", "I'm about to snap", "I could use some extra help", "the ship has sailed"):
        assert carers.named("US", text) is None


@settings(max_examples=100)
@given(st.sampled_from(["US", "GB", "IN"]), st.lists(st.sampled_from(Zone), unique=True, max_size=3), st.data())
def test_screening_is_short_and_offers_nothing_that_an_answer_rules_out(shipped, country, zones, data):
    benefits = shipped["general"].benefits
    answers, found = screened(benefits, country, zones, lambda asked: data.draw(st.sampled_from(asked.choices)).id)
    assert len(answers) <= MAX_QUESTIONS
    for each in found:
        assert each.country == country and (not zones or set(zones) & set(each.zones))
        assert all(answers[id] in {*fitting, UNSURE} for id, fitting in each.needs.items())
    assert benefits.matches(country, zones, answers, [each.id for each in found[:1]]) == found[1:]


def test_every_entry_can_be_reached_by_someone_who_fits_it(shipped):
    benefits = shipped["general"].benefits
    for each in benefits.entries:
        fitting = {id: min(answers) for id, answers in each.needs.items()}
        assert each.id in ids(benefits, each.country, each.zones[:1], **fitting)


@pytest.mark.parametrize(
    "files",
    [
        {"benefits.csv": delimited(",")},
        {"Benefits.CSV": f"Our list, 2027\r\n\r\n{delimited(';', chr(13) + chr(10))}\r\n;;\r\n".encode("cp1252")},
        {"benefits/local.tsv": delimited("\t").encode("utf-16")},
        {"benefits.xlsx": workbook([["Our list"], [], *ROWS]), "benefits/~$benefits.xlsx": b"\0lock"},
    ],
)
def test_a_spreadsheet_reads_the_same_however_it_was_saved_and_goes_first(load, files):
    ours = load(files).entries[0]
    assert (ours.id, ours.country, ours.zones) == ("gb_cafe_fund", "GB", (Zone.MONEY, Zone.HOME))
    assert (ours.names[EN], ours.names[ES], ours.about[ES]) == ("Café Fund", "Fondo", "Grants, up to £300.")
    assert (ours.phone, ours.link, ours.confirmed) == ("020 7946 0000", "https://example.org/a", False)
    assert ours.needs == {"caring": {"yes"}, "hours": {"from_20", "from_35"}}
    assert ours.source == Path(next(iter(files))).name


def test_the_manuals_spreadsheet_and_question_work_together(load):
    manual = (Path(__file__).parents[2] / "docs/reference/benefits.md").read_text(encoding="utf-8")
    files = dict(re.findall(r"```yaml\n# (benefits/\S+)\n(.*?)```", manual, re.DOTALL))
    benefits = load(files | {"benefits.csv": re.search(r"```csv\n(.*?)```", manual, re.DOTALL)[1]})
    assert ids(benefits, "GB", [Zone.MONEY], caring="yes", in_county="yes", hours="under_20")[0] == "gb_break_fund"


def test_a_row_with_a_shipped_id_changes_only_its_cells(load, carers):
    benefits = load({"benefits.csv": "id,phone,confirmed\nus_snap,(202) 555-0100,Yes"})
    ours, before = benefits.get("us_snap"), carers.get("us_snap")
    assert (ours.phone, ours.confirmed, ours.about, ours.source) == (
        "(202) 555-0100",
        True,
        before.about,
        before.source,
    )
    assert [each.id for each in benefits.entries] == [each.id for each in carers.entries]


def test_a_row_with_no_country_is_for_everyone_and_any_script_gives_an_id(load):
    benefits = load({"benefits.csv": f"{COLUMNS}सहारा,A.,B.,all,14567,n/a\nसाथ,A.,B.,social,14567"})
    found = benefits.matches("FR", [Zone.SOCIAL], {})
    assert [(each.names[EN], each.link, each.id.isascii()) for each in found] == [
        ("सहारा", None, True),
        ("साथ", None, True),
    ]


def test_every_bad_cell_is_named_by_row_and_column(load, tmp_path):
    rows = [
        "A,,Ring.,cash,211",
        "B,B.,Ring.,money,8.08809E+09,see our site",
        "C,C.,Ring.,money,8088087777.0,,GB",
        "D,D.,Ring.,money,211,,Narnia,hours: lots,maybe",
        "E,E.,Ring.,money",
        "F,F.,Ring.,money,211,,,pets",
        "f,F.,Ring.,money,211",
    ]
    with pytest.raises(DataError) as error:
        load({"benefits.csv": COLUMNS + "\n".join(rows)})
    expected = [
        "2, column zones: Input should be 'social'",
        "2, column about: Field required",
        "3, column phone: must be one number",
        "3, column link: must be one web address",
        "4, column phone: has lost its leading 0; write it with spaces, as 0808 808 7777",
        "5, column country: must be a two-letter",
        "5, column confirmed: Input should be a valid boolean",
        "5, column needs: the answers to hours are under_20, from_20, from_35",
        "6: needs a phone or a link",
        "7, column needs: there is no question pets",
        "8: is also at",
    ]
    found = [each.removeprefix(f"{tmp_path.resolve() / 'benefits.csv'}, row ") for each in error.value.problems]
    assert [each[: len(start)] for each, start in zip(found, expected, strict=True)] == expected


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("benefits.xls", b"\xd0\xcf\x11\xe0", "this is an old .xls workbook"),
        ("benefits.csv", "a,b\n1,2", "names the columns, with one such as `name`"),
        ("benefits.csv", "name,link,website\nA,,", "the columns link and website mean the same"),
        ("benefits.csv", "name\n" + "A\n" * 2001, "the limit is 2,000 rows"),
        ("benefits/ours.yaml", "us_snap: {phone: ring us}", "us_snap.phone: must be one number"),
        ("benefits/questions.yaml", "questions: {caring: {assume: always}}", "questions.caring.assume: must be one of"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_refused_by_name(load, name, content, problem):
    with pytest.raises(DataError, match=f"{name}: .*{re.escape(problem)}"):
        load({name: content})
