"""Pointing Twilio at this installation, registering WhatsApp templates, and checking the account."""

import re
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from typing import Any
from urllib.parse import urldefrag, urlsplit

from twilio.rest import Client
from twilio.rest.content.v1.content.approval_create import ApprovalCreateList

from channels.twilio import content, countries, messaging_services
from channels.twilio.account import RawRequest, TwilioAccount
from channels.twilio.errors import Declined
from channels.twilio.webhooks import RETRIES, WHATSAPP, is_short_code
from core.messages import ChannelError, Finding

_ACCOUNT, _NUMBER, _SENDER = "Twilio account", "SMS number", "WhatsApp sender"
_SERVICE = "Messaging Service"
_NOT_OURS = "this Twilio account has no such number: check TWILIO_SMS_FROM"
_SECONDS = 30.0


def check(account: TwilioAccount, sms_number: str | None, webhook_url: str) -> list[Finding]:
    try:
        with account.as_owner().asking(_SECONDS) as client:
            standing = _standing(client.api.v2010.accounts(account.sid).fetch())
    except ChannelError as error:
        return [Finding(_ACCOUNT, False, str(error))]
    return [standing, *(_check_number(account, sms_number, webhook_url) if sms_number else ())]


def check_replies(sms_number: str, country: str) -> list[Finding]:
    """Whether the people of the programme's own country can answer."""
    if country in countries.NO_REPLIES:
        advice = f"nobody in {country} can answer an SMS from Twilio: use WhatsApp or Telegram there"
    elif countries.is_abroad(sms_number, country):
        advice = (
            f"the number is not from {country}, and carriers may replace a foreign sender: try a reply from a phone"
        )
    else:
        return []
    return [Finding.warning("SMS replies", advice)]


def check_caller(account: TwilioAccount, caller: str) -> list[Finding]:
    try:
        with account.asking(_SECONDS) as client:
            found = _number(client, caller)
    except ChannelError as error:
        return [Finding("paging calls", False, str(error))]
    can_call = found is not None and bool((found.capabilities or {}).get("voice"))
    advice = "the account has no voice number like that: set TWILIO_VOICE_FROM, and send a test page"
    return [Finding("paging calls", can_call, "the number can call" if can_call else advice, fatal=False)]


def _check_number(account: TwilioAccount, number: str, webhook_url: str) -> list[Finding]:
    try:
        with account.asking(_SECONDS) as client:
            own = _inspect_number(_number(client, number), webhook_url)
    except ChannelError as error:
        return [Finding(_NUMBER, False, str(error))]
    try:
        with account.asking(_SECONDS) as client:
            service = messaging_services.taking_texts_of(client, number)
    except ChannelError as error:
        return [*own, Finding.warning(_SERVICE, f"whether one takes the texts is not known: {error}")]
    if service is None:
        return own
    if messaging_services.leads_to(service, webhook_url):
        return [Finding(_NUMBER, True, f"{webhook_url}, by way of its Messaging Service")]
    cure = "run `stillhere connect`, or in the Twilio console set it to defer to the sender's webhook"
    return [*own, Finding(_SERVICE, False, f"{service.sid} takes the number's texts, so none comes here: {cure}")]


def connect_number(account: TwilioAccount, number: str, webhook_url: str, fallback_url: str | None) -> list[Finding]:
    """With no fallback URL, the number keeps the one that it has."""
    fallback = {"sms_fallback_url": fallback_url, "sms_fallback_method": "POST"} if fallback_url else {}
    try:
        with account.asking(_SECONDS) as client:
            if found := _number(client, number):
                found.update(sms_url=_with_retries(webhook_url), sms_method="POST", **fallback)
    except ChannelError as error:
        return [Finding(_NUMBER, False, str(error))]
    with suppress(ChannelError), account.asking(_SECONDS) as client:  # the check tells of a failure
        service = messaging_services.taking_texts_of(client, number)
        if service and not messaging_services.serves_others(service, number):
            service.update(use_inbound_webhook_on_number=True)
    return _check_number(account, number, webhook_url)


def check_whatsapp(account: TwilioAccount, sender: str, webhook_url: str) -> list[Finding]:
    try:
        with account.asking(_SECONDS) as client:
            found = _sender(client, sender)
    except ChannelError as error:
        return [Finding.warning(_SENDER, str(error))]
    if found is None:
        return [Finding.warning(_SENDER, "it is not among this account's senders, as the sandbox is not")]
    if urldefrag((found.webhook or {}).get("callback_url") or "").url != webhook_url:
        return [Finding(_SENDER, False, "its messages do not come here: run `stillhere connect`")]
    if not str(found.status).startswith("ONLINE"):
        return [Finding(_SENDER, False, f"it is {found.status}: see the Twilio console")]
    return [Finding(_SENDER, True, webhook_url)]


def connect_whatsapp(
    account: TwilioAccount, sender: str, webhook_url: str, fallback_url: str | None = None
) -> list[Finding]:
    url = _with_retries(webhook_url)
    by_hand = f"in the Twilio console, set the sender's webhook for incoming messages to POST {url}"
    try:
        with account.asking(_SECONDS) as client:
            senders = client.messaging.v2.channels_senders
            found = _sender(client, sender)
            if found is None:
                absent = f"it is not among this account's senders. If it is the sandbox: {by_hand}"
                return [Finding.warning(_SENDER, absent)]
            webhook = {name: value for name, value in (found.webhook or {}).items() if value}
            webhook |= {"callback_url": url, "callback_method": "POST"}
            webhook |= {"fallback_url": fallback_url, "fallback_method": "POST"} if fallback_url else {}
            senders(found.sid).update(RawRequest({"webhook": webhook}))
            now = senders(found.sid).fetch()
    except ChannelError as error:
        return [Finding.warning(_SENDER, f"{error}. Failing that, {by_hand}")]
    if (now.webhook or {}).get("callback_url") != url:
        return [Finding.warning(_SENDER, f"Twilio does not show the change yet; if it stays so, {by_hand}")]
    if not str(now.status).startswith("ONLINE"):
        return [Finding(_SENDER, False, f"its webhook is set, but it is {now.status}: see the Twilio console")]
    return [Finding(_SENDER, True, webhook_url)]


