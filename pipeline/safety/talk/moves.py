"""The step that ends a text after a card, and what is stored with it."""

from dataclasses import dataclass, replace

from core.effects import Ask, CloseQuestion, Effect, SaveNotes, SavePlan
from core.messages import Button
from core.people import Episode
from core.questions import Priority, SafetyStep
from core.safety_talk import TOLD, UNCLEAR, UNSURE, YES, Activity, Flow, Notes
from pipeline.safety.talk import progress, steps
from pipeline.safety.talk.asks import Asks, Step
from pipeline.safety.talk.cues import CueRole
from pipeline.safety.talk.hearing import Heard
from pipeline.safety.talk.voice import Voice, as_known
from pipeline.wording import Wording

PART_CHARS = 220  # so that a whole plan fits one message on any channel
_RUN_OUT = {
    "listen": ("listening",),
    "stay": ("urging", "if_in_danger"),
    "waiting": ("if_unwell", "hold_on", "listening"),
}
# In imminent danger, the reply to these is the step.
_ENOUGH_TO_DO = {"someone_near", "no_words", "message", "should_tell", "hospital", "send_someone"}
_OFF_TO_GET_HELP = {"will_tell", "called", "will_call", "reaching_out", "on_the_way"}
_SENT_TO_SOMEONE = {("reach_now", YES), ("company_now", UNSURE)}
_LONG = 200  # characters: no room for a step that can wait
_FINDING_OUT = ("safe_now", "acted", "own_thoughts", "plan", "intent")
_MOST_HURTS = 3
_POURING = 14  # words


@dataclass(frozen=True)
class TalkMove:
    """The step that ends a text, and all that has to be stored with it."""

    text: str = ""
    buttons: tuple[Button, ...] = ()
    effects: tuple[Effect, ...] = ()
    step: Step | None = None


def next_move(notes: Notes, heard: Heard, voice: Voice) -> TalkMove:
    notes = progress.finished(notes)
    step = next_step(notes, heard, voice)
    if step is None:
        return TalkMove(effects=(*_saving(notes, heard, voice), CloseQuestion(Priority.SAFETY)))
    wording, text = voice.wording, _worded(step, notes, heard, voice)
    if step.asks is Asks.NOTHING and step not in steps.REPEATED:
        notes = progress.finished(notes.knowing({step.id: TOLD}))
    buttons = tuple(
        wording.button(SafetyStep, f"{step.id}.{option}", f"safety.label.{option}") for option in step.asks.options
    )
    saving = _saving(notes, heard, voice)
    if wording.state.episode is None and notes.activity is None:
        return TalkMove(text, (), (*saving, CloseQuestion(Priority.SAFETY)), step)
    carried = replace(notes, said=dict(voice.said)) if notes.activity else Notes()  # it may outlast the episode
    question = SafetyStep(wording.now, buttons, step=step.id, notes=carried)
    return TalkMove(text, buttons, (*saving, Ask(question)), step)


def _worded(step: Step, notes: Notes, heard: Heard, voice: Voice) -> str:
    """A question that listens is about what they told, and one about their safety does not brush it aside."""
    id_, about = f"step.{step.id}", f"about.{notes.answers.get('pain')}"
    may_probe = not notes.says("watched", YES) and Flow.CHILD not in notes.flows
    may_probe &= "not_heard" not in heard.cues  # they have just answered it
    may_probe &= not notes.says("pain", "unnamed") or "hurting" in heard.cues  # "that" must be what they just said
    if step.id in ("hurts_most", "listen") and voice.is_fresh(about) and may_probe:
        voice.said[id_] += 1
        return voice.say(about)
    if step.id == "waiting" and steps.no_help_yet(notes):
        return voice.urging("call_now")
    if knowing := voice.fresh(*as_known(id_, notes)):
        voice.said[id_] += 1
    text = knowing or voice.fresh(id_, *_RUN_OUT.get(step.id, ())) or voice.say(id_)
    is_telling = heard.step is not None and (heard.step is steps.LISTEN or "pain" in progress.told(heard))
    cuts_in = is_telling and not knowing and steps.is_own(notes) and step.id in _FINDING_OUT
    return f"{voice.fresh('come_back')} {text}".strip() if cuts_in and not heard.has(CueRole.REQUEST) else text


def follow_up(crisis: Episode | None, wording: Wording) -> TalkMove:
    """The first question of a note in the days after."""
    notes = progress.begin(progress.of_episode(crisis) if crisis else Notes(), Activity.FOLLOW_UP)
    return next_move(notes, Heard(), Voice(wording, notes.said if wording.state.episode else {}))


def no_move(notes: Notes, heard: Heard, voice: Voice) -> TalkMove:
    """The text ends with no step. A question that they have not answered stays open."""
    is_settled = (heard.step is not None and heard.step.id in notes.answers) or notes.says("in_care", YES)
    closing = (CloseQuestion(Priority.SAFETY),) if is_settled or "erase_plan" in heard.cues else ()
    return TalkMove(effects=(*_saving(notes, heard, voice), *closing))


