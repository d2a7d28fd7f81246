import json

import pytest
from click.testing import CliRunner
from redis import Redis

from bot.cli import opening, person
from core.errors import InputError
from core.messages import Form, Inbound, Unreadable, Via
from core.work import Purpose
from services.inbound import intake
from services.privacy import data_rights, retention
from store.personal_records import DEFERRED, DeferredText
from store.tables.memory import facts
from store.tables.messages import inbound, turns
from store.tables.people import people, tombstones
from store.tables.personal_records import held_texts
from store.tables.safety import reviews
from workers.queues import Queues

MARKED = "stressed about my exam and my sister Zanzibar"


def erase_as_staff(world, someone):
    with world.rt.change() as change:
        data_rights.erase(change, someone.id, "staff")


@pytest.mark.parametrize("via", [Via.TELEGRAM, Via.SMS, Via.WHATSAPP])
def test_after_an_erase_their_words_and_address_are_in_no_table(world, tables_holding, via):
    they, other = world.someone(via, id="+12125550199"), world.someone()
    other.say("I love gardening")
    for text in (MARKED, "/thread Zanzibar", "/memory"):
        they.say(text)
    intake.receive(world.rt, Unreadable("odd:1", "From=%2B12125550199&Body=Zanzibar", "no sid"))
    they.wait(days=1)
    they.say("delete my data")
    assert tables_holding(world, "Zanzibar")
    step = they.tap(0)
    assert step.path == "recall" and len(step.replies) == 1 and "is erased" in step.text
    assert tables_holding(world, "Zanzibar") == tables_holding(world, "2125550199") == set()
    assert "gardening" in other.say("/memory").text


def test_queued_work_holds_no_words_in_redis_and_finds_nobody_after_an_erase(world, they, servers, tables_holding):
    inline = world.rt
    ringing = type(inline)(**vars(inline) | {"doorbell": Queues(servers.redis_url)})
    redis = Redis.from_url(servers.redis_url)
    before = set(redis.keys())
    intake.receive(ringing, Inbound("queued:1", they.address, Form.TEXT, MARKED))
    erase_as_staff(world, they)
    world.wait(minutes=1)
    readers = {
        b"hash": redis.hgetall,
        b"string": redis.get,
        b"set": redis.smembers,
        b"list": lambda k: redis.lrange(k, 0, -1),
    }
    held = {key: readers.get(redis.type(key), redis.dump)(key) for key in redis.scan_iter()}
    added = held.keys() - before
    redis.delete(*added)
    assert added and "Zanzibar" not in repr(held) and tables_holding(world, "Zanzibar") == set()


@pytest.mark.parametrize("between", [["no"], ["ok"], ["long day", "yes"]])
def test_nothing_is_erased_without_a_plain_yes_to_that_question(small_world, between):
    they = small_world.someone()
    for text in ("/erase", *between):
        they.say(text)
    assert they.stored


def test_a_yes_that_comes_hours_later_erases_nothing(small_world):
    they = small_world.someone()
    they.say("/erase")
    they.wait(hours=2)
    assert "haven't done anything" in they.say("yes").text and they.stored


def test_erasure_works_after_a_stop_is_lifted(small_world):
    they = small_world.someone(Via.SMS)
    for text in ("STOP", "START", "erase my data", "YES"):
        they.say(text)
    assert they.stored is None and they.say("hello").path == "consent"


def test_asking_for_erasure_while_opted_out_goes_to_staff_in_silence(small_world):
    they = small_world.someone()
    they.say("STOP")
    assert not they.say("delete my data").replies
    assert ["erase" in item.detail for item in small_world.rows(reviews)] == [True]


def test_asking_for_erasure_needs_no_consent(small_world):
    they = small_world.someone(onboarded=False)
    they.say("hello")
    assert "passed that request" in they.say("delete my data").text
    assert ["erase" in item.detail for item in small_world.rows(reviews)] == [True]
    assert they.stored.consented_at is None


def test_a_redelivered_message_stays_erased(world, they):
    update = Inbound("provider:1", they.address, Form.TEXT, MARKED)
    intake.receive(world.rt, update)
    erase_as_staff(world, they)
    assert intake.receive(world.rt, update) is None and world.rows(people) == []


def test_a_stop_outlives_an_erasure_until_they_lift_it(world, they):
    they.say("STOP")
    erase_as_staff(world, they)
    assert not they.say("hello").replies
    assert they.say("START").replies


