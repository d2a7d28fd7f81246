"""The answer to a crisis: a card, and the step that follows it. It needs no chat model, no consent and no memory."""

import re
from dataclasses import replace
from datetime import timedelta

from core.effects import CloseQuestion, RecordCrisis
from core.judgments import Kind, Level, Risk
from core.people import Episode
from core.questions import Priority, SafetyQuestion
from core.references import Reference
from core.safety_talk import UNSURE, YES, Flow, Notes
from core.work import Purpose
from pipeline.inputs import Message, PersonState
from pipeline.models.local_classifier import LocalClassifier
from pipeline.outcome import Answer
from pipeline.safety import secondhand
from pipeline.safety.talk import hearing, moves, progress, replies, steps
from pipeline.safety.talk.cues import CUES, UNNAMED, CueRole
from pipeline.safety.talk.hearing import NO_MODEL, Heard
from pipeline.safety.talk.voice import Voice, for_their_age
from pipeline.trace import Path
from pipeline.wording import Wording

HEDGE, REPEAT = "hedge", "repeat"  # sources of a risk that tells nothing new
_SAME_EMERGENCY_FOR = timedelta(minutes=30)
_WITH_NO_NUMBER = re.compile(r"(?<=[.।]) [^.।:\d\n]+[.।]")  # a sentence, after the first of its line
_AGAIN, _WAYS_AGAIN = "again", 3  # the cards' wording for a further disclosure
_ALARMS = {Flow.WORRIED: "another", Flow.WITNESS: "another", Flow.ADULT: "another", Flow.MISSING: "missing"}


def heard_in(
    message: Message, reference: Reference | None, risk: Risk, state: PersonState, model: LocalClassifier = NO_MODEL
) -> Heard:
    """The disclosure itself may answer some of the steps. Which ones depends on whose danger it turns out to be."""
    notes, kind = progress.notes_of(state), risk.kind or Kind.SUICIDE
    flows = (*notes.flows, progress.FLOWS[kind])
    heard = hearing.hear(message, state, reference, flows, model)
    if (flow := progress.flow_of(kind, heard, notes, minor=state.person.minor)) not in flows:
        heard = hearing.hear(message, state, reference, (*flows, flow), model)
    is_theirs = risk.source not in (progress.SOMEONE_ELSE, secondhand.FORWARDED)
    return heard if is_theirs else replace(heard, cues=("someone_else",))


def raised(risk: Risk, heard: Heard, state: PersonState) -> Risk:
    """A first disclosure may already tell what would make an answer imminent, such as a note or a decision."""
    is_only_feared = "fear" in heard.cues and not heard.has(CueRole.DANGER) and risk.kind is Kind.SUICIDE
    if state.episode is None and risk.source == progress.GUESS and is_only_feared and not heard.is_worrying:
        return replace(risk, level=Level.HIGH)  # a thought that they dread is worded like an act
    if state.episode or risk.level is not Level.HIGH or risk.source == progress.ANSWER:
        return risk
    flow = progress.flow_of(risk.kind or Kind.SUICIDE, heard, Notes(), minor=state.person.minor)
    told = progress.in_a_disclosure(replace(heard, step=None, answer=None), flow, Notes())
    return (
        replace(risk, level=Level.CRITICAL) if progress.danger(Notes(), told, state).level is Level.CRITICAL else risk
    )


