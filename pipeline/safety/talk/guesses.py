"""What the classifier makes of the words that no rule accounts for. Danger needs less evidence than reassurance."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from operator import itemgetter

from core.safety_talk import NO, UNSURE, YES
from pipeline.models.local_classifier import LocalClassifier
from pipeline.models.meanings import NONE, Head
from pipeline.safety.talk.cues import CUES, CueRole
from pipeline.safety.talk.steps import Asks, Step

_WORRYING, _LIKELY, CLEAR, SURE, _BEYOND_DOUBT = 0.35, 0.55, 0.7, 0.85, 0.98  # docs/figures.md says how often right
# What an emergency invites. There each of these only brings another way of saying that it needs help now.
_INVITED = ("overheard", "cannot_call", "no_way_there", "refuses_help", "sleep_it_off", "drowsy", "driving", "worn_out")
_POOLED = [name for name, cue in CUES.items() if cue.pools]
_ANOTHER_MAY_DIE = ("someone_else", "they_may_act", "cant_reach")
_FOND = ("reason", "memory")
_NEVER_QUOTED = ("suicidal", "ashamed", "burden", "hopeless", "angry", "abused", "trauma", "only_relief")
_A_SENTENCE, _FAINT = 3, 0.25  # words, and a chance
_STANCES = {"yes": YES, "maybe": UNSURE, "no": NO}


@dataclass(frozen=True)
class CueGuess:
    """Of one clause, or of a whole message."""

    text: str
    cue: str | None = None
    chance: float = 0.0
    is_worrying: bool = False  # it may tell of danger, though not surely enough to be a cue
    is_quotable: bool = False  # it is about their life: what they call themself, or tell of dying, is not said back


def cue_in(text: str, possible: Collection[str], step: Step | None, model: LocalClassifier, *, asks: bool) -> CueGuess:
    """Where no one label is believed, the cue is one whose reply fits all the likely ones."""
    chances = model.meanings(text, Head.CUE)
    fitting = {cue: chance for cue, chance in chances.items() if cue in possible}
    for cue in fitting:
        fitting[cue] += sum(chances.get(each, 0.0) for each in CUES[cue].like if each not in possible)
    dangers, pains = _of_role(CueRole.DANGER, fitting), _of_role(CueRole.PAIN, fitting)
    is_a_sentence, pain, sorest = len(text.split()) >= _A_SENTENCE, sum(pains.values()), _likeliest(pains)[0]
    if "they_may_act" not in possible and sum(chances.get(cue, 0.0) for cue in _ANOTHER_MAY_DIE) >= CLEAR:
        return CueGuess(text, "someone_else")
    is_about_a_plan = step is not None and step.id in ("plan", "when")  # elsewhere any day sounds like a date for it
    if sum(dangers.values()) >= _WORRYING:
        cue, chance = _likeliest(dangers)
        is_believed = sum(dangers.values()) >= (_LIKELY if cue != "set_date" else CLEAR if is_about_a_plan else SURE)
        is_worrying = is_a_sentence and not (cue == "set_date" and step and step.name == "care")
        meant = CUES[cue].vaguer if chance < (CUES[cue].needs or 0.0) else cue
        return CueGuess(text, meant if is_believed else None, chance, is_worrying)
    cue, chance = _likeliest(fitting)
    if cue != NONE and not CUES[cue].reassures:  # what cannot be meant here lends it some of its share
        chance /= max(1 - sum(each for name, each in chances.items() if name not in (*fitting, NONE)), CLEAR)
    if cue != NONE and chance >= _to_believe(cue, step) and (cue not in pains or pain >= _LIKELY):
        return CueGuess(text, cue, chance, is_quotable=cue in pains and cue not in _NEVER_QUOTED)
    pooled = {cue: sum(chances.get(each, 0) for each in (cue, *CUES[cue].pools)) for cue in _POOLED if cue in possible}
    if _likeliest(pooled)[1] >= CLEAR:
        return CueGuess(text, *_likeliest(pooled))
    requests = _of_role(CueRole.REQUEST, fitting)
    wish, chance = _likeliest(requests)
    if asks and chance >= max(_FAINT, sum(requests.values()) / 2):  # it is a question, so the rest cannot be meant
        return CueGuess(text, wish, chance)
    if is_a_sentence and pain >= _WORRYING:
        unnamed = "hurting" if pain >= CLEAR and sorest not in _FOND else "matters"
        return CueGuess(text, unnamed, pain, is_quotable=pain >= CLEAR and sorest not in _NEVER_QUOTED)
    return CueGuess(text, "question" if is_a_sentence and asks else None)


def stance_of(text: str, in_words: Collection[str], model: LocalClassifier) -> str | None:
    """`in_words` has yes or no if the text has such a word. Without one it hears a yes in almost any short reply."""
    label, chance = _likeliest(model.meanings(text, Head.ANSWER))
    stance = _STANCES.get(label)
    if stance in in_words or (in_words and stance == UNSURE):
        return stance if chance >= _LIKELY else None
    return stance if stance != YES and chance >= (SURE if stance == UNSURE else _BEYOND_DOUBT) else None


def _of_role(role: CueRole, chances: Mapping[str, float]) -> dict[str, float]:
    return {cue: chance for cue, chance in chances.items() if CUES[cue].role is role}


def _likeliest(chances: Mapping[str, float]) -> tuple[str, float]:
    return max(chances.items(), key=itemgetter(1), default=(NONE, 0.0))


def _to_believe(name: str, step: Step | None) -> float:
    """Least for what the open question invites, and most for what would leave a question out."""
    cue = CUES[name]
    if step and step.asks is Asks.HELP and name in _INVITED:
        return _WORRYING
    if step and (step.id in cue.tells or (step.name, name) == ("means", "no_means")):
        return {"unharmed": SURE, "safe": _LIKELY}.get(name, CLEAR) if cue.reassures else _LIKELY
    is_urgent = cue.role in (CueRole.WARNING, CueRole.REQUEST)
    return cue.needs or (SURE if cue.reassures else _LIKELY if is_urgent else CLEAR)
