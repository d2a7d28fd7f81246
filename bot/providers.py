"""Registering with, and checking, each provider that the settings name."""

from collections.abc import Iterator

from bot.wiring import TELEGRAM_PATH, TWILIO_PATH, twilio_account_of
from channels.telegram import setup as telegram
from channels.telegram.channel import TelegramChannel
from channels.twilio import setup as twilio
from core.judgments import BY_ISO_CODE, Language
from core.messages import Finding, Via
from services.ops import watchdog
from services.outbound import templates
from services.runtime import Runtime

WATCH_SECONDS = 300
_COMMANDS = (
    "start",
    "mood",
    "week",
    "memory",
    "forget",
    "threads",
    "offrecord",
    "export",
    "erase",
    "help",
    "human",
    "stop",
)
_MENUS = {"" if each is Language.ENGLISH else code: each for code, each in BY_ISO_CODE.items()}
_NO_ADDRESS = Finding("telegram", False, "TELEGRAM_WEBHOOK_SECRET is set, so STILLHERE_PUBLIC_URL is needed too")


def connect(rt: Runtime) -> Iterator[Finding]:
    settings = rt.settings
    if isinstance(bot := rt.channels.get(Via.TELEGRAM), TelegramChannel):
        menus = {
            code: [(name, rt.programme.say(language, f"command.{name}")) for name in _COMMANDS]
            for code, language in _MENUS.items()
        }
        lost = settings.telegram_secret and not settings.public_url
        yield from [_NO_ADDRESS] if lost else telegram.connect(bot, _telegram_url(rt), settings.telegram_secret, menus)
    account, url = twilio_account_of(settings), f"{settings.public_url}{TWILIO_PATH}"
    if account and settings.sms_from:
        yield from twilio.connect_number(account, settings.sms_from, url, settings.twilio_fallback_url)
    if account and settings.whatsapp_from:
        yield from twilio.connect_whatsapp(account, settings.whatsapp_from, url, settings.twilio_fallback_url)
        approved, findings = twilio.register_templates(account, templates.wording(rt.programme))
        with rt.store.write() as db:
            templates.save_approved(db, approved, complete=all(each.ok or not each.fatal for each in findings))
        yield from findings


def check(rt: Runtime) -> Iterator[Finding]:
    if not rt.settings.is_live:
        yield Finding.warning("channels", "only the sandbox and `chat` work: set TELEGRAM_BOT_TOKEN")
    # SMS and WhatsApp share an account.
    yield from dict.fromkeys(finding for _, findings in _checks(rt) for finding in findings)


def watch(rt: Runtime) -> None:
    """What `doctor` asks the providers, asked by the clock."""
    broken = [(via, each) for via, findings in _checks(rt) for each in findings if each.fatal and not each.ok]
    watchdog.note_checks(rt, {via: f"{finding.subject}: {finding.detail}" for via, finding in broken})


def _checks(rt: Runtime) -> Iterator[tuple[Via, list[Finding]]]:
    settings = rt.settings
    if isinstance(bot := rt.channels.get(Via.TELEGRAM), TelegramChannel):
        lost = settings.telegram_secret and not settings.public_url
        yield Via.TELEGRAM, [_NO_ADDRESS] if lost else telegram.check(bot, _telegram_url(rt))
    account, url = twilio_account_of(settings), f"{settings.public_url}{TWILIO_PATH}"
    if account and settings.sms_from:
        replies = twilio.check_replies(settings.sms_from, settings.country) if settings.country else []
        yield Via.SMS, [*twilio.check(account, settings.sms_from, url), *replies]
    if account and settings.whatsapp_from:
        sender = twilio.check_whatsapp(account, settings.whatsapp_from, url)
        yield Via.WHATSAPP, [*twilio.check(account, None, url), *sender]
    if account and settings.caller and (settings.voice_from or any(to.via is Via.CALL for to in settings.oncall)):
        yield Via.CALL, twilio.check_caller(account, settings.caller)


def _telegram_url(rt: Runtime) -> str | None:
    return f"{rt.settings.public_url}{TELEGRAM_PATH}" if rt.settings.telegram_secret else None
