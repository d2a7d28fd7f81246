import numpy as np
import pytest
from sqlalchemy import event

from core.work import Task
from pipeline.models.embeddings import Embedder
from services.memory import history
from services.quality import inspection
from services.scheduled import scheduled_tasks
from store.history import remove
from store.tables.history import history as kept
from store.tables.history import history_terms
from store.tables.messages import inbound
from store.tables.people import people
from store.tables.work import tasks as planned

LIFE = ["long day at work", "My sister is moving to Lisbon", "the bus was late", "I twisted my ankle on the stairs"]


class Flat(Embedder):
    """Another model, with vectors of another size."""

    def __init__(self, meanwhile=lambda: None):
        super().__init__(None)
        self.name, self.problem, self.meanwhile = "flat", None, meanwhile

    def embed(self, texts):
        self.meanwhile()
        return [np.full(4, 0.5, dtype=np.float32) for _ in texts]


def found(world, person_id, query, search=history.thorough_search):
    return search(world.rt.store.read_only(), world.rt.resources(), person_id, query, 5)


def texts(hits):
    return [hit.text for hit in hits]


def run_tasks(world):
    while due := scheduled_tasks.due(world.rt):
        scheduled_tasks.run(world.rt, due[0][0])


@pytest.mark.parametrize("search", [history.search, history.thorough_search])
def test_a_message_is_found_by_word_with_no_model(world, search):
    person_id, ids = inspection.enrol(world.rt, LIFE)
    (hit,) = found(world, person_id, "What did I say about my sister?", search)
    assert (hit.message_id, hit.text, hit.at, hit.sure) == (ids[1], LIFE[1], world.rt.clock.now(), True)
    assert found(world, person_id, "What did I say about my brother?", search) == []


def test_a_message_is_found_by_meaning_but_is_not_sure(world, embedder):
    world.equip(embedder=embedder)
    person_id, _ = inspection.enrol(world.rt, LIFE)
    hits = found(world, person_id, "who is emigrating to Portugal?")
    assert hits[0].text == LIFE[1]
    assert not any(hit.sure for hit in hits)


def test_an_unrelated_question_has_no_sure_hit(world, embedder):
    world.equip(embedder=embedder)
    person_id, _ = inspection.enrol(world.rt, [*LIFE, "did I tell you about my brother?"])
    for question in ("what did I say about my brother?", "when is my sister's graduation ceremony?", "what was it?"):
        assert not any(hit.sure for hit in found(world, person_id, question)), question
    assert found(world, person_id, "what did I say about my sister last week?")[0].sure


def test_nothing_of_another_person_is_found_or_forgotten(world):
    world.equip(embedder=Flat())
    first, ids = inspection.enrol(world.rt, LIFE)
    second, _ = inspection.enrol(world.rt, ["a quiet evening"])
    with world.rt.store.write() as db:
        remove(db, second, ids)
    assert texts(found(world, second, "sister Lisbon")) == ["a quiet evening"]
    assert found(world, first, "sister Lisbon")[0].text == LIFE[1]


def test_a_forgotten_message_leaves_no_word_behind(world):
    person_id, ids = inspection.enrol(world.rt, LIFE)
    with world.rt.store.write() as db:
        remove(db, person_id, [ids[1]])
    assert found(world, person_id, "sister") == []
    assert {row.message_id for row in world.rows(history_terms)} == set(ids) - {ids[1]}


@pytest.mark.parametrize("table", [inbound, people], ids=["message", "person"])
def test_the_index_goes_with_what_it_came_from(world, table):
    inspection.enrol(world.rt, LIFE)
    assert world.rows(kept) and world.rows(history_terms)
    with world.rt.store.write() as db:
        db.execute(table.delete())
    assert world.rows(kept) == world.rows(history_terms) == []


def test_keeping_a_message_twice_keeps_it_once(world):
    person_id, ids = inspection.enrol(world.rt, LIFE)
    with world.rt.change() as change:
        history.keep(change, person_id, ids[1], LIFE[1], change.now)
    assert texts(found(world, person_id, "sister")) == [LIFE[1]]


