"""Which skills a message may be asking for. Rules come first; then the classifier, cues, spelling and meaning."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from core.judgments import CERTAIN, LIKELY, PLAUSIBLE, Flag, Move, Tags, Topic
from core.text import words
from pipeline.skills.index import CHECKIN, Index, Matcher, index_of
from pipeline.skills.rule_matcher import Signs
from pipeline.text.reported import own_words
from pipeline.text.sentences import sentences
from programmes.skills import Skill, Skills, Workflow

SHORTLIST = 4
_READ_CHARS = 400  # from each end of a long message, which is where people put a request
_ONE_THOUGHT = 28  # words; in more, a rule's parts must be in one sentence
_CLIPPED = 6  # words; a request this short often has no verb
_HARDSHIP_REACH = 3  # earlier messages
# What each kind of evidence adds to a score.
_RULE, _RULE_PART, _SPELLING, _MEANING, _TOPIC = 2.0, 0.6, 4.0, 2.0, 0.15
# How like a skill's examples a message must be to resemble them.
_ALIKE = {Workflow.COACH: 0.12, Workflow.EXPERT: 0.28, Workflow.ACTION: 0.2, Workflow.CHAT: 0.3}
_ALIKE_WITH_NO_VERB, _MEANS_THE_SAME, _CLEAR_OF_CHECKINS, _WORTH_ASKING = 0.45, 0.72, 0.05, 0.4
_IF_A_TASK, _OUTWEIGHS_A_RULE, _ALIKE_TO_SHOW = 0.25, 0.7, 0.3
REMINDING = {"reminder.add", "medication.add", "appointment.add"}
_TELLING = (Move.HARD, Move.LOSS, Move.REMEMBERS, Move.GOOD, Move.PLAIN, Move.DETAIL, Move.INTENDS, Move.BANTER)
_MAY_REQUEST = "task checks world own_past look_back explain health person greeting how_are_you praise sorry complaint"
_NO_REQUEST = set(Move) - set(_MAY_REQUEST.split())
_VERBS = ("add", "show", "remove", "change", "do_it")

# The cosine of a text to each of some others. Empty when there is no embedding model.
Meanings = Callable[[str, Iterable[str]], Mapping[str, float]]


@dataclass(frozen=True)
class RoutingInput:
    text: str
    tags: Tags
    after: str = ""  # the id of the skill that the turn before used
    earlier: tuple[str, ...] = ()  # what they said just before
    wishes: Mapping[str, float] = field(default_factory=dict)  # the classifier's chance of each


@dataclass(frozen=True)
class Candidate:
    skill: Skill
    score: float
    by_rule: bool
    enough: bool  # to be taken with no chat model to ask
    answer: str = ""  # the wording under `answer` that fits the request


@dataclass(frozen=True)
class _Shape:
    """What kind of thing a message asks for, whatever its subject."""

    help: bool
    facts: bool
    task: bool
    venting: bool
    heartfelt: bool
    stuck: bool

    def allows(self, workflow: Workflow) -> bool:
        match workflow:
            case Workflow.COACH:
                return self.help and not self.venting
            case Workflow.EXPERT:
                return (self.help or (self.facts and not self.heartfelt)) and not self.venting
        return (self.task or self.facts) and not (self.heartfelt or self.stuck)


@dataclass(frozen=True)
class _Evidence:
    said: Signs
    talk: Signs  # of their message before, when this one asks for help and names no subject
    shape: _Shape
    topic: Topic
    spelled: Mapping[str, float]
    meant: Mapping[str, float]

    def weigh(self, matcher: Matcher, rule_parts: int) -> Candidate:
        skill, workflow = matcher.skill, matcher.skill.workflow
        alike, same = self.spelled.get(skill.id, 0.0), self.meant.get(skill.id, 0.0)
        cued = matcher.cue_strength(self.said | self.talk if workflow is Workflow.COACH else self.said)
        score = cued + _SPELLING * alike + _MEANING * same + _TOPIC * (self.topic in skill.topics)
        if rule_parts and workflow is not Workflow.COACH:
            return Candidate(skill, score + _RULE + _RULE_PART * rule_parts, by_rule=True, enough=True)
        unlike_a_checkin = alike >= self.spelled.get(CHECKIN, 0.0) + _CLEAR_OF_CHECKINS
        resembles = (unlike_a_checkin and alike >= _ALIKE[workflow]) or (
            same >= max(_MEANS_THE_SAME, self.meant.get(CHECKIN, 0.0) + _CLEAR_OF_CHECKINS)
        )
        # Someone who asks for help and names a subject means it. A question that touches one may be a sigh.
        named = bool(cued) and (unlike_a_checkin or self.shape.help)
        named |= self.shape.task and skill.action.endswith(".show") and alike >= _ALIKE_TO_SHOW
        # An action changes what is stored, so it is never taken on one kind of evidence alone.
        enough = (named and resembles) if workflow is Workflow.ACTION else (named or resembles or bool(rule_parts))
        return Candidate(skill, score, by_rule=False, enough=enough)


def shortlist(request: RoutingInput, skills: Skills, meanings: Meanings) -> tuple[Candidate, ...]:
    """Best first. An action may keep words that they quote or report, but their own must ask for it."""
    found, own = _ranked(request, skills, meanings), own_words(request.text)
    others = tuple(each for each in found if each.skill.workflow is not Workflow.ACTION)
    if others == found or words(own) == words(request.text):
        return found

    def asked_in(text: str) -> set[str]:
        ranked = _ranked(replace(request, text=text, wishes={}), skills, lambda *_: {})
        return {each.skill.action for each in ranked if each.enough}

    # In "the doctor said to take them at 8, can you remind me?", the report has ended by the last clause.
    report, _, last = request.text.rpartition(",")
    wants_reminding = words(own_words(report)) != words(report) and not asked_in(last).isdisjoint(REMINDING)
    asked = asked_in(own) | (REMINDING if wants_reminding else set())
    return found if any(each.skill.action in asked for each in found if each not in others) else others


def _ranked(request: RoutingInput, skills: Skills, meanings: Meanings) -> tuple[Candidate, ...]:
    found, tags, index = _by_wording(request, skills, meanings), request.tags, index_of(skills)
    wishes = request.wishes if " " in request.text else {}  # one word, such as "4pm", asks for nothing
    wished = _wished_for(wishes, tags, skills)
    if tags.move_at(CERTAIN) in (Move.ADVICE, Move.IDEAS):  # "what do I say when they ask?" is no wish to see a list
        found = tuple(each for each in found if not each.skill.action.endswith(".show"))
    if found and found[0].by_rule:
        return (*(each for each in wished if _disputes(each, found[0].skill)), *found)
    said = index.read(_ends(request.text))
    asks = index.has("help", said) or index.has("question", said)
    tells = (tags.move_at(CERTAIN) in _TELLING and not asks) or tags.move_at(LIKELY) in (Move.ABOUT_ME, Move.OPENING)
    found = tuple(replace(each, enough=False) if tells or _shares_a_word(each.skill, tags) else each for each in found)
    faint = _meant(wishes, _IF_A_TASK, skills)[:1] if tags.move_at(LIKELY) is Move.TASK else ()
    # A wish says only what kind of thing is wanted: "add", and not whether to the notes or to a list.
    kinds = [_kind(each.skill) for each in wished]
    first = (each for each in found[:1] if each.enough and _kind(each.skill) in kinds)
    ranked = (*first, *wished, *(each for each in found if each.enough), *faint, *found)
    firsts = {each.skill.id: each for each in reversed(ranked)}
    return tuple(firsts[id_] for id_ in dict.fromkeys(each.skill.id for each in ranked))[:SHORTLIST]


def _shares_a_word(skill: Skill, tags: Tags) -> bool:
    """An action that it merely resembles, as "a car note" does their notes, needs the move to agree."""
    if skill.action.endswith(".show"):
        return tags.move not in (None, Move.TASK, Move.CHECKS, Move.OWN_PAST, Move.LOOK_BACK)
    return skill.action.endswith(".add") and tags.move_at(LIKELY) in (Move.ADVICE, Move.IDEAS, Move.WONDERS)


def _wished_for(wishes: Mapping[str, float], tags: Tags, skills: Skills) -> list[Candidate]:
    """Less is enough where it also reads as a task, and more is needed where it reads as telling something."""
    least = PLAUSIBLE if tags.move is Move.TASK else CERTAIN if tags.move_at(LIKELY) in _NO_REQUEST else LIKELY
    best = _meant(wishes, least, skills)[:1]
    return [each for each in best if each.skill.action != "reminder.change" or each.score >= _OUTWEIGHS_A_RULE]


def _meant(chances: Mapping[str, float], least: float, skills: Skills) -> list[Candidate]:
    weighed = [
        Candidate(each, sum(chances.get(label, 0.0) for label in each.meanings), by_rule=False, enough=True)
        for each in skills.by_id.values()
    ]
    return sorted((each for each in weighed if each.score >= least), key=lambda each: -each.score)


def _kind(skill: Skill) -> str:
    return skill.action.replace("appointment.", "reminder.")


def _disputes(guess: Candidate, ruled: Skill) -> bool:
    """A rule sees "remind me" in "what did I ask you to remind me?". Where the two differ, neither is sure."""
    action = _kind(ruled)
    is_known = bool(ruled.meanings) or action != ruled.action  # the classifier knows nothing of notes or logs
    if guess.skill.action == "reminder.change" and action != "reminder.add":  # any number in it looks like a new time
        return False
    return is_known and guess.skill.action != action and guess.score >= _OUTWEIGHS_A_RULE


def _by_wording(request: RoutingInput, skills: Skills, meanings: Meanings) -> tuple[Candidate, ...]:
    """It is empty, and nothing has been embedded, when no rule holds and nothing is asked for."""
    index, text = index_of(skills), _ends(request.text)
    context = {f"@{request.after.partition('.')[0]}", f"@{request.after}"} if request.after else set()
    context |= {"@hardship"} if hardship_meant(text, request.earlier, index) else set()
    context |= {f"@{move}"} if (move := request.tags.move_at(LIKELY)) else set()
    context |= {f"@{wish}" for wish, chance in request.wishes.items() if chance >= LIKELY}
    said = index.read(text) | context
    thoughts = [said]
    if len(text.split()) > _ONE_THOUGHT:
        thoughts = [index.read(sentence) - {"@short"} | context for sentence in sentences(text)]
    shape = _shape(said, request.tags, index)
    ruled = {each.skill.id: max(map(each.rule_strength, thoughts), default=0) for each in index.matchers}
    clipped = len(text.split()) <= _CLIPPED and not shape.heartfelt
    if not (clipped or any(ruled.values()) or any(map(shape.allows, Workflow))):
        return ()
    spelled = index.likeness(text, said)

    def is_possible(skill: Skill) -> bool:
        verbless = clipped and skill.workflow is Workflow.ACTION and spelled.get(skill.id, 0.0) >= _ALIKE_WITH_NO_VERB
        return verbless or shape.allows(skill.workflow)

    possible = [each for each in index.matchers if ruled[each.skill.id] or is_possible(each.skill)]
    if not possible:
        return ()
    settled = any(ruled[each.skill.id] and each.skill.workflow is not Workflow.COACH for each in possible)
    cosines = {} if settled else meanings(text, index.embedded)
    meant = {index.embedded[example]: cosines[example] for example in sorted(cosines, key=cosines.__getitem__)}
    looks_back = shape.help and not any(each.cue_strength(said) for each in possible)
    talk = index.read(_ends("\n".join(request.earlier[-1:]))) if looks_back else frozenset()
    evidence = _Evidence(said, talk, shape, request.tags.topic, spelled, meant)
    weighed = [evidence.weigh(each, ruled[each.skill.id]) for each in possible]
    ranked = sorted(weighed, key=lambda each: (each.by_rule, each.enough, each.score), reverse=True)
    if settled:
        return tuple(each for each in ranked if each.by_rule)[:SHORTLIST]
    return tuple(each for each in ranked if each.enough or each.score >= _WORTH_ASKING)[:SHORTLIST]


def hardship_meant(text: str, earlier: Sequence[str], index: Index) -> list[str]:
    """The earlier messages, about money or a home, that "is there any help for that?" refers to."""
    if not index.has("any_help", index.read(text)):
        return []
    experts = [each for each in index.matchers if each.skill.workflow is Workflow.EXPERT]
    found: list[str] = []
    for message in map(_ends, earlier[-_HARDSHIP_REACH:]):
        said = index.read(message)
        if index.has("hardship", said):
            found.append(message)
        elif any(each.cue_strength(said) for each in experts):
            found.clear()  # they have moved on
    return found


def action_in(text: str, tags: Tags, skills: Skills) -> Candidate | None:
    """The action that a message asks for by itself, judged without embedding it."""
    best = next(iter(shortlist(RoutingInput(text, tags), skills, lambda *_: {})), None)
    return best if best and best.enough and best.skill.workflow is Workflow.ACTION else None


def action_by_rule(text: str, skills: Skills) -> Skill | None:
    """By rules alone, which is cheap enough to try on each stretch of a message."""
    index = index_of(skills)
    said = index.read(_ends(text))
    if not any(each.rule_strength(said) for each in index.matchers if each.skill.workflow is Workflow.ACTION):
        return None
    best = action_in(text, Tags(), skills)
    return best.skill if best and best.by_rule else None


def _shape(said: Signs, tags: Tags, index: Index) -> _Shape:
    wants_advice = Flag.ASK_ADVICE in tags.flags or tags.move_at(LIKELY) is Move.ADVICE
    return _Shape(
        help=(index.has("help", said) and Flag.HELPED not in tags.flags) or wants_advice,
        facts=index.has("question", said),
        task=Flag.REQUEST in tags.flags
        or tags.move_at(CERTAIN) is Move.TASK
        or any(index.has(verb, said) for verb in _VERBS),
        venting=index.has("no_help", said),
        heartfelt=index.has("feeling", said),
        stuck=index.has("stuck", said),
    )


def _ends(text: str) -> str:
    return text if len(text) <= 2 * _READ_CHARS else f"{text[:_READ_CHARS]}\n{text[-_READ_CHARS:]}"
