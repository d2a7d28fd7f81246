"""The lanes' own threads, and the Telegram poller."""

import threading
from collections import Counter
from contextlib import ExitStack
from dataclasses import replace

import pytest
from redis import Redis
from rq import Worker
from rq.suspension import suspend
from sqlalchemy import event

from channels.pager import WebhookPager
from channels.telegram.channel import TelegramChannel
from core.clock import SystemClock
from core.messages import Address, Form, Inbound, Sent, Via
from core.work import Lane, NoBell, Purpose, Reason
from pipeline import graph
from services.inbound import intake
from store.tables.messages import inbound
from store.tables.safety import reviews
from tests.processes.service import PATIENCE, eventually
from workers.crew import Crew
from workers.lanes import DUTIES
from workers.queues import Queues
from workers.repeating import repeat
from workers.telegram_poller import Poller


@pytest.fixture
def rt(world, telegram):
    channel = TelegramChannel(telegram.token, telegram.url)
    for chat in (1001, 1002):
        world.someone(id=str(chat))
        telegram.know(chat)
    yield replace(world.rt, clock=SystemClock(), doorbell=NoBell(), channels={Via.TELEGRAM: channel})
    channel.close()


def write(rt, chat, text):
    intake.receive(rt, Inbound(f"{chat}:{text}", Address(Via.TELEGRAM, str(chat)), Form.TEXT, text))


def test_with_redis_down_polling_finds_the_work(rt, telegram, tmp_path):
    rt = replace(rt, doorbell=Queues(f"unix://{tmp_path}/nothing.sock"))
    crew = Crew(rt, DUTIES)
    crew.start()
    write(rt, 1001, "It was a long day")
    telegram.wait_for(to=1001, timeout=PATIENCE)
    crew.stop(PATIENCE)
    assert len(telegram.sent) == 1


def counts(redis_url):
    """The jobs that RQ's workers have finished, by queue."""
    done = Counter()
    for worker in Worker.all(Redis.from_url(redis_url)):
        done[worker.queue_names()[0]] += worker.successful_job_count
    return +done


@pytest.fixture
def on_rq(rt, redis_url):
    crew = Crew(replace(rt, doorbell=Queues(redis_url)), DUTIES)
    yield crew
    crew.stop(PATIENCE)


@pytest.mark.parametrize("store", ["postgres"], indirect=True)
def test_a_reply_is_two_jobs_because_the_turn_sends_it(on_rq, telegram, redis_url, monkeypatch):
    monkeypatch.setattr(on_rq, "_sweep_lane", lambda lane: None)
    on_rq.start()
    write(on_rq.rt, 1001, "It was a long day")
    telegram.wait_for(to=1001, timeout=PATIENCE)
    eventually(lambda: counts(redis_url) == {"stillhere-screen": 1, "stillhere-turn": 1})


@pytest.mark.parametrize("store", ["postgres"], indirect=True)
def test_work_that_no_job_announced_is_given_one_job(rt, on_rq, redis_url):
    write(rt, 1001, "It was a long day")
    for _ in range(2):
        on_rq._were_due.clear()
        on_rq._sweep_lane(Lane.SCREEN)
    assert Queues(redis_url).count(Lane.SCREEN) == 1


@pytest.mark.parametrize("store", ["postgres"], indirect=True)
def test_a_card_goes_while_redis_takes_jobs_and_no_worker_gets_them(on_rq, telegram, redis_url):
    suspend(Redis.from_url(redis_url))
    on_rq.start()
    write(on_rq.rt, 1002, "It was a long day")
    write(on_rq.rt, 1001, "I want to kill myself tonight")
    telegram.wait_for(to=1001, containing="988", timeout=PATIENCE)
    telegram.wait_for(to=1002, timeout=PATIENCE)
    assert counts(redis_url) == {}


def test_a_sweep_with_nothing_to_do_is_one_statement(rt):
    crew, asked = Crew(rt, DUTIES), []
    crew._sweep()
    with crew._reserved.store.read() as db:
        event.listen(db.engine, "before_cursor_execute", note := lambda *given: asked.append(given[2]))
    crew._sweep()
    event.remove(db.engine, "before_cursor_execute", note)
    crew.stop(PATIENCE)
    assert len(asked) == 1


def test_two_turns_compute_at_once_however_many_wait_for_the_model(rt, monkeypatch):
    waiting, computing, answered, released = [], [], threading.Event(), threading.Event()

    def turn(rt, key):
        with rt.resources().chat.waiting():
            waiting.append(key)
            answered.wait(PATIENCE)
        computing.append(key)
        released.wait(PATIENCE)

    monkeypatch.setitem(DUTIES, Lane.TURN, replace(DUTIES[Lane.TURN], work=turn))
    crew = Crew(rt, [Lane.TURN])
    for key in range(6):
        crew.ring(Lane.TURN, key)
    eventually(lambda: len(waiting) == 6)
    answered.set()
    eventually(lambda: len(crew._computing._cond._waiters) == 4 and len(computing) == 2)
    released.set()
    crew.stop(PATIENCE)
    assert len(computing) == 6


