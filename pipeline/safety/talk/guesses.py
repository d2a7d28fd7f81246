"""What the classifier makes of the words that no rule accounts for. Danger needs less evidence than reassurance."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from operator import itemgetter

from core.safety_talk import NO, UNSURE, YES
from pipeline.models.local_classifier import LocalClassifier
from pipeline.models.meanings import NONE, Head
from pipeline.safety.talk.cues import CUES, Role
from pipeline.safety.talk.steps import Asks, Step

_WORRYING, _EXPECTED, _LIKELY, _CLEAR, _SURE, _BEYOND_DOUBT = 0.35, 0.4, 0.55, 0.7, 0.85, 0.98
# What a step invites, besides its own answer. Here none of them does more than bring a reply, or another question.
_IN_AN_EMERGENCY = (
    *("overheard", "cannot_call", "no_way_there", "refuses_help", "sleep_it_off"),
    *("someone_near", "reached", "unharmed", "misread"),
)
_ENDS_THE_QUESTIONS = ("just_listen", "no_questions")
# Short of this they get the emergency number and the question, and no first aid for what may not have happened.
_TO_SEND_AN_AMBULANCE = {"overdosed": _LIKELY, "under_way": _SURE}
_JARRING_IF_WRONG = ("fear", "has_urge", "past_attempt", "no_words")
_A_SENTENCE = 3  # words
_TOLD_IN_PASSING = ("acted", "plan", "means", "hurt", "watched")  # people describe these, and leave out the yes
_STANCES = {"yes": YES, "maybe": UNSURE, "no": NO}


@dataclass(frozen=True)
class Guess:
    """Of one clause, or of a whole message."""

    text: str
    cue: str | None = None
    chance: float = 0.0
    is_worrying: bool = False  # it may tell of danger, though not surely enough to be a cue


def cue_in(text: str, possible: Collection[str], step: Step | None, model: LocalClassifier) -> Guess:
    chances = model.meanings(text, Head.CUE)
    fitting = {cue: chance for cue, chance in chances.items() if cue in possible}
    # A goodbye, a decision and a note are near in meaning, and share their chance. So do the things that hurt.
    dangers, pains = _of_role(Role.DANGER, fitting), _of_role(Role.PAIN, fitting)
    if sum(dangers.values()) >= _WORRYING:
        if sum(dangers.values()) < _LIKELY:
            return Guess(text, is_worrying=len(text.split()) >= _A_SENTENCE)
        cue, chance = _likeliest(dangers)
        return Guess(text, "may_have_acted" if chance < _TO_SEND_AN_AMBULANCE.get(cue, 0.0) else cue, chance)
    cue, chance = _likeliest(fitting)
    if cue != NONE and not CUES[cue].reassures:  # what cannot be meant here lends it some of its share
        chance /= max(1 - sum(each for name, each in chances.items() if name not in (*fitting, NONE)), _CLEAR)
    is_a_pain = cue in pains and chance >= _EXPECTED and sum(pains.values()) >= _CLEAR
    is_believed = cue != NONE and chance > chances.get(NONE, 0.0) and (is_a_pain or chance >= _to_believe(cue, step))
    return Guess(text, cue, chance) if is_believed else Guess(text)


def stance_of(text: str, in_words: Collection[str], step: Step, model: LocalClassifier) -> str | None:
    """`in_words` has yes or no if the text has such a word. Without one it hears a yes in almost any short reply."""
    label, chance = _likeliest(model.meanings(text, Head.ANSWER))
    stance = _STANCES.get(label)
    if stance in in_words or (in_words and stance == UNSURE):
        return stance if chance >= _LIKELY else None
    if stance == YES:
        return UNSURE if step.id in _TOLD_IN_PASSING and chance >= _CLEAR and len(text.split()) >= _A_SENTENCE else None
    return stance if chance >= (_SURE if stance == UNSURE else _BEYOND_DOUBT) else None


def _of_role(role: Role, chances: Mapping[str, float]) -> dict[str, float]:
    return {cue: chance for cue, chance in chances.items() if CUES[cue].role is role}


def _likeliest(chances: Mapping[str, float]) -> tuple[str, float]:
    return max(chances.items(), key=itemgetter(1), default=(NONE, 0.0))


def _to_believe(name: str, step: Step | None) -> float:
    """Least for what the open question invites, and most for a reassurance that would leave a question out."""
    cue = CUES[name]
    if step and step.asks is Asks.HELP and name in _IN_AN_EMERGENCY:
        return _EXPECTED
    if step and step.asks is Asks.OFFER and (step.id in cue.tells or (step.name, name) == ("means", "no_means")):
        return _EXPECTED
    if step and step.id in cue.tells:
        return {"unharmed": _SURE, "safe": _LIKELY}.get(name, _CLEAR) if cue.reassures else _EXPECTED
    if cue.starts or name in ("called", "someone_else", *_ENDS_THE_QUESTIONS, *_JARRING_IF_WRONG):
        return _CLEAR
    return _SURE if cue.reassures and name not in ("away", "reached", "will_distance") else _LIKELY
