"""The chat model, through any OpenAI-compatible server: a strict schema, a time limit, a fallback, and then none."""

import json
import threading
import time
from collections.abc import Callable, Collection, Iterable, Mapping
from concurrent.futures import Future
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

from pydantic_core import from_json

from core.settings import MODEL_SECONDS
from core.text import clean
from pipeline.models import chat_response
from pipeline.models.chat_dialect import Dialect
from pipeline.models.chat_response import Response, Trouble
from pipeline.models.fields import Fields, schema_of, well_formed

TURN_CALLS, _MOST_AHEAD = 5, 32
_HEAD_START = 0.1  # seconds, so that a server that takes one call at a time takes the second opinion first
_FAILURES_TO_REST, _REST_SECONDS, _LONGEST_REST = 5, 10.0, 300.0
_LOADING_SECONDS, _STAYS_LOADED_SECONDS = 180.0, 240.0

Waiting = Callable[[], AbstractContextManager[None]]  # is entered for each call, so that a worker can do other work


class CallResult(StrEnum):
    OK = "ok"
    BROKEN = "broken"  # it answered, but not in the shape asked for
    UNREACHABLE = "unreachable"
    REFUSED = "refused"  # the key, the quota or the model's name: only the operator can mend it
    FILTERED = "filtered"  # the host would not read this one, and is otherwise well

    @property
    def is_a_sign_of_life(self) -> bool:
        return self in (CallResult.OK, CallResult.BROKEN, CallResult.FILTERED)


_RESULTS: Mapping[Trouble | None, CallResult] = {
    **dict.fromkeys((Trouble.SELF_HARM, Trouble.FILTERED), CallResult.FILTERED),
    **dict.fromkeys((Trouble.NO_CREDIT, Trouble.BAD_KEY, Trouble.NOT_FOUND), CallResult.REFUSED),
    Trouble.CUT_OFF: CallResult.BROKEN,
}


@dataclass(frozen=True)
class Call:
    prompt: str
    model: str
    result: CallResult
    detail: str = ""
    ms: float = 0.0
    tokens: int = 0
    retry_after: float = 0.0  # seconds, when the server asked to be left alone
    beside: bool = False  # it did not wait for the call before it


@dataclass(frozen=True)
class Prompt:
    id: str  # a file in pipeline/prompts, such as "generate.v2"; the part before the dot names the schema
    fields: Fields
    data: Mapping[str, Any]  # sent as JSON, so that a person's words are never read as instructions
    voice: str = ""  # the programme's, for a prompt that writes to them
    optional: Collection[str] = ()  # the fields that an answer may lack

    @property
    def name(self) -> str:
        return self.id.partition(".")[0]

    def messages(self) -> list[Any]:
        """Many servers never show the model the schema, so the prompt does."""
        system = Template(_prompt_text(self.id)).substitute(voice=self.voice)
        shape = json.dumps(self.schema()["properties"], ensure_ascii=False, separators=(",", ":"))
        data = {key: value for key, value in self.data.items() if value not in (None, "", [], {})}
        system += f"\nAnswer with one JSON object, `{self.name}`, of these fields: {shape}"
        user = json.dumps(data, ensure_ascii=False)
        return [{"role": "system", "content": system}, {"role": "user", "content": user}]

    def schema(self) -> dict[str, Any]:
        return schema_of(self.fields)

    def parse(self, content: str) -> dict[str, Any] | None:
        """The JSON may have words or a code fence around it, and may break off."""
        try:
            given = from_json(clean(content[content.index("{") :]), allow_partial=True)
        except ValueError:
            return None
        found = well_formed(given, self.fields)
        return found if found and self.fields.keys() <= {*found, *self.optional} else None


@cache
def _prompt_text(prompt_id: str) -> str:
    return (Path(__file__).parents[1] / "prompts" / f"{prompt_id}.md").read_text(encoding="utf-8")


