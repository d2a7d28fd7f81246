"""Settings, from the environment or `.env`. A wrong or half-made one stops start-up with a line that names it."""

import difflib
import io
import json
import os
import re
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

import phonenumbers
from dotenv.parser import parse_stream
from pydantic import AfterValidator, BeforeValidator, Field, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from core.errors import SetupError
from core.files import NotText, decode, first_problem
from core.messages import Address, Via

MODEL_SECONDS = 8.0


def _web_address(value: str) -> str:
    parts = urlsplit(value)
    if parts.scheme not in ("http", "https") or not parts.hostname or re.search(r"\s", value) or parts.port == 0:
        raise ValueError("must be an address that starts with https:// or http://")
    return value


def _base_address(value: str) -> str:
    return _web_address(value).rstrip("/")


def postgres_url(value: str) -> str:
    url, found = re.subn(r"^postgres(ql)?(\+psycopg2?)?://", "postgresql+psycopg://", value)
    if not found:
        raise ValueError("must start with postgresql:// or postgres://; leave it unset to use SQLite")
    return url


def e164(value: str) -> str:
    number = re.sub(r"[\s().\-]", "", re.sub(r"(?i)^(whatsapp|sms):", "", value))
    if not re.fullmatch(r"\+[1-9]\d{6,14}", number):
        raise ValueError("must be a phone number with its country code, such as +14155550100")
    return number


def _sms_sender(value: str) -> str:
    return value if re.fullmatch(r"\d{5,6}", value) else e164(value)  # a short code has no country code


def country_code(value: str) -> str:
    code = {"UK": "GB"}.get(value.upper(), value.upper())
    if code not in phonenumbers.SUPPORTED_REGIONS:
        raise ValueError("must be a two-letter ISO country code, such as US, GB or IN")
    return code


def responder(entry: str) -> Address:
    """Where a page can go."""
    via, _, id_ = (part.strip() for part in entry.strip().partition(":"))
    match via.lower():
        case "http" | "https":
            return Address(Via.WEBHOOK, _web_address(entry.strip()))
        case "sms" | "call":
            return Address(Via(via.lower()), e164(id_))
        case "telegram" if re.fullmatch(r"-?\d+", id_):
            return Address(Via.TELEGRAM, id_)
        case _ if id_.startswith("//") and _is_for_apprise(entry.strip()):
            return Address(Via.WEBHOOK, entry.strip())
    raise ValueError("each entry must be telegram:ID, sms:+NUMBER, call:+NUMBER, a webhook URL or an Apprise URL")


def _is_for_apprise(url: str) -> bool:
    from apprise import Apprise  # slow to import, and seldom needed

    return Apprise.instantiate(url) is not None


def _responders(value: Any) -> Any:
    if isinstance(value, str):
        return tuple(responder(entry) for entry in re.split("[,;]", value) if entry.strip())
    return value


def _request_fields(value: Any) -> Any:
    try:
        fields = json.loads(value) if isinstance(value, str) else value
    except ValueError:
        fields = None
    if not isinstance(fields, dict):
        raise ValueError('must be a JSON object, such as {"reasoning_effort": "low"}')
    if ours := sorted(fields.keys() & {"model", "messages", "stream"}):
        raise ValueError(f"cannot set {ours[0]}")
    return fields


Url = Annotated[str, AfterValidator(_base_address)]
RequestFields = Annotated[dict[str, Any], NoDecode, BeforeValidator(_request_fields)]


