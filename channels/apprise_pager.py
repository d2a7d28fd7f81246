"""Pages to chat and alerting services, each in the shape that it wants, through Apprise."""

import json
from urllib.parse import urlsplit

from apprise import Apprise, AppriseAsset, AppriseResultStatus, NotifyBase, NotifyFormat, NotifyType

from channels.transport import ANSWER_SECONDS
from core.messages import Outbound, Refusal, Refused, Retry, SendResult, Sent, Unknown

# Apprise knows many more services by their web address, but an operator may have mapped our own JSON in those.
_PASTED = ("NotifySlack", "NotifyWorkflows", "NotifyDiscord", "NotifyNtfy", "NotifyGoogleChat")
_SLACK_WORKFLOWS = ("/workflows/", "/triggers/")
# A Teams card makes no link of a bare address, and for Google Chat Apprise breaks one by escaping its underscores.
_NEED_A_LINK = ("NotifyWorkflows", "NotifyGoogleChat")
_LOUD = {"NotifyNtfy": "max", "NotifyPushover": "high"}  # at their usual priority these wake nobody
_ASSET = AppriseAsset(image_url_mask="", image_url_logo="", app_id="Stillhere", app_desc="Stillhere", app_url="")


def takes(url: str) -> bool:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https"):
        return True
    is_slack_workflow = parts.hostname == "hooks.slack.com" and parts.path.startswith(_SLACK_WORKFLOWS)
    return type(_service(url)).__name__ in _PASTED and not is_slack_workflow


def send(message: Outbound) -> SendResult:
    service = _service(message.address.id)
    if service is None:
        return Refused(Refusal.BAD_ADDRESS, "Apprise cannot read the pager's URL")
    page = json.loads(message.text)
    text, form = page["text"], NotifyFormat.TEXT
    if type(service).__name__ in _NEED_A_LINK:
        text, form = text.replace(page["url"], f"[Open it]({page['url']})"), NotifyFormat.MARKDOWN
    title = f"On-call: item {page['id']}"
    result = Apprise(service, asset=_ASSET).notify(text, title, NotifyType.FAILURE, form, timeout=ANSWER_SECONDS)
    if result:
        return Sent(f"apprise:{message.id}")
    if result.status is AppriseResultStatus.TIMEOUT:
        return Unknown(f"{service.service_name} gave no answer")
    # Apprise does not say whether a failure will pass, and a page is worth trying again.
    return Retry(f"{service.service_name} did not take the page: check its URL")


def _service(url: str) -> NotifyBase | None:
    service = Apprise.instantiate(url, asset=_ASSET)
    if (priority := _LOUD.get(type(service).__name__)) and "priority=" not in url:
        return _service(f"{url}{'&' if '?' in url else '?'}priority={priority}")
    return service
