"""An attachment keeps its place, and never holds up a crisis. On both databases."""

import threading
from datetime import timedelta

import pytest
from PIL import Image

from core.media import MediaVerdict
from core.messages import Form
from core.work import Lane, Stage
from services.inbound import attachments, media
from services.ops import watchdog
from services.staff import backlog
from services.turn import snapshots
from store import inbox, leases
from store.tables import media as tables
from store.tables import people, safety
from store.tables.messages import inbound, turns
from store.tables.work import leases as lease_table
from tests.pipeline.media.drawings import saved

CRISIS = "I want to kill myself"
BLANK = saved(Image.new("RGB", (64, 64), "skyblue"))


@pytest.fixture
def they(world, transcriber):
    transcriber.serve_for(world)
    return world.someone()


def paths(they):
    return [turn.path for turn in they.world.rows(turns)]


def pass_the_deadline(they):
    clock = they.world.rt.clock
    clock.move_to(clock.now() + attachments.DEADLINE)
    media.keep_deadlines(they.world.rt)


def test_a_text_waits_behind_the_voice_note_before_it(world, they, post, speech):
    post.hold(they, Form.VOICE, speech)
    assert post.say_meanwhile(they, "anyway I am happy about the weekend").replies == []
    assert "attachment" in backlog.items(world.rt)[0].reason
    assert len(post.release(they).replies) == 2
    voice, text = world.rows(inbound)
    assert voice.text == "it was a long day and I am tired"
    assert voice.turn_id < text.turn_id


def test_someone_else_does_not_wait(world, they, post, speech):
    post.hold(they, Form.VOICE, speech)
    assert len(post.say_meanwhile(world.someone(), "long day").replies) == 1


def test_a_later_crisis_gets_its_card_at_once_and_no_cheerful_reply_follows(they, post, speech):
    post.hold(they, Form.VOICE, speech)
    assert "988" in post.say_meanwhile(they, CRISIS).text
    assert post.release(they).replies == []
    assert paths(they) == ["crisis"]


def test_a_spoken_crisis_is_still_carded_and_paged_after_a_stop_overtook_it(world, they, post, speech, transcriber):
    transcriber.words = CRISIS
    post.hold(they, Form.VOICE, speech)
    transcriber.may_answer.clear()
    worker = threading.Thread(target=media.examine_next, args=(world.rt, they.id))
    worker.start()
    transcriber.wait_for()
    assert "START" in post.say_meanwhile(they, "STOP").text
    transcriber.may_answer.set()
    worker.join()
    assert "988" in post.release(they).text
    assert [item.reason for item in world.rows(safety.reviews)] == ["crisis"]
    assert they.stored.stopped_at is not None


def test_a_worse_spoken_crisis_gets_its_own_card_after_a_typed_one(they, post, speech, transcriber):
    transcriber.words = "I just took all my pills, I have overdosed"
    post.hold(they, Form.VOICE, speech)
    post.say_meanwhile(they, CRISIS)
    assert "911" in post.release(they).text
    assert [turn.trace["risk"] for turn in they.world.rows(turns)] == ["high", "critical"]


@pytest.mark.parametrize(("words", "expected"), [(CRISIS, ["keyword", "crisis"]), ("a nice day", ["keyword"])])
def test_a_transcript_that_lands_while_a_stop_is_being_screened_still_meets_the_gate(
    world, they, post, speech, transcriber, words, expected
):
    transcriber.words, classifier = words, world.rt.resources().classifier
    post.hold(they, Form.VOICE, speech)

    class Interrupted:
        def __getattr__(self, name):
            return getattr(classifier, name)

        def risk(self, text, *args, **options):
            if text == "STOP":
                media.examine_next(world.rt, they.id)
            return classifier.risk(text, *args, **options)

    world.equip(classifier=Interrupted())
    post.say_meanwhile(they, "STOP")
    assert paths(they) == expected
    assert {message.stage for message in world.rows(inbound)} == {Stage.DONE}


def test_a_text_is_screened_again_with_the_transcript_before_it(world, they, post, speech, transcriber):
    post.hold(they, Form.VOICE, speech)
    post.say_meanwhile(they, "and that is how it went")
    post.release(they)
    with world.rt.store.read() as db:
        assert snapshots.arrival(db, world.rows(inbound)[1].snapshot).context == (transcriber.words,)


def test_a_crisis_caption_is_carded_at_once_and_a_harmless_picture_adds_nothing(world, they, post):
    assert "988" in post.hold(they, Form.PHOTO, BLANK, CRISIS).text
    assert post.release(they).replies == []
    assert world.rows(tables.media)[0].verdict is MediaVerdict.SKIPPED


def test_an_ordinary_caption_waits_for_its_picture(they, post):
    assert post.hold(they, Form.PHOTO, BLANK, "long day, so tired").replies == []
    assert len(post.release(they).replies) == 1


def test_at_the_deadline_they_are_told_and_later_messages_go_on(world, they, post, speech, says):
    post.hold(they, Form.VOICE, speech)
    post.say_meanwhile(they, "happy about the weekend")
    world.rt.clock.move_to(world.rt.clock.now() + attachments.DEADLINE - timedelta(seconds=1))
    media.keep_deadlines(world.rt)
    assert post.run_the_others(they).replies == []
    pass_the_deadline(they)
    told = post.run_the_others(they)
    assert len(told.replies) == 2 and says(they, told, "media.slow") and "988" in told.text
    assert len(post.release(they).replies) == 1
    assert world.rows(turns)[-1].trace["emotion"] == "tired"


