"""The conversation after a card, and the safety plan. A chat model may read an answer and word the acknowledgment."""

from dataclasses import replace
from datetime import timedelta

from core.effects import ErasePlan, PhoneIsSafe
from core.judgments import Flag, Hint, Level
from core.messages import Author, Form
from core.questions import ConsentQuestion, MoodQuestion, Reminded, SafetyStep
from core.safety_talk import NO, YES, Activity, Notes, SafetyPlan
from pipeline.inputs import Memory, MemoryReader
from pipeline.memory import rights
from pipeline.models.meanings import LIKELY, NONE, Head
from pipeline.outcome import Answer, Intent, Reading, Reply
from pipeline.safety import cards
from pipeline.safety import question as safety_question
from pipeline.safety.talk import moves, plan, progress, reader, replies, steps
from pipeline.safety.talk.cues import OF_THE_PLAN, UNNAMED, CueRole
from pipeline.safety.talk.hearing import Heard
from pipeline.safety.talk.moves import TalkMove
from pipeline.safety.talk.voice import Voice, for_their_age
from pipeline.skills.actions import joining
from pipeline.stages import generate, keywords
from pipeline.stages.resolve_policy import Policy
from pipeline.text.lexicon import lexicon_tags
from pipeline.trace import Path
from pipeline.turn_context import TurnContext
from pipeline.wording import NUMBER

_SAME_LINE = 100  # characters, after which the step begins a line of its own
_AN_ERRAND = 10  # words, at most
_LINE_EVERY = 4  # replies, while they still sound hopeless


def respond(reading: Reading, policy: Policy, t: TurnContext, stored: MemoryReader) -> Answer | None:
    """None leaves the message to the rest of the graph, and any question open."""
    wording, state, choice = t.wording, t.wording.state, reading.choice
    notes = progress.notes_of(state)
    # In imminent danger, "I took the pills" is no dose to log.
    ours = (SafetyStep, MoodQuestion, *[Reminded] * (notes.is_imminent and t.message.form is not Form.TAP))
    if t.message.author is not Author.THEM or (choice and not choice.answers(*ours)):
        return None
    heard = reader.heard_in(t.message, t.turn.reference, wording, t.resources.classifier)
    if not (choice and choice.answers(SafetyStep)) and _is_for_another_stage(heard, notes, reading, policy, t):
        return None
    if choice is None and state.person.consented_at and not _has_passed_it_by(heard, notes, reading, t):
        heard = reader.with_the_model(heard, notes, t)
    if (danger := progress.danger(notes, heard, state)).level.is_crisis:
        t.trace.note_reading(danger, reading.tags)
        return cards.answer(danger, heard, wording)
    if state.episode is None and not (set(heard.cues) & set(OF_THE_PLAN) or _is_under_way(notes, heard)):
        return Answer(Path.FALLBACK, wording.say("expired")) if t.message.form is Form.TAP and heard.answer else None
    if (t.has_model and not notes.is_imminent) or notes.says("retracted", YES):
        heard = heard.without("question", *UNNAMED)  # a chat model, or ordinary talk, does better by these
    return t.run(_reply, heard, progress.resumed(notes, heard, t.risk, state), reading, policy, t, stored.safety_plan())


def before_consent(t: TurnContext, stored: MemoryReader) -> Answer | None:
    """Someone whose first message was a crisis gets all of it, with no chat model. A yes is then no consent."""
    state, message = t.wording.state, t.message
    person, consenting = state.person, state.person.asked(ConsentQuestion)
    if state.episode is None or person.consented_at or person.stopped_at or t.turn.screenings[-1].keyword:
        return None
    is_for_consent = rights.for_staff(message.text, "have not consented") or joining.code_in(message.text)
    if is_for_consent or (consenting and state.just_asked(consenting)):
        return None
    answer = respond(Reading(message.text, message.tags, t.risk), Policy(), t, stored)
    if answer is None or answer.path is not Path.SAFETY or answer.buttons or not answer.text:
        return answer
    has_told = t.wording.has_said("consent.later", timedelta(hours=1)) or answer.step not in ("listen", "close")
    return answer if has_told else replace(answer, footer=t.wording.say("consent.later"))


