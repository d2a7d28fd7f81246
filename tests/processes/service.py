"""The real `stillhere` processes in a scratch folder, beside stand-ins for everything outside.

with Service(folder) as service:  # embedded; give `database_url` and `redis_url` for the Procfile's processes
    service.launch()
    service.telegram.say(42, "hello")
"""

import json
import os
import secrets
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import httpx
from sqlalchemy import select

from core.settings import Settings
from store.database import Store
from tests.channels.rigs import HOOK_PATH, Receiver
from tests.standins.model import ModelStandIn
from tests.standins.telegram import TelegramStandIn
from tests.standins.twilio import TwilioStandIn
from tests.world import SCRIPT

ROOT = Path(__file__).parents[2]
WEBHOOK_SECRET = "stand-in-webhook-secret"
SECRET_KEY = "stand-in-secret-key-0123456789abcdefghij"
PATIENCE = 60.0  # only a failure waits this long


def free_port():
    """Below those that the system hands out, or another test's server could take it while ours is being restarted."""
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", 20_000 + secrets.randbelow(10_000))) as held:
            return held.getsockname()[1]


def eventually(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(0.05)
    return result


def settings_for(telegram, twilio, pager, public_url):
    """The environment that points the product at these stand-ins."""
    return {
        "STILLHERE_PUBLIC_URL": public_url,
        "STILLHERE_COUNTRY": "US",
        "STILLHERE_EMBEDDING_MODEL": "none",
        "STILLHERE_SPEECH_MODEL": "none",
        "STILLHERE_ONCALL": pager.url + HOOK_PATH,
        "TELEGRAM_BOT_TOKEN": telegram.token,
        "TELEGRAM_WEBHOOK_SECRET": WEBHOOK_SECRET,
        "TELEGRAM_API_URL": telegram.url,
        "TWILIO_ACCOUNT_SID": twilio.sid,
        "TWILIO_AUTH_TOKEN": twilio.token,
        "TWILIO_SMS_FROM": twilio.sms_number,
        "TWILIO_WHATSAPP_FROM": twilio.whatsapp_number,
        "TWILIO_API_URL": twilio.url,
    }


class Service:
    """Further settings are given by their names in the environment; an empty one is unset."""

    def __init__(self, folder, database_url="", redis_url="", **settings):
        self.folder, self.is_full, self.port = Path(folder), bool(database_url), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.telegram, self.twilio, self.model = TelegramStandIn(), TwilioStandIn(), ModelStandIn()
        self.pager = Receiver()
        self.model.script.update(SCRIPT)
        theirs = {field.validation_alias for field in Settings.model_fields.values()}
        self.environment = {
            **{name: value for name, value in os.environ.items() if name not in theirs},
            **settings_for(self.telegram, self.twilio, self.pager, self.url),
            "PYTHONPATH": str(ROOT),
            "NO_PROXY": "127.0.0.1",
            "DATABASE_URL": database_url,
            "REDIS_URL": redis_url,
            "STILLHERE_DATA_DIR": str(self.folder / "data"),
            "STILLHERE_SECRET_KEY": SECRET_KEY if database_url else "",
            "OPENAI_BASE_URL": self.model.base_url,
            "OPENAI_API_KEY": self.model.key,
            "STILLHERE_MODEL": self.model.model,
            **settings,
        }
        self.processes = {}
        self._stand_ins = ExitStack()

    def __enter__(self):
        for stand_in in (self.telegram, self.twilio, self.model, self.pager):
            self._stand_ins.enter_context(stand_in)
        return self

    def __exit__(self, *raised):
        for name in list(self.processes):
            self.kill(name)
        self._stand_ins.__exit__(*raised)

    def launch(self):
        """Starts every process of its mode, with the providers pointed at it as `connect` would leave them."""
        public = self.environment["STILLHERE_PUBLIC_URL"]
        if secret := self.environment["TELEGRAM_WEBHOOK_SECRET"]:
            self.telegram.webhook_url, self.telegram.secret = f"{public}/webhooks/telegram", secret
        self.twilio.account.number["sms_url"] = f"{public}/webhooks/twilio"
        self.twilio.account.sender["webhook"] = {"callback_url": f"{public}/webhooks/twilio"}
        if self.is_full:
            migrated = self.run("migrate")
            assert migrated.returncode == 0, migrated.stderr
        names = ("web", "worker", "clock") if self.is_full else ("up",)
        for name in names:
            self.start(name)
        for name in names:
            self.wait_for(name)
        return self

    def start(self, name, port=None):
        """The name is a command, with a number after it if there are several: "worker.2"."""
        command = name.partition(".")[0]
        listening = ["--port", str(port or self.port)] if command in ("up", "web") else []
        with self._log(name).open("ab") as log:
            process = subprocess.Popen(
                self._command(command, *listening), stdout=log, stderr=log, process_group=0, **self._place
            )
            self.processes[name] = process, log.tell()

    def wait_for(self, name):
        process, since = self.processes[name]

        deadline = time.monotonic() + 5 * PATIENCE

        def is_up():
            said = self._log(name).read_bytes()[since:].decode()
            assert process.poll() is None and time.monotonic() < deadline, said[-3000:]
            return "is up at" in said and self.is_ready() if name in ("up", "web") else " started" in said

        eventually(is_up, 6 * PATIENCE)

    def is_ready(self):
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/readyz", trust_env=False, verify=False, timeout=PATIENCE).is_success
        return False

    def terminate(self, name):
        """SIGTERM, as a deploy sends it. Returns the exit status."""
        process, _ = self.processes[name]
        process.terminate()
        status = process.wait(PATIENCE)
        del self.processes[name]
        return status

    def kill(self, name):
        """SIGKILL, to the process and its children."""
        process, _ = self.processes.pop(name)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()

    def run(self, *arguments, typed=""):
        """A command that ends by itself."""
        return subprocess.run(
            self._command(*arguments), input=typed, capture_output=True, text=True, timeout=2 * PATIENCE, **self._place
        )

    def queue(self):
        listed = self.run("queue", "list", "--json")
        assert listed.returncode == 0, listed.stderr
        return [json.loads(line) for line in listed.stdout.splitlines()]

    def store(self):
        url = self.environment["DATABASE_URL"]
        return closing(Store.postgres(url) if url else Store.sqlite(self.folder / "data" / "stillhere.db"))

    def rows(self, table, **match):
        with self.store() as store, store.read() as db:
            return db.execute(select(table).filter_by(**match).order_by(*table.primary_key)).all()

    @property
    def logs(self):
        return "".join(path.read_text() for path in sorted(self.folder.glob("*.log")))

    @property
    def _place(self):
        return {"cwd": self.folder, "env": self.environment}

    def _log(self, name):
        return self.folder / f"{name}.log"

    def _command(self, *arguments):
        return [sys.executable, "-m", "bot", *arguments]
