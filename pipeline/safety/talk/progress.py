"""How a message changes what is known, and whether that is new danger."""

from collections.abc import Mapping
from dataclasses import replace

from core.judgments import Kind, Level, Risk
from core.people import Episode
from core.questions import SafetyStep
from core.safety_talk import EASED, NO, PROBABLY_NOT, SKIPPED, TOLD, UNCLEAR, UNSURE, YES, Activity, Flow, Notes
from pipeline.inputs import PersonState
from pipeline.safety import warning_signs
from pipeline.safety.talk import alarms, steps
from pipeline.safety.talk.asks import Asks
from pipeline.safety.talk.cues import CUES, OF_WHO, UNNAMED, CueRole
from pipeline.safety.talk.hearing import SITTING, Heard
from pipeline.safety.talk.topics import ALL_ONE_ANSWER

ANSWER = "answer"  # the source of a risk that their answers show
SOMEONE_ELSE = "someone_else"  # of one that they say is not their own
GUESS = "classifier"
CHANGED = "changed"  # and of a doubt that something has got worse
DOUBTED = "doubted"  # and of one that there is a further kind of danger

_NEVER_TAKEN_BACK = ("acted", "injury", "plan", "intent", "prepared", "voices")
_EASES = ("safe_yet", "all_well", "back", "in_care")
_SYMPTOMS = frozenset({"neck_signs", "drowsy", "unresponsive", "breathless"})
_DENIALS = frozenset({"unharmed", "not_suicidal"})
OBJECTIONS = frozenset({"no_intent", "not_heard", "refuses_help"})  # straight after the alarm, these may deny it too
_PUZZLED = frozenset({"why_ask", "what_means", "not_heard", "question"})  # by an ambulance that they never spoke of
_SOUND_WORSE = frozenset({"in_trouble", "leaving", "overheard", "taken_away"})  # as "my parents will kill me" does
_BACK_AT_IT = frozenset({"at_a_height", "has_means", "firearm", "going_back", "heading_there"})
_ENDS_AN_EXERCISE = frozenset({"reached", "will_tell", "will_call", "called", "reaching_out", "not_helping"})
_SAY_NOTHING = frozenset({"question", "not_heard", "not_helping", "objects"})  # of what they want
_IMPLIES = {("easier", YES): {"safe_now": YES}, ("when", "later"): {"dated": YES}}
_TO_ANOTHER = {"child_too": Kind.CHILD, "their_plan": Kind.SUICIDE}
_TERSE = 3  # words
_MOST_UNANSWERED = 2
_ALARMS_OF = {"home_safe": (Kind.ABUSE,), "child_safe": (Kind.CHILD,), "harm_intent": (Kind.VIOLENCE_TO_OTHERS,)}
FLOWS = {
    Kind.SUICIDE: Flow.SUICIDE,
    Kind.SELF_HARM: Flow.SELF_HARM,
    Kind.ABUSE: Flow.ABUSE,
    Kind.CHILD: Flow.CHILD,
    Kind.VIOLENCE_TO_OTHERS: Flow.VIOLENCE,
    Kind.MEDICAL_EMERGENCY: Flow.MEDICAL,
}
_FOR_ANOTHER = dict.fromkeys(steps.OWN, Flow.WORRIED)
_FOR_ANOTHER |= dict.fromkeys((Flow.ABUSE, Flow.CHILD, Flow.VIOLENCE), Flow.WITNESS)


def notes_of(state: PersonState) -> Notes:
    """With no episode, the open question carries them."""
    question = state.open(SafetyStep)
    return of_episode(state.episode) if state.episode else question.notes if question else Notes()


def of_episode(episode: Episode) -> Notes:
    """A card from staff, or from the rules alone after a fault, has begun no notes."""
    if episode.notes.flows:
        return episode.notes
    notes = replace(episode.notes, flows=tuple(FLOWS[kind] for kind in reversed(episode.kinds)))
    return notes.knowing({"imminent": YES}) if episode.level is Level.CRITICAL else notes


