"""How a text after a card begins: the reply to what was heard."""

from core.judgments import Kind
from core.safety_talk import EASED, NO, PROBABLY_NOT, TOLD, UNSURE, YES, Flow, Notes, PlanPart
from pipeline.safety.talk import moves, progress, steps
from pipeline.safety.talk.asks import Asks
from pipeline.safety.talk.cues import CUES, UNNAMED, CueRole
from pipeline.safety.talk.hearing import Heard
from pipeline.safety.talk.topics import ALL_ONE_ANSWER, PRACTICAL, Topic
from pipeline.safety.talk.voice import Voice, as_known
from pipeline.text import answers
from pipeline.wording import NUMBER

_SAID_AS = {"arrived": "in_care", "coming": "called", "will_call": "will_try", "heading_there": "going_back"}
_URGENTLY_AS = {"never_mind": "mistake", "resting": "bye", "message": "no_words", "should_tell": "someone_near"}
_URGENTLY_AS |= {"has_someone": "someone_near", "reaching_out": "will_tell"}
_SAID_AGAIN = ("number", "alerted", "erase_plan", "get_help")
_GENERAL = ("what_now", "message", "number", "question", "in_care", "arrived")  # any other request is more exact
_ADVISED_AS = {Flow.VIOLENCE: "anger", Flow.SUICIDE: "own", Flow.SELF_HARM: "urge", Flow.WORRIED: "worried"}
_SHORT = 130  # characters: room to say one thing more
_ON_A_CARD = ("sleep_it_off", "cannot_call", "overheard", "secret", "refuses_help", "taken_away", "finds_out", "fear")
_TOLD_BY_A_CARD = (*UNNAMED, "suicidal", "abused", "memory", "misses")
_OF_CARE = frozenset({"step.care", "step.mention_care", "therapist", "has_clinician", "mistake"})
_OF_WHAT_HURTS = ("hurts", "hurts_most", "why_now", "story")
_WHO_HELPS = frozenset({"number", "other_service", "group"})
_OBJECTING = frozenset({"not_heard", "misread", "objects"})
_HELPING = frozenset({"helps", "has_someone", "reason"})
_NUMBER_EVERY = 2  # replies
_A_WORD_OR_TWO = 2  # words
_SAME_AS = {
    "distance_first": "distance",
    "help_again": "help_coming",
    "changed": "back",
    "hurts_most": "hurts",
}
_SAME_AS |= {"self_harm_too": "harm_too"} | steps.ASKS_AGAIN | {"hand_over": "distance"}


def to_what_was_said(heard: Heard, notes: Notes, voice: Voice) -> str:
    """Empty where nothing in particular was understood. What hurts comes before a short reply to anything else."""
    if heard.step and heard.step.name in ("safety_plan", "coping") and {"no_questions", "never_mind"} & {*heard.cues}:
        return voice.say("left_off")
    if aid := first_aid(notes, voice) or (keep_clear(notes, voice) if heard.has(CueRole.REQUEST) else ""):
        return aid
    if helping := _to_a_topic(heard, notes, voice):
        rest = heard.without(*(cue for cue in heard.cues if CUES[cue].by_topic or CUES[cue].role is CueRole.WARNING))
        return f"{_to_news(rest, notes, voice)} {helping}".strip()
    if said := " ".join(filter(None, (_to_news(heard, notes, voice), _to_a_request(heard, notes, voice)))):
        in_passing = heard.without(*UNNAMED, "suicidal") if len(said) < _SHORT or "guilt" in heard.cues else Heard()
        return f"{to_a_pain(in_passing, notes, voice)} {said}".strip()
    facts = progress.told(heard)
    if facts.get("all_well") == YES and (notes.says("acted", YES) or notes.says("injury", YES)):
        return voice.urging("urgent.all_well")
    is_routine = heard.step is not None and heard.step.is_calmed_by(facts.get(heard.step.id))
    if "more" in facts or ("helps" in facts and heard.step and heard.step.name == "listen" and steps.is_own(notes)):
        return _to_what_helps(heard, notes, voice)
    is_hurting = heard.without(*["matters"] * is_routine).has(CueRole.PAIN)
    if is_hurting and (is_routine or heard.step is None or heard.step.id not in facts):
        return ""  # what hurts matters more than the answer, and a chat model may word the reply to it
    if is_routine and heard.is_worrying:
        return voice.fresh("answered")
    if is_routine and "unharmed" in heard.guessed and not heard.has_a_yes_or_no:
        return voice.fresh("as_usual", "answered")
    told_outright = (fact for cue in heard.cues if not CUES[cue].is_aside for fact in CUES[cue].tells)
    is_answered = heard.step and heard.step.id in facts and "no_means" not in heard.cues
    first = heard.step.id if heard.step and is_answered else "" if notes.is_imminent else next(told_outright, "")
    first = "back" if first == "easier" and notes.says("misread", YES) else first  # the questions are not over
    id_ = f"after.{_SAME_AS.get(first, first)}.{facts.get(first)}"
    after = voice.fresh(*as_known(id_, notes), id_)
    return f"{to_a_pain(heard.without(*UNNAMED, 'suicidal'), notes, voice)} {after}".strip() if after else ""


