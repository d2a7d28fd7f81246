import pytest

from core.errors import SetupError
from core.judgments import Emotion, Language, Topic
from programmes.loader import load_programme
from programmes.programme import MinorPolicy

EN, ES = Language.ENGLISH, Language.SPANISH
CHUNK = "  when: I am tense\n  text: Tea is warm. It takes a minute.\n  offer: Tea?\n  name: tea\n  cues: [tea]\n"
TRAP = "  label: Doom\n  cues: []\n  text: Doom.\n  reply: What is likely?\n"


def test_the_caregiver_programme_is_general_with_its_own_questions_and_chunks():
    general, caregiver = load_programme("general"), load_programme("caregiver")
    assert (general.id, caregiver.id) == ("general", "caregiver")
    assert general.bootstrap == ("name", "place", "reason", "checkins")
    assert caregiver.bootstrap == ("name", "place", "cared_for", "situation", "checkins")
    assert set(general.chunks) < set(caregiver.chunks)
    assert caregiver.chunk(ES, "carer_guilt").language is ES
    assert general.chunk(ES, "carer_guilt") is None


def test_settings_are_overlaid_field_by_field(overlaid):
    text = '\ufeffoperator: Us\r\ncontact: ""\r\nminors: refer\r\nfeatures: {outreach: no}\r\nlimits: {offer_gap: 5}'
    programme = overlaid({"programme.yaml": text})
    assert (programme.name, programme.operator, programme.contact) == ("Stillhere", "Us", "")
    assert programme.minors is MinorPolicy.REFER
    assert (programme.features.outreach, programme.features.thinking_traps) == (False, True)
    assert (programme.limits.offer_gap, programme.limits.max_words) == (5, 60)


def test_wording_is_overlaid_by_id_and_language(overlaid):
    programme = overlaid({"wording/en/ours.yaml": "ack:\n  safe: [One., Two.]"})
    assert programme.variants(EN, "ack.safe") == ("One.", "Two.")
    assert programme.say(EN, "ack.safe") == "One."
    assert "One." not in programme.variants(ES, "ack.safe")
    assert programme.has("ack.open")
    assert not programme.has("ack")


def test_values_are_inserted_as_plain_text(overlaid):
    programme = overlaid({"wording/en/ours.yaml": 'line.topic_again: "{topic} / {when}"'})
    assert programme.say(EN, "line.topic_again", topic=r"{when}\1", when="{0.x}") == r"{when}\1 / {0.x}"


def test_a_reworded_chunk_keeps_its_tags_and_a_new_one_brings_its_own(overlaid):
    programme = overlaid({"chunks/en/ours.yaml": f"cant_sleep:\n{CHUNK}tea:\n  emotions: [sad]\n{CHUNK}"})
    assert programme.chunk(EN, "cant_sleep").offer == "Tea?"
    assert programme.chunk(EN, "cant_sleep").topics == {Topic.SLEEP}
    assert programme.chunk(EN, "tea").emotions == {Emotion.SAD}
    assert programme.chunk(EN, "tea").topics == frozenset()
    assert programme.chunk(ES, "tea") is None


def test_a_withdrawn_chunk_goes_from_every_language(overlaid):
    ids = {chunk.id for chunk in overlaid({"programme.yaml": "withdraw_chunks: [cool_water]"}).chunks}
    assert "cool_water" not in ids
    assert "slow_breathing" in ids


def test_a_reworded_trap_keeps_its_place(overlaid):
    traps = overlaid({"traps/en.yaml": f"predicting_the_worst:\n{TRAP}"}).traps(EN)
    assert (traps[0].label, len(traps)) == ("Doom", 8)


