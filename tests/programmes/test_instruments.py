import re
from collections import Counter
from pathlib import Path

import pytest

from core.errors import DataError
from core.judgments import Kind, Language
from core.sms import segments
from programmes.choices import legend
from programmes.instrument_files import load_instruments
from programmes.instruments import Use
from programmes.settings import folder_of
from programmes.zones import Zone

EN, ES = Language.ENGLISH, Language.SPANISH
HEAD = "use: wellbeing\nvalidated: no\nsource: Us\nname: {en: Ours}\nintro: {en: Lately.}\nscale: often\n"
OPT_OUT = {"stop", "stopall", "unsubscribe", "end", "quit", "cancel", "revoke", "optout", "help", "start", "skip"}


@pytest.fixture(params=["general", "caregiver"])
def instruments(request, shipped):
    return shipped[request.param].instruments


@pytest.fixture
def load(written):
    return lambda files, *withdrawn: load_instruments([folder_of("general") / "instruments", written(files)], withdrawn)


def test_there_is_one_for_each_use_and_none_claims_to_be_validated(instruments):
    assert [len(instruments.of(use).items) for use in Use] == [3, 6, 30, 14]
    assert [item.zone for item in instruments.of(Use.SCREEN).items] == list(Zone)
    assert Counter(item.zone for item in instruments.of(Use.BANK).items) == dict.fromkeys(Zone, 5)
    assert not any(each.validated for each in instruments.by_id.values())


@pytest.mark.parametrize("language", Language)
def test_every_item_is_one_translated_question_that_fits_an_sms_with_its_scale(instruments, language):
    items = [item for each in instruments.by_id.values() for item in each.items]
    assert len({item.text[language] for item in items}) == len(items)
    for item in items:
        message = f"{item.text[language]}\n{legend(item.scale.choices, language)}"
        assert len(message) <= 160 and (language in (ES, Language.HINDI) or segments(message) == 1), item.id
        assert item.text[language].endswith("?") and message.count("?") == 1, item.id
        assert (item.text[language] == item.text[EN]) is (language is EN), item.id


def test_every_label_and_its_number_are_read_back_and_none_is_a_keyword(instruments):
    for scale in {item.scale for each in instruments.by_id.values() for item in each.items}:
        for number, (choice, value) in enumerate(zip(scale.choices, scale.values, strict=True), 1):
            typed = [str(number), *choice.labels.values(), *(f"{number}. {each}" for each in choice.labels.values())]
            assert {scale.read(text) for text in typed} == {value}
            assert not choice.words & OPT_OUT


def test_only_the_caregiver_programme_takes_people_for_carers(shipped):
    def about_caring(name):
        items = (item for each in shipped[name].instruments.by_id.values() for item in each.items)
        return [item.id for item in items if re.search(r"\bcar(e|ing|er)\b", item.text[EN])]

    assert about_caring("general") == []
    assert about_caring("caregiver")


@pytest.mark.parametrize(
    ("value", "texts"),
    [
        (1, ["Not at all.", "no", "para nada", "बिलकुल नहीं", "nahi yaar", "ONE"]),
        (2, ["२", "٢", "２", "2️⃣", "dos", "दो", "a little bit", "maybe a 2", "thoda sa"]),
        (4, ["I'd say 4", "4/5", "4 out of 5", "quite a lot", "काफी", "4 - a lot", "bastante, la"]),
        (5, ["muchisimo", "बहुत ज्यादा", "bahut zyada hai", "पाँच"]),
        (None, ["", "0", "6", "-2", "2.5", "2 or 3", "4/10", "1 a lot", "not a lot", "2 hours", "9" * 5000, "😭"]),
        (None, ["a lot has happened since mum fell", "no one helps me", "I slept 3 hours", "one more thing"]),
    ],
)
def test_an_answer_is_the_whole_message_in_any_script(shipped, value, texts):
    scale = shipped["general"].instruments.of(Use.SCREEN).items[0].scale
    assert [text for text in texts if scale.read(text) != value] == []


def test_anything_but_no_to_the_question_on_suicide_is_a_crisis(instruments):
    *others, item = instruments.of(Use.WELLBEING).items
    assert [item.crisis(value) for value in item.scale.values] == [None, *[Kind.SUICIDE] * 3]
    assert all(item.crisis(item.scale.read(text)) for text in ("yes", "sí", "हाँ", "haan", "maybe", "once", "sometimes"))
    assert not any(other.crisis(value) for other in others for value in other.scale.values)


