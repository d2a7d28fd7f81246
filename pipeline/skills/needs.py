"""What help is asked for. One word can resemble a coach, so the classifier's reading of the need must bear it out."""

from collections.abc import Mapping

from core.judgments import CERTAIN, LIKELY, PLAUSIBLE, Move
from pipeline.models.meanings import NONE
from pipeline.skills.index import index_of
from pipeline.skills.router import SHORTLIST, Candidate, RoutingInput
from pipeline.sureness import is_a_question
from programmes.skills import Skill, Skills, Workflow

_UNNAMED = "unnamed"  # "what should I do?"
# How far the words' choice multiplies the classifier's chance of it.
_BY_LIKENESS, _BY_RULE = 8.0, 20.0
_ENOUGH = 0.5
_ASKING = (Move.ADVICE, Move.IDEAS, Move.NEARBY, Move.WORLD)


def borne_out(
    found: tuple[Candidate, ...], chances: Mapping[str, float], request: RoutingInput, skills: Skills
) -> tuple[Candidate, ...]:
    """An action, and an operator's own skill, stand as they are. An unsure subject gets the skill that fits any."""
    best, index = next((each for each in found[:1] if each.enough), None), index_of(skills)
    if not chances or (best and best.skill.id not in chances) or index.has("no_help", index.read(request.text)):
        return found
    weights = {id_: chance for id_, chance in chances.items() if id_ in (NONE, _UNNAMED, *skills.by_id)}
    if best and (best.by_rule or not best.skill.meanings):
        weights[best.skill.id] *= _BY_RULE if best.by_rule else _BY_LIKENESS
    likeliest = max(weights, key=weights.__getitem__)
    share = weights[likeliest] / sum(weights.values())
    running, move = skills.by_id.get(request.after), request.tags.move_at(PLAUSIBLE)
    is_named = likeliest != NONE and share >= CERTAIN
    if best and best.skill.workflow is Workflow.EXPERT and (best.by_rule or (best.skill is running and not is_named)):
        return found  # "is there any help for that?" and "is it paid?" lean on the talk, which it has not read
    is_asked = is_named and is_a_question(request.text) and move in (None, Move.HARD)
    if not (best or is_asked or request.tags.move_at(LIKELY) in _ASKING):
        return found
    if likeliest == _UNNAMED:  # the subject is that of the talk
        coach = running if running and running.workflow is Workflow.COACH else None
        skill = coach or (best.skill if best else _for_any(Move.ADVICE, skills))
    elif share >= _ENOUGH:
        skill = skills.by_id.get(likeliest)
    else:
        skill = _for_any(move if move in _ASKING else Move.ADVICE, skills)
    if best and skill is best.skill:
        return found
    others = (Candidate(each.skill, each.score, False, enough=False) for each in found if each.skill is not skill)
    return (*([Candidate(skill, share, by_rule=False, enough=True)] if skill else []), *others)[:SHORTLIST]


def _for_any(move: Move, skills: Skills) -> Skill | None:
    return next((each for each in skills.by_id.values() if move in each.meanings), None)