def test_the_redirects_folder_overlays_the_helplines(overlaid):
    programme = overlaid({"redirects/helplines/GB.yaml": "withdraw: [shout]"})
    assert "shout" not in programme.redirects.countries["GB"].lines
    assert "samaritans" in programme.redirects.countries["GB"].lines


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("programme.yaml", "nmae: Sam", "nmae: Extra inputs"),
        ("programme.yaml", "name:", "name: String should have at least 1"),
        ("programme.yaml", "- name", "Input should be a valid dictionary"),
        ("programme.yaml", "limits: {max_words: many}", "limits.max_words: Input should be a valid integer"),
        ("programme.yaml", "limits: {episode_hours: 0}", "limits.episode_hours: Input should be greater"),
        ("programme.yaml", "limits: {outreach_from_hour: 21}", "limits: outreach_from_hour must be before"),
        ("programme.yaml", "bootstrap: [name, age]", "bootstrap.1: Input should be"),
        ("programme.yaml", "bootstrap: [name, name]", "bootstrap: names a question twice"),
        ("programme.yaml", "withdraw_chunks: [nothing]", "withdraw_chunks: there is no chunk nothing"),
        ("program.yaml", "name: Sam", "would never be read"),
        ("wording/en/ours.yaml", "ack: {saef: Hello}", "ack.saef: there is no wording"),
        ("wording/es/ours.yaml", "line.helped: Bien, {nombre}", "line.helped: unknown placeholder {nombre}"),
        ("wording/en/ours.yaml", "ack.safe: []", "ack.safe: must be a text"),
        ("wording/en/ours.yaml", "ack.safe:\n  - Well: fine", "ack.safe: must be a text"),
        ("wording/en/ours.yaml", "just words", "must hold ids"),
        ("wording/en.yaml", "ack.safe: Hello", "must be inside a language's folder"),
        ("chunks/en/ours.yaml", f"tea:\n{CHUNK}", "tea.emotions: a new chunk needs"),
        ("chunks/en/ours.yaml", f"tea:\n  emotions: [grumpy]\n{CHUNK}", "tea.emotions.0: Input should be"),
        ("traps/en.yaml", f"doom:\n{TRAP}", "doom: there is no thinking trap"),
    ],
)
def test_a_bad_file_is_refused_by_name_and_field(overlaid, tmp_path, name, text, problem):
    with pytest.raises(SetupError) as error:
        overlaid({name: text})
    assert str(error.value).startswith(f"{tmp_path.resolve() / name}: {problem}")


@pytest.mark.parametrize(
    ("files", "problem"),
    [
        ({"wording/en/a.yaml": "ack.safe: A", "wording/en/b.yaml": "ack.safe: B"}, "ack.safe: is also in a.yaml"),
        ({"wording/fr/a.yaml": "ack.safe: A"}, "must be named after a language"),
        ({"programme.yaml": "", "helplines/GB.yaml": ""}, "helplines: would never be read"),
        ({"notes.txt": ""}, "holds no programme.yaml"),
    ],
)
def test_a_misshapen_folder_is_refused(overlaid, files, problem):
    with pytest.raises(SetupError, match=problem):
        overlaid(files)


def test_notes_and_hidden_files_are_left_alone(overlaid):
    files = {"programme.yaml": "name: Sam", "README.md": "", ".github/ci.yaml": "", "wording/en/._a.yaml": "\0"}
    assert overlaid(files).name == "Sam"


@pytest.mark.parametrize("name", ["carer", ""])
def test_an_unknown_programme_is_refused(name):
    with pytest.raises(SetupError, match="is not general, caregiver or a folder"):
        load_programme(name)


def test_a_folder_can_extend_the_caregiver_programme(overlaid):
    programme = overlaid({"programme.yaml": "extends: caregiver\nfeatures: {benefits: no}"})
    assert "cared_for" in programme.bootstrap
    assert programme.chunk(EN, "carer_guilt")
    assert (programme.features.assessments, programme.features.benefits) == (True, False)


def test_start_up_names_the_first_problem_and_counts_the_rest(overlaid):
    with pytest.raises(SetupError, match=r"nmae: .* \(and 2 more; `stillhere programme check` lists them\)$"):
        overlaid({"programme.yaml": "nmae: Sam\nextends: carer", "wording/en/a.yaml": "ack.safe: Hello {there"})


def test_a_skill_with_an_unknown_option_is_refused_as_it_loads(overlaid):
    skill = "{id: naps, workflow: action, action: log.add, description: Naps, options: {log: slep}, "
    skill += "triggers: {en: {examples: [nap]}}}"
    with pytest.raises(SetupError, match=r"options\.log: must be one of medication, sleep"):
        overlaid({"skills/actions/naps.yaml": skill})