def first_aid(notes: Notes, voice: Voice) -> str:
    """For a wound that they will not have an ambulance for."""
    is_untreated = notes.says("injury", YES) and notes.says("imminent", EASED) and not notes.says("in_care", YES)
    return voice.fresh("wound_today") if is_untreated else ""


def keep_clear(notes: Notes, voice: Voice) -> str:
    """Any other advice on someone else's danger is to stay close, which is wrong if they are armed."""
    is_armed = notes.says("armed", YES) and "imminent" in notes.answers and not notes.says("in_care", YES)
    if not (is_armed and steps.is_of_another(notes)):
        return ""
    return voice.urging("armed") if notes.is_imminent else voice.fresh("armed")


def _to_a_topic(heard: Heard, notes: Notes, voice: Voice) -> str:
    """One that they name now answers any loose question. An earlier one answers who can help."""
    asked = [cue for cue in heard.cues if CUES[cue].role in (CueRole.REQUEST, CueRole.PARTING) or CUES[cue].by_topic]
    of_abuse = Topic.ABUSE if Flow.ABUSE in notes.flows else None
    earlier = of_abuse or notes.answers.get("topic")
    if _awaits_help(notes) and earlier == Topic.EATING and heard.answer != YES:
        return voice.help_with(Topic.EATING, "medical.help.eating") if voice.is_fresh("medical.help.eating") else ""
    # To object that they are not heard is to ask again about what they have told.
    insists = not _OBJECTING.isdisjoint(heard.cues) and (heard.topic or earlier) in PRACTICAL
    if not (asked or insists) or not all(CUES[cue].by_topic for cue in asked):
        return ""
    is_unmet = "question" in asked and (earlier in ALL_ONE_ANSWER or (of_abuse and voice.is_fresh("help.abuse")))
    is_practical = earlier in PRACTICAL and voice.is_fresh(f"help.{earlier}") and not steps.is_urgent(notes)
    is_of_it = not _WHO_HELPS.isdisjoint(asked) or is_unmet or is_practical
    named = heard.topic or next(filter(None, (CUES[cue].tells.get("topic") for cue in asked)), None)
    topic = named or (earlier if is_of_it else None)
    topic = of_abuse if of_abuse and (topic == Topic.HOUSING or is_of_it) else topic
    can_wait = _awaits_help(notes) and not (of_abuse or notes.says("harm_unnamed", YES))
    if topic == Topic.ABUSE and notes.says("watched", YES):  # the line goes unnamed
        return f"{voice.say('help.abuse')} {voice.wording.line_for(Kind.ABUSE)}"
    return voice.help_with(Topic(topic)) if topic and not (can_wait or heard.has(CueRole.DANGER)) else ""


def _to_what_helps(heard: Heard, notes: Notes, voice: Voice) -> str:
    """What they have named is a part of a safety plan. If they have named nothing, they are given something."""
    is_named = not (_HELPING.isdisjoint(heard.cues) or heard.is_worrying)
    may_plan = is_named and notes.says("has_plan", NO) and "plan_offer" not in moves.barred_steps(notes, voice.wording)
    heard = heard.without(*["helps"] * heard.is_worrying)  # a date or a blade may be what helps
    opening = _aside(heard, notes, voice) or to_anything(heard.without("matters"), notes, voice)
    has_moved_on = not is_named and (heard.is_a_story or heard.has(CueRole.NEWS))
    return f"{opening} {'' if has_moved_on else voice.fresh('plan.mention' if may_plan else 'after.more.told')}".strip()


def _to_news(heard: Heard, notes: Notes, voice: Voice) -> str:
    is_an_answer = heard.answer and heard.step and heard.step.id in CUES["unharmed"].tells
    is_pressed = steps.is_urgent(notes) and not is_an_answer
    told = [cue for cue in heard.cues if not CUES[cue].is_aside or (is_pressed and cue != "thanks")]
    told.sort(key=lambda cue: not (is_pressed and cue == "will_tell"))  # whatever else they won't do
    roles = (CueRole.WARNING,) if heard.has(CueRole.PARTING) else (CueRole.WARNING, CueRole.NEWS)
    of_each = ([_wording_of(cue, heard, notes, voice) for cue in told if CUES[cue].role is role] for role in roles)
    return " ".join(filter(None, (voice.fresh(*ids) for ids in of_each)))