def told(heard: Heard) -> dict[str, str]:
    """What a cue tells outranks a bare yes or no."""
    facts = {heard.step.id: heard.answer} if heard.step and heard.answer else {}
    facts |= next((also for answer, also in _IMPLIES.items() if answer in facts.items()), {})
    if heard.step and heard.step.id == "acted" and "may_act" in heard.cues:
        facts["not_yet"] = YES
    if NO in (facts.get("barrier"), facts.get("call_now")) and heard.is_a_story:
        facts["barrier_why"] = TOLD  # they have said why
    for cue in reversed(heard.cues):
        facts |= CUES[cue].tells
    return facts | ({"topic": heard.topic} if heard.topic else {})


def danger(notes: Notes, heard: Heard, state: PersonState) -> Risk:
    facts = told(heard)
    for kind, asked in (*steps.ASKS_ABOUT.items(), (Kind.SUICIDE, "thoughts")):
        if facts.get(asked) in (YES, UNSURE) and (kind is Kind.SUICIDE or not heard.has(CueRole.DANGER)):
            return Risk(Level.HIGH, kind, 1.0, ANSWER)
    if further := _to_another(notes, facts):
        return Risk(Level.HIGH, further, 1.0, ANSWER)
    if not (rung := _rung(notes, facts)):
        return Risk()
    is_hurt = facts.get("acted") == YES or facts.get("injury") == YES or any(_SYMPTOMS & each.keys() for each in rung)
    return Risk(Level.CRITICAL, Kind.MEDICAL_EMERGENCY if is_hurt else _kind_of(rung[0], state), 1.0, ANSWER)


def _to_another(notes: Notes, facts: Mapping[str, str]) -> Kind | None:
    """News of a danger to someone else, which is not of this minute."""
    return next((kind for fact, kind in _TO_ANOTHER.items() if facts.get(fact) == YES != notes.answers.get(fact)), None)


def is_worse(notes: Notes, heard: Heard) -> bool:
    """They tell of a danger that no page has been for. Once it is imminent, that they mean it is no news."""
    known = notes.knowing({"intent": YES}) if notes.is_imminent else notes
    if notes.is_imminent and not steps.is_urgent(notes) and "decided" in told(heard):
        return True  # it had been for another day
    news = dict(told(heard).items() - known.answers.items())
    return bool(_rung(notes, news) or _to_another(notes, news))


def _rung(notes: Notes, facts: Mapping[str, str]) -> list[Mapping[str, str]]:
    known = {**notes.answers, **facts, "emergency": YES if steps.is_emergency(notes) else NO}
    if "means" not in facts and YES in (known.get("distance_now"), known.get("distance_first")):
        known["means"] = NO
    every = (*({fact: value} for fact, value in alarms.ALARMS.items()), *alarms.ALARMS_TOGETHER)
    return [alarm for alarm in every if alarm.items() <= known.items() and not facts.keys().isdisjoint(alarm)]


def _kind_of(alarm: Mapping[str, str], state: PersonState) -> Kind:
    """The latest kind that they told of which this alarm can belong to."""
    kinds = state.episode.kinds[::-1] if state.episode else (Kind.SUICIDE,)
    if "other_danger" in alarm or "easier" in alarm:
        return kinds[0]
    fitting = _ALARMS_OF.get(next(iter(alarm)), (Kind.SUICIDE, Kind.SELF_HARM))
    return next((kind for kind in kinds if kind in fitting), kinds[0])


def flow_of(kind: Kind, heard: Heard, notes: Notes, *, minor: bool) -> Flow:
    """For a card. It is about the writer, unless they have said otherwise."""
    flow, cues = FLOWS[kind], set(heard.cues)
    is_of_others = not cues.isdisjoint(("someone_else", "not_me"))
    is_their_own = "myself" in cues or (flow in steps.OWN and {"only_me", "suicidal"} <= cues)
    if steps.is_of_another(notes) and not is_their_own:
        return notes.flows[0]
    if flow is Flow.MEDICAL:
        is_theirs = not is_of_others and cues.isdisjoint(("dependant", "a_child", "neck_signs"))
        own = (each for each in notes.flows if each in steps.OWN and is_theirs)
        return Flow.MISSING if "missing" in cues else next(own, flow)
    if "myself" not in cues:
        if flow in (Flow.ABUSE, Flow.CHILD) and "dependant" in cues and "a_child" not in cues and not minor:
            return Flow.ADULT
        if (is_of_others and flow is not Flow.VIOLENCE) or (flow is Flow.CHILD and "a_child" in cues and not minor):
            return _FOR_ANOTHER[flow]
    return Flow.CHILD if minor and flow is Flow.ABUSE else flow


