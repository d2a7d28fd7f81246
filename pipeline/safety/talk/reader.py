"""Reads a message in its turn: on this machine, and then by the chat model if there is one."""

from dataclasses import replace

from core.references import Reference
from core.safety_talk import Notes
from pipeline.inputs import Message
from pipeline.models.chat import Prompt
from pipeline.models.local_classifier import LocalClassifier
from pipeline.prompts import briefing
from pipeline.safety.talk import hearing, progress
from pipeline.safety.talk.cues import CUES
from pipeline.safety.talk.hearing import Heard
from pipeline.skills import router
from pipeline.turn_context import TurnContext
from pipeline.wording import Wording

_UNCLEAR, _NONE = "unclear", "none"
# Those that read_answer.v1.md describes.
_MODEL_CUES = (
    *("overdosed", "about_to", "prepared", "voices", "drunk", "neck", "pictures", "has_means", "away", "reached"),
    *("called", "mistake", "someone_else", "make_plan", "grounding", "therapist", "message", "no_words", "what_now"),
    *("fear", "cannot_call", "no_answer", "police", "overheard", "useless", "no_questions", "bye"),
)


def claims(message: Message, reference: Reference | None, wording: Wording) -> bool:
    """Whether the whole message is for this conversation, so that no other reader need see it."""
    heard = heard_in(message, reference, wording, hearing.NO_MODEL)
    if heard.plan_part:
        return not is_an_action(message, wording)
    return heard.is_understood and not hearing.unexplained(heard.text)


def heard_in(message: Message, reference: Reference | None, wording: Wording, model: LocalClassifier) -> Heard:
    heard = hearing.hear(message, wording.state, reference, progress.notes_of(wording.state).flows, model)
    return heard.without("only_me")


def is_an_action(message: Message, wording: Wording, of_kind: str = "") -> bool:
    found = router.action_in(message.text, message.tags, wording.programme.skills)
    return found is not None and found.by_rule and found.skill.action.startswith(of_kind)


def with_the_model(heard: Heard, notes: Notes, t: TurnContext) -> Heard:
    """It fills in what was not found, and overrules no rule."""
    if not (heard.text and notes.flows):
        return heard
    step = heard.step if heard.step and (heard.answer is None or heard.step.id in heard.guessed) else None
    options = step.asks.options if step else ()
    flows = notes.flows if t.wording.state.episode else ()
    cues = [cue for cue in _MODEL_CUES if not CUES[cue].flows.isdisjoint(flows)]
    if not (options or cues):
        return heard
    data = {"talk": briefing.talk(t.turn.talk), "known": dict(notes.answers), "message": briefing.message(heard.text)}
    prompt = Prompt("read_answer.v1", {"answer": (_UNCLEAR, *options), "news": (_NONE, *cues)}, data)
    if not (read := t.model.ask(prompt)):
        return heard
    if step and read["answer"] != _UNCLEAR:
        picked = hearing.answering(step, read["answer"])
        heard = replace(heard, answer=picked.answer, cues=(*heard.cues, *picked.cues))
    return replace(heard, cues=tuple(cue for cue in CUES if cue in (*heard.cues, read["news"])))