def _aside(heard: Heard, notes: Notes, voice: Voice) -> str:
    return voice.fresh(*(_wording_of(cue, heard, notes, voice) for cue in heard.cues if CUES[cue].is_aside))


def _to_a_request(heard: Heard, notes: Notes, voice: Voice) -> str:
    """What they ask gets some answer, whatever else they said and however often they ask."""
    asked = (cue for cue in heard.cues if CUES[cue].role in (CueRole.REQUEST, CueRole.PARTING))
    for name in sorted(asked, key=lambda cue: cue in _GENERAL):
        id_ = _wording_of(name, heard, notes, voice)
        if voice.has(id_):
            is_private = steps.is_own(notes) and Flow.ABUSE not in notes.flows
            lacks_care = id_ in ("bye", "resting", "sleep_well") and is_private and _OF_CARE.isdisjoint(voice.said)
            if CUES[name].role is CueRole.PARTING or name in _SAID_AGAIN:
                return f"{voice.say(id_)} {voice.fresh(*['before_you_go'] * lacks_care)}".strip()
            id_ = "secret.again" if name == "secret" and not voice.is_fresh(id_) else id_
            if notes.is_imminent:
                plain = [name] * (not steps.is_emergency(notes))
                return voice.fresh(id_, *plain, "urgent.question") or urging(notes, voice)
            return voice.fresh(id_, *["question"] * (name != "secret")) or voice.say(id_)
    return ""


def to_a_pain(heard: Heard, notes: Notes, voice: Voice) -> str:
    pains = [_wording_of(cue, heard, notes, voice) for cue in heard.cues if CUES[cue].role is CueRole.PAIN]
    return voice.fresh(*pains, "hurting", "heard") if pains else ""


def to_anything(heard: Heard, notes: Notes, voice: Voice) -> str:
    """Claims no more than is sure."""
    named = to_a_pain(heard.without("matters"), notes, voice) or _aside(heard, notes, voice)
    if named := named or to_a_pain(heard, notes, voice):
        return named
    if steps.is_emergency(notes):
        needs_urging = notes.flows[0] is not Flow.MISSING and steps.no_help_yet(notes)
        return voice.fresh("emergency" if needs_urging else "hold_on")
    if heard.step and heard.step.is_pressing and heard.step.id not in notes.answers:
        return voice.fresh(*["if_in_danger"] * heard.is_worrying, *["heard"] * heard.is_a_story, "unread", "few_words")
    if heard.step and heard.step.name in ("safety_plan", "coping") and heard.answer in (TOLD, YES, *PlanPart):
        return voice.fresh("grounding" if heard.step.id == "ground" else "noted")
    if heard.answer == PROBABLY_NOT and not heard.is_a_story:
        return voice.fresh("probably_not", "answered")
    if heard.step and heard.step.asks is Asks.NOTHING and answers.is_willing(heard.text):
        return ""
    if heard.step and heard.step.asks is Asks.OFFER and heard.answer in (YES, NO):
        return voice.fresh("agreed" if heard.answer == YES else "declined")
    if heard.step is steps.LISTEN and heard.is_a_story and not heard.cues:
        return voice.fresh("matters", "answered")
    if heard.step and heard.step.id in _OF_WHAT_HURTS and heard.answer == TOLD:
        return voice.fresh("heard", "answered")
    if len(heard.text.split()) > _A_WORD_OR_TWO or heard.answer in (YES, NO, TOLD, *Asks.WHEN.options):
        return voice.fresh("answered")
    if notes.is_imminent and (heard.answer or voice.said["few_words"]):
        return ""  # "no pressure" is not the thing to say
    return voice.fresh("let_go" if heard.answer else "few_words")


def beside_a_card(heard: Heard, notes: Notes, voice: Voice, *, is_answered: bool) -> str:
    """A card tells everyone to call, and has heard nothing in particular."""
    is_warned = voice.said["alarm.neck"] or voice.said["armed"]
    warnings = [cue for cue in heard.cues if CUES[cue].role is CueRole.WARNING and not is_warned]
    barriers = [cue for cue in heard.cues if cue in _ON_A_CARD and not is_answered]
    ids = (id_ for cue in (*warnings, *barriers) for id_ in (f"card.{cue}", _wording_of(cue, heard, notes, voice)))
    pain = voice.fresh("card.another") if notes.flows == (Flow.WORRIED,) and not voice.said else ""
    if not (pain or notes.is_imminent or is_answered):
        pain = to_a_pain(heard.without(*_TOLD_BY_A_CARD), notes, voice)
    return f"{pain} {voice.fresh(*ids, f'card.{heard.topic}')}".strip()