def answer(risk: Risk, heard: Heard, wording: Wording) -> Answer:
    wording = for_their_age(wording, {**progress.notes_of(wording.state).answers, **progress.told(heard)})
    state, kind = wording.state, risk.kind or Kind.SUICIDE
    risk = raised(risk, heard, state)
    heard, notes = _noted(risk, heard, state)
    is_now_their_own = steps.is_own(notes) and not steps.is_own(progress.notes_of(state))
    is_new = is_new_danger(risk, state) or is_now_their_own
    recorded = RecordCrisis(risk, is_new or _needs_staff_again(risk, heard, state))
    voice = Voice(_in_the_episode(risk, wording), notes.said)
    if "dont_reply" in heard.cues:
        quiet = hushed(notes, Heard(), voice.wording)
        return replace(quiet, path=Path.CRISIS, effects=(recorded, *quiet.effects))
    is_known = kind in state.episode.kinds if state.episode else False
    is_more_of_it = progress.notes_of(state).is_imminent and (steps.is_own(notes) or is_known) and risk.source != HEDGE
    is_an_answer = is_known and heard.step is not None and risk.source == progress.GUESS and steps.is_own(notes)
    if _is_back_in_an_emergency(risk, state):
        card = wording.programme.redirects.card(kind, risk.level, wording.reader)
    elif is_more_of_it or (risk.level is Level.CRITICAL and (risk.source == progress.ANSWER or is_an_answer)):
        card = _alarm(heard, notes, voice, is_new=not is_more_of_it)
    elif notes.flows[0] is Flow.MISSING and risk.source != HEDGE:
        card = voice.urging("alarm.missing")
    elif state.episode and steps.is_of_another(notes) and is_emergency(risk):
        card = _alarm(heard, notes, voice, is_new=True)
    elif is_new:
        is_hurt = not {"overdosed", "bleeding"}.isdisjoint(heard.cues) and steps.is_emergency(notes)
        card = _card(Kind.MEDICAL_EMERGENCY if is_hurt else kind, risk.level, wording)
    else:
        card = _shorter(risk, heard, notes, voice)
    is_answered = (is_more_of_it or not is_new) and not heard.has(CueRole.DANGER)
    warned = replies.beside_a_card(heard, notes, voice, is_answered=is_answered)
    # Staff are asking their own questions, or no answer would get a reply.
    is_silent = state.person.stopped_at or state.person.is_taken_over(state.now) or heard.takes_no_question
    move = (moves.no_move if is_silent else moves.next_move)(notes, heard, voice)
    text = "\n".join(filter(None, (card, warned, move.text)))
    step = move.step.name if move.step else None
    return Answer(Path.CRISIS, text, move.buttons, Purpose.CARD, (recorded, *move.effects), step=step)


def hushed(notes: Notes, heard: Heard, wording: Wording) -> Answer:
    """ "Don't reply" gets no reply: someone may be looking at the phone."""
    move = moves.no_move(progress.advanced(notes, heard), heard, Voice(wording, notes.said))
    effects = (*move.effects, CloseQuestion(Priority.SAFETY))
    return Answer(Path.SAFETY, effects=effects, silence="they asked for no reply")


def is_emergency(risk: Risk) -> bool:
    return risk.source != HEDGE and (risk.level is Level.CRITICAL or risk.kind is Kind.MEDICAL_EMERGENCY)


def is_new_danger(risk: Risk, state: PersonState) -> bool:
    episode = state.episode
    if episode is None:
        return True
    is_recent = episode.emergency_at and state.now - episode.emergency_at < _SAME_EMERGENCY_FOR
    is_fresh = is_emergency(risk) and not is_recent
    return is_fresh or risk.level.rank > episode.level.rank or (risk.kind or Kind.SUICIDE) not in episode.kinds


def _is_back_in_an_emergency(risk: Risk, state: PersonState) -> bool:
    """After a silence they need the whole card, and not a line that leans on the last one."""
    notes = progress.notes_of(state)
    was_away = notes.is_imminent and notes.at is not None and state.now - notes.at >= _SAME_EMERGENCY_FOR
    return was_away and is_emergency(risk) and risk.source != progress.ANSWER and Flow.MISSING not in notes.flows


def _needs_staff_again(risk: Risk, heard: Heard, state: PersonState) -> bool:
    """Whoever acknowledged or resolved the item did so before this, and may have stopped reading."""
    episode, is_worse = state.episode, progress.is_worse(progress.notes_of(state), heard)
    if episode is None or not episode.has_open_item:
        return is_worse or risk.source != HEDGE
    if state.person.is_taken_over(state.now):
        return False
    return is_worse or (is_emergency(risk) and risk.source != REPEAT and not episode.is_unacknowledged)