def register_templates(
    account: TwilioAccount, templates: Mapping[tuple[str, str], str]
) -> tuple[dict[tuple[str, str], str], list[Finding]]:
    """The sids of those that Meta has approved, and a finding for each. Run it again to learn of later approvals."""
    try:
        with account.asking(_SECONDS) as client:
            stored = {one.friendly_name: one.sid for one in client.content.v1.contents.stream(page_size=500)}
    except ChannelError as error:
        return {}, [Finding("WhatsApp templates", False, str(error))]
    approved, findings = {}, []
    for (name, language), body in templates.items():
        subject = f"WhatsApp template {name} ({language})"
        # A template cannot be edited, so new wording gets a new name.
        title = re.sub(r"[^a-z0-9]+", "_", f"stillhere {name} {language} {content.digest(body)}".lower())
        try:
            with account.asking(_SECONDS) as client:
                types = {"twilio/text": {"body": body}}
                sid = stored.get(title) or content.create(client, title, _meta_language(language), types)
                approval = _approval(client, sid) or _submit(client, sid, title)
        except ChannelError as error:
            findings.append(Finding(subject, False, str(error)))
            continue
        if approval["status"] == "approved":
            approved[name, language] = sid
        findings.append(_verdict(subject, approval))
    return approved, findings


def _standing(account: Any) -> Finding:
    if account.status != "active":
        return Finding(_ACCOUNT, False, f"it is {account.status}: see its balance in the Twilio console")
    if account.type == "Trial":
        trial = "a trial account cannot send its own SMS text, and reaches only verified numbers: upgrade it"
        return Finding.warning(_ACCOUNT, trial)
    return Finding(_ACCOUNT, True, "active")


def _number(client: Client, number: str) -> Any:
    """The filter also matches parts of numbers."""
    if is_short_code(number):
        return next((one for one in client.short_codes.stream(short_code=number) if one.short_code == number), None)
    listed = client.incoming_phone_numbers.stream(phone_number=number)
    return next((one for one in listed if one.phone_number == number), None)


def _sender(client: Client, sender: str) -> Any:
    listed = client.messaging.v2.channels_senders.stream(channel="whatsapp")
    return next((one for one in listed if one.sender_id == WHATSAPP + sender), None)


def _inspect_number(number: Any, webhook_url: str) -> list[Finding]:
    if number is None:
        return [Finding(_NUMBER, False, _NOT_OURS)]
    if (getattr(number, "capabilities", None) or {}).get("sms") is False:
        return [Finding(_NUMBER, False, "it cannot send or receive SMS: choose a number that can")]
    if getattr(number, "sms_application_sid", None):  # a short code has neither of these
        return [Finding(_NUMBER, False, "a TwiML app takes its messages: remove that in the Twilio console")]
    url, options = urldefrag(number.sms_url or "")
    if url != urldefrag(webhook_url).url or number.sms_method != "POST":
        elsewhere = f"its messages go by {number.sms_method} to a URL on {urlsplit(url).hostname}"
        return [Finding(_NUMBER, False, f"{elsewhere if url else 'it has no webhook'}: run `stillhere connect`")]
    findings = [Finding(_NUMBER, True, url)]
    if "rp=" not in options:
        advice = "Twilio will not retry a webhook that fails: run `stillhere connect`"
        findings.append(Finding.warning("SMS retries", advice))
    return findings


def _with_retries(url: str) -> str:
    return urldefrag(url).url + RETRIES


def _meta_language(language: str) -> str:
    """Meta's list has no romanised languages, so these go in under English, whose script they share."""
    return "en" if language.endswith("-Latn") else language.replace("-", "_")


def _approval(client: Client, sid: str) -> dict[str, Any] | None:
    """None until approval has been asked for."""
    try:
        approval = dict(client.content.v1.contents(sid).approval_fetch().fetch().whatsapp or {})
    except Declined as error:
        if error.status == HTTPStatus.NOT_FOUND:
            return None
        raise
    status = str(approval.get("status") or "unsubmitted").lower()
    return None if status == "unsubmitted" else {**approval, "status": status}


def _submit(client: Client, sid: str, title: str) -> dict[str, Any]:
    request = ApprovalCreateList.ContentApprovalRequest({"name": title, "category": "UTILITY"})
    answer = client.content.v1.contents(sid).approval_create.create(request)
    status = str(answer.status).lower()
    return {"status": status, "category": answer.category, "rejection_reason": answer.rejection_reason}


def _verdict(subject: str, approval: Mapping[str, Any]) -> Finding:
    match approval:
        case {"status": "approved", "category": "MARKETING"}:
            advice = "approved, but as marketing, which Meta does not deliver to US numbers: appeal its class"
        case {"status": "approved"}:
            return Finding(subject, True, "approved")
        case {"status": "received" | "pending" | "submitted"}:
            advice = "waiting for Meta's approval: run `stillhere connect` again later"
        case _:
            reason = approval.get("rejection_reason") or "no reason given"
            advice = f"{approval['status']} ({reason}): reword it and run `stillhere connect`"
    return Finding.warning(subject, advice)