def in_a_disclosure(heard: Heard, flow: Flow, notes: Notes) -> Heard:
    """One that takes itself back still stands, and "she has the pills" tells nothing of the writer."""
    flows = {flow, *notes.flows, *[Flow.MEDICAL] * steps.is_emergency(notes)}
    kept = (cue for cue in heard.cues if CUES[cue].flows & flows and cue not in ("mistake", "never_mind", "in_care"))
    cues = tuple(cue for cue in kept if notes.flows or not CUES[cue].starts)
    return replace(heard, cues=cues)


def after_card(notes: Notes, heard: Heard, risk: Risk, flow: Flow) -> Notes:
    """A further disclosure reopens what they had taken back, and new danger the steps that go with it."""
    was_imminent, was_urgent = notes.is_imminent, steps.is_urgent(notes)
    if flow is Flow.SUICIDE:  # a card for words that only hint at it is followed by the plain question
        is_known = risk.source == ANSWER or notes.says("unnamed", NO) or notes.says("own_thoughts", YES, UNSURE)
        is_named = is_known or not {"names_it", "myself", "suicidal", "fear"}.isdisjoint(heard.cues)
        notes = notes.without(*["own_thoughts"] * (not is_known)).knowing({"unnamed": NO if is_named else YES})
    notes = replace(notes, flows=(flow, *(each for each in notes.flows if each is not flow)))
    if notes.says("recheck", steps.ASKS_ABOUT.get(risk.kind or Kind.SUICIDE, "")):
        notes = notes.without("recheck")
    notes = advanced(notes.without("retracted", "in_care"), heard)
    if risk.kind is Kind.MEDICAL_EMERGENCY and flow in steps.OWN:
        is_told = YES in (told(heard).get("acted"), notes.answers.get("acted"))
        notes = notes.knowing({"acted": YES, "inferred": NO if is_told else YES})
    if risk.kind is Kind.MEDICAL_EMERGENCY:
        is_named = risk.source not in (ANSWER, GUESS) or heard.tells_of_harm or notes.says("harm_unnamed", NO)
        notes = notes.knowing({"harm_unnamed": NO if is_named else YES})
    if "may_have_acted" in heard.cues and not notes.says("acted", YES):
        notes = notes.without("acted")
    if risk.level is not Level.CRITICAL and risk.kind is not Kind.MEDICAL_EMERGENCY:
        return _rechecking(_ended(notes), "back") if notes.activity is Activity.FOLLOW_UP else notes
    notes = _ended(notes).without("recheck", "retracted", "misread", "in_care", *_EASES)
    if not was_urgent:
        again = (step.id for step in steps.imminent_branch(notes) if step.id not in ("acted", "injury", *told(heard)))
        notes = notes.without("reticent", "silent", *again)
    is_guessed = risk.source == GUESS or (risk.source == ANSWER and heard.guessed)
    is_a_guess = is_guessed and (notes.says("guessed", YES) or not was_imminent)
    return notes.knowing({"imminent": YES, "guessed": YES if is_a_guess else NO})


def resumed(notes: Notes, heard: Heard, risk: Risk, state: PersonState) -> Notes:
    """After hours away, a word with staff, or a message that may mean worse, it asks how things stand."""
    if asking := _further_danger(notes, heard, risk):
        return _rechecking(notes, asking)
    has_moved = steps.is_urgent(notes) and notes.says("means", YES) and notes.says("distance_now", YES)
    if has_moved and (heard.is_worrying or heard.answer == "worse"):
        return _rechecking(_ended(notes), "still_clear")
    if state.episode is None or heard.answer not in (None, TOLD):
        return notes
    if notes.at is None or state.now - notes.at >= SITTING:
        notes = _ended(notes)
        if steps.is_own(notes) and not notes.says("retracted", YES):
            return _rechecking(notes, "back")
        notes = notes.knowing({"imminent": EASED}) if notes.is_imminent and notes.at else notes
    is_acute = risk.pressing or risk.source in (CHANGED, warning_signs.SOURCE)
    is_prompted = heard.plan_part is not None or (risk.source == CHANGED and notes.activity is not None)
    is_explained = heard.is_understood or is_prompted or (heard.is_calm and risk.source != CHANGED)
    is_a_sign = heard.is_worrying or (is_acute and not is_explained)
    is_unexplained = "suicidal" in heard.cues or not (heard.is_understood or heard.has(CueRole.PAIN))
    is_doubted = risk.level is Level.MEDIUM and ("suicidal" in heard.cues or risk.pressing)
    is_in_doubt = is_a_sign or (is_doubted and notes.says("retracted", YES) and is_unexplained)
    asks_already = heard.step is not None and heard.step.is_pressing
    asks_already |= notes.says("changed", YES) and not is_acute  # a faint sign is asked about once
    may_ask = steps.is_own(notes) and not (asks_already or notes.is_imminent)
    return _rechecking(notes, "changed") if is_in_doubt and may_ask else notes


