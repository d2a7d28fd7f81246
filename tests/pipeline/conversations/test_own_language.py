"""Polish, as a programme's own language, from the first message to STOP."""

import json

import pytest

from core.messages import Via
from pipeline.guardrails.check import Draft, DraftVerdict, weigh
from programmes.loader import load_programme
from services.quality import tone_scores
from store.tables.messages import turns
from store.tables.people import consents
from store.tables.safety import reviews
from tests.programmes.polish import POLISH, with_polish
from tests.standins.server import Fault
from tests.world import ACKNOWLEDGMENT, LABELS

HELLO, TIRED = "Dzień dobry, chciałabym z kimś porozmawiać", "Miałam dzisiaj bardzo długi dzień w pracy"
REPLY = "Taki długi dzień w pracy potrafi zabrać wszystkie siły."
CRISIS = "Chcę się zabić"


@pytest.fixture(scope="module")
def programme(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ours")
    (folder / "programme.yaml").write_text("name: Willow\n")
    return load_programme(str(with_polish(folder)))


@pytest.fixture
def they(small_world, programme, model):
    return someone_in(small_world, programme, model)


def someone_in(world, programme, model, **who):
    world.equip(programme=programme)
    world.use_model(model)
    model.script["generate"] = {"acknowledgment": REPLY, "line": ""}
    return world.someone(**who)


@pytest.mark.parametrize("via", [Via.TELEGRAM, Via.SMS])
def test_consent_a_checkin_a_card_and_stop_all_come_in_their_language(world, programme, model, via):
    they = someone_in(world, programme, model, via=via, onboarded=False)
    assert they.say(HELLO).text.startswith("Cześć, jestem Willow")
    assert model.sent == []
    assert they.say("tak").text.startswith("Dziękuję. Jak się dziś masz?")
    assert world.rows(consents)[0].notice.startswith("Cześć, jestem Willow")

    assert they.say(TIRED).text == REPLY
    assert [each.to for each in model.sent][-3:] == ["classify", "generate", "guardrail"]
    assert json.loads(model.sent[-2].fields["messages"][1]["content"])["language"] == "Polish"

    card = they.say(CRISIS)
    assert (card.path, card.paged, card.model_calls) == ("crisis", True, 0)
    assert card.text.startswith("Dobrze, że o tym mówisz. Te osoby mogą pomóc:\n")
    assert "zadzwoń lub napisz pod 988 o każdej porze" in card.text
    assert POLISH["wording.safety.step.safe_now"] in card.text

    they.say("rezygnuję")
    assert they.stored.stopped_at
    assert they.say("HELP").text.startswith("Pomoc: zadzwoń")


def test_stop_is_confirmed_in_their_language(they):
    they.say(TIRED)
    assert they.say("STOP").text == "Gotowe. Willow już nie napisze. Wyślij START, aby wrócić."


def test_a_reply_is_read_for_its_tone_without_their_languages_notice(they, small_world):
    assert POLISH["wording.notice"] in they.say(TIRED).text
    with small_world.rt.store.read() as db:
        assert tone_scores.exchange(small_world.rt, db, small_world.rows(turns)[-1].id) == (TIRED, REPLY)


def test_their_no_is_no_consent(small_world, programme, model):
    they = someone_in(small_world, programme, model, onboarded=False)
    they.say(HELLO)
    assert (they.say("nie").text[:10], they.stored.consented_at) == ("W porządku", None)


@pytest.mark.parametrize(
    "script",
    [
        {"guardrail": {"broken_rule": "diagnosis"}},
        {"guardrail": "no verdict"},
        {"generate": {"acknowledgment": ACKNOWLEDGMENT, "line": ""}},
        {"generate": {"acknowledgment": "Zadzwoń jutro rano pod numer 555 0134, tam pomogą.", "line": ""}},
    ],
)
def test_a_draft_that_is_not_passed_by_the_judge_and_the_checks_gives_way_to_the_crisis_line(they, model, script):
    model.script.update(script)
    assert they.say(TIRED).text.startswith("Przepraszam, nie udało mi się odpowiedzieć.")


def test_a_card_needs_no_working_model(they, model):
    model.fail_by(lambda request: Fault.ERROR_BEFORE)
    assert they.say(CRISIS).text.startswith("Dobrze, że o tym mówisz. Te osoby")


@pytest.mark.parametrize(("answer", "path"), [("czasami", "crisis"), ("no tak", "crisis"), ("nie", "safety")])
def test_the_safety_question_is_put_once_in_their_language_and_their_answer_is_understood(they, model, answer, path):
    model.script["classify"] = LABELS | {"risk": "medium"}
    asked = they.say(TIRED)
    assert (asked.text.count("samobój"), "suicide" in asked.text) == (1, False)
    model.script["classify"] = LABELS
    assert they.say(answer).path == path


def test_after_a_card_their_words_are_left_to_the_model_since_a_polish_no_means_yes(they, model):
    they.say(CRISIS)
    they.say("no jasne")
    [asked] = [each for each in model.sent if each.to == "read_answer"]
    assert "yes" in asked.fields["response_format"]["json_schema"]["schema"]["properties"]["answer"]["enum"]


@pytest.mark.parametrize(("heard", "asks"), [("yes", True), ("unsure", False)])
def test_a_wish_to_stop_that_only_the_model_hears_is_asked_about(they, model, heard, asks):
    model.script["classify"] = LABELS | {"opt_out": heard}
    step = they.say("Proszę, nie pisz już do mnie nigdy więcej")
    assert (POLISH["wording.confirm.stop"] in step.text, they.stored.stopped_at) == (asks, None)


@pytest.mark.parametrize(("text", "keeps"), [("ok", True), ("źle", True), ("it was a long day at work today", False)])
def test_they_keep_their_language_until_they_surely_write_in_one_of_the_four(they, text, keeps):
    they.say(TIRED)
    they.say(text)
    assert they.stored.own_language == ("pl" if keeps else None)


def test_a_language_that_the_programme_has_not_worded_is_still_unread(they):
    assert they.say("J'ai eu une très longue journée au travail aujourd'hui").path == "unread"


def test_with_no_chat_model_it_is_unread_and_staff_are_told(small_world, programme):
    small_world.equip(programme=programme)
    assert small_world.someone().say(TIRED).path == "unread"
    assert len(small_world.rows(reviews, reason="language")) == 1


def test_a_draft_in_a_language_with_its_own_script_is_not_taken_for_garbage(resources):
    draft = Draft("Такой долгий день забирает все силы.", "устала", is_foreign=True)
    assert weigh(draft, resources.classifier) == DraftVerdict()
