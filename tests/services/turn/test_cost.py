"""What a plain check-in costs the database."""

import pytest
from sqlalchemy import event, select

from core.messages import Form, Inbound
from services.inbound import intake
from store.tables import whole_schema
from tests.world import LABELS

EARLIER = ("long day at work and I am a bit tired", "the bus was late again but dinner was nice")
TEXT = "busy shift and it rained the whole time"


@pytest.fixture
def they(world, model):
    model.script["classify"] = LABELS | {"theme": "an ordinary day"}  # or their own words stand in for one
    world.use_model(model)
    someone = world.someone()
    for text in EARLIER:
        someone.say(text)
    return someone


def statements_for(they, text):
    world, run = they.world, []

    def note(_, __, statement, *___):
        run.append(statement)

    event.listen(world.rt.store.engine, "before_cursor_execute", note)
    try:
        intake.receive(world.rt, Inbound(f"counted:{text}", they.address, Form.TEXT, text))
        world.lanes.drain()
    finally:
        event.remove(world.rt.store.engine, "before_cursor_execute", note)
    return [each for each in run if each != "BEGIN IMMEDIATE"]


def test_a_checkin_takes_28_statements_from_the_webhook_to_the_providers_answer(they):
    assert len(statements_for(they, TEXT)) == 28


def test_reminders_and_lists_add_no_statement(they):
    they.say("remind me tomorrow at 9am to call the bank")
    they.say("add milk to my shopping list")
    they.wait(minutes=20)
    assert len(statements_for(they, TEXT)) == 28


def test_the_words_of_a_message_are_stored_once_however_many_turns_read_them(they):
    they.say(TEXT)
    with they.world.rt.store.read() as db:
        stored = repr([db.execute(select(table)).all() for table in whole_schema().tables.values()])
    assert [stored.count(text) for text in (*EARLIER, TEXT)] == [1, 1, 1]