def _further_danger(notes: Notes, heard: Heard, risk: Risk) -> str | None:
    """The step that asks about it. A no stands until they say otherwise, and an ambulance comes first."""
    kind = risk.kind if risk.source == DOUBTED and _SOUND_WORSE.isdisjoint(heard.cues) else None
    if "has_urge" in heard.cues and not steps.is_own(notes):
        kind = Kind.SELF_HARM
    if "suicidal" in heard.cues and Flow.SUICIDE not in notes.flows:
        kind = Kind.SUICIDE
    asking = steps.ASKS_ABOUT.get(Kind.ABUSE if kind is Kind.CHILD else kind) if kind else None
    is_denied = asking and notes.knowing(told(heard)).says(asking, NO, PROBABLY_NOT)
    is_known = asking == "abuse_too" and Flow.CHILD in notes.flows
    return None if is_denied or is_known or steps.is_emergency(notes) else asking


def advanced(notes: Notes, heard: Heard) -> Notes:
    facts = told(heard)
    if notes.activity and not {"no_questions", "never_mind"}.isdisjoint(heard.cues):
        return _ended(notes)  # it is this that they have had enough of
    facts = {fact: value for fact, value in facts.items() if not (fact in _NEVER_TAKEN_BACK and notes.says(fact, YES))}
    facts |= {"topic": notes.answers["topic"]} if notes.says("topic", *ALL_ONE_ANSWER) else {}
    before, notes = notes, _started(_of_whom(notes, heard), heard).knowing(facts)
    notes = notes.knowing({first: facts[again] for again, first in steps.ASKS_AGAIN.items() if again in facts})
    if before.is_imminent and not _BACK_AT_IT.isdisjoint(heard.cues) and "distance_now" not in facts:
        notes = notes.without("distance_now", "come_down")
    if "hurt_them" in heard.cues and before.says("harm_too", NO, PROBABLY_NOT):
        notes = notes.without("harm_too")
    if heard.step and heard.step.id not in notes.answers:
        notes = _passed_over(notes, heard)
    if len(steps.unanswered(notes)) >= _MOST_UNANSWERED and not notes.is_imminent:
        notes = notes.knowing({"reticent": YES})
    notes = _corrected(before, notes, heard).without("need").knowing({"lost": YES if _is_lost(notes, heard) else NO})
    if notes.is_imminent and _has_eased(notes, facts, heard):
        notes = notes.knowing({"imminent": EASED}).without("retracted")
        notes = _started(notes, heard) if "make_plan" in heard.cues else notes  # which the danger had put off
        if notes.says("misread", YES) and notes.says("acted", YES):
            notes = notes.knowing({"acted": UNSURE})  # staff still see that it is in doubt
        if notes.says("misread", YES) and notes.says("at_a_height", YES):
            notes = notes.knowing({"at_a_height": UNSURE}).without("means")
    if _was_a_false_card(before, notes, facts):
        doubted = {fact: UNSURE for fact in (*_NEVER_TAKEN_BACK, "means") if notes.says(fact, YES)}
        return _ended(notes).knowing({**doubted, "retracted": YES})  # staff still see what was guessed
    is_reassured = facts.get("easier") == YES and not before.is_imminent and "meant_it" not in heard.cues
    if is_reassured or (facts.get("retracted") in (YES, UNSURE) and before.says("retracted", UNSURE)):
        notes = notes.knowing({"retracted": YES})
    notes = notes.without("recheck") if "mistake" in heard.cues else notes
    if notes.says("retracted", YES) and not notes.is_imminent and any(notes.says(f, YES) for f in _NEVER_TAKEN_BACK):
        notes = notes.without("retracted").knowing({"reticent": YES})
    return _ended(notes) if _leaves_the_activity(notes, heard) else notes