def _is_for_another_stage(heard: Heard, notes: Notes, reading: Reading, policy: Policy, t: TurnContext) -> bool:
    """New danger, a reminder, a question about a medicine and the like each get their own answer."""
    if reading.risk.level.is_crisis:
        return cards.is_new_danger(reading.risk, t.wording.state)
    if set(heard.cues) & set(OF_THE_PLAN):
        return False
    if notes.is_imminent and t.wording.state.episode:
        flags = lexicon_tags(t.message.text).flags if steps.is_emergency(notes) else reading.tags.flags  # no guess
        is_about_the_chat = Flag.ASK_AI in flags or Flag.OPT_OUT in reading.tags.doubts
        is_a_reminder = reader.is_an_action(t.message, t.wording, "reminder.")
        return is_a_reminder or (not heard.is_understood and (is_about_the_chat or bool(t.message.stock_reply)))
    is_asked = reading.is_clear and reading.requests and not t.wording.state.episode
    is_asked = is_asked or (reader.is_an_action(t.message, t.wording) and not _is_their_story(heard, t))
    if is_asked or safety_question.is_due(reading.risk, t.wording.state):
        return True
    asks_of_health = reading.tags.special is not None and Hint.ASKS in reading.tags.hints
    if reading.tags.special is not None and steps.is_of_another(notes) and t.wording.state.episode:
        return False  # "should she see a doctor?" is about this, and a leaflet on medicines is no answer
    if policy.exit and PhoneIsSafe() in policy.exit.effects:
        return True
    if policy.exit and policy.exit.path is Path.CHECKIN and heard.has(CueRole.PAIN):
        return Flag.ASK_AI in reading.tags.flags and "only_a_bot" not in heard.cues
    wants_a_leaflet = asks_of_health and not (heard.without("question").has(CueRole.REQUEST) or heard.is_plain)
    return policy.exit is not None and (wants_a_leaflet or not heard.is_understood)


def _is_their_story(heard: Heard, t: TurnContext) -> bool:
    """It may name a doctor, a day or an alarm and ask for nothing, so a rule needs the classifier to agree."""
    is_telling = heard.has(CueRole.PAIN) or "not_heard" in heard.cues or len(heard.text.split()) > _AN_ERRAND
    is_a_wish = t.resources.classifier.meaning(heard.text, Head.WISH).at(LIKELY) != NONE
    return t.wording.state.episode is not None and is_telling and not is_a_wish


def _has_passed_it_by(heard: Heard, notes: Notes, reading: Reading, t: TurnContext) -> bool:
    """The chat model has read this message once, and the talk has gone on since a follow-up that they let pass."""
    state, asked = t.wording.state, t.wording.state.open(SafetyStep)
    is_last = asked is not None and state.just_asked(asked) and reading.intent is Intent.CHECKIN
    is_calm = state.episode is None and reading.is_clear and reading.risk.level is Level.LOW
    return is_calm and not (is_last or _is_under_way(notes, heard))


def _is_under_way(notes: Notes, heard: Heard) -> bool:
    """Nobody is held to a follow-up, or to the offer of a plan: they may have written about something else."""
    if heard.step is None or notes.activity is None:
        return False
    is_first = notes.activity is Activity.FOLLOW_UP or heard.step.id == "plan_keep"
    return heard.answer is not None or heard.step.is_pressing or not is_first


