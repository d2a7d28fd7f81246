"""Registering the bot's webhook and commands, and checking them."""

import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from urllib.parse import urlsplit

from telegram import Bot, WebhookInfo
from telegram.error import BadRequest

from channels.telegram.channel import TelegramChannel
from channels.telegram.errors import outcome
from channels.telegram.updates import KINDS
from core.messages import Finding

_BOT, _WEBHOOK, _COMMANDS = "Telegram bot", "Telegram webhook", "Telegram commands"
_SECRET = re.compile(r"[A-Za-z0-9_-]{1,256}")


def connect(
    channel: TelegramChannel,
    webhook_url: str | None,
    secret: str | None,
    commands: Mapping[str, Sequence[tuple[str, str]]],
) -> list[Finding]:
    """With no URL the webhook is removed, for polling. Waiting updates are kept either way."""
    bot = _identify(channel)
    if not bot[0].ok:
        return bot
    webhook = _point_webhook(channel, webhook_url, secret) or _inspect_webhook(channel, webhook_url)
    menus = [_set_commands(channel, language, menu) for language, menu in commands.items()]
    return [*bot, *webhook, *menus]


def check(channel: TelegramChannel, webhook_url: str | None) -> list[Finding]:
    bot = _identify(channel)
    return [*bot, *_inspect_webhook(channel, webhook_url)] if bot[0].ok else bot


def _identify(channel: TelegramChannel) -> list[Finding]:
    try:
        me = channel.loop.call(Bot.get_me)
    except Exception as error:
        return [Finding(_BOT, False, outcome(error).detail)]
    findings = [Finding(_BOT, True, f"@{me.username}")]
    if me.can_join_groups:
        advice = (
            "anyone can add the bot to a group, where it stays silent: turn that off with @BotFather's /setjoingroups"
        )
        findings.append(Finding.warning("Telegram groups", advice))
    return findings


def _point_webhook(channel: TelegramChannel, url: str | None, secret: str | None) -> list[Finding]:
    """What went wrong, if anything."""
    if url is None:
        return _attempt(channel, _WEBHOOK, lambda bot: bot.delete_webhook(drop_pending_updates=False))
    if not _SECRET.fullmatch(secret or ""):
        return [Finding(_WEBHOOK, False, "TELEGRAM_WEBHOOK_SECRET must be 1 to 256 letters, digits, _ or -")]
    point = partial(Bot.set_webhook, url=url, secret_token=secret, allowed_updates=KINDS, drop_pending_updates=False)
    return _attempt(channel, _WEBHOOK, point)


def _set_commands(channel: TelegramChannel, language: str, menu: Sequence[tuple[str, str]]) -> Finding:
    subject = f"{_COMMANDS} ({language or 'default'})"
    commands = [(name.removeprefix("/"), description) for name, description in menu]
    failed = _attempt(channel, subject, lambda bot: bot.set_my_commands(commands, language_code=language or None))
    return failed[0] if failed else Finding(subject, True, " ".join(f"/{name}" for name, _ in commands))


def _attempt(channel: TelegramChannel, subject: str, work: Callable[[Bot], Awaitable[bool]]) -> list[Finding]:
    try:
        channel.loop.call(work)
    except Exception as error:
        # Here Telegram's own reason is the cure ("bad webhook: ..."), and the request held nobody's words.
        from_telegram = isinstance(error, BadRequest) and error.__cause__ is None
        return [Finding(subject, False, f"Telegram refused: {error}" if from_telegram else outcome(error).detail)]
    return []


def _inspect_webhook(channel: TelegramChannel, url: str | None) -> list[Finding]:
    try:
        info = channel.loop.call(Bot.get_webhook_info)
    except Exception as error:
        return [Finding(_WEBHOOK, False, outcome(error).detail)]
    if problem := _problem(info, url):
        return [Finding(_WEBHOOK, False, problem)]
    findings = [Finding(_WEBHOOK, True, url or "none is set, as long polling needs")]
    # Telegram goes on showing its last error after deliveries recover, so it matters only while updates wait.
    if url and info.last_error_message and info.pending_update_count:
        waiting = f"{info.pending_update_count} updates are waiting, and the last try failed: {info.last_error_message}"
        cure = "; run `stillhere connect` to set the secret again" if "403" in info.last_error_message else ""
        findings.append(Finding.warning("Telegram deliveries", waiting + cure))
    return findings


def _problem(info: WebhookInfo, url: str | None) -> str | None:
    if info.url != (url or ""):
        # Only the host: other programs put the bot token in their webhook's path.
        now = f"updates go to another URL, on {urlsplit(info.url).hostname}" if info.url else "none is set"
        return f"{now}: run `stillhere connect`"
    if url and info.allowed_updates and (lacking := sorted(set(KINDS) - set(info.allowed_updates))):
        return f"Telegram is not sending {', '.join(lacking)}: run `stillhere connect`"
    return None
