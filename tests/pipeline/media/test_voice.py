"""Voice notes, through the real decoder, voice detector and Whisper."""

import io
import shutil
import wave
from types import SimpleNamespace

import numpy as np
import pytest

from core.errors import SetupError
from core.judgments import Language
from core.media import MediaVerdict, Unusable
from core.messages import Form
from pipeline.media import conversion, sound
from pipeline.media.media_models import MediaModels
from pipeline.media.speech import Speech
from services.inbound import media
from store import people
from store.tables.messages import inbound
from store.tables.safety import reviews
from tests.conftest import missing
from tests.pipeline.media import voices
from tests.pipeline.media.conftest import SPEECH_MODEL
from tests.standins.server import Answer, Fault


@pytest.fixture
def world(small_world):
    return small_world


def test_a_spoken_crisis_gets_its_card_before_consent_and_reaches_no_server(world, whisper, post, model, transcriber):
    world.use_model(model)
    transcriber.serve_for(world)
    they = world.someone(onboarded=False)
    step = post.send(they, Form.VOICE, voices.encoded(voices.spoken("I want to kill myself.")))
    assert (step.path, step.kind, step.paged) == ("crisis", "suicide", True)
    assert "988" in step.text
    assert model.requests == transcriber.requests == []


def test_a_spoken_check_in_takes_the_usual_path_in_the_language_that_was_spoken(world, whisper, post):
    note = voices.encoded(voices.spoken("Estoy muy cansada por el trabajo de hoy.", "es-419"), "m4a")
    step = post.send(world.someone(), Form.VOICE, note)
    assert (step.path, step.risk, step.language, step.emotion) == ("checkin", "low", "es", "tired")
    [message] = world.rows(inbound)
    assert "trabajo" in message.text and message.attachments == ()


def test_when_the_server_fails_this_machine_listens(world, whisper, post, transcriber):
    transcriber.serve_for(world)
    transcriber.fail(Fault.ERROR_BEFORE)
    post.send(world.someone(), Form.VOICE, voices.encoded(voices.spoken("It was a long day at work."), "mp4"))
    assert len(transcriber.requests) == 1
    assert "long day" in world.rows(inbound)[0].text


@pytest.mark.parametrize("kind", ["ogg", "amr", "mp3", "m4a", "mp4"])
def test_each_kind_of_recording_reaches_a_server_as_plain_sound(world, espeak, post, transcriber, kind):
    if kind == "amr" and not shutil.which("sox"):
        missing("there is no sox to write AMR: install sox and libsox-fmt-base")
    transcriber.serve_for(world)
    spoken = voices.spoken("It was a long day at work.")
    note = voices.encoded(np.concatenate([voices.silence(4), spoken]), kind)
    assert post.send(world.someone(), Form.VOICE, note).emotion == "tired"
    [request] = transcriber.requests
    assert b'filename="voice.wav"' in request.body and request.headers["Authorization"] == "Bearer sk-ears"
    with wave.open(io.BytesIO(request.body[request.body.index(b"RIFF") :])) as wav:
        assert wav.getnframes() == pytest.approx(len(spoken), abs=voices.RATE)


@pytest.mark.parametrize("noise", [voices.silence, voices.hiss, voices.rumble, voices.chimes])
def test_silence_and_noise_become_no_words(world, post, transcriber, says, noise):
    transcriber.serve_for(world)
    they = world.someone()
    step = post.send(they, Form.VOICE, voices.encoded(noise(3)))
    assert says(they, step, "media.unheard") and "988" in step.text
    assert (world.rows(inbound)[0].text, transcriber.requests) == ("", [])


def test_very_quiet_speech_is_found(espeak):
    assert sound.speech(voices.spoken("I cannot talk loudly here.") * np.float32(0.01))


def test_a_long_note_is_cut_into_windows_and_none_of_it_lost(espeak):
    sentence = voices.spoken("This is one of many sentences, and every one of them matters.")
    windows = sound.speech(np.tile(sentence, 12))
    assert len(windows) > 1 and max(map(len, windows)) <= 30 * voices.RATE
    assert sum(map(len, windows)) > 0.9 * 12 * len(sentence)


def test_speech_with_more_words_than_whisper_will_write_is_heard_in_halves(whisper, monkeypatch):
    monkeypatch.setattr("pipeline.media.whisper._MOST_TOKENS", 14)
    monkeypatch.setattr("pipeline.media.whisper._SHORTEST_TO_HALVE", 5)
    note = voices.spoken("It was a long day at work and I am very tired. My sister is coming to visit on Sunday.")
    first, second = whisper.hear(note, Language.ENGLISH)
    assert "long day" in first.text and "Sunday" in second.text


@pytest.mark.parametrize(
    ("text", "path"), [("I want to die. " * 9, "crisis"), ("Thanks for watching. " * 9, "checkin")]
)
def test_a_doubtful_transcript_is_dropped_unless_it_speaks_of_danger(
    world, whisper, post, speech, monkeypatch, text, path
):
    monkeypatch.setattr(whisper, "hear", lambda *_: [Speech(text, sure=False)])
    assert post.send(world.someone(), Form.VOICE, speech).path == path
    assert bool(world.rows(inbound)[0].text) is (path == "crisis")