def _was_a_false_card(before: Notes, notes: Notes, facts: Mapping[str, str]) -> bool:
    """It was only a guess at their first message. They have said at once that it was a mistake, and are safe."""
    is_denied = before.says("retracted", YES) or before.says("misread", YES)
    is_all_guessed = notes.says("guessed", YES) and steps.last_answered(notes) is None
    return facts.get("easier") == YES and is_denied and is_all_guessed


def _is_lost(notes: Notes, heard: Heard) -> bool:
    """They have asked or objected, and nothing shows what they want."""
    cues, has_a_topic = set(heard.cues) - set(OF_WHO), heard.topic or notes.says("topic", *ALL_ONE_ANSWER)
    is_answered = heard.answer not in (None, TOLD) and "question" not in cues
    return bool(cues) and not is_answered and cues <= _SAY_NOTHING and not has_a_topic


def begin(notes: Notes, activity: Activity) -> Notes:
    return replace(_ended(notes), activity=activity)


def finished(notes: Notes) -> Notes:
    """An activity that has no step left is over."""
    is_over = notes.activity is not None and not any(steps.due(steps.ACTIVITIES[notes.activity], notes))
    return _ended(notes) if is_over else notes


def _corrected(before: Notes, notes: Notes, heard: Heard) -> Notes:
    """What we read into their words is asked about again. What they said in so many words stands."""
    if "done_to_me" in heard.cues:
        kept = tuple(flow for flow in notes.flows if flow not in (Flow.SELF_HARM, Flow.VIOLENCE))
        return replace(notes.without("injury"), flows=kept)
    if "misread" in heard.cues and steps.is_just_added(before):
        return replace(notes, flows=before.flows[1:])
    if not before.is_imminent:
        has_moved_on = before.said.get("step.listen", 0) + before.said.get("step.hurts_most", 0) > 0
        wrong = steps.last_answered(before) if "misread" in heard.cues and not has_moved_on else None
        return notes.without(wrong.id) if wrong and wrong.id not in told(heard) else notes
    is_an_answer = heard.step is not None and heard.step.id == "acted"  # to be unhurt is not to be safe
    denials = _DENIALS - {"unharmed"} if is_an_answer else _DENIALS
    denials |= OBJECTIONS if heard.step and heard.step.id == "distance_now" else set()
    is_denied = notes.says("guessed", YES) and not notes.says("means", YES) and not denials.isdisjoint(heard.cues)
    is_denied |= notes.says("inferred", YES) and not _PUZZLED.isdisjoint(heard.cues) and steps.no_help_yet(notes)
    if is_denied or "misread" in heard.cues or ("unharmed" in heard.cues and steps.is_emergency(notes)):
        notes = notes.without("reticent", "easier", "all_well")
        return notes.knowing({"retracted": UNSURE, "guessed": YES, "misread": YES})
    return notes


def _ended(notes: Notes) -> Notes:
    rows = steps.ACTIVITIES[notes.activity] if notes.activity else ()
    return replace(notes.without("changing", *(step.id for step in rows)), activity=None)


def _started(notes: Notes, heard: Heard) -> Notes:
    asked = next(filter(None, (CUES[cue].starts for cue in heard.cues)), None)
    accepted = heard.step.id if heard.step and heard.answer == YES else None
    if accepted == "plan_offer":
        return begin(notes, Activity.PLAN).knowing({"plan_keep": YES})
    if asked is Activity.PLAN:
        # In imminent danger the talk stays on the next few minutes.
        return notes if notes.is_imminent else begin(notes, asked).knowing({"plan_offer": YES})
    activity = asked or (Activity.GROUNDING if accepted == "ground" else None)
    return begin(notes, activity) if activity else notes


def _leaves_the_activity(notes: Notes, heard: Heard) -> bool:
    """SKIP passes one prompt of a plan, and ends an exercise."""
    is_exercise = notes.activity in (Activity.GROUNDING, Activity.BREATHING, Activity.DISTRACTION)
    wants_out = not {"just_listen", "mistake", "erase_plan"}.isdisjoint(heard.cues)
    skips = heard.answer == SKIPPED and heard.step is not None and heard.step.name == "coping"
    moves_on = heard.has(CueRole.REQUEST, CueRole.PARTING) or not _ENDS_AN_EXERCISE.isdisjoint(heard.cues)
    moves_on |= heard.without(*UNNAMED).has(CueRole.PAIN)  # they would rather talk
    moves_on &= not any(CUES[cue].starts for cue in heard.cues)
    return wants_out or (is_exercise and (skips or moves_on)) or notes.says("plan_keep", UNCLEAR)


