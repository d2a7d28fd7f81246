"""A programme adds the wording of a language of its own through the review's workbook."""

import json
from datetime import date

import openpyxl
import pytest
from click.testing import CliRunner

from bot.cli.main import cli
from core.errors import InputError
from core.judgments import Language
from pipeline.models.chat import Endpoint
from pipeline.text.language_files import FOLDER
from programmes import own_languages, review
from programmes.loader import load_programme
from services.staff import first_draft
from tests.programmes.polish import POLISH, with_polish

LATE, HELP = "wording.late", "wording.keyword.help"


def run(*arguments, **env):
    return CliRunner().invoke(cli, ["programme", "review", *map(str, arguments)], env=env)


def polish_rows(folder):
    return {row.saying.id: row for row in review.rows(folder, ["pl"]) if row.saying.language == "pl"}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "programme.yaml").write_text("name: Willow\n")
    return tmp_path


def test_the_languages_on_offer_are_those_that_the_gate_has_rules_for():
    ruled = {path.parent.name for path in FOLDER.glob("*/risk.yaml")}
    assert set(own_languages.LANGUAGES) == ruled - {*Language, "any"}


def test_a_language_that_the_gate_does_not_read_cannot_be_added(folder):
    assert "safety gate reads ar, bn" in run(folder, "--add", "it", "--out", folder / "it.xlsx").output


def test_what_is_not_translated_is_said_in_the_language_beneath(folder):
    speaking = load_programme(str(with_polish(folder))).speaking("pl")
    assert speaking.say(Language.SPANISH, "notice") == POLISH["wording.notice"]
    assert speaking.say(Language.SPANISH, "late") == load_programme("general").say(Language.SPANISH, "late")


def test_a_language_is_not_spoken_while_a_crisis_card_is_missing_and_the_review_says_which(folder):
    with_polish(folder, {"redirects.cards.card.abuse.high": ""})
    [(_, standing)] = review.standing_of_own_languages(review.rows(folder))
    assert load_programme(str(folder)).own_languages == {}
    assert standing == "Polish is not spoken until these are translated: redirects.cards.card.abuse.high"


def test_a_translation_that_drops_the_helpline_is_refused(folder):
    with pytest.raises(InputError, match=r"leaves out \{line\}"):
        with_polish(folder, {HELP: "Jestem {companion} od {operator}. Wyślij HUMAN albo STOP."})


def test_a_translation_stays_in_use_and_needs_review_again_when_its_english_changes(folder):
    with_polish(folder)
    (folder / "wording" / "en").mkdir(parents=True)
    (folder / "wording" / "en" / "ours.yaml").write_text('notice: "(A machine wrote this)"\n')
    rows = polish_rows(folder)
    assert (rows["wording.notice"].is_reviewed, rows[HELP].is_reviewed) == (False, True)
    assert load_programme(str(folder)).own_languages["pl"]["wording.notice"] == (POLISH["wording.notice"],)


def test_the_models_draft_is_used_only_once_it_is_approved_and_an_unfit_one_is_left_out(folder, model, monkeypatch):
    def translate(body):
        return {"text": "Przepraszam za spóźnienie." if "late" in json.dumps(body["messages"][1]) else "Pomoc"}

    model.script["translate"], out = translate, folder / "pl.xlsx"
    settings = {"STILLHERE_MODEL": model.model, "OPENAI_BASE_URL": model.base_url, "OPENAI_API_KEY": model.key}
    monkeypatch.setitem(own_languages._RULES, "offered", f"{LATE} {HELP}")
    assert "Drafted 1 of 2" in run(folder, "--add", "pl", "--draft", "--out", out, **settings).output
    assert review.take_in(folder, out.read_bytes(), "pl.xlsx", "Ola", date(2027, 3, 1)).reworded == 0
    book = openpyxl.load_workbook(out)
    [drafted] = [row for row in book.active.iter_rows() if row[9].value == LATE]
    drafted[3].value = "yes"
    book.save(out)
    run(folder, "--in", out, "--by", "Ola")
    rows = polish_rows(folder)
    assert (rows[LATE].said, rows[HELP].said) == (("Przepraszam za spóźnienie.",), ())


def test_a_model_that_cannot_be_used_stops_the_draft_with_the_reason(folder, model):
    rows = [row for row in polish_rows(folder).values() if not row.said][:8]
    with pytest.raises(InputError, match="API key was refused"):
        list(first_draft.drafted(rows, Endpoint(model.model, model.base_url, "wrong")))