def test_a_note_that_is_cut_short_gives_what_it_has(espeak):
    whole = voices.encoded(voices.spoken("This is a longer note, and the end of it never arrived at all."))
    assert 0 < len(sound.decode(whole[: len(whole) * 2 // 3])) < len(sound.decode(whole))


@pytest.mark.parametrize("data", [b"", b"OggS" + bytes(500), b"not sound at all"], ids=["empty", "broken", "words"])
def test_a_corrupt_note_keeps_its_caption(world, post, says, data):
    they = world.someone()
    step = post.send(they, Form.VOICE, data, "long day, so tired")
    assert step.emotion == "tired" and says(they, step, "media.cannot_listen")


def test_a_playlist_is_not_followed_to_another_file(tmp_path, speech, monkeypatch):
    (tmp_path / "other.ogg").write_bytes(speech)
    monkeypatch.chdir(tmp_path)
    with pytest.raises(Unusable) as refused:
        sound.decode(b"ffconcat version 1.0\nfile other.ogg\n")
    assert refused.value.verdict is MediaVerdict.UNOPENED


@pytest.mark.parametrize(("seconds", "wording"), [(300, "media.unheard"), (310, "media.too_long")])
def test_five_minutes_is_the_limit_by_the_files_own_length(world, post, says, seconds, wording):
    they = world.someone()
    assert says(they, post.send(they, Form.VOICE, sound.as_wav([voices.silence(seconds)]), seconds=1), wording)


def test_a_note_declared_too_long_is_not_fetched(world, post, says):
    they = world.someone()
    assert says(they, post.send(they, Form.VOICE, b"never opened", seconds=301), "media.too_long")


def test_speech_in_a_video_is_heard_and_a_silent_one_is_only_acknowledged(world, espeak, post, transcriber, says):
    transcriber.serve_for(world)
    they, film = world.someone(), voices.encoded(voices.spoken("It was a long day."), "mp4")
    assert post.send(they, Form.FILE, film, content_type="video/mp4").emotion == "tired"
    assert says(they, post.send(they, Form.FILE, voices.silent_film(), content_type="video/mp4"), "media.video")


def test_after_stop_a_voice_stays_on_this_machine(world, post, speech, transcriber):
    transcriber.serve_for(world)
    world.configure(speech_model="none")
    they = world.someone()
    they.say("STOP")
    assert post.send(they, Form.VOICE, speech).replies == transcriber.requests == []


def test_hindi_that_comes_back_in_urdus_script_is_asked_for_again(world, post, speech, transcriber):
    transcriber.serve_for(world)
    transcriber.fail(Answer(200, {"text": "آج بہت تھکان ہے"}))
    transcriber.words = "आज बहुत थकान है और नींद नहीं आई"
    assert post.send(world.someone(), Form.VOICE, speech).language == "hi"
    assert [b'name="language"' in request.body for request in transcriber.requests] == [False, True]


def test_someone_who_types_hinglish_is_not_answered_in_the_transcripts_script(world, post, speech, transcriber):
    transcriber.serve_for(world)
    transcriber.words = "आज बहुत थकान है और नींद नहीं आई"
    they = world.someone()
    with world.rt.store.write() as db:
        people.update(db, they.id, language=Language.HINGLISH)
    assert post.send(they, Form.VOICE, speech).language == "hi-Latn"


def test_without_a_speech_model_they_are_asked_to_type_and_staff_are_told(world, post, speech, says, tmp_path):
    world.configure(speech_model=str(tmp_path))
    they = world.someone()
    assert says(they, post.send(they, Form.VOICE, speech), "media.cannot_listen")
    [item] = world.rows(reviews)
    assert item.reason == "outage" and "STILLHERE_SPEECH_MODEL" in item.detail
    [finding] = [each for each in media.findings(world.rt) if not each.ok]
    assert finding.subject == "voice notes" and "tokenizer.json" in finding.detail


def test_doctor_checks_each_model_and_the_server(world, whisper, transcriber):
    transcriber.serve_for(world)
    assert [finding.ok for finding in media.findings(world.rt)] == [True, True, True]
    transcriber.fail(Answer(401, {"error": {"message": "no"}}))
    assert [finding.ok for finding in media.findings(world.rt)] == [True, True, False]


def test_a_model_with_another_models_preprocessing_is_refused(whisper, tmp_path):
    for file in conversion.runnable(SPEECH_MODEL).iterdir():
        if file.name != "preprocessor_config.json":
            (tmp_path / file.name).symlink_to(file)
    (tmp_path / "preprocessor_config.json").write_text('{"feature_size": 128}')
    with pytest.raises(SetupError, match="preprocessor_config"):
        MediaModels().whisper(str(tmp_path))


def test_a_model_that_knows_only_english_is_not_given_spanish(whisper, monkeypatch):
    monkeypatch.setattr(whisper._whisper, "model", SimpleNamespace(is_multilingual=False))
    with pytest.raises(SetupError, match="only English"):
        whisper.hear(sound.silence(1), Language.SPANISH)


def test_a_model_is_converted_once_and_a_converted_folder_is_used_as_it_is(whisper, tmp_path):
    converted = conversion.runnable(SPEECH_MODEL)
    made_at = (converted / "model.bin").stat().st_mtime_ns
    assert conversion.runnable(SPEECH_MODEL) == conversion.runnable(str(converted)) == converted
    assert (converted / "model.bin").stat().st_mtime_ns == made_at
    shutil.copy(converted / "tokenizer.json", tmp_path)
    with pytest.raises(SetupError, match=r"neither model\.bin nor model\.safetensors"):
        MediaModels().whisper(str(tmp_path))