def test_what_was_kept_without_a_model_is_embedded_once_one_loads(world):
    inspection.enrol(world.rt, [f"note {number}" for number in range(150)])
    history.plan_embedding(world.rt)
    assert world.rows(planned, kind=Task.EMBED) == []
    world.equip(embedder=Flat())
    history.plan_embedding(world.rt)
    world.wait(seconds=1)
    assert {row.model for row in world.rows(kept)} == {"flat"}
    history.plan_embedding(world.rt)
    assert world.rows(planned, kind=Task.EMBED) == []


def test_a_new_model_never_meets_the_old_vectors_and_then_replaces_them(world, embedder):
    world.equip(embedder=Flat())
    person_id, _ = inspection.enrol(world.rt, LIFE)
    world.equip(embedder=embedder)
    assert texts(found(world, person_id, "sister")) == [LIFE[1]]
    assert found(world, person_id, "emigrating to Portugal") == []
    history.plan_embedding(world.rt)
    run_tasks(world)
    assert {row.model for row in world.rows(kept)} == {embedder.name}
    assert found(world, person_id, "emigrating to Portugal")[0].text == LIFE[1]


def test_someone_erased_while_their_vectors_are_made_stays_erased(world):
    def erase():
        with world.rt.store.write() as db:
            db.execute(people.delete())

    inspection.enrol(world.rt, ["a note"] * 70)
    world.equip(embedder=Flat(meanwhile=erase))
    history.plan_embedding(world.rt)
    run_tasks(world)
    assert world.rows(kept) == world.rows(planned) == []


def test_an_old_rare_word_is_found_under_many_common_ones(world):
    person_id, _ = inspection.enrol(world.rt, ["work sent me to Tbilisi", *["work was busy"] * 250])
    assert found(world, person_id, "work trip to Tbilisi", history.search)[0].text == "work sent me to Tbilisi"


def test_a_search_reads_no_more_rows_as_the_history_grows(small_world):
    small_world.equip(embedder=Flat())
    short, long = (inspection.enrol(small_world.rt, LIFE * times)[0] for times in (30, 150))
    store, steps = small_world.rt.store.read_only(), []
    event.listen(store.engine, "connect", lambda db, _: db.set_progress_handler(lambda: steps.append(1), 10))

    def work(person_id):
        steps.clear()
        history.search(store, small_world.rt.resources(), person_id, "my sister missed the bus to work", 5)
        return len(steps)

    work(short)  # the first also reads the schema
    assert 0 < work(long) <= 1.1 * work(short)


@pytest.mark.parametrize("text", ["", "   ", "🙂", "'; DROP TABLE history; --", "%_ :a ?", "्ं", "a" * 9000, "x " * 9000])
def test_any_text_can_be_kept_and_asked(world, text):
    world.equip(embedder=Flat())
    person_id, _ = inspection.enrol(world.rt, [text, *LIFE])
    assert len(found(world, person_id, text)) <= 5
    assert found(world, person_id, "Lisbon")[0].text == LIFE[1]


def test_a_translation_is_near_and_another_subject_is_far(embedder):
    english, spanish, other, *odd = embedder.embed([LIFE[1], "Mi hermana se muda a Lisboa", LIFE[3], "", "word " * 300])
    assert english @ spanish > 0.6 > 0.35 > english @ other
    assert np.allclose(np.linalg.norm(odd, axis=1), 1)


def test_a_turn_that_searched_stores_its_vector_and_leaves_no_task(small_world, embedder, model):
    small_world.equip(embedder=embedder)
    small_world.use_model(model)
    small_world.someone().say(text := "the bus was late again, can you believe it 🙄")
    (row,) = small_world.rows(kept)
    assert np.allclose(row.vector, embedder.embed([text])[0], atol=1e-6) and row.model == embedder.name
    assert small_world.rows(planned, kind=Task.EMBED) == []