def goes_on(notes: Notes, heard: Heard, voice: Voice) -> bool:
    """After a request, only a question about their safety follows, or the step after the one that it answered."""
    if heard.has(CueRole.PARTING):  # with the other person in good hands, it is the writer's turn
        return steps.is_of_another(notes) and progress.told(heard).get("in_care") == YES and "bye" not in heard.cues
    if heard.cues == ("thanks",) and next_step(progress.finished(notes), heard, voice) is steps.LISTEN:
        return False
    if heard.step and heard.step.asks is Asks.NEED and heard.answer:
        heard = replace(heard, answer=None)  # to pick one is to ask for it
    is_asked = heard.has(CueRole.REQUEST)
    is_long = (is_asked or heard.answer is None) and bool(heard.cues) and voice.length > _LONG and not notes.activity
    if not (is_long or (is_asked and not (heard.answer and notes.flows))) or "grounding" in heard.cues:
        return True
    step = next_step(notes, heard, voice)
    if heard.step and heard.step.is_pressing and heard.step.id not in notes.answers and step != heard.step:
        return False
    return step is not None and (
        step.is_pressing or step.asks is Asks.NEED or (notes.is_imminent and step not in steps.REPEATED)
    )


def next_step(notes: Notes, heard: Heard, voice: Voice) -> Step | None:
    if notes.activity:
        return next(steps.due(steps.ACTIVITIES[notes.activity], notes), None)
    if voice.wording.state.episode is None:
        return None
    rows = steps.branch(notes)
    if not voice.wording.programme.features.crisis_questions:
        return rows[-1] if rows and rows[-1] in steps.REPEATED else None
    # Someone who is pouring it out is listened to, unless they have told of a plan or need to know what to do.
    can_wait = not (notes.says("plan", YES) or Flow.WORRIED in notes.flows)
    is_passed_over = can_wait and heard.step is not None and notes.says(heard.step.id, UNCLEAR)
    has_more_to_say = "wants_to_tell" in heard.cues or (heard.is_a_story and is_passed_over and not heard.is_understood)
    has_more_to_say |= _is_opening_up(notes, heard, voice)
    has_a_doubt = any(step.id in ("changed", "suicide_too") for step in steps.due(rows, notes))
    if has_more_to_say and steps.LISTEN in rows and not (has_a_doubt or heard.has(CueRole.WARNING)):
        return steps.LISTEN
    barred = barred_steps(notes, voice.wording)
    possible = (step for step in steps.due(rows, notes) if step.id not in barred)
    step = next((step for step in possible if step in steps.REPEATED or voice.is_fresh(f"step.{step.id}")), None)
    return None if step and _is_one_too_many(step, notes, heard, voice) else step


def _is_opening_up(notes: Notes, heard: Heard, voice: Voice) -> bool:
    """Asked to talk, they have told of a further hurt. It is asked about before anything is offered."""
    is_talking = heard.step is not None and heard.step.name == "listen" and steps.is_own(notes)
    pain = progress.told(heard).get("pain")
    is_all_asked = not any(step.is_pressing for step in steps.due(steps.branch(notes), notes))
    has_more = voice.is_fresh(f"about.{pain}") and 0 < _asked_about(voice) < _MOST_HURTS
    has_more |= bool(pain) and len(heard.text.split()) > _POURING and voice.said["step.listen"] < _MOST_HURTS - 1
    return is_talking and is_all_asked and has_more


def _asked_about(voice: Voice) -> int:
    return sum(count for id_, count in voice.said.items() if id_.startswith("about."))


def _is_one_too_many(step: Step, notes: Notes, heard: Heard, voice: Voice) -> bool:
    """They may be off to get help. In imminent danger, the reply to what they said may have told them what to do."""
    is_off = not _OFF_TO_GET_HELP.isdisjoint(heard.cues)
    if not notes.is_imminent:
        is_invited = heard.step is not None and heard.step.asks is Asks.OFFER  # then they are only agreeing to it
        return is_off and not (is_invited or step.is_pressing)
    if "farewell" in heard.cues:
        return step.id not in ("delay", "why_now", "company_now")
    if step in steps.REPEATED or (step.id == "help_again" and heard.cues):
        return voice.has_urged
    is_sent = not _SENT_TO_SOMEONE.isdisjoint(progress.told(heard).items())
    is_busy = is_off or is_sent or not _ENOUGH_TO_DO.isdisjoint(heard.cues)
    return is_busy and step.name not in ("means", "acted", "ask", "intent") and step.asks is not Asks.HELP


def barred_steps(notes: Notes, wording: Wording) -> set[str]:
    """No offer is made that would not be kept."""
    person = wording.state.person
    is_watched = person.discreet or wording.state.is_exposed
    barred = {"follow_up"} if is_watched or person.minor or not person.consented_at else set()
    return barred | ({"plan_offer", "plan_again"} if is_watched else set())


def _saving(notes: Notes, heard: Heard, voice: Voice) -> tuple[Effect, ...]:
    state = voice.wording.state
    saved = (SaveNotes(replace(notes, said=dict(voice.said), at=state.now)),) if state.episode else ()
    part, was_agreed = heard.plan_part, progress.notes_of(state).says("plan_keep", YES)
    return (*saved, SavePlan(part, heard.text[:PART_CHARS].strip())) if part and was_agreed else saved