def _named(name: str, default: Any = None, **rules: Any) -> Any:
    return Field(default, validation_alias=name, repr=False, **rules)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(extra="ignore", frozen=True, env_ignore_empty=True, case_sensitive=True)

    database_url: Annotated[str, AfterValidator(postgres_url)] | None = _named("DATABASE_URL")
    redis_url: str | None = _named("REDIS_URL")
    data_dir: Path = _named("STILLHERE_DATA_DIR", Path("~/.local/share/stillhere"))
    secret_key: str | None = _named("STILLHERE_SECRET_KEY")
    public_url: Url | None = _named("STILLHERE_PUBLIC_URL")
    country: Annotated[str, AfterValidator(country_code)] | None = _named("STILLHERE_COUNTRY")
    programme: str = _named("STILLHERE_PROGRAM", "general")
    operator: str | None = _named("STILLHERE_OPERATOR")
    contact: str | None = _named("STILLHERE_CONTACT")
    privacy_url: str | None = _named("STILLHERE_PRIVACY_URL", pattern=r"^https?://\S+$")
    oncall: Annotated[tuple[Address, ...], NoDecode, BeforeValidator(_responders)] = _named("STILLHERE_ONCALL", ())
    heartbeat_url: Annotated[str, AfterValidator(_web_address)] | None = _named("STILLHERE_HEARTBEAT_URL")
    log_level: Literal["debug", "info", "warning", "error"] = _named("STILLHERE_LOG_LEVEL", "info")
    database_connections: int = _named("STILLHERE_DATABASE_CONNECTIONS", 4, ge=2, le=100)
    turn_threads: int = _named("STILLHERE_TURN_THREADS", 64, ge=1, le=512)
    keep_snapshots_days: int = _named("STILLHERE_KEEP_SNAPSHOTS_DAYS", 30, ge=0, le=36500)
    keep_messages_days: int = _named("STILLHERE_KEEP_MESSAGES_DAYS", 365, ge=0, le=36500)
    keep_memory_days: int = _named("STILLHERE_KEEP_MEMORY_DAYS", 730, ge=0, le=36500)
    keep_safeguarding_days: int = _named("STILLHERE_KEEP_SAFEGUARDING_DAYS", 2192, ge=0, le=36500)
    daily_model_tokens: int = _named("STILLHERE_DAILY_MODEL_TOKENS", 20_000_000, ge=0)
    daily_sms_segments: int = _named("STILLHERE_DAILY_SMS_SEGMENTS", 20_000, ge=0)
    daily_invitations: int = _named("STILLHERE_DAILY_INVITATIONS", 250, ge=1)
    invitations_per_minute: int = _named("STILLHERE_INVITATIONS_PER_MINUTE", 10, ge=1, le=600)
    sms_price: Decimal | None = _named("STILLHERE_SMS_PRICE", ge=0, le=10_000)
    whatsapp_price: Decimal | None = _named("STILLHERE_WHATSAPP_PRICE", ge=0, le=10_000)

    metrics_token: str | None = _named("STILLHERE_METRICS_TOKEN")
    otlp_url: Url | None = _named("OTEL_EXPORTER_OTLP_ENDPOINT")
    otlp_headers: str | None = _named("OTEL_EXPORTER_OTLP_HEADERS")

    telegram_token: str | None = _named("TELEGRAM_BOT_TOKEN")
    telegram_secret: str | None = _named("TELEGRAM_WEBHOOK_SECRET")
    telegram_api_url: Url = _named("TELEGRAM_API_URL", "https://api.telegram.org")

    twilio_sid: str | None = _named("TWILIO_ACCOUNT_SID")
    twilio_token: str | None = _named("TWILIO_AUTH_TOKEN")
    twilio_key: str | None = _named("TWILIO_API_KEY")
    twilio_key_secret: str | None = _named("TWILIO_API_SECRET")
    twilio_region: Literal["us1", "ie1", "au1"] = _named("TWILIO_REGION", "us1")
    voice_from: Annotated[str, AfterValidator(e164)] | None = _named("TWILIO_VOICE_FROM")
    sms_from: Annotated[str, AfterValidator(_sms_sender)] | None = _named("TWILIO_SMS_FROM")
    whatsapp_from: Annotated[str, AfterValidator(e164)] | None = _named("TWILIO_WHATSAPP_FROM")
    twilio_api_url: Url | None = _named("TWILIO_API_URL")
    twilio_fallback_url: Annotated[str, AfterValidator(_web_address)] | None = _named("TWILIO_FALLBACK_URL")

    api_token: str | None = _named("STILLHERE_API_TOKEN")

    model: str | None = _named("STILLHERE_MODEL")
    model_url: Url | None = _named("OPENAI_BASE_URL")
    model_key: str | None = _named("OPENAI_API_KEY")
    model_options: RequestFields = _named("STILLHERE_MODEL_OPTIONS", {})
    model_seconds: float = _named("STILLHERE_MODEL_SECONDS", MODEL_SECONDS, ge=1, le=60)
    fallback_model: str | None = _named("STILLHERE_FALLBACK_MODEL")
    fallback_url: Url | None = _named("STILLHERE_FALLBACK_BASE_URL")
    fallback_key: str | None = _named("STILLHERE_FALLBACK_API_KEY")
    fallback_options: RequestFields = _named("STILLHERE_FALLBACK_MODEL_OPTIONS", {})
    token_parameter: Literal["max_tokens", "max_completion_tokens"] | None = _named("STILLHERE_TOKEN_PARAMETER")
    embedding_model: str | None = _named("STILLHERE_EMBEDDING_MODEL")

    speech_model: str = _named("STILLHERE_SPEECH_MODEL", "openai/whisper-small")
    transcription_url: Url | None = _named("STILLHERE_TRANSCRIPTION_BASE_URL")
    transcription_key: str | None = _named("STILLHERE_TRANSCRIPTION_API_KEY")
    transcription_model: str | None = _named("STILLHERE_TRANSCRIPTION_MODEL")

    @model_validator(mode="before")
    @classmethod
    def _as_meant(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Drop the spaces, quotes and closing semicolons that come with pasting. A blank value is an unset one."""
        tidy = {
            name: value.strip().rstrip("; ").strip("\"'“”‘’ ") if isinstance(value, str) else value
            for name, value in given.items()
        }
        return {name: value for name, value in tidy.items() if value not in ("", None)}

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, value: str) -> str:
        return value.lower()

    @field_validator("data_dir")
    @classmethod
    def _absolute(cls, value: Path) -> Path:
        return value.expanduser().absolute()

    @model_validator(mode="after")
    def _whole(self) -> Self:
        for wrong, message in (*self._malformed(), *self._half_made()):
            if wrong:
                raise ValueError(message)
        return self

    def _malformed(self) -> list[tuple[bool, str]]:
        shapes = [
            (self.redis_url, r"(rediss?|unix)://.+", "REDIS_URL must start with redis://, rediss:// or unix://"),
            (self.telegram_token, r"\d+:[\w-]+", "TELEGRAM_BOT_TOKEN must look like 123456:ABC..., from BotFather"),
            (self.telegram_secret, r"[\w-]{1,256}", "TELEGRAM_WEBHOOK_SECRET may hold only letters, digits, _ and -"),
            (self.api_token, r"[!-~]{32,}", "STILLHERE_API_TOKEN must be 32 or more ASCII characters, with no spaces"),
            (self.metrics_token, r"[!-~]{16,}", "STILLHERE_METRICS_TOKEN must be 16 or more characters, and no spaces"),
            (self.twilio_sid, r"AC\w+", "TWILIO_ACCOUNT_SID must be the account's id, which starts with AC"),
            (self.twilio_key, r"SK\w+", "TWILIO_API_KEY must be the key's id, which starts with SK"),
        ]
        return [(bool(value and not re.fullmatch(shape, value, re.ASCII)), why) for value, shape, why in shapes]

    def _half_made(self) -> list[tuple[bool, str]]:
        sender = self.sms_from or self.whatsapp_from or self.voice_from
        uses_twilio = self.twilio_token or self.twilio_key or sender
        transcribes = self.transcription_model or self.transcription_key
        paged_by = {address.via for address in self.oncall}
        needs: list[tuple[object, object, str]] = [
            (self.database_url, self.redis_url, "DATABASE_URL is set, so REDIS_URL is needed too"),
            (self.redis_url, self.database_url, "REDIS_URL is set, so DATABASE_URL is needed too"),
            (self.database_url, self.secret_key, "STILLHERE_SECRET_KEY is needed with DATABASE_URL"),
            (self.telegram_secret, self.telegram_token, "TELEGRAM_WEBHOOK_SECRET needs TELEGRAM_BOT_TOKEN"),
            (uses_twilio, self.twilio_sid, "TWILIO_ACCOUNT_SID is needed to use Twilio"),
            (self.twilio_sid, self.twilio_token, "TWILIO_AUTH_TOKEN is needed to check Twilio's signatures"),
            (self.twilio_key, self.twilio_key_secret, "TWILIO_API_SECRET is needed with TWILIO_API_KEY"),
            (self.twilio_key_secret, self.twilio_key, "TWILIO_API_KEY is needed with TWILIO_API_SECRET"),
            (self.twilio_sid, sender, "TWILIO_SMS_FROM or TWILIO_WHATSAPP_FROM is needed to use Twilio"),
            (self.twilio_sid, self.public_url, "STILLHERE_PUBLIC_URL is needed to check Twilio's signatures"),
            (self.is_live, self.country, "STILLHERE_COUNTRY is needed to choose the helplines"),
            (Via.TELEGRAM in paged_by, self.telegram_token, "STILLHERE_ONCALL names telegram: set TELEGRAM_BOT_TOKEN"),
            (Via.SMS in paged_by, self.sms_from, "STILLHERE_ONCALL names sms: set TWILIO_SMS_FROM"),
            (Via.CALL in paged_by, self.caller, "STILLHERE_ONCALL names call: set TWILIO_VOICE_FROM"),
            (self.model, self.model_url or self.model_key, "STILLHERE_MODEL needs OPENAI_API_KEY or OPENAI_BASE_URL"),
            (self.fallback_url or self.fallback_key, self.fallback_model, "STILLHERE_FALLBACK_MODEL is not set"),
            (self.fallback_model, self.model, "STILLHERE_FALLBACK_MODEL needs STILLHERE_MODEL"),
            (self.transcription_url, self.transcription_model, "STILLHERE_TRANSCRIPTION_MODEL is not set"),
            (transcribes, self.transcription_url, "STILLHERE_TRANSCRIPTION_BASE_URL is not set"),
        ]
        return [(bool(given and not needed), why) for given, needed, why in needs]

    @property
    def is_live(self) -> bool:
        return bool(self.telegram_token or self.twilio_sid or self.api_token)

    @property
    def caller(self) -> str | None:
        """The number that pages by phone come from. A short code cannot call."""
        return self.voice_from or (self.sms_from if self.sms_from and self.sms_from.startswith("+") else None)

    @property
    def is_full(self) -> bool:
        return self.database_url is not None


_KNOWN = [str(field.validation_alias) for field in Settings.model_fields.values()]
# The test suite's own, and those that Kubernetes makes for a service that is named after us.
_NOT_SETTINGS = re.compile(r"STILLHERE_(TEST_\w+|(\w+_)?(SERVICE_(HOST|PORT\w*)|PORT_\d+_\w+))")


def load_settings(dotenv: Path = Path(".env")) -> Settings:
    saved = _read_dotenv(dotenv) if dotenv.is_file() else {}
    _refuse_misspelt(saved, ("STILLHERE", "TELEGRAM_", "TWILIO_"), f"{dotenv}: ")
    _refuse_misspelt(os.environ, ("STILLHERE",), "")
    try:
        return Settings(**{name: value for name, value in saved.items() if name in _KNOWN and not os.environ.get(name)})
    except ValidationError as error:
        raise SetupError(first_problem(error)) from None


def _refuse_misspelt(given: Mapping[str, str], ours: tuple[str, ...], where: str) -> None:
    """Ignored, one could leave nobody on call. Names outside `ours` may be another program's, unless very close."""
    for name, value in given.items():
        if name in _KNOWN or not value or _NOT_SETTINGS.fullmatch(name) or value.startswith("tcp://"):
            continue
        is_ours = name.upper().startswith(ours)
        nearest = difflib.get_close_matches(name.upper(), _KNOWN, 1, 0 if is_ours else 0.9)
        if is_ours or (nearest and not given.get(nearest[0])):
            raise SetupError(f"{where}{name} is not a setting. Did you mean {nearest[0]}?")


def _read_dotenv(path: Path) -> dict[str, Any]:
    """A line that cannot be read stops start-up. Skipped, it could leave nobody on call."""
    try:
        text = re.sub(r"(?m);[ \t]*$", "", decode(path.read_bytes()))
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}") from None
    except NotText as error:
        raise SetupError(f"{path}, {error}") from None
    saved = {}
    for entry in parse_stream(io.StringIO(text)):
        if entry.error or (entry.key and entry.value is None):
            written = entry.original.string
            line = entry.original.line + written[: -len(written.lstrip())].count("\n")
            name = next((f" ({name})" for name in _KNOWN if re.match(rf"\s*(export )?{name}\b", written)), "")
            raise SetupError(f"{path}, line {line}{name}: expected NAME=value, with any quotes closed")
        if entry.key:
            saved[entry.key.upper()] = entry.value
    return saved