class Breaker:
    """Rests a model after a run of failures, so that work stops waiting for it."""

    def __init__(self) -> None:
        self._failures = 0
        self._rest_until = 0.0

    @property
    def is_resting(self) -> bool:
        return time.monotonic() < self._rest_until

    def note(self, call: Call) -> None:
        self._failures = 0 if call.result.is_a_sign_of_life else self._failures + 1
        rest = max(min(call.retry_after, _LONGEST_REST), _REST_SECONDS if self._failures >= _FAILURES_TO_REST else 0)
        if rest:
            self._rest_until = time.monotonic() + rest


Asked = tuple[dict[str, Any] | None, Call]


class Endpoint:
    """One model on one server. It learns from refusals how that server wants to be asked."""

    def __init__(
        self,
        model: str,
        url: str | None,
        key: str | None,
        options: Mapping[str, Any] | None = None,
        token_parameter: str | None = None,
    ) -> None:
        import openai  # slow to import, and only workers need it

        self.model, self.url = model, url or "https://api.openai.com/v1"
        self.dialect = Dialect.likely(self.url, options or {}, token_parameter)
        self._client = openai.OpenAI(base_url=self.url, api_key=key or "none", max_retries=0)
        self._patience, self._loaded_until = threading.Lock(), 0.0

    def ask(self, prompt: Prompt, seconds: float) -> Asked:
        started = time.monotonic()
        # The client's timeout is for each read, so a server that trickles could outlast it.
        pending: Future[Asked] = Future()
        threading.Thread(target=self._run, args=(prompt, started + seconds, pending), daemon=True).start()
        try:
            answer, call = pending.result(seconds)
        except Exception as error:
            is_late = time.monotonic() >= started + seconds
            if is_late:
                self.dialect = self.dialect.hurried()
            detail = f"no answer in {seconds:.0f} s" if is_late else f"no usable answer ({type(error).__name__})"
            answer, call = None, Call(prompt.id, self.model, CallResult.UNREACHABLE, detail)
        return answer, replace(call, ms=round((time.monotonic() - started) * 1000))

    def _run(self, prompt: Prompt, deadline: float, pending: Future[Asked]) -> None:
        # Ollama gives up loading a model when its caller hangs up, so one request at a time stays on the line.
        # Not once it is loaded, or a model that rambles would keep a small server from everyone else.
        is_patient = time.monotonic() >= self._loaded_until and self._patience.acquire(blocking=False)
        try:
            pending.set_result(self._negotiate(prompt, deadline, _LOADING_SECONDS if is_patient else 0))
        except Exception as error:
            pending.set_exception(error)
        finally:
            if is_patient:
                self._patience.release()

    def _negotiate(self, prompt: Prompt, deadline: float, patience: float) -> Asked:
        """A change is kept only once it has worked, so that a stray refusal costs nothing later."""
        first = dialect = self.dialect
        tokens = 0
        while (left := deadline - time.monotonic()) > 0:
            response, retry_after = self._post(prompt, dialect, left + patience)
            answer, tokens = prompt.parse(response.content), tokens + response.tokens
            result, detail = _RESULTS.get(response.trouble, CallResult.UNREACHABLE), str(response.trouble)
            following = None
            if response.trouble is None:
                result, detail = (CallResult.OK, "") if answer else (CallResult.BROKEN, "its answer was not as asked")
            elif response.trouble is Trouble.CUT_OFF and "{" not in response.content:  # it was still thinking
                following = dialect.hurried()
            elif option := dialect.refused_option(response.complaint):
                result, detail = CallResult.REFUSED, f"the server refuses the option {option}"
            elif response.trouble is Trouble.BAD_REQUEST:
                following = dialect.after(response.complaint)
            if following is None or following == dialect:
                if result.is_a_sign_of_life and dialect != first:
                    self.dialect = dialect
                return answer, Call(prompt.id, self.model, result, detail, tokens=tokens, retry_after=retry_after)
            dialect = following
        raise TimeoutError

    def _post(self, prompt: Prompt, dialect: Dialect, seconds: float) -> tuple[Response, float]:
        from openai import APIStatusError

        body = {**dialect.fields(prompt.name, prompt.schema()), "model": self.model, "messages": prompt.messages()}
        try:
            # Not `chat.completions.create`, which spends longer on its types than on the request, and checks nothing.
            given = self._client.post("/chat/completions", body=body, cast_to=object, options={"timeout": seconds})
        except APIStatusError as error:
            retry_after = 0.0
            with suppress(ValueError):
                retry_after = float(int(error.response.headers.get("Retry-After", "")))
            return chat_response.read(error.status_code, error.body), max(retry_after, 0)
        self._loaded_until = time.monotonic() + _STAYS_LOADED_SECONDS
        return chat_response.read(200, given), 0.0


