"""Logs hold ids, and never a message's text, an address or a token."""

import json
import logging
import socket
import sys
import threading
import traceback
from datetime import UTC, datetime

# These print URLs with the bot token, phone numbers or request bodies, some of them at WARNING.
_INDISCREET = ("httpx", "httpx2", "httpcore", "httpcore2", "telegram", "twilio", "openai", "urllib3", "werkzeug")
_CHATTY = ("rq", "rq.worker", "alembic", "sqlalchemy", "asyncio")


def describe(error: BaseException) -> str:
    """An error's type and place. Its message is left out: databases and clients quote people's data there."""
    frames = traceback.extract_tb(error.__traceback__)[-6:]
    place = " < ".join(f"{'/'.join(frame.filename.split('/')[-2:])}:{frame.lineno}" for frame in reversed(frames))
    return f"{type(error).__name__} at {place}" if place else type(error).__name__


class JsonLines(logging.Formatter):
    host = socket.gethostname()

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            "host": self.host,
            "pid": record.process,
        }
        if record.exc_info and record.exc_info[1]:
            line["error"] = describe(record.exc_info[1])
        return json.dumps(line)


def configure(level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=level.upper(), handlers=[handler], force=True)
    for name in (*_INDISCREET, "apprise", "huggingface_hub"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    for name in _CHATTY:
        logging.getLogger(name).setLevel(logging.ERROR)
    # Python would print these as plain text, and a crash with its exception's message.
    logging.captureWarnings(True)
    threading.excepthook = _thread_died


def adopt(name: str) -> None:
    """For a library that gives its logger a format of its own."""
    logger = logging.getLogger(name)
    logger.handlers, logger.propagate = [], True


def _thread_died(crash: threading.ExceptHookArgs) -> None:
    logging.getLogger(__name__).error("thread %s died", crash.thread and crash.thread.name, exc_info=crash.exc_value)