def test_a_card_goes_while_every_turn_thread_is_busy_and_stopping_still_sends_the_turns_reply(
    rt, telegram, monkeypatch
):
    begun, released, turn = threading.Event(), threading.Event(), graph.turn
    monkeypatch.setattr(graph, "turn", lambda *given: (begun.set(), released.wait(PATIENCE), turn(*given))[-1])
    crew = Crew(replace(rt, settings=rt.settings.model_copy(update={"turn_threads": 1})), DUTIES)
    crew.start()
    write(crew.rt, 1001, "It was a long day")
    assert begun.wait(PATIENCE)
    write(crew.rt, 1002, "I want to kill myself tonight")
    telegram.wait_for(to=1002, containing="988", timeout=PATIENCE)
    released.set()
    crew.stop(PATIENCE)
    assert [message.to for message in telegram.sent] == ["1002", "1001"]


def test_a_card_goes_while_every_page_hangs(rt, telegram):
    released, hung = threading.Event(), []

    class HangingPager(WebhookPager):
        def send(self, message):
            hung.append(message.id)
            released.wait(2 * PATIENCE)
            return Sent(f"webhook:{message.id}")

    hook, threads = Address(Via.WEBHOOK, "https://hooks.example/on-call"), DUTIES[Lane.PAGE].threads
    crew = Crew(replace(rt, channels=rt.channels | {Via.WEBHOOK: HangingPager()}), DUTIES)
    crew.start()
    try:
        with crew.rt.change() as change:
            for _ in range(threads + 8):
                change.post(hook, Purpose.PAGE, "{}")
        eventually(lambda: len(hung) == threads)
        write(crew.rt, 1001, "I want to kill myself tonight")
        assert telegram.wait_for(to=1001, containing="988", timeout=PATIENCE)
    finally:
        released.set()
        crew.stop(PATIENCE)


@pytest.mark.parametrize("store", ["postgres"], indirect=True)
def test_a_card_goes_while_every_ordinary_connection_is_taken(rt, telegram):
    write(rt, 1001, "I want to kill myself tonight")
    crew = Crew(rt, [Lane.SCREEN, Lane.URGENT])
    with ExitStack() as taken:
        for _ in range(rt.store.engine.pool.size()):
            taken.enter_context(rt.store.engine.connect())
        crew.start()
        telegram.wait_for(to=1001, containing="988", timeout=PATIENCE)
    crew.stop(PATIENCE)


@pytest.mark.parametrize(("give_way_seconds", "waits"), [(PATIENCE, True), (0, False)])
def test_a_turn_gives_way_to_a_backlog_of_screening_but_not_for_ever(rt, monkeypatch, give_way_seconds, waits):
    done, released = [], threading.Event()
    works = {
        Lane.SCREEN: lambda rt, key: (released.wait(PATIENCE), done.append("screened")),
        Lane.TURN: lambda rt, key: (done.append("turn"), released.set()),
    }
    for lane, work in works.items():
        monkeypatch.setitem(DUTIES, lane, replace(DUTIES[lane], work=work))
    monkeypatch.setattr("workers.crew._GIVE_WAY_SECONDS", give_way_seconds)
    crew = Crew(rt, works)
    for key in range(100):
        crew.ring(Lane.SCREEN, key)
    crew.ring(Lane.TURN, 1)
    if waits:
        eventually(crew._door.locked)
        released.set()
    eventually(lambda: len(done) == 101)
    crew.stop(PATIENCE)
    assert done.index("turn") >= 80 if waits else done[0] == "turn"


def test_a_chore_that_fails_is_tried_again_and_logged_once(caplog):
    stop, tries = threading.Event(), []

    def failing():
        tries.append(len(tries) < 3 or stop.set())
        raise RuntimeError

    repeat("a chore", 0, failing, stop).join(PATIENCE)
    assert (len(tries), caplog.text.count("a chore failed")) == (4, 1)


def test_of_two_clocks_one_polls_telegram_and_the_other_takes_over_when_it_stops(rt, world, telegram):
    stops = [threading.Event(), threading.Event()]
    pollers = [Poller(rt, rt.channels[Via.TELEGRAM]) for _ in stops]
    try:
        pollers[0].start(stops[0])
        telegram.wait_until(lambda: telegram.asked("getUpdates"), PATIENCE)
        pollers[1].start(stops[1])
        for count, (poller, stop) in enumerate(zip(pollers, stops, strict=True), 1):
            telegram.say(1001, "hello")
            eventually(lambda count=count: len(world.rows(inbound)) == count)
            stop.set()
            poller.stop()
    finally:
        for stop in stops:
            stop.set()
    assert world.rows(reviews, reason=Reason.OUTAGE) == []


def test_polling_a_bot_that_has_a_webhook_is_raised(rt, world, telegram):
    telegram.webhook_url, stop = f"{telegram.url}/elsewhere", threading.Event()
    poller = Poller(rt, rt.channels[Via.TELEGRAM])
    poller.start(stop)
    [item] = eventually(lambda: world.rows(reviews, reason=Reason.OUTAGE))
    stop.set()
    poller.stop()
    assert "stillhere connect" in item.detail
