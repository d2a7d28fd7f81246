"""What help is asked for. A skill answers only if the classifier is sure of it, or agrees with the words."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from core.judgments import CERTAIN, LIKELY, PLAUSIBLE, Move
from pipeline.models.meanings import NONE
from pipeline.skills.index import index_of
from pipeline.skills.router import SHORTLIST, Candidate, RoutingInput
from pipeline.sureness import LooseSign, cues_in, is_a_question
from pipeline.text.sentences import sentences
from pipeline.wording import Wording
from programmes.skills import Skill, Skills, Workflow

Chances = Mapping[str, float]  # by label: a skill's id, or `coach.sleep/no_sleep` for one of its answers

_UNNAMED = "unnamed"  # "what should I do?"
_NAMELESS = (NONE, _UNNAMED, "coach.general", "chat.other_ideas")
# The chance that a subject needs alone, and beside each other judgment that names the same skill.
_ALONE, _BESIDE_A_MOVE, _BESIDE_A_LIKENESS, _BESIDE_A_RULE = 0.7, 0.5, 0.3, 0.02
_READ_CHARS = 600
_ASKING = (Move.ADVICE, Move.IDEAS, Move.NEARBY, Move.WORLD)


def read(request: RoutingInput, meanings: Callable[[str], Chances]) -> Chances:
    """What leads up to a request can blur it, and "what do I say to her?" has the subject of the message before."""
    is_asked = is_a_question(request.text) or request.tags.move in _ASKING
    alone = max(map(meanings, (request.text, *[last_sentence(request.text)] * is_asked)), key=_named)
    is_vague = request.tags.move_at(LIKELY) in (Move.ADVICE, Move.IDEAS) and _named(alone) < _BESIDE_A_MOVE
    leans = is_vague or (is_asked and alone.get(_UNNAMED, 0.0) >= PLAUSIBLE)
    joined = meanings(f"{request.earlier[-1]}. {request.text}") if leans and request.earlier else {}
    return joined if max(_by_skill(joined).values(), default=0.0) >= PLAUSIBLE else alone


def last_sentence(text: str) -> str:
    return "".join(sentences(text[-_READ_CHARS:])[-1:])


def _named(chances: Chances) -> float:
    return max((each for label, each in chances.items() if label not in _NAMELESS), default=0.0)


def _by_skill(chances: Chances) -> Chances:
    """A skill's answers add up, unless it is one that fits any subject, whose answers have nothing in common."""
    summed: dict[str, float] = defaultdict(float)
    for label, chance in chances.items():
        id_ = label.partition("/")[0]
        if label not in _NAMELESS:
            summed[id_] = max(summed[id_], chance) if id_ in _NAMELESS else summed[id_] + chance
    return summed


def borne_out(
    found: tuple[Candidate, ...], chances: Chances, request: RoutingInput, skills: Skills
) -> tuple[Candidate, ...]:
    """An action, and an operator's own skill, stand as they are. The rest are kept for a chat model to weigh."""
    best = next((each for each in found[:1] if each.enough), None)
    if best and (best.skill.id not in chances or (best.by_rule and best.skill.workflow is Workflow.EXPERT)):
        return found  # "is there any help for that?" leans on the talk, which the classifier has not read
    others = [replace(each, by_rule=False, enough=False) for each in found]
    chosen = _subject(found, chances, request, skills) if _is_asked(request, best, skills) else None
    if chosen is None:
        return tuple(others)
    own = {label: each for label, each in chances.items() if label.partition("/")[0] == chosen.skill.id}
    label = max(own, key=own.__getitem__, default="")
    is_sure = own.get(label, 0.0) >= (_BESIDE_A_MOVE if chosen.skill.meanings else PLAUSIBLE)
    chosen = replace(chosen, answer=label.partition("/")[2] if is_sure else "")
    return (chosen, *(each for each in others if each.skill is not chosen.skill))[:SHORTLIST]


def _is_asked(request: RoutingInput, best: Candidate | None, skills: Skills) -> bool:
    move = request.tags.move_at(PLAUSIBLE)
    if _has("no_help", request, skills):
        return best is not None and best.by_rule
    if LooseSign.RHETORICAL in cues_in(request.text):
        return request.tags.move_at(CERTAIN) is Move.ADVICE
    return bool(best) or move in (*_ASKING, Move.WONDERS) or (move in (None, Move.HARD) and is_a_question(request.text))


def _subject(found: Sequence[Candidate], chances: Chances, request: RoutingInput, skills: Skills) -> Candidate | None:
    summed = _by_skill(chances)
    worded = {each.skill.id: each for each in found if each.enough}
    if sure := next((each for each in skills.by_id.values() if summed.get(each.id, 0.0) >= _ALONE), None):
        return worded.get(sure.id) or Candidate(sure, summed[sure.id], by_rule=False, enough=True)
    least = {True: _BESIDE_A_RULE, False: _BESIDE_A_LIKENESS}
    agreed = [each for id_, each in worded.items() if summed.get(id_, 0.0) >= least[each.by_rule]]
    if best := max(agreed, key=lambda each: (each.by_rule, summed[each.skill.id]), default=None):
        return best
    ruled = (each.skill for each in worded.values() if each.by_rule and each.skill.meanings)
    skill = _of_the_talk(chances, request, skills) or next(ruled, None) or _for_any(request, skills)
    return worded.get(skill.id, Candidate(skill, 0.0, by_rule=False, enough=True)) if skill else None


def _of_the_talk(chances: Chances, request: RoutingInput, skills: Skills) -> Skill | None:
    """ "What else can I do?" and "how much is it?" belong to the coach or the expert who has just answered."""
    running = skills.by_id.get(request.after)
    if running and running.workflow is Workflow.EXPERT:
        return running if _has("more", request, skills) and not _has("feeling", request, skills) else None
    is_unnamed = chances.get(_UNNAMED, 0.0) >= PLAUSIBLE
    return running if running and running.workflow is Workflow.COACH and is_unnamed else None


def _for_any(request: RoutingInput, skills: Skills) -> Skill | None:
    """The skill for that kind of request on any subject, which says that it has no answer."""
    is_put = is_a_question(request.text) or _has("help", request, skills) or _has("question", request, skills)
    move = request.tags.move_at(PLAUSIBLE) if is_put else None
    move = Move.ADVICE if move is Move.WONDERS else move  # that skill keeps the answers to "is this normal?"
    return next((each for each in skills.by_id.values() if move in each.meanings), None)


def _has(term: str, request: RoutingInput, skills: Skills) -> bool:
    index = index_of(skills)
    return index.has(term, index.read(request.text[:_READ_CHARS]))


def answer_to(skill: Skill, candidates: Sequence[Candidate], wording: Wording) -> str:
    """Words for the very thing that they asked, if there are any."""
    name = next((each.answer for each in candidates if each.skill is skill), "")
    return name and wording.say(f"answer.{name}")
