"""Builds the Runtime from the settings."""

import os
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from sqlalchemy.exc import ArgumentError

from bot import full_run
from channels.local.channel import LocalChannel
from channels.pager import WebhookPager
from core.clock import SystemClock
from core.errors import SetupError
from core.messages import Channel, Via
from core.settings import Settings
from core.work import Doorbell, NoBell
from pipeline.inputs import Resources
from pipeline.models.chat import ChatModels, Endpoint
from pipeline.models.embeddings import Embedder
from pipeline.models.local_classifier import load_classifier
from programmes.loader import load_programme
from programmes.programme import Programme
from services.runtime import Runtime
from store.database import Store

if TYPE_CHECKING:
    from channels.twilio.account import TwilioAccount

DATABASE, KEY = "stillhere.db", "secret.key"  # in the data folder
TELEGRAM_PATH, TWILIO_PATH, TWILIO_STATUS_PATH = "/webhooks/telegram", "/webhooks/twilio", "/webhooks/twilio/status"
TWILIO_CALL_PATH = "/webhooks/twilio/call"


def build(settings: Settings, local_url: str = "http://127.0.0.1:8000") -> Runtime:
    programme = programme_of(settings)
    return Runtime(
        settings,
        SystemClock(),
        store_of(settings),
        _doorbell(settings),
        channels_of(settings),
        programme,
        resources_loader(settings, programme),
        secret_of(settings),
        settings.public_url or local_url,
    )


def programme_of(settings: Settings) -> Programme:
    try:
        return run_by(load_programme(settings.programme), settings)
    except SetupError as error:
        raise SetupError(f"STILLHERE_PROGRAM: {error}") from None


def run_by(loaded: Programme, settings: Settings) -> Programme:
    return replace(
        loaded,
        operator=settings.operator or loaded.operator,
        contact=settings.contact or loaded.contact,
        privacy_url=settings.privacy_url or loaded.privacy_url,
        outside_model=_uses_an_outside_model(settings),
    )


def _uses_an_outside_model(settings: Settings) -> bool:
    """A chat model with no address is OpenAI's."""
    models = (
        (settings.model, settings.model_url),
        (settings.fallback_model, settings.fallback_url or settings.model_url),
        (settings.transcription_model, settings.transcription_url),
    )
    return any(name and urlsplit(url or "").hostname not in ("localhost", "127.0.0.1", "::1") for name, url in models)


def resources_loader(settings: Settings, programme: Programme) -> Callable[[], Resources]:
    lock = threading.Lock()
    loaded: list[Resources] = []

    def resources() -> Resources:
        with lock:
            if not loaded:
                classifier = load_classifier()
                embedder = Embedder(settings.embedding_model, classifier)
                loaded.append(Resources(programme, classifier, chat_models_of(settings), embedder))
        return loaded[0]

    return resources


def chat_models_of(settings: Settings) -> ChatModels:
    endpoints, cap = [], settings.token_parameter
    if settings.model:
        endpoints.append(Endpoint(settings.model, settings.model_url, settings.model_key, settings.model_options, cap))
    if settings.fallback_model:
        # The first server's key is never sent to a different one.
        key = settings.fallback_key or (None if settings.fallback_url else settings.model_key)
        url = settings.fallback_url or settings.model_url
        endpoints.append(Endpoint(settings.fallback_model, url, key, settings.fallback_options, cap))
    return ChatModels(tuple(endpoints), settings.model_seconds)


def channels_of(settings: Settings) -> dict[Via, Channel]:
    channels: dict[Via, Channel] = {Via.LOCAL: LocalChannel(), Via.WEBHOOK: WebhookPager()}
    if settings.api_token:
        channels[Via.API] = LocalChannel()
    if settings.telegram_token:
        from channels.telegram.channel import TelegramChannel

        channels[Via.TELEGRAM] = TelegramChannel(settings.telegram_token, settings.telegram_api_url)
    if account := twilio_account_of(settings):
        from channels.twilio.calls import CallChannel
        from channels.twilio.channel import SmsChannel, WhatsAppChannel

        status_url = f"{settings.public_url}{TWILIO_STATUS_PATH}"
        if settings.sms_from:
            channels[Via.SMS] = SmsChannel(account, settings.sms_from, status_url)
        if settings.whatsapp_from:
            channels[Via.WHATSAPP] = WhatsAppChannel(account, settings.whatsapp_from, status_url)
        if settings.caller:
            channels[Via.CALL] = CallChannel(account, settings.caller, f"{settings.public_url}{TWILIO_CALL_PATH}")
    return channels


def twilio_account_of(settings: Settings) -> "TwilioAccount | None":
    sid, token = settings.twilio_sid, settings.twilio_token
    if not (sid and token):
        return None
    from channels.twilio.account import TwilioAccount

    key = (settings.twilio_key, settings.twilio_key_secret or "") if settings.twilio_key else None
    return TwilioAccount(sid, token, settings.twilio_api_url, key=key, region=settings.twilio_region)


def _doorbell(settings: Settings) -> Doorbell:
    if not settings.redis_url:
        return NoBell()
    from workers.queues import Queues

    try:
        return Queues(settings.redis_url)
    except ValueError:
        raise SetupError("REDIS_URL cannot be read as an address") from None


def store_of(settings: Settings) -> Store:
    if settings.database_url:
        try:
            return Store.postgres(settings.database_url, settings.database_connections)
        except (ArgumentError, ValueError):
            raise SetupError("DATABASE_URL cannot be read as an address") from None
    full_run.refuse_embedded(settings)
    with _data_folder(settings) as folder:
        database = folder / DATABASE
        if not database.exists():  # closing any handle on it would drop this process's SQLite locks
            database.touch(mode=0o600)
    return Store.sqlite(database)


def secret_of(settings: Settings) -> str:
    """A generated key is linked into place whole, so that two processes starting together agree on it."""
    if settings.secret_key:
        return settings.secret_key
    with _data_folder(settings) as folder:
        path = folder / KEY
        if not path.exists():
            draft = path.with_suffix(f".{os.getpid()}")
            draft.touch(mode=0o600)
            draft.write_text(secrets.token_urlsafe(48))
            with suppress(FileExistsError):
                path.hardlink_to(draft)
            draft.unlink()
        return path.read_text().strip()


@contextmanager
def _data_folder(settings: Settings) -> Iterator[Path]:
    folder = settings.data_dir.expanduser()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        yield folder
    except OSError as error:
        raise SetupError(f"STILLHERE_DATA_DIR: cannot use {folder}: {error.strerror}") from None
