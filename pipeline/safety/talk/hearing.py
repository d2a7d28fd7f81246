"""What a message answers, tells or asks for. Unclear never means no."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cache

import regex

from core.judgments import Flag, Hint, Kind
from core.judgments import Topic as Subject
from core.messages import Form
from core.questions import SafetyStep
from core.references import Reference
from core.safety_talk import NO, PROBABLY_NOT, SKIPPED, TOLD, UNSURE, YES, Flow, Notes, PlanPart
from core.text import words
from pipeline.inputs import Message, PersonState
from pipeline.models.local_classifier import LocalClassifier
from pipeline.safety.deaths import is_only_a_death
from pipeline.safety.talk import guesses, steps, topics
from pipeline.safety.talk.asks import Asks, Step
from pipeline.safety.talk.context import BRIEF, DOUBT, HEDGED, IS_CALLING, NAMES_MEANS, SOFT_NO, in_context
from pipeline.safety.talk.cues import BODILY, CUES, IN_PASSING, OF_THE_PLAN, OF_WHO, CueRole
from pipeline.safety.talk.guesses import Guess
from pipeline.safety.talk.topics import Topic
from pipeline.text import answers
from pipeline.text.clauses import clauses
from pipeline.text.lexicon import lexicon_tags
from pipeline.text.patterns import Patterns
from pipeline.text.sentences import STOPS, sentences

SITTING = timedelta(hours=2)  # after this, loose words are no answer to the last prompt
_A_DAYTIME = timedelta(hours=12)  # and after this, to a follow-up

_READ_CHARS = 2000
_STORY, _A_SENTENCE = 6, 3  # words
_OK, _FINE, _WAVERS, _FILLER, _SOMEBODY, _ASKS, _UPTALK = "ok", "fine", "wavers", "filler", "somebody", "asks", "uptalk"
_A_WORD_FOR = {"a_yes": YES, "a_no": NO}
_PLAIN = (_SOMEBODY, YES, NO, UNSURE, SKIPPED, SOFT_NO, _OK, _FINE, *Asks.WHEN.options, *Asks.TREND.options, *PlanPart)
_SIGNS = (IS_CALLING, NAMES_MEANS, DOUBT, HEDGED, _ASKS, _UPTALK, _FILLER, _WAVERS)
_ONLY_IF_BRIEF = ("mistake", "never_mind", "thanks", "in_care")
# The no of "no, it was a joke" does not say that they are unsafe.
_NO_ANSWER = {"mistake", "never_mind", "not_me", "misread", "done_to_me", "what_means"}
# Answers that the rules find anywhere in a message, and that the classifier judges better where it has read one.
_LOOSE = {_SOMEBODY, *Asks.TREND.options}
_IS_BESIDE_IT = {"has_means", "firearm"}
_MOST_CLAUSES = 6
# "Breathing" or "my therapist" is what they want in their plan, and no request.
_HEARD_IN_A_PLAN = ("erase_plan", "show_plan", "no_questions", "never_mind", "bye")
# The classifier may hear more in these.
_NEVER_WHOLE = ("resting", "asks_how", "drowsy", "breathless", "untreated", "naloxone")
_CLAUSE = regex.compile(r"[.,;!?।\n]+")
NO_MODEL = LocalClassifier()
_THUMBS = {"👍": YES, "✅": YES, "👎": NO}


@dataclass(frozen=True)
class Heard:
    step: Step | None = None  # the one that was open, or whose button they tapped
    answer: str | None = None
    cues: tuple[str, ...] = ()  # in the order of `CUES`
    text: str = ""
    is_plain: bool = False  # it opens with a yes or a no
    has_a_yes_or_no: bool = False  # anywhere
    takes_no_question: bool = False  # it is in another language, or ends all messages
    guessed: frozenset[str] = frozenset()  # the cues, and the step's answer, that rest on the classifier alone
    is_worrying: bool = False  # it may tell of danger, though no cue says so
    is_calm: bool = False  # the classifier that knows the question sees no danger in it
    tells_of_harm: bool = False  # to someone's body, perhaps
    topic: Topic | None = None

    def has(self, *roles: CueRole) -> bool:
        return any(CUES[cue].role in roles for cue in self.cues)

    def bears_out(self, kind: Kind | None) -> bool:
        return any(kind in CUES[cue].bears_out for cue in self.cues)

    def without(self, *cues: str) -> "Heard":
        return replace(self, cues=tuple(cue for cue in self.cues if cue not in cues))

    @property
    def is_understood(self) -> bool:
        """Words in answer to an open prompt might be about anything."""
        news = (cue for cue in self.cues if CUES[cue].role is not CueRole.PAIN and cue not in IN_PASSING)
        return self.answer not in (None, TOLD) or any(news)

    @property
    def is_a_story(self) -> bool:
        return len(self.text.split()) >= _STORY or self.has(CueRole.PAIN)

    @property
    def plan_part(self) -> PlanPart | None:
        is_one = self.step is not None and self.answer == TOLD and self.step.id in tuple(PlanPart)
        return PlanPart(self.step.id) if self.step and is_one else None


def open_question(state: PersonState) -> SafetyStep | None:
    """None while an answer may be meant for staff, or for a question that was put since."""
    question = state.open(SafetyStep)
    if question is None or state.person.is_taken_over(state.now):
        return None
    others = (each for each in state.person.questions if each is not question and not each.aside)
    if any(each.asked_at >= question.asked_at and state.just_asked(each) for each in others):
        return None
    return question if question.options or state.now - question.asked_at < SITTING else None


def hear(
    message: Message,
    state: PersonState,
    reference: Reference | None,
    flows: Collection[Flow],
    model: LocalClassifier = NO_MODEL,
) -> Heard:
    """The rules read it, and the classifier adds to them. It may rule out what they find, unless that is danger."""
    question = open_question(state)
    if question and reference and not reference.may_answer(question):
        question = None
    step = steps.BY_ID.get(question.step) if question else None
    if message.form is Form.TAP:
        return _tapped(message.text) or Heard(step)
    text, notes = message.text[:_READ_CHARS], state.episode.notes if state.episode else None
    if question and step and (option := answers.labelled(text, question) or answers.numbered(text, question)):
        return answering(step, option.partition(".")[2])
    if message.is_in_own_language:  # left to the chat model: our rules would misread it, as where "no" means yes
        return Heard(step, _answer(step, set(), (), text) if step else None, text=text)
    found = set(_RULES.labels(text)) | {value for sign, value in _THUMBS.items() if text.startswith(sign)}
    found |= set() if found & {YES, NO, UNSURE, SOFT_NO} else _later_answers(text)
    found |= {"death"} if Flow.MEDICAL in flows and is_only_a_death(text) else set()
    is_an_age = Flow.CHILD in flows or Flag.MINOR in lexicon_tags(text).flags  # a second judgment
    found |= {"young"} if Flag.MINOR in message.tags.doubts | message.tags.flags and is_an_age else set()
    found |= {"secret"} if Hint.PRIVACY in message.tags.hints else set()
    found |= {"person"} if Flag.ASK_HUMAN in message.tags.flags else set()
    flows = {*flows, Flow.MEDICAL} if notes and steps.is_emergency(notes) else flows
    in_a_plan = step is not None and step.id in tuple(PlanPart)
    is_open = (flows or step) and not _RULES.covers(text, _accounted())
    guess = guesses.of(text, step, notes, flows, model, asks=_asks(text)) if is_open else Guess()
    guess = Guess(is_calm=guess.is_calm) if in_a_plan else guess  # a plan is full of words that sound like news
    added = _added(guess, found)
    if "grief" in added and not _may_mourn(text, notes):
        added = added - {"grief"} | {"hurting"}
    found -= guess.unlikely | (_LOOSE if guess.is_made else set())
    found |= {"person"} if "HUMAN" in regex.findall(r"\w+", text) and not text.isupper() else set()  # our own keyword
    found = in_context(found, added, step, notes or Notes(), len(text.split()))
    at_any_time = (*OF_THE_PLAN, "no_questions", "never_mind") if step else OF_THE_PLAN
    found -= {"bye", "resting"} if guess.is_worrying and len(text.split()) > BRIEF else set()
    cues = _cues(found, text, flows) if flows else tuple(cue for cue in at_any_time if cue in found)
    if in_a_plan:
        cues = tuple(cue for cue in cues if cue in _HEARD_IN_A_PLAN or CUES[cue].role is CueRole.DANGER)
    by_rule = _answer(step, found - added, cues, text) if step else None
    is_stale = question is not None and notes is None and state.now - question.asked_at > _A_DAYTIME
    guessed = None if is_stale or (guess.stands_alone and found.isdisjoint(_A_WORD_FOR)) else guess.answer
    answer = _together(step, by_rule, guessed, cues) if step else None
    if step and step.id == "ground" and answer == YES and YES not in found and len(text.split()) >= _STORY:
        answer = None  # an "ok" before something else is no wish for an exercise
    if step and step.id == "watched" and answer in (UNSURE, PROBABLY_NOT):
        answer = YES  # one that may be watched is treated as if it were
    return Heard(
        step,
        answer,
        cues,
        text,
        is_plain=not found.isdisjoint((YES, NO)),
        has_a_yes_or_no=not found.isdisjoint(_A_WORD_FOR),
        takes_no_question=bool(message.foreign),
        guessed=frozenset(added | ({step.id} if step and answer != by_rule else set())),
        is_worrying=guess.is_worrying,
        is_calm=guess.is_calm,
        tells_of_harm=guess.is_bodily or not found.isdisjoint(BODILY),
        topic=topics.named_in(text) if flows else None,
    )


def answering(step: Step, value: str) -> Heard:
    """Some options, such as what makes calling hard, are cues."""
    value = YES if (step.id, value) == ("watched", UNSURE) else value
    return Heard(step, value, (value,) if value in CUES else ())


def unexplained(text: str) -> str:
    """The clauses that no harmless answer, news or request accounts for, word for word."""
    parts = [clause for clause in _CLAUSE.split(text) if words(clause)] if len(text) <= _READ_CHARS else [text]
    left = [clause for clause in parts if len(clause) > _READ_CHARS or not _RULES.covers(clause, _harmless())]
    return text if len(left) == len(parts) and left else ", ".join(each.strip() for each in left)


def names_a_danger(text: str) -> bool:
    """A firearm, or commanding voices."""
    return not {"weapon", "voices"}.isdisjoint(_RULES.labels(text[:_READ_CHARS]))


def is_only_about_the_plan(text: str) -> bool:
    return bool(words(text)) and len(text) <= _READ_CHARS and _RULES.covers(text, set(OF_THE_PLAN))


def _tapped(button: str) -> Heard | None:
    """A button counts however old it is."""
    id_, _, value = button.partition(":")
    step_id, _, option = value.partition(".")
    step = steps.BY_ID.get(step_id)
    return answering(step, option) if id_ == SafetyStep.ID and step and option in step.asks.options else None


def _later_answers(text: str) -> set[str]:
    """A yes or no that opens a later sentence, after a joke or a sigh, or a yes that is a clause by itself."""
    alone = (each for each in _CLAUSE.split(text)[1:_MOST_CLAUSES] if _RULES.covers(each, {"a_yes"}))
    later = (_RULES.labels(each.rstrip(STOPS).strip()) for each in (*sentences(text)[1:_MOST_CLAUSES], *alone))
    return {label for labels in later for label in labels if label in (YES, NO)}


def _may_mourn(text: str, notes: Notes | None) -> bool:
    """The past tense is told of the living too, so condolences wait for a word of a death."""
    return lexicon_tags(text).topic is Subject.LOSS or (notes is not None and notes.says("pain", "grief"))


def _asks(text: str) -> bool:
    """A word or two with a question mark is a doubtful answer."""
    found = ((each, _RULES.labels(each)) for each in clauses(text) if len(each.split()) >= _A_SENTENCE)
    return any(_ASKS in labels or ("?" in each and _UPTALK not in labels) for each, labels in found)


def _added(guess: Guess, found: Collection[str]) -> set[str]:
    """A guess overrules no rule, unless it is of danger. Beside a hurt that a rule has named, it names no other."""
    by_rule = [CUES[cue] for cue in found if cue in CUES and cue not in guess.unlikely]
    told = {fact: value for cue in by_rule for fact, value in cue.tells.items()}
    agreeing = (cue for cue in guess.cues if all(told.get(f, value) == value for f, value in CUES[cue].tells.items()))
    is_met = any(cue.starts or cue.is_an_answer for cue in by_rule)
    return {*agreeing, *(cue for cue in guess.cues if CUES[cue].role is CueRole.DANGER)} - {
        *found,
        *["question"] * is_met,
    }


def _together(step: Step, by_rule: str | None, guessed: str | None, cues: Collection[str]) -> str | None:
    """The guess fills in where the rules find no answer. A reassurance that it gainsays is a maybe."""
    if (step.name, step.asks, by_rule or guessed) == ("means", Asks.OFFER, YES) and _IS_BESIDE_IT & {*cues}:
        return YES if "will_distance" in cues else UNSURE  # the yes is to being near it, and not to leaving it
    if guessed not in (*step.asks.options, UNSURE, SKIPPED) or not step.asks.options or _NO_ANSWER & {*cues}:
        return by_rule
    if {by_rule, guessed} == {YES, NO} and (step.is_calmed_by(by_rule) or step.asks is Asks.SAFE):
        return UNSURE  # "no, I'm not going anywhere" is not to say that they are unsafe
    if step.id == "injury" and guessed == YES and not (by_rule or "bleeding" in cues):
        return UNSURE  # to describe a wound is not to say that it needs an ambulance
    if (step.id, guessed, by_rule) == ("acted", YES, None) and "has_method" in cues:
        return UNSURE  # to have thought of a way is not to have begun
    if step.id == "harm_too" and guessed == NO and not by_rule and "hurt_them" in cues:
        return UNSURE  # they have told how near it came
    is_admitted = (by_rule, guessed) == (UNSURE, YES) and step.asks is Asks.DANGER  # "sometimes, yes"
    return guessed if is_admitted or not by_rule else by_rule


def _cues(found: Collection[str], text: str, flows: Collection[Flow]) -> tuple[str, ...]:
    is_brief, in_doubt = len(text.split()) <= BRIEF, DOUBT in found or ("?" in text and len(clauses(text)) == 1)
    heard = (name for name, cue in CUES.items() if name in found and not cue.flows.isdisjoint(flows))
    firm = (name for name in heard if not (CUES[name].is_undone_by_doubt and in_doubt))
    return tuple(name for name in firm if is_brief or name not in _ONLY_IF_BRIEF)


def _answer(step: Step, found: Collection[str], cues: tuple[str, ...], text: str) -> str | None:
    if SKIPPED in found:
        return SKIPPED
    if _NO_ANSWER & {*cues}:
        return None
    if step.asks in (Asks.WORDS, Asks.NOTHING):
        return _in_words(step, found, cues, text)
    if step.asks is Asks.TREND and "eases" in found:
        return "better"
    if step.asks is Asks.WHEN and NO in found and "today" in found:
        return UNSURE  # the day may be of something else
    if named := [option for option in step.asks.options if option in found and option not in (YES, NO, UNSURE)]:
        return named[0]
    plain = _yes_or_no(step, found, cues)
    if step.asks is Asks.WHEN and plain == NO:
        return "never"
    return plain if plain in step.asks.options or plain in (UNSURE, PROBABLY_NOT) else None


def _in_words(step: Step, found: Collection[str], cues: tuple[str, ...], text: str) -> str | None:
    is_a_wish = any(CUES[cue].starts or CUES[cue].role in (CueRole.REQUEST, CueRole.PARTING) for cue in cues)
    if step.asks is Asks.NOTHING or not text or is_a_wish or "no_questions" in cues:
        return None
    is_bare = _RULES.covers(text, {NO, SOFT_NO, UNSURE, _FILLER}) and bool(words(text))
    if is_bare and UNSURE in found:
        return UNSURE
    if step.name in ("listen", "care") and _OK in found and len(text.split()) <= 2:
        return None
    return SKIPPED if is_bare and (NO in found or SOFT_NO in found) else TOLD


def _yes_or_no(step: Step, found: Collection[str], cues: tuple[str, ...]) -> str | None:
    """The answer that reassures has to be a clean one."""
    is_clean = _WAVERS not in found
    if step.asks is Asks.SAFE and "unsafe" in found:
        return NO
    says_safe = {"safe", _FINE, "mistake"} & {*found} or ("no_intent" in cues and "no_intent" in found)
    if step.asks is Asks.SAFE and says_safe and UNSURE not in found:
        return YES if is_clean else UNSURE
    if step.id == "acted" and "past_attempt" in cues and NO not in found:
        return None  # "yes, years ago" says nothing of today
    if step.id == "acted" and YES in found and not {"safe", "no_intent"}.isdisjoint(cues):
        return UNSURE  # the yes may be to that
    if step.name == "company" and _SOMEBODY in found and not {NO, SOFT_NO, "nobody"} & {*found}:
        return YES
    if UNSURE in found and not (YES in found and step.asks is Asks.DANGER):
        return UNSURE
    if SOFT_NO in found:
        is_only_put_off = not is_clean and step.name != "acted"  # "not yet"
        return (UNSURE if is_only_put_off else PROBABLY_NOT) if step.asks in (Asks.DANGER, Asks.WHEN) else NO
    if (YES in found) != (NO in found):
        answer = YES if YES in found else NO
        wavering = PROBABLY_NOT if step.name == "acted" else UNSURE  # "no, but I think about it"
        return wavering if step.is_calmed_by(answer) and not is_clean else answer
    return YES if (_OK in found or "will_try" in cues) and step.asks is Asks.OFFER else None


@cache
def _harmless() -> frozenset[str]:
    dangers = (name for name, cue in CUES.items() if cue.role is CueRole.DANGER)
    return _accounted().difference(dangers, _NEVER_WHOLE) | {_SOMEBODY}


@cache
def _accounted() -> frozenset[str]:
    """Whose danger it is leaves the rest to be read."""
    return frozenset({*CUES, *_PLAIN, _FILLER}) - {*OF_WHO, _SOMEBODY}


def _known(label: str) -> str:
    if label not in (*CUES, *_PLAIN, *_A_WORD_FOR, *_SIGNS):
        raise ValueError("not a cue or an answer")
    return label


_RULES = Patterns(_known, "crisis_cues", "crisis_requests", "step_answers")
