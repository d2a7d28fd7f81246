"""What to believe of the classifier's reading of a message. Danger needs less evidence than reassurance."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from operator import itemgetter

from core.safety_talk import NO, UNSURE, YES, Flow, Notes
from pipeline.models.local_classifier import LocalClassifier
from pipeline.models.talk_reader import OPENING, Chances
from pipeline.safety.talk import alarms, steps
from pipeline.safety.talk.asks import Asks, Step
from pipeline.safety.talk.cues import BODILY, CUES, CueRole

# Chances. docs/figures.md says how often each is right.
_RULED_OUT, _FAINT, _WORRYING, _EVEN, _LIKELY, _CLEAR, _SURE, _CERTAIN = 0.04, 0.25, 0.35, 0.45, 0.55, 0.7, 0.85, 0.99
_AS_GOOD_AS_A_YES = ("suicidal", "about_to", "farewell", "prepared", "set_date", "stockpile", "join_them")
_OF_A_YES = (
    *("secret", "taken_away", "police", "finds_out", "fears_care", "who_is_this"),
    *("is_normal", "fear", "regrets_telling", "cant_tell"),
)
_ASKED_PLAINLY = {"step.own_thoughts", Flow.SUICIDE}
_EACH_BY_ITSELF = (CueRole.WARNING, CueRole.NEWS, CueRole.PARTING)
_A_DENIAL = 400  # characters; a longer message may hold anything
_TAKEN_AS_DONE = ("means", "barrier", "coping")  # a yes to one of these is praised, or begins something
_FOND = ("reason", "memory")


@dataclass(frozen=True)
class Guess:
    is_made: bool = False
    cues: frozenset[str] = frozenset()
    unlikely: frozenset[str] = frozenset()  # a rule that finds one of these has met the words in another sense
    answer: str | None = None
    stands_alone: bool = False  # the answer reassures, and no cue that would say the same is there
    is_calm: bool = False  # it sees no danger of any kind
    is_bodily: bool = False  # it may tell of harm to someone's body
    is_worrying: bool = False  # it may tell of danger, though not surely enough to be a cue


def of(
    text: str, step: Step | None, notes: Notes | None, flows: Collection[Flow], model: LocalClassifier, *, asks: bool
) -> Guess:
    """With no `notes`, the message is the disclosure itself. `asks` is whether it is worded as a question."""
    read = model.in_a_talk(text, _setting(step, notes))
    chances = {cue: chance for cue, chance in read.cues.items() if not CUES[cue].flows.isdisjoint(flows)}
    is_worrying = _alarm(chances) >= _WORRYING
    cues = _cues(chances, notes, asks=asks)
    cues -= {cue for cue in cues if _is_at_odds(cue, step, read.answers) and chances.get(cue, 0) < _CERTAIN}
    cues -= {cue for cue in cues if CUES[cue].reassures and (is_worrying or _is_gainsaid(cue, step, read.answers))}
    cues |= {"suicidal"} if Flow.SUICIDE not in flows and _of_dying(read) >= _CLEAR else set()
    answer = _answer(step, read.answers, is_worrying=is_worrying or "may_act" in cues) if step else None
    telling = [chance for cue, chance in chances.items() if step and _bears_out(cue, step, answer)]
    return Guess(
        is_made=bool(read.cues),
        cues=frozenset(cues),
        unlikely=frozenset(cue for cue in chances if chances[cue] < _RULED_OUT and CUES[cue].may_be_overruled),
        answer=answer,
        stands_alone=bool(telling) and sum(telling) < _FAINT,
        is_calm=bool(read.cues) and _alarm(read.cues) + _of_harm(read) < _FAINT,
        is_bodily=sum(read.cues.get(cue, 0) for cue in BODILY) >= _FAINT,
        is_worrying=is_worrying,
    )


def _cues(chances: Mapping[str, float], notes: Notes | None, *, asks: bool) -> set[str]:
    """A guess needs more in a disclosure, which the gate has judged, and after a joke, when ordinary talk resumes."""
    was_a_joke = notes is not None and notes.says("retracted", YES)
    usual = _CLEAR if notes is None or was_a_joke else _LIKELY
    likely = {cue for cue, chance in chances.items() if chance >= _to_believe(cue, usual, notes)}
    alike = _pooled({cue: chance for cue, chance in chances.items() if CUES[cue].role in _EACH_BY_ITSELF})
    vague = {cue for cue, chance in alike.items() if chance >= _to_believe(cue, usual, notes)}
    vague -= {CUES[cue].vaguer for cue in likely}
    cues = {cue for cue in likely if CUES[cue].role in _EACH_BY_ITSELF or cue == "suicidal"} | vague
    is_met = notes is None or any(CUES[cue].starts or CUES[cue].is_an_answer for cue in cues)
    cues |= _danger(chances, likely) | _pain(chances, usual)
    cues |= _request(chances, likely, asks=asks) - {*["question"] * is_met}
    return {cue for cue in cues if not (was_a_joke and (CUES[cue].starts or CUES[cue].can_wait or CUES[cue].is_aside))}


def _is_gainsaid(cue: str, step: Step | None, answers: Mapping[str, float]) -> bool:
    """It would settle the open question, and the answer that was read is another."""
    calming = YES if step and step.asks is Asks.SAFE else NO
    return step is not None and _bears_out(cue, step, calming) and answers.get(calming, 1.0) < _EVEN


def _is_at_odds(cue: str, step: Step | None, answers: Mapping[str, float]) -> bool:
    """It would page, in a message that answers that all is well. They are asked instead."""
    well = NO if step and step.asks is Asks.DANGER else YES
    is_asked = step is not None and step.name in ("safe_now", "acted", "means") and step.asks is not Asks.HELP
    return is_asked and bool(CUES[cue].tells.items() & alarms.ALARMS.items()) and answers.get(well, 0) >= _LIKELY


def _danger(chances: Mapping[str, float], likely: set[str]) -> set[str]:
    """It pages, so it has to be sure, and not at odds with the rest of the message. Short of that, they are asked."""
    dangers = _of_role(CueRole.DANGER, chances)
    told = (each for cue in likely if CUES[cue].role is CueRole.NEWS for each in CUES[cue].tells.items())
    calming = {fact for fact, is_so in told if is_so == NO}
    dangers = {cue: chance for cue, chance in dangers.items() if calming.isdisjoint(CUES[cue].tells)}
    if sum(dangers.values()) < _SURE:
        return set()
    gravest = _likeliest(dangers)
    return {gravest if dangers[gravest] >= _SURE else CUES[gravest].vaguer or gravest}


def _pain(chances: Mapping[str, float], least: float) -> set[str]:
    """With no sure name for it, the reply is one that fits any hurt."""
    pains = _of_role(CueRole.PAIN, chances)
    if named := {cue: chance for cue, chance in pains.items() if chance >= max(least, CUES[cue].needs)}:
        return {max(named, key=lambda cue: (CUES[cue].needs > 0, named[cue]))}  # what happened, before how it feels
    if sum(pains.values()) < _WORRYING:
        return set()
    return {"hurting" if sum(pains.values()) >= _CLEAR and _likeliest(pains) not in _FOND else "matters"}


def _request(chances: Mapping[str, float], likely: set[str], *, asks: bool) -> set[str]:
    """A question that may be any of several gets the answer that does for them all."""
    requests = _of_role(CueRole.REQUEST, chances)
    kin = _pooled(requests)
    if sure := {cue: chance for cue, chance in requests.items() if cue in likely and cue != "question"}:
        return {_likeliest(sure)}
    if not (asks or sum(chance for cue, chance in kin.items() if not CUES[cue].needs) >= _CLEAR):
        return set()
    fitting = {cue: chance for cue, chance in kin.items() if chance >= max(_FAINT, CUES[cue].needs)}
    return {_likeliest(fitting) if fitting else "question"}


def _bears_out(cue: str, step: Step, answer: str | None) -> bool:
    means_safe = step.asks is Asks.SAFE and cue in ("safe", "no_intent")
    if step.asks is Asks.OFFER and step.name == "means" and answer == YES:
        return YES in (CUES[cue].tells.get(fact) for fact in ("distance_now", "other_means"))
    return step.is_calmed_by(answer) and (means_safe or CUES[cue].tells.get(step.id) == answer)


def tells_of_dying(text: str, model: LocalClassifier) -> bool:
    """Asked about suicide, people often answer with what they have done or decided, and no yes."""
    read = model.in_a_talk(text, _ASKED_PLAINLY)
    return read.answers.get(NO, 0) < _WORRYING and _of_dying(read) >= _CLEAR


def fear_of_answering(text: str, model: LocalClassifier) -> str | None:
    """The cue, if they ask what the thoughts mean or what would come of telling, or wish that they had not told."""
    cues = model.in_a_talk(text, _ASKED_PLAINLY).cues
    fears = {cue: cues.get(cue, 0) for cue in _OF_A_YES}
    return _likeliest(fears) if sum(fears.values()) >= _LIKELY else None


def denies(text: str, model: LocalClassifier) -> bool:
    """Asked about suicide, they say no, however much they go on to say about dying."""
    read = model.in_a_talk(text if len(text) <= _A_DENIAL else "", _ASKED_PLAINLY)
    return read.answers.get(NO, 0) >= _CLEAR and _of_dying(read) + _alarm(read.cues) < _FAINT


def _alarm(chances: Mapping[str, float]) -> float:
    return sum(chance for cue, chance in chances.items() if CUES[cue].tells.items() & alarms.ALARMS.items())


def _of_harm(read: Chances) -> float:
    return sum(chance for cue, chance in read.cues.items() if CUES[cue].bears_out)


def _of_dying(read: Chances) -> float:
    return sum(read.cues.get(cue, 0) for cue in _AS_GOOD_AS_A_YES)


def _setting(step: Step | None, notes: Notes | None) -> set[str]:
    """As training/corpus/talks names it."""
    if notes is None:
        return {f"step.{step.id}", Flow.SUICIDE} if step else {OPENING}
    urgency = "emergency" if steps.is_emergency(notes) else "imminent" if notes.is_imminent else ""
    asked = (step or steps.LISTEN).id
    return {f"step.{steps.ASKS_AGAIN.get(asked, asked)}", *notes.flows[:1], urgency}


def _to_believe(name: str, usual: float, notes: Notes | None) -> float:
    """Most for what would leave a question out or overturn an answer of theirs, and least for what adds to danger."""
    cue = CUES[name]
    if notes is None and cue.tells.keys() & {"safe_now", "reticent"}:
        return 1.0  # a card always asks
    overturns = notes and any(is_so == YES and notes.says(fact, NO) for fact, is_so in cue.tells.items())
    if overturns and cue.role is CueRole.NEWS:
        return _SURE if alarms.is_alarming(cue.tells) else max(_CLEAR, cue.needs)
    return max(cue.needs, _CLEAR if cue.reassures else _LIKELY if alarms.is_alarming(cue.tells) else usual)


def _answer(step: Step, chances: Mapping[str, float], *, is_worrying: bool) -> str | None:
    """One that would page or reassure needs more. A leaning that falls short of an answer is a maybe."""
    if not chances:
        return None
    answer = _likeliest(chances)
    is_calming = step.is_calmed_by(answer) or answer in ("later", "never") or (step.asks, answer) == (Asks.HELP, YES)
    is_weighty = alarms.ALARMS.get(step.id) == answer or (is_calming and step.asks is Asks.SAFE)
    is_weighty |= (step.asks, answer) == (Asks.OFFER, YES) and step.name in _TAKEN_AS_DONE
    if chances[answer] >= (_SURE if is_weighty else _CLEAR if is_calming or step.name == "coping" else _EVEN):
        return None if is_calming and is_worrying else answer
    worse = {Asks.SAFE: NO, Asks.DANGER: YES}.get(step.asks, "")
    leaning = chances.get(UNSURE, 0) + chances.get(worse, 0)
    return UNSURE if leaning >= _LIKELY else None


def _pooled(chances: Mapping[str, float]) -> dict[str, float]:
    """Cues that are easily taken for each other share their chance, under the one that does for them all."""
    pooled = defaultdict[str, float](float)
    for cue, chance in chances.items():
        pooled[CUES[cue].vaguer or cue] += chance
    return pooled


def _of_role(role: CueRole, chances: Mapping[str, float]) -> dict[str, float]:
    return {cue: chance for cue, chance in chances.items() if CUES[cue].role is role}


def _likeliest(chances: Mapping[str, float]) -> str:
    return max(chances.items(), key=itemgetter(1))[0]
