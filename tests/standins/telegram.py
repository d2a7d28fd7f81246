"""A stand-in for Telegram's Bot API.

with TelegramStandIn() as telegram:  # TELEGRAM_API_URL=telegram.url, TELEGRAM_BOT_TOKEN=telegram.token
    telegram.say(42, "long day")  # to the webhook if one is set, else to the poller
    [reply] = telegram.wait_for(to=42)

As on Telegram, a chat that never wrote cannot be written to. `know` adds one, such as the on-call's.
"""

import itertools
import json
import re
import time
from urllib.parse import urlsplit

from tests.standins.server import Accepted, Answer, Refuse, StandIn

TOKEN = "7000000001:stand-in-token-0123456789abcdefghij"
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"

_NESTED = ("reply_markup", "link_preview_options", "allowed_updates", "commands")


def error(status, description, **parameters):
    body = {"ok": False, "error_code": status, "description": description}
    return Answer(status, {**body, "parameters": parameters} if parameters else body)


def _require(condition, description):
    if not condition:
        raise Refuse(error(400, f"Bad Request: {description}"))


class TelegramStandIn(StandIn):
    sends = "sendMessage"

    def __init__(self, token=TOKEN, port=0):
        super().__init__(port)
        self.token = token
        self.bot_id = token.partition(":")[0]
        self.can_join_groups = False
        self.per_second = None  # Telegram allows about 30 sends a second
        self.webhook_url = ""
        self.secret = None
        self.allowed_updates = []
        self.last_error = None
        self.commands = {}
        self.pending = []
        self.typing = []  # chat ids
        self.answered = []  # ids of taps
        self.files = {}  # file id: bytes
        self.deleted_topics = set()
        self._chats = set()
        self._blocked = set()
        self._open_taps = set()
        self._poller = None
        self._update_ids = itertools.count(500_001)
        self._last_ids = {}
        self._message_ids = itertools.count(1)

    # What people do. Each builds an update, for `deliver`, `queue` or `push`.

    def know(self, chat):
        self._chats.add(str(chat))

    def message(self, chat, /, language="en", **content):
        """With any content, such as `text="hi"` or `sticker={...}`. A negative chat is a group."""
        return self._update(message=self._message(chat, language, content))

    def in_topic(self, chat, topic, text):
        created = {"name": "Evenings", "icon_color": 0}
        opening = {"message_id": topic, "date": 1, "chat": _chat(chat), "forum_topic_created": created}
        return self.message(chat, text=text, message_thread_id=topic, is_topic_message=True, reply_to_message=opening)

    def edit(self, chat, text):
        """Of their last message, whose id an edit keeps."""
        kept = {"message_id": self._last_ids[chat]} if chat in self._last_ids else {}
        edited = {"text": text, "edit_date": int(time.time()), **kept}
        return self._update(edited_message=self._message(chat, "en", edited))

    def sticker(self, chat, emoji):
        file = {"file_id": "sticker-1", "file_unique_id": "s1", "width": 512, "height": 512}
        kind = {"type": "regular", "is_animated": False, "is_video": False}
        return self.message(chat, sticker={**file, **kind, "emoji": emoji})

    def file(self, data, **details):
        """Keeps a file for `getFile`, and describes it as a message would, as in `voice=telegram.file(data)`."""
        file_id = f"file-{len(self.files) + 1}"
        self.files[file_id] = data
        return {"file_id": file_id, "file_unique_id": f"u-{file_id}", "file_size": len(data), **details}

    def photo(self, chat, data, **content):
        return self.message(chat, photo=[self.file(data, width=960, height=720)], **content)

    def tap(self, chat, value):
        tap = {"id": f"tap-{next(self._message_ids)}", "from": _user(chat), "chat_instance": "1", "data": value}
        self._open_taps.add(tap["id"])
        return self._update(callback_query={**tap, "message": self._message(chat, "en", {"from": self._me()})})

    def block(self, chat):
        self._blocked.add(str(chat))
        return self._membership(chat, {"status": "member"}, {"status": "kicked", "until_date": 0})

    def unblock(self, chat):
        self._blocked.discard(str(chat))
        return self._membership(chat, {"status": "kicked", "until_date": 0}, {"status": "member"})

    # How an update reaches the bot.

    def webhook(self, update, secret=None):
        """The body and headers, for a test client."""
        secret = secret or self.secret
        return json.dumps(update).encode(), {"Content-Type": "application/json"} | (
            {SECRET_HEADER: secret} if secret else {}
        )

    def deliver(self, update, url=None, secret=None):
        """One attempt, at the registered webhook unless told. Call it again to repeat the update."""
        answer = self.post(url or self.webhook_url, *self.webhook(update, secret))
        if not 200 <= answer.status < 300:
            self.last_error = f"Wrong response from the webhook: {answer.status}"
        return answer

    def queue(self, update):
        with self.changed:
            self.pending.append(update)
            self.changed.notify_all()
        return update

    def push(self, update):
        """As Telegram would: to the webhook if one is set. What that does not take stays pending."""
        if not self.webhook_url or not 200 <= self.deliver(update).status < 300:
            self.queue(update)
        return update

    def say(self, chat, text, language="en"):
        return self.push(self.message(chat, language, text=text))

    # The API.

    def name(self, request):
        return "download" if request.path.startswith("/file/") else request.path.rpartition("/")[2]

    def throttled(self):
        return error(429, f"Too Many Requests: retry after {self.retry_after}", retry_after=self.retry_after)

    def broken(self):
        return Answer(502, "<html><body><h1>502 Bad Gateway</h1></body></html>")

    def serve(self, request):
        if request.operation == "download":
            return self._download(request.path.replace("%3A", ":"))
        methods = {
            "getFile": self._get_file,
            "getMe": lambda _: {**self._me(), "can_join_groups": self.can_join_groups},
            "sendMessage": self._send_message,
            "sendChatAction": self._send_chat_action,
            "answerCallbackQuery": self._answer_tap,
            "getUpdates": self._get_updates,
            "setWebhook": self._set_webhook,
            "deleteWebhook": lambda fields: self._set_webhook({**fields, "url": ""}),
            "getWebhookInfo": self._webhook_info,
            "setMyCommands": self._set_commands,
        }
        if not re.fullmatch(r"/bot\d+(:|%3A)[^/]+/\w+", request.path) or request.operation not in methods:
            return error(404, "Not Found")
        if request.path.replace("%3A", ":") != f"/bot{self.token}/{request.operation}":
            return error(401, "Unauthorized")
        fields = {
            name: json.loads(value) if name in _NESTED and isinstance(value, str) else value
            for name, value in request.fields.items()
        }
        with self.changed:
            self.changed.notify_all()
            return Answer(200, {"ok": True, "result": methods[request.operation](fields)})

    def _send_message(self, fields):
        chat, text = self._reachable(fields), fields.get("text", "").strip()
        _require(int(fields.get("message_thread_id", 0)) not in self.deleted_topics, "message thread not found")
        _require(text, "message text is empty")
        _require(len(text) <= 4096, "message is too long")
        if fields.get("parse_mode", "").startswith("Markdown"):
            _require(not any(text.count(mark) % 2 for mark in "_*`"), "can't parse entities")
        keys = [key for row in fields.get("reply_markup", {}).get("inline_keyboard", []) for key in row]
        keys = [key for key in keys if "copy_text" not in key]  # the bot never hears of these
        for key in keys:
            if "url" in key:
                _require(re.match(r"tg://|https?://[^/]+\.", key["url"]), "inline keyboard button URL is invalid")
            else:
                _require(key["text"] and 0 < len(key.get("callback_data", "").encode()) <= 64, "BUTTON_DATA_INVALID")
        recent = self.sent[-self.per_second :] if self.per_second else []
        if len(recent) == self.per_second and time.monotonic() - recent[0].at < 1:
            raise Refuse(self.throttled())
        message = self._message(chat, "en", {"from": self._me(), "text": text})
        buttons = tuple((key["text"], key.get("callback_data") or key["url"]) for key in keys)
        self.accept(Accepted(str(message["message_id"]), chat, text, buttons, fields))
        return message

    def _get_file(self, fields):
        file_id = fields.get("file_id")
        _require(file_id in self.files, "invalid file_id")
        _require(len(self.files[file_id]) <= 20 * 1024 * 1024, "file is too big")
        return {"file_id": file_id, "file_unique_id": f"u-{file_id}", "file_path": f"files/{file_id}"}

    def _download(self, path):
        data = self.files.get(path.removeprefix(f"/file/bot{self.token}/files/"))
        if data is None:
            return error(404, "Not Found")
        return Answer(200, data, {"Content-Type": "application/octet-stream"})

    def _send_chat_action(self, fields):
        _require(fields.get("action") == "typing", "wrong parameter action in request")
        self.typing.append(self._reachable(fields))
        return True

    def _answer_tap(self, fields):
        tap = fields.get("callback_query_id")
        _require(tap in self._open_taps, "query is too old and response timeout expired or query ID is invalid")
        self._open_taps.remove(tap)
        self.answered.append(tap)
        return True

    def _get_updates(self, fields):
        poller = self._poller = object()
        if not self.webhook_url:
            self.allowed_updates = fields.get("allowed_updates", self.allowed_updates)
            self.pending = [update for update in self.pending if update["update_id"] >= int(fields.get("offset", 0))]
            self.changed.wait_for(
                lambda: self.pending or self.webhook_url or self._poller is not poller or self.closing.is_set(),
                float(fields.get("timeout", 0)),
            )
        if self.webhook_url:
            raise Refuse(error(409, "Conflict: can't use getUpdates method while webhook is active"))
        if self._poller is not poller:
            raise Refuse(error(409, "Conflict: terminated by other getUpdates request"))
        return self.pending[: min(int(fields.get("limit", 100)), 100)]

    def _set_webhook(self, fields):
        url, secret = fields.get("url", ""), fields.get("secret_token")
        if url and not self.local(url):
            _require(urlsplit(url).scheme == "https", "bad webhook: An HTTPS URL must be provided for webhook")
            ports = (None, 80, 88, 443, 8443)
            _require(
                urlsplit(url).port in ports, "bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443"
            )
        _require(not secret or re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret), "secret token is not allowed")
        self.webhook_url, self.secret, self.last_error = url, secret, None
        self.allowed_updates = fields.get("allowed_updates", self.allowed_updates)
        if str(fields.get("drop_pending_updates")).lower() == "true":
            self.pending = []
        return True

    def _webhook_info(self, _):
        info = {"url": self.webhook_url, "has_custom_certificate": False, "pending_update_count": len(self.pending)}
        if self.allowed_updates:
            info["allowed_updates"] = self.allowed_updates
        if self.last_error:
            info |= {"last_error_date": int(time.time()), "last_error_message": self.last_error}
        return info

    def _set_commands(self, fields):
        language, commands = fields.get("language_code", ""), fields["commands"]
        _require(re.fullmatch("([a-z]{2})?", language), "invalid language code specified")
        _require(len(commands) <= 100, "BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            _require(re.fullmatch("[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
            _require(0 < len(command["description"]) <= 256, "BOT_COMMAND_DESCRIPTION_INVALID")
        self.commands[language] = [(command["command"], command["description"]) for command in commands]
        return True

    def _reachable(self, fields):
        chat = str(fields.get("chat_id"))
        if chat in self._blocked:
            raise Refuse(error(403, "Forbidden: bot was blocked by the user"))
        _require(chat in self._chats, "chat not found")
        return chat

    def _me(self):
        return {"id": int(self.bot_id), "is_bot": True, "first_name": "Stillhere", "username": "standin_bot"}

    def _update(self, **content):
        return {"update_id": next(self._update_ids), **content}

    def _message(self, chat, language, content):
        self.know(chat)
        envelope = {"message_id": next(self._message_ids), "date": int(time.time()), "chat": _chat(chat)}
        message = {**envelope, "from": _user(chat, language), **content}
        if "from" not in content:  # the bot's own say who they are from
            self._last_ids[chat] = message["message_id"]
        return message

    def _membership(self, chat, old, new):
        change = {"old_chat_member": {"user": self._me(), **old}, "new_chat_member": {"user": self._me(), **new}}
        return self._update(
            my_chat_member={"chat": _chat(chat), "from": _user(chat), "date": int(time.time()), **change}
        )


def _chat(chat):
    return {"id": int(chat), "type": "private" if int(chat) > 0 else "group"}


def _user(chat, language="en"):
    return {"id": abs(int(chat)), "is_bot": False, "first_name": "Test", "language_code": language}