def number_if_due(opening: str, notes: Notes, heard: Heard, voice: Voice) -> str:
    """Every reply in an emergency has it. In other imminent danger, it is never far back."""
    has_just_had_it = any(NUMBER in reply.wording for reply in voice.wording.state.replies[-_NUMBER_EVERY:])
    is_no_use = has_just_had_it or "barrier_why" in notes.answers or bool(heard.cues)
    if not notes.is_imminent or voice.wording.gives_a_number(opening) or "on_the_line" in heard.cues:
        return ""
    if not steps.is_emergency(notes) and (heard.answer in (YES, TOLD) or is_no_use or notes.activity):
        return ""
    step = moves.next_step(notes, heard, voice) if moves.goes_on(notes, heard, voice) else None
    if step and (step in steps.REPEATED or voice.will_give_the_number(f"step.{step.id}")):
        return ""
    return urging(notes, voice)


def urging(notes: Notes, voice: Voice) -> str:
    is_coming = steps.is_emergency(notes) and not steps.no_help_yet(notes)
    is_doubted = notes.says("retracted", YES, UNSURE)
    ids = (*["if_in_danger"] * is_doubted, *["if_closer"] * (not steps.is_emergency(notes)))
    return voice.fresh("if_unwell") if is_coming else voice.urging(*ids)


def _wording_of(cue: str, heard: Heard, notes: Notes, voice: Voice) -> str:
    """Some things have another answer in imminent danger, or for another kind of danger."""
    cue = "hurting" if cue == "suicidal" and not steps.is_own(notes) else cue  # until they have been asked
    is_false_comfort = (cue == "fear" and notes.is_imminent) or (CUES[cue].can_wait and steps.is_emergency(notes))
    cue = "question" if is_false_comfort else _SAID_AS.get(cue, cue)
    cue = "told_a_method" if cue == "has_method" and heard.step and heard.step.name == "listen" else cue
    cue = "sleep_well" if cue == "resting" and notes.says("acted", NO) and not notes.is_imminent else cue
    cue = "misread" if cue == "mistake" and notes.is_imminent and notes.says("guessed", YES) else cue
    if cue == "what_now" or (cue == "question" and Flow.VIOLENCE in notes.flows and not voice.said["what_now.anger"]):
        return _as_now_known(f"what_now.{_situation(notes)}", notes, voice)
    is_hurt = not {Flow.ABUSE, Flow.CHILD}.isdisjoint(notes.flows)
    urgently = _URGENTLY_AS.get(cue, cue)
    as_medical = "cannot_call" if cue == "overheard" and (is_hurt or steps.is_of_another(notes)) else urgently
    ids = {
        f"medical.hurt.{as_medical}": steps.is_emergency(notes) and is_hurt,
        f"medical.other.{as_medical}": steps.is_emergency(notes) and Flow.WORRIED in notes.flows,
        f"medical.{as_medical}": steps.is_emergency(notes),
        f"urgent.{urgently}": steps.is_urgent(notes) and not (is_hurt and cue == "refuses_help"),
        f"card.{cue}": cue == "secret" and voice.wording.state.person.minor and not steps.is_of_another(notes),
        f"other.{cue}": steps.is_of_another(notes),
        f"{cue}.{notes.answers.get('topic')}": True,
        f"hurt.{cue}": is_hurt,
        f"{cue}.{heard.step and heard.step.id}": True,
    }
    return _as_now_known(next((id_ for id_, fits in ids.items() if fits and voice.has(id_)), cue), notes, voice)


def _as_now_known(id_: str, notes: Notes, voice: Voice) -> str:
    return next(filter(voice.is_fresh, as_known(id_, notes)), id_)


def _awaits_help(notes: Notes) -> bool:
    return steps.is_emergency(notes) and steps.no_help_yet(notes)


def _situation(notes: Notes) -> str:
    if steps.is_urgent(notes):
        return "imminent"
    if notes.says("in_care", YES):
        return "after"
    of_flows = (_ADVISED_AS[flow] for flow in _ADVISED_AS if flow in notes.flows)
    return "pictures" if notes.says("pictures", YES) else next(of_flows, "hurt")