def turn_seconds(call_seconds: float) -> float:
    """How long all the calls of one turn may take."""
    return 3 * max(call_seconds, MODEL_SECONDS)


Ahead = Future[tuple[Prompt | None, dict[str, Any] | None, list[Call]]]


class Budget:
    """The calls of one turn. A model that was unreachable once is not waited for again in the same turn."""

    def __init__(
        self, endpoints: Mapping[Endpoint, Breaker], calls: list[Call], waiting: Waiting, seconds: float
    ) -> None:
        self._waiting, self._seconds = waiting, seconds
        self._endpoints = {endpoint: breaker for endpoint, breaker in endpoints.items() if not breaker.is_resting}
        self._deadline = time.monotonic() + turn_seconds(seconds)
        self.calls = calls
        self.ahead: Ahead | None = None

    def ask(self, prompt: Prompt) -> dict[str, Any] | None:
        if self.ahead and self._endpoints:
            ahead, self.ahead = self.ahead, None
            with suppress(Exception), self._waiting():  # whatever went wrong, the prompt can still be asked
                asked, answer, calls = ahead.result(self._seconds)
                self.calls += (replace(call, beside=True) for call in calls)
                if asked and asked.messages() == prompt.messages():
                    self._endpoints = self._endpoints if answer or calls[-1].result is CallResult.BROKEN else {}
                    return answer
        for endpoint, breaker in tuple(self._endpoints.items()):
            seconds = min(self._seconds, self._deadline - time.monotonic())
            if seconds < 0.5 or len(self.calls) >= TURN_CALLS:
                break
            with self._waiting():
                answer, call = endpoint.ask(prompt, seconds)
            self.calls.append(call)
            breaker.note(call)
            if answer is not None:
                return answer
            if call.result is not CallResult.BROKEN:
                del self._endpoints[endpoint]
        return None

    @property
    def is_at_hand(self) -> bool:
        return bool(self._endpoints)


def saw_self_harm(calls: Iterable[Call]) -> bool:
    return any(call.detail == Trouble.SELF_HARM for call in calls)


@dataclass(frozen=True)
class ChatModels:
    endpoints: tuple[Endpoint, ...] = ()
    seconds: float = MODEL_SECONDS  # for one call
    waiting: Waiting = nullcontext
    breakers: dict[tuple[Endpoint, bool], Breaker] = field(default_factory=dict)
    ahead: dict[int, Ahead] = field(default_factory=dict)  # by person, for their next turn if this process takes it

    def ask_ahead(self, person_id: int, make: Callable[[], Prompt | None]) -> None:
        """On a thread of its own. It can be cancelled until the prompt is made."""
        pending: Ahead = Future()

        def ask() -> None:
            prompt, calls = None, list[Call]()
            time.sleep(_HEAD_START)
            with suppress(Exception):  # the turn will meet the same fault, and report it
                prompt = None if pending.cancelled() else make()
            if pending.set_running_or_notify_cancel():
                pending.set_result((prompt, self.budget(calls).ask(prompt) if prompt else None, calls))

        for unclaimed in list(self.ahead)[:-_MOST_AHEAD]:
            self.ahead.pop(unclaimed, None)
        self.ahead[person_id] = pending
        threading.Thread(target=ask, daemon=True).start()

    def budget(self, calls: list[Call], *, background: bool = False) -> Budget:
        """Summaries and scores come in batches, and when they fail that must not take the model from conversations."""
        breakers = {each: self.breakers.setdefault((each, background), Breaker()) for each in self.endpoints}
        return Budget(breakers, calls, self.waiting, self.seconds)