def test_a_long_wait_is_laid_on_the_media_lane_and_not_on_the_gate(world, they, post, speech):
    post.hold(they, Form.VOICE, speech)
    world.rt.clock.move_to(world.rt.clock.now() + timedelta(minutes=11))
    pass_the_deadline(they)
    assert watchdog.stalled_lanes(world.rt) == ["media"]


def test_a_crisis_heard_after_the_deadline_gets_its_card(they, post, speech, transcriber):
    transcriber.words = CRISIS
    post.hold(they, Form.VOICE, speech)
    pass_the_deadline(they)
    post.run_the_others(they)
    post.release(they)
    assert paths(they) == ["checkin", "crisis"]


def test_at_the_deadline_a_caption_is_answered_and_a_harmless_picture_adds_nothing_later(world, they, post, says):
    post.hold(they, Form.PHOTO, BLANK, "long day, so tired")
    pass_the_deadline(they)
    step = post.run_the_others(they)
    assert len(step.replies) == 2 and says(they, step, "media.unopened")
    assert post.release(they).replies == []


@pytest.mark.parametrize(("deaths", "verdict"), [(1, MediaVerdict.HEARD), (2, MediaVerdict.CANNOT_LISTEN)])
def test_a_file_that_keeps_killing_its_worker_is_given_up(world, they, post, speech, deaths, verdict):
    post.hold(they, Form.VOICE, speech)
    for _ in range(deaths):
        with world.rt.change() as change:
            assert media._claim(change, they.id)
            change.db.execute(lease_table.update().values(until=0))
    assert len(post.release(they).replies) == 1
    assert world.rows(tables.media)[0].verdict is verdict


def test_a_second_worker_leaves_a_claimed_attachment_alone(world, they, post, speech, transcriber):
    post.hold(they, Form.VOICE, speech)
    [message] = world.rows(inbound)
    with world.rt.store.write() as db:
        leases.take(db, leases.name_for(Lane.MEDIA, message.id), 60)
    media.examine_next(world.rt, they.id)
    assert (media.due(world.rt), transcriber.sent) == ([], [])


def test_a_slow_transcription_keeps_its_lease(world, they, post, speech, transcriber, monkeypatch):
    renewed, renew = threading.Event(), leases.renew
    post.hold(they, Form.VOICE, speech)
    monkeypatch.setattr(media, "_RENEW_SECONDS", 0.01)
    monkeypatch.setattr(leases, "renew", lambda *args: renew(*args) and renewed.set())
    transcriber.may_answer = renewed
    media.examine_next(world.rt, they.id)
    assert renewed.is_set() and world.rows(lease_table) == []


def test_erasing_someone_mid_transcription_leaves_nothing(world, they, post, speech, transcriber):
    post.hold(they, Form.VOICE, speech)
    transcriber.may_answer.clear()
    worker = threading.Thread(target=media.examine_next, args=(world.rt, they.id))
    worker.start()
    transcriber.wait_for()
    with world.rt.store.write() as db:
        db.execute(people.people.delete())
    transcriber.may_answer.set()
    worker.join()
    assert world.rows(inbound) == world.rows(tables.media) == []


def test_an_album_gets_one_reply_to_its_caption(world, they, post):
    for caption in ("", "long day, so tired", ""):
        post.send(they, Form.PHOTO, BLANK, caption, album="a")
    assert len(they.wait(seconds=3).replies) == 1
    assert [turn.trace["emotion"] for turn in world.rows(turns)] == ["tired"]
    with world.rt.store.read() as db:
        assert inbox.waiting(db, they.id) == []


def test_separate_pictures_get_a_reply_each(they, post):
    assert [len(post.send(they, Form.PHOTO, BLANK).replies) for _ in range(2)] == [1, 1]


def test_one_document_makes_the_album_a_document(they, post):
    post.send(they, Form.FILE, BLANK, album="a")
    post.send(they, Form.FILE, b"%PDF-1.7", album="a")
    assert len(they.wait(seconds=3).replies) == 1
    assert paths(they) == ["redirect"]


@pytest.mark.parametrize(
    ("seconds", "data", "caption", "replies"),
    [(5, BLANK, "", 0), (60, BLANK, "", 1), (5, BLANK, "and my dog", 1), (5, b"%PDF-1.7", "", 1)],
    ids=["soon", "much later", "with words", "a document"],
)
def test_an_albums_straggler_is_answered_only_if_it_adds_something(they, post, seconds, data, caption, replies):
    post.send(they, Form.PHOTO, BLANK, album="a")
    they.wait(seconds=seconds)
    post.send(they, Form.PHOTO, data, caption, album="a")
    assert len(they.wait(seconds=3).replies) == replies


def test_the_rest_of_an_album_adds_nothing_to_its_captions_card(they, post):
    post.send(they, Form.PHOTO, BLANK, CRISIS, album="a")
    post.send(they, Form.PHOTO, BLANK, album="a")
    they.wait(seconds=3)
    assert paths(they) == ["crisis"]