def test_where_higher_is_better_a_crisis_is_at_or_below_the_mark(load):
    items = "items: {safe: {text: {en: Safe}, reverse: no, crisis: {at: 2, kind: abuse}}}"
    (item,) = load({"ours.yaml": HEAD + items}).of(Use.WELLBEING).items
    assert [item.crisis(value) for value in item.scale.values] == [Kind.ABUSE, Kind.ABUSE, None, None, None]


def test_a_branch_is_four_of_one_zone_with_the_longest_unasked_first(instruments):
    bank = instruments.of(Use.BANK)
    first = [item.id for item in bank.branch(Zone.MONEY)]
    second = [item.id for item in bank.branch(Zone.MONEY, first)]
    assert {bank.item(id).zone for id in first + second} == {Zone.MONEY}
    assert (len(first), second[1:]) == (4, first[:3])
    assert second[0] not in first


def test_a_known_name_changes_only_what_it_names(load, shipped):
    ours = load({"moments.yaml": "withdraw: [phone]\nitems: {rushing: {text: {en: Rushed}}}"}).of(Use.WELLBEING)
    before = shipped["general"].instruments.of(Use.WELLBEING).item("rushing")
    assert (len(ours.items), ours.item("phone"), ours.items[1].text[EN]) == (13, None, "Rushed")
    assert (ours.items[1].text[ES], ours.items[1].reverse) == (before.text[ES], True)


def test_the_manuals_licensed_instrument_takes_over_its_use_and_keeps_its_own_values(load):
    manual = (Path(__file__).parents[2] / "docs/reference/instruments.md").read_text(encoding="utf-8")
    files = dict(re.findall(r"```yaml\n# instruments/(\S+)\n(.*?)```", manual, re.DOTALL))
    instruments = load(files)
    ours = instruments.of(Use.WELLBEING)
    assert (ours.id, ours.validated, "moments" in instruments.by_id) == ("licensed", True, True)
    assert [ours.items[0].scale.read(text) for text in ("1", "4", "0")] == [0, 3, None]
    assert ours.items[0].text[ES] == ours.items[0].text[EN]
    assert [bool(ours.items[-1].crisis(value)) for value in range(4)] == [False, True, True, True]


def test_a_withdrawn_instrument_is_not_in_use(load):
    assert load({}, "today").of(Use.PULSE) is None


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("ours.yaml", HEAD, "items: Field required"),
        ("ours.yaml", HEAD + "items: {a: {text: {es: Hola}}}", "items.a.text: needs its text under en"),
        ("ours.yaml", HEAD + "items: {a: {text: {en: A}, scale: lots}}", "items.a.scale: must be one of amount,"),
        ("ours.yaml", HEAD + "items: {a: {text: {en: A}, zone: P1}}", "items.a.zone: Input should be 'social'"),
        ("ours.yaml", HEAD + "items: {a: {text: {en: A}, crisis: {at: 2, kind: suicide}}}", "items.a.reverse: an item"),
        ("Our Check.yaml", HEAD + "items: {a: {text: {en: A}}}", "an id has at most 32 characters"),
        ("corners.yaml", "items: {pets: {text: {en: Pets}}}", "items.pets.zone: an item of a screen needs"),
        ("moments.yaml", "items: {suicide: {crisis: {at: 9}}}", "items.suicide.crisis.at: must be one of 1, 2, 3, 4"),
        ("moments.yaml", "items: {suicide: {crisis: {at: 1}}}", "items.suicide.crisis.at: every answer would be"),
        ("moments.yaml", "withdraw: [nothing]", "withdraw: there is no item nothing"),
        ("today.yaml", "withdraw: [spirits, strain, footing]", "withdraw: no item is left"),
        ("today.yaml", "- a list", "must hold names"),
        ("scales.yaml", "often: {1: {label: {en: A}}}", "often: needs from 2 to 9 answers"),
        ("scales.yaml", "x: {2: {label: {en: A}}, 1: {label: {en: B}}}", "x: its values must rise"),
        ("scales.yaml", "x: {1: {label: {en: A}}, 2: {label: {en: B}, words: [a]}}", "x: 'a' would mean both 1 and 2"),
    ],
)
def test_a_bad_file_is_refused_once_by_name_and_field(load, tmp_path, name, text, problem):
    with pytest.raises(DataError) as error:
        load({name: text})
    (found,) = error.value.problems
    assert found.startswith(f"{tmp_path.resolve() / name}: {problem}")


def test_two_new_instruments_cannot_both_be_the_pulse(load):
    files = dict.fromkeys(("a.yaml", "b.yaml"), HEAD.replace("wellbeing", "pulse") + "items: {a: {text: {en: A}}}")
    with pytest.raises(DataError, match=r"b\.yaml: use: a is already the pulse"):
        load(files)
    assert load(files, "b").of(Use.PULSE).id == "a"