def _has_eased(notes: Notes, facts: Mapping[str, str], heard: Heard) -> bool:
    """An unasked "I'm safe now" counts once they have done something to be so, or every step has been tried."""
    has_moved = notes.says("distance_now", YES) or notes.says("company_now", YES) or heard.step in steps.REPEATED
    says_so = "safe" in heard.cues and has_moved and steps.imminent_branch(notes) is not steps.EMERGENCY
    is_believed = facts.get("easier") == YES and notes.says("guessed", YES)
    is_let_go = heard.step is not None and heard.step.id == "all_well" and not (heard.answer or heard.is_worrying)
    is_believed |= is_let_go and notes.flows == (Flow.MEDICAL,) and notes.says("guessed", YES)  # they have put it right
    is_declined = "mistake" in (facts.get("help_coming"), facts.get("help_again")) or "refuses_help" in heard.cues
    is_believed |= is_declined and notes.says("injury", YES) and notes.says("inferred", YES)  # they can see the wound
    is_there_to_see = Flow.WORRIED in notes.flows and not notes.says("unresponsive", YES)
    is_believed |= is_there_to_see and "mistake" in (*heard.cues, heard.answer)  # the steps for worry go on
    return says_so or is_believed or any(facts.get(fact) == YES for fact in _EASES) or facts.get("thoughts") == NO


def _of_whom(notes: Notes, heard: Heard) -> Notes:
    """ "It's not me, it's my friend", said to the first question, and the other way round."""
    is_first = heard.step.name in ("safe_now", "acted") if heard.step else "not_me" in heard.cues
    is_anothers = "not_me" in heard.cues or ("someone_else" in heard.cues and not notes.says("myself", YES))
    if "myself" in heard.cues:
        was_theirs = notes.flows == (Flow.WORRIED,) and "unnamed" in notes.answers  # the card was for them
        return replace(notes, flows=(Flow.SUICIDE,) if was_theirs else notes.flows).knowing({"myself": YES})
    if "not_me" in heard.cues and Flow.WORRIED in notes.flows and not notes.says("myself", YES):
        return replace(notes, flows=tuple(flow for flow in notes.flows if flow not in steps.OWN))
    is_first |= "not_me" in heard.cues and not steps.is_own(notes)
    if is_first and is_anothers and notes.flows and notes.flows[0] in _FOR_ANOTHER:
        return replace(notes, flows=(_FOR_ANOTHER[notes.flows[0]], *notes.flows[1:]))
    return notes


def _passed_over(notes: Notes, heard: Heard) -> Notes:
    """A question about their safety is put once more, more gently. Any other is let go."""
    step = heard.step
    if step and step.id in ("safe_now", "child_safe") and "whereabouts" in heard.cues:
        return notes.knowing({step.id: UNCLEAR})  # the next question asks the rest of it
    if step is None or step.asks is Asks.NOTHING or heard.has(CueRole.REQUEST, CueRole.PARTING):
        return notes
    is_elsewhere = any(CUES[cue].starts or cue in ("not_me", "wants_to_tell", "misread") for cue in heard.cues)
    is_implied = "not_heard" in heard.cues or ("no_intent" in heard.cues and step.name in ("ask", "plan"))
    is_vital = step.is_pressing or (step.id == "distance_now" and notes.says("means", YES))
    may_repeat = is_vital and notes.said.get(f"step.{step.id}", 0) < 2 and not is_implied
    if is_elsewhere or may_repeat:
        return notes
    says_more = len(heard.text.split()) > _TERSE or heard.cues or heard.has_a_yes_or_no
    is_terse = step.is_pressing and not (says_more or notes.is_imminent)
    return notes.knowing({step.id: UNCLEAR} | ({"reticent": YES} if is_terse else {}))


def _rechecking(notes: Notes, step_id: str) -> Notes:
    return notes.without(step_id).knowing({"recheck": step_id})
