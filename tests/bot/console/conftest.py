import threading
from dataclasses import replace

import pytest
from click.testing import CliRunner
from werkzeug.serving import make_server

from bot import web, wiring
from bot.cli import opening
from bot.cli.main import cli
from core.settings import Settings
from core.staff import Role
from tests.bot.console.chromium import ON_CALL, PHONE, Service
from tests.bot.console.client import Console
from workers.crew import Crew
from workers.lanes import DUTIES


@pytest.fixture
def console(world):
    """An admin, on each database in turn."""
    return Console(world).sign_in("Ana", Role.ADMIN)


@pytest.fixture
def small_console(small_world):
    """An admin, on SQLite alone."""
    return Console(small_world).sign_in("Ana", Role.ADMIN)


@pytest.fixture
def programme():
    return "general"


@pytest.fixture
def service(telegram, resources, programme, sqlite_store, tmp_path, monkeypatch):
    monkeypatch.setattr(wiring, "load_programme", lambda _: resources.programme)
    monkeypatch.setattr(wiring, "store_of", lambda _: sqlite_store)
    server = make_server("127.0.0.1", 0, None, threaded=True)
    settings = Settings(
        STILLHERE_DATA_DIR=tmp_path,
        STILLHERE_PROGRAM=programme,
        STILLHERE_COUNTRY="US",
        STILLHERE_OPERATOR="Example Carers",
        STILLHERE_CONTACT="help@example.org",
        STILLHERE_ONCALL=f"telegram:{ON_CALL}",
        STILLHERE_TURN_THREADS=2,
        TELEGRAM_BOT_TOKEN=telegram.token,
        TELEGRAM_WEBHOOK_SECRET="secret",
        TELEGRAM_API_URL=telegram.url,
    )
    crew = Crew(replace(wiring.build(settings, f"http://127.0.0.1:{server.port}"), resources=lambda: resources), DUTIES)
    telegram.know(ON_CALL)
    server.app = web.create_app(crew.rt)
    crew.start()
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    yield Service(crew.rt, telegram, server.app)
    server.shutdown()
    crew.stop(5)
    for channel in crew.rt.channels.values():
        channel.close()


@pytest.fixture
def stranger_page(browser, service):
    """A phone. A script error or a breach of the CSP fails the test."""
    context = browser.new_context(viewport=PHONE, base_url=service.rt.base_url)
    page, complaints = context.new_page(), []
    page.on("pageerror", lambda problem: complaints.append(str(problem)))
    page.on("dialog", lambda dialog: complaints.append(dialog.message))
    page.on("console", lambda line: "Content Security Policy" in line.text and complaints.append(line.text))
    yield page
    context.close()
    assert complaints == []


@pytest.fixture
def page(stranger_page, service):
    """The same, signed in as an admin."""
    service.become(stranger_page, "Ana", Role.ADMIN)
    return stranger_page


@pytest.fixture
def run(small_world, monkeypatch):
    monkeypatch.setattr(opening, "runtime", lambda: small_world.rt)
    return lambda *arguments: CliRunner().invoke(cli, arguments)