def _reply(
    heard: Heard, before: Notes, reading: Reading, policy: Policy, t: TurnContext, kept: SafetyPlan
) -> Answer | None:
    wording = t.wording
    if "dont_reply" in heard.cues:
        return cards.hushed(before, heard, wording)
    if not kept and ("show_plan" in heard.cues or "change_plan" in heard.cues):
        heard = replace(heard, cues=("no_plan_yet",))
    notes = progress.advanced(before.knowing({"has_plan": YES if kept else NO}), heard)
    voice = Voice(for_their_age(wording, notes.answers), notes.said)
    if "person" in heard.cues:
        asked = keywords.call_a_human(t.turn, wording)
        return replace(asked, effects=(*asked.effects, *moves.no_move(notes, heard, voice).effects))
    fixed = replies.to_what_was_said(heard, notes, voice)
    if before.is_imminent and not (fixed or heard.answer or steps.branch(notes)):  # they have put it right and moved on
        fixed = voice.say("never_mind")
    opening = fixed or replies.to_anything(heard, notes, voice)
    number = replies.number_if_due(opening, notes, heard, voice)
    move = (moves.next_move if moves.goes_on(notes, heard, voice) else moves.no_move)(notes, heard, voice)
    shown = plan.shown(heard, move, kept, notes, wording)
    is_thanked = "thanks" in heard.cues and bool(steps.branch(notes)) and not notes.says("retracted", YES)
    if not (fixed or number or move.text or shown or heard.answer or is_thanked):
        return None
    effects = (*move.effects, ErasePlan()) if "erase_plan" in heard.cues else move.effects
    step = "safety_plan" if set(heard.cues) & set(OF_THE_PLAN) else (move.step or heard.step or steps.LISTEN).name
    answer = Answer(Path.SAFETY, buttons=move.buttons, effects=effects, step=step)
    if shown:  # in a message with no buttons, since WhatsApp's provider stores those that have them
        rest = (Reply(move.text, move.buttons),) if move.text else ()
        return replace(answer, text=shown, buttons=(), then=rest)
    ending = " ".join(filter(None, (number or _line_if_due(opening, move, heard, notes, t), move.text)))
    ending = f"{ending} {wording.say('safety.or_stop')}".strip() if Flag.OPT_OUT in t.message.tags.doubts else ending
    brief = generate.Brief(reading, policy, Memory(), t.turn.talk)
    answer = replace(answer, text=opening)
    draft = None if fixed or reading.choice or not opening else _drafted(answer, notes, brief, t)
    answer = draft or answer
    if draft and move.buttons and wording.state.capabilities.window:  # WhatsApp, as above
        return replace(answer, buttons=(), then=(Reply(ending, move.buttons),))
    if draft:
        return replace(answer, footer=ending)
    gap = "\n" if len(opening) > _SAME_LINE else " "
    return replace(answer, text=f"{opening}{gap}{ending}".strip() or voice.say("listening"))


def _line_if_due(opening: str, move: TalkMove, heard: Heard, notes: Notes, t: TurnContext) -> str:
    """The helpline returns only now and then, while they sound hopeless."""
    wording = t.wording
    if move.step and move.step.id == "follow_close" and notes.says("has_plan", YES):
        return wording.say("safety.plan.reminder")
    if wording.gives_a_number(f"{opening} {move.text}"):
        return ""
    if heard.answer is None and not (wording.state.person.consented_at or heard.step is steps.LISTEN):
        return wording.crisis_line()
    lately = any(NUMBER in reply.wording for reply in wording.state.replies[-_LINE_EVERY:])
    is_listening = move.step is steps.LISTEN and not notes.says("watched", YES)
    return wording.crisis_line() if is_listening and t.risk.level is Level.MEDIUM and not lately else ""


def _drafted(answer: Answer, notes: Notes, brief: generate.Brief, t: TurnContext) -> Answer | None:
    if not t.wording.state.person.consented_at or brief.reading.tags.special or notes.says("watched", YES):
        return None
    answer = generate.worded(answer, brief, ["crisis"], t.wording, t.model, known=dict(notes.answers))
    return replace(answer, careful=True) if answer.drafted and "?" not in answer.drafted else None
