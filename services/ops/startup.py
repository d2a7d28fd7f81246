"""Loading the models. A missing one never stops the service."""

import ctypes
import logging
import sys
from dataclasses import replace

from channels.catalogue import CAPABILITIES
from core.judgments import Language
from core.messages import Address, Form, Via
from core.people import Loop, Person
from pipeline import graph
from pipeline.guardrails.check import Draft, check
from pipeline.inputs import Arrival, PersonState, Turn
from pipeline.memory.search_terms import index_terms
from pipeline.models import embeddings
from pipeline.models.chat import ChatModels
from pipeline.safety import first_look
from services.memory import documents, history, recall
from services.oncall import alerts
from services.runtime import Runtime

_M_ARENA_MAX = -8  # from malloc.h

log = logging.getLogger(__name__)


def load_gate(rt: Runtime) -> None:
    classifier = rt.resources().classifier
    if refusal := embeddings.refusal(rt.settings.embedding_model):
        log.warning("%s", refusal)
    try:
        _rehearse(rt)
    except Exception:
        log.exception("the rehearsal failed, so the first replies will be slow")
    _return_freed_memory()
    if classifier.problem:
        with rt.change() as change:
            alerts.outage(change, "classifier", f"The safety gate is running on its rules alone: {classifier.problem}.")


def _return_freed_memory() -> None:
    """glibc would keep what loading used for a moment, and then keep a heap's worth of spare for each busy thread."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)
        libc.mallopt(_M_ARENA_MAX, 1)


def _rehearse(rt: Runtime) -> None:
    """Compiles what the pipeline uses. Left to a backlog, every turn thread would do it at once and starve the gate."""
    resources = replace(rt.resources(), chat=ChatModels())
    now = rt.clock.now()
    for language in Language:
        nobody = Person(0, Address(Via.LOCAL, ""), language, loop=Loop.CHECKIN, consented_at=now)
        state, text = PersonState(now, nobody, CAPABILITIES[Via.LOCAL]), rt.programme.say(language, "late")
        screening, _ = graph.screen(Arrival(state, Form.TEXT, text), resources)
        graph.turn(Turn(state, (screening,)), resources, recall.StoredMemory(rt.store, nobody.id))
        check(Draft(text, text), resources.classifier)
        first_look.goes_first(text)
        index_terms(text)


def index(rt: Runtime) -> None:
    """An operator's own content has to be encoded, so this runs beside the lanes and not ahead of them."""
    try:
        documents.index(rt)
        history.plan_embedding(rt)
    except Exception:
        log.exception("the chunks could not be indexed, so retrieval is by tag and word")