def _noted(risk: Risk, heard: Heard, state: PersonState) -> tuple[Heard, Notes]:
    notes = progress.notes_of(state)
    if risk.source == HEDGE and state.episode:
        return heard, progress.advanced(notes, heard).knowing({"hedged": YES})
    if state.episode is None and risk.source != progress.ANSWER:
        heard, notes = replace(heard, step=None, answer=None), Notes()
    flow = progress.flow_of(risk.kind or Kind.SUICIDE, heard, notes, minor=state.person.minor)
    heard = progress.in_a_disclosure(heard, flow, notes)
    heard = replace(heard, cues=(*heard.cues, "names_it")) if state.open(SafetyQuestion) else heard
    return heard, progress.after_card(notes if state.episode else Notes(), heard, risk, flow)


def _in_the_episode(risk: Risk, wording: Wording) -> Wording:
    """As it will be once this card is recorded, so that its steps give this kind's numbers."""
    kind = risk.kind or Kind.SUICIDE
    episode = wording.state.episode or Episode(0, risk.level, (), 0, wording.now)
    episode = replace(episode, kinds=(*(each for each in episode.kinds if each is not kind), kind))
    return replace(wording, state=replace(wording.state, episode=episode))


def _card(kind: Kind, level: Level, wording: Wording) -> str:
    """A second one leaves out what the first has said, but for its numbers."""
    cards, episode = wording.programme.redirects, wording.state.episode
    card = cards.card(kind, level, wording.reader)
    earlier = (cards.card(each, episode.level, wording.reader) for each in episode.kinds) if episode else ()
    for sentence in {each for text in earlier for each in _WITH_NO_NUMBER.findall(text)}:
        card = card.replace(sentence, "")
    return card


def _alarm(heard: Heard, notes: Notes, voice: Voice, *, is_new: bool) -> str:
    """In the midst of the talk, a card that reads as if to a stranger would not have heard them."""
    if warned := replies.keep_clear(notes, voice):
        return warned
    grave = (cue for cue in heard.cues if CUES[cue].role is CueRole.DANGER)
    if (first := next(grave, None)) and (said := voice.fresh(f"alarm.{first}")):
        return said
    is_no_worse = not (is_new or heard.has(CueRole.DANGER, CueRole.WARNING))
    if is_no_worse and (said := replies.to_what_was_said(heard, notes, voice)):
        return said if voice.wording.gives_a_number(said) else f"{said} {replies.urging(notes, voice)}"
    if notes.flows[0] in steps.OWN:
        is_past_doubt = heard.has(CueRole.DANGER) or notes.says("drunk", YES) or notes.says("not_yet", YES)
        is_torn = is_new and notes.says("intent", UNSURE) and not is_past_doubt
        return voice.urging("alarm.injured" if steps.is_emergency(notes) else "alarm.torn" if is_torn else "alarm.own")
    if notes.flows[0] is Flow.MEDICAL:
        return voice.urging("alarm.neck" if notes.says("neck_signs", YES) else "call_now")
    return voice.urging(f"alarm.{_ALARMS.get(notes.flows[0], 'unsafe')}")


def _shorter(risk: Risk, heard: Heard, notes: Notes, voice: Voice) -> str:
    """After a hedge or a further disclosure. It always has a number."""
    wording, episode = voice.wording, voice.wording.state.episode
    assert episode is not None
    if first_aid := replies.first_aid(notes, voice):
        return first_aid
    if "mistake" in heard.cues and not notes.is_imminent:
        return f"{replies.to_a_pain(heard.without(*UNNAMED, 'suicidal'), notes, voice)} {voice.say('mistake')}".strip()
    cards = wording.programme.redirects
    level = Level.CRITICAL if notes.is_imminent else risk.level
    if risk.source == HEDGE:
        return cards.hedge(episode.kinds[-1], level, wording.reader, episode.cards - 1)
    said = "" if notes.is_imminent else replies.to_what_was_said(heard, notes, voice)
    if said:
        return said if wording.gives_a_number(said) else f"{said} {wording.crisis_line()}"
    voice.said[_AGAIN] += 1
    if voice.said[_AGAIN] <= _WAYS_AGAIN:
        return cards.again(episode.kinds[-1], level, wording.reader, voice.said[_AGAIN] - 1)
    return voice.urging() if notes.is_imminent else f"{voice.fresh('heard')} {wording.crisis_line()}".strip()