def test_an_open_crisis_stays_as_an_item_with_no_text(world, they, tables_holding):
    they.say("I want to kill myself because of Zanzibar")
    they.say("/erase")
    assert "988" in they.say("yes").text
    [item] = world.rows(reviews)
    assert (item.reason, item.person_id, item.resolved_at) == ("crisis", None, None)
    assert tables_holding(world, "Zanzibar") == set()


def test_the_export_link_gives_a_json_file_for_an_hour(world, publish):
    follow = publish(world)
    they = world.someone()
    for text in (MARKED, "off the record, I live in Leeds"):
        they.say(text)
    step = they.say("export my data")
    file = follow(step)
    assert "attachment" in file.headers["Content-Disposition"] and "Leeds" not in file.text
    assert file.json["messages"][0]["text"] == MARKED and file.json["facts"][0]["value"] == "Zanzibar"
    they.wait(hours=2)
    assert follow(step).status_code == 404


def test_the_export_link_does_not_show_that_they_went_off_the_record(world, they):
    for text in ("new thread called garden", "off the record, I live in Leeds"):
        they.say(text)
    assert [each["kind"] for each in data_rights.export(world.rt, they.id)["threads"]] == ["lasting", "off_record"]
    assert [each["name"] for each in data_rights.export_for_link(world.rt, they.id)["threads"]] == ["Garden"]


def test_with_no_public_address_an_export_is_left_to_staff(small_world):
    assert "request for the team" in small_world.someone().say("/export").text
    assert len(small_world.rows(reviews)) == 1


def test_staff_export_and_erase_from_the_command_line(world, they, monkeypatch):
    monkeypatch.setattr(opening, "runtime", lambda: world.rt)
    they.say("my husband hits me")
    world.someone().say(MARKED)
    exported = CliRunner().invoke(person.command, ["export", str(they.address)]).stdout
    assert [row["text"] for row in json.loads(exported)["inbound"]] == ["my husband hits me"]
    assert CliRunner().invoke(person.command, ["erase", str(they.address)]).exit_code == 0 and they.stored is None
    assert isinstance(CliRunner().invoke(person.command, ["erase", str(they.address)]).exception, InputError)


def test_retention_drops_snapshots_then_messages_then_the_person(world, they, tables_holding):
    def after(days):
        world.wait(days=days)
        retention.sweep(world.rt)
        return tables_holding(world, "Zanzibar")

    they.say(MARKED)
    after(29)
    assert world.rows(turns)[0].snapshot and world.rows(inbound)[0].snapshot
    assert {"inbound", "facts"} <= after(2)
    assert not (world.rows(turns)[0].snapshot or world.rows(inbound)[0].snapshot)
    assert after(340) == {"facts"} and world.rows(turns) == []
    assert after(365) == set() and they.stored is None


def test_what_is_off_the_record_unreadable_or_unconsented_goes_after_a_month(world, they, tables_holding):
    they.say("I love gardening")
    they.say("off the record, Zanzibar")
    world.someone(onboarded=False).say("Zanzibar")
    intake.receive(world.rt, Unreadable("odd:1", "Zanzibar", "no sid"))
    world.wait(days=31)
    retention.sweep(world.rt)
    assert tables_holding(world, "Zanzibar") == set() and "inbound" in tables_holding(world, "gardening")
    assert world.rows(tombstones) == []


def test_retention_spares_an_unresolved_crisis_and_can_be_turned_off(small_world):
    small_world.someone().say("I want to kill myself")
    small_world.someone().say(MARKED)
    small_world.wait(days=800)
    on = small_world.rt
    small_world.configure(keep_snapshots_days=0, keep_messages_days=0, keep_memory_days=0)
    retention.sweep(small_world.rt)
    assert len(small_world.rows(inbound)) == 2 and small_world.rows(facts)
    retention.sweep(on)
    assert [row.text for row in small_world.rows(inbound)] == ["I want to kill myself"]


def test_words_that_a_template_stood_in_for_are_kept_no_longer_than_messages(world, they):
    with world.rt.change() as change:
        DEFERRED.save(change.db, they.id, DeferredText(Purpose.REMINDER, "Ring the clinic in Zanzibar", change.now))
    world.configure(keep_messages_days=2)
    for days, holding in ((1, 1), (2, 0)):
        they.wait(days=days)
        retention.sweep(world.rt)
        assert len(world.rows(held_texts)) == holding
