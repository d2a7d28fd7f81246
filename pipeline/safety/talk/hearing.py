"""What a message answers, tells or asks for. Unclear never means no."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cache

import regex

from core.judgments import Flag, Hint, Kind
from core.messages import Form
from core.questions import SafetyStep
from core.references import Reference
from core.safety_talk import NO, PROBABLY_NOT, SKIPPED, TOLD, UNSURE, YES, Flow, Notes, PlanPart
from core.text import words
from pipeline.inputs import Message, PersonState
from pipeline.models.local_classifier import LocalClassifier
from pipeline.safety.deaths import is_only_a_death
from pipeline.safety.talk import guesses, steps
from pipeline.safety.talk.context import DOUBT, HEDGED, IS_CALLING, SOFT_NO, in_context
from pipeline.safety.talk.cues import CUES, IN_PASSING, OF_THE_PLAN, OF_WHO, CueRole
from pipeline.safety.talk.guesses import CueGuess
from pipeline.safety.talk.steps import Asks, Step
from pipeline.text import answers
from pipeline.text.expressions import expression
from pipeline.text.lexicon import lexicon_tags
from pipeline.text.patterns import Patterns
from pipeline.text.sentences import STOPS, sentences

SITTING = timedelta(hours=2)  # after this, loose words are no answer to the last prompt

_READ_CHARS = 2000
_BRIEF, _STORY = 14, 6  # words
_OK, _FINE, _WAVERS, _FILLER, _SOMEBODY, _ASKS, _UPTALK = "ok", "fine", "wavers", "filler", "somebody", "asks", "uptalk"
_A_WORD_FOR = {"a_yes": YES, "a_no": NO}
_PLAIN = (_SOMEBODY, YES, NO, UNSURE, SKIPPED, SOFT_NO, _OK, _FINE, *Asks.WHEN.options, *Asks.TREND.options, *PlanPart)
_ONLY_IF_BRIEF = ("mistake", "never_mind", "bye", "resting", "thanks", "in_care")
# Beside these, no answer is guessed at.
_NO_ANSWERS = {YES, NO, "not_me", "misread", "not_heard", "refuses_help", "past_attempt", "no_means", "only_a_bot"}
_AS_GOOD_AS_A_YES = ("suicidal", "about_to", "farewell", "prepared", "set_date", "stockpile", "stopped_meds")
_FORESEEN = ("about_to", "prepared", "set_date")
_MOST_CLAUSES = 6
_QUOTABLE = regex.compile(r"[\p{L}\p{M}\d'’-]{1,20}(?: [\p{L}\p{M}\d'’-]{1,20}){3,13}")
_AROUND_A_QUOTE = expression(r"(?i:^(?:(?:<conjunction>|<and>|<opens_an_answer>) )+)|[.,;!।\s]+$")
# "Breathing" or "my therapist" is what they want in their plan, and no request.
_HEARD_IN_A_PLAN = ("erase_plan", "show_plan", "no_questions", "never_mind", "bye")
_NEVER_WHOLE = ("resting", "asks_how", "is_near", "drowsy")  # the classifier may hear more in these
_CLAUSE = regex.compile(r"[.,;!?।\n]+")
_PIECE = expression(r"(?<=[.,;!?।\n])\s*(?=[^\s.,;!?।])| (?=(?:<conjunction>|<and>(?: \S+){2}) )")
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
    sounds_hard: bool = False
    takes_no_question: bool = False  # it is in another language, or ends all messages
    guessed: frozenset[str] = frozenset()  # the cues, and the step's answer, that rest on the classifier alone
    is_worrying: bool = False  # it may tell of danger, though no cue says so
    quote: str = ""  # a few of their words on what hurts, which may be said back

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
    """A rule is sure, and the classifier fills in where the rules find nothing."""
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
    found |= {"young"} if Flag.MINOR in message.tags.doubts and Flag.MINOR in lexicon_tags(text).flags else set()
    found |= {"secret"} if Hint.PRIVACY in message.tags.hints else set()
    found |= {"person"} if Flag.ASK_HUMAN in message.tags.flags else set()
    flows = {*flows, Flow.MEDICAL} if notes and steps.is_emergency(notes) else flows
    in_a_plan = step is not None and step.id in tuple(PlanPart)
    possible = {name for name, cue in CUES.items() if not cue.flows.isdisjoint(flows)}
    pieces = _pieces(text) if (flows or step) and not in_a_plan else ()
    guessed = [guesses.cue_in(each, possible, step, model, asks=_asks(each)) for each in pieces]
    added = _added(guessed, found, notes)
    found = in_context(found | added, step, notes or Notes(), flows, is_brief=len(text.split()) <= _BRIEF)
    at_any_time = (*OF_THE_PLAN, "no_questions", "never_mind") if step else OF_THE_PLAN
    cues = _cues(found, text, flows) if flows else tuple(cue for cue in at_any_time if cue in found)
    if in_a_plan:
        cues = tuple(cue for cue in cues if cue in _HEARD_IN_A_PLAN or CUES[cue].role is CueRole.DANGER)
    by_rule = _answer(step, found, cues, text) if step else None
    answer = by_rule or (_guessed_answer(step, found, cues, guessed, model) if step else None)
    if step and step.id == "watched" and answer in (UNSURE, PROBABLY_NOT):
        answer = YES  # one that may be watched is treated as if it were
    tags = message.tags
    return Heard(
        step,
        answer,
        cues,
        text,
        is_plain=not found.isdisjoint((YES, NO)),
        has_a_yes_or_no=not found.isdisjoint(_A_WORD_FOR),
        sounds_hard=Hint.HARD in tags.hints or bool(tags.emotion and tags.emotion.is_hard and tags.intensity > 1),
        takes_no_question=bool(message.foreign),
        guessed=frozenset(added | ({step.id} if step and answer != by_rule else set())),
        is_worrying=any(each.is_worrying for each in guessed) and "has_clinician" not in cues,  # its date is no sign
        quote="" if "weapon" in found else _quote(guessed[1:] or guessed),
    )


def answering(step: Step, value: str) -> Heard:
    """Some options, such as what makes calling hard, are cues."""
    value = YES if (step.id, value) == ("watched", UNSURE) else value
    return Heard(step, value, (value,) if value in CUES else ())


def unexplained(text: str) -> str:
    """The clauses that no harmless answer, news or request accounts for, word for word."""
    clauses = [clause for clause in _CLAUSE.split(text) if words(clause)] if len(text) <= _READ_CHARS else [text]
    left = [clause for clause in clauses if len(clause) > _READ_CHARS or not _RULES.covers(clause, _harmless())]
    return text if len(left) == len(clauses) and left else ", ".join(each.strip() for each in left)


def tells_of_dying(text: str, model: LocalClassifier) -> bool:
    """Asked about suicide, people often answer with what they have done or decided, and no yes."""
    guessed = (guesses.cue_in(each, CUES, None, model, asks=False) for each in _pieces(text[:_READ_CHARS]))
    return any(each.cue in _AS_GOOD_AS_A_YES and each.chance >= guesses.CLEAR for each in guessed)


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


def _pieces(text: str) -> list[str]:
    """The whole message and then its clauses, but for those that the rules account for."""
    clauses = [clause for clause in _PIECE.split(text) if words(clause)]
    left = [clause for clause in clauses if not _RULES.covers(clause, _accounted())]
    return list(dict.fromkeys([text, *left[:-1][: _MOST_CLAUSES - 1], left[-1]])) if left else []


def _asks(text: str) -> bool:
    labels = _RULES.labels(text)
    return _ASKS in labels or ("?" in text and _UPTALK not in labels)


def _added(guessed: Sequence[CueGuess], found: Collection[str], notes: Notes | None) -> set[str]:
    """Of several things that hurt, a rule's is surer than any guess, and otherwise the likeliest is kept."""
    whole = guessed[0].cue if len(guessed) > 1 else None  # the longer a message, the less it has any one meaning
    if notes and whole and CUES[whole].role in (CueRole.NEWS, CueRole.REQUEST) and (whole == "question" or guessed[3:]):
        guessed = guessed[1:]
    guessed = [each for each in guessed if each.cue not in ("bye", "resting") or each is guessed[-1]]
    likeliest = sorted(guessed, key=lambda each: -each.chance)
    cues = [each.cue for each in likeliest if each.cue and _may_add(each.cue, each.chance, found, notes)]
    pains = [cue for cue in dict.fromkeys((*found, *cues)) if cue in CUES and "pain" in CUES[cue].tells]
    known = {*cues, *found} & CUES.keys()
    is_grave = any(CUES[cue].role is CueRole.DANGER for cue in known)
    is_met = any(CUES[cue].starts or CUES[cue].is_an_answer for cue in known)
    return set(cues) - {*pains[1:], *["question"] * is_met, *["just_listen", "no_questions"] * is_grave}


def _may_add(name: str, chance: float, found: Collection[str], notes: Notes | None) -> bool:
    """A guess overrules no rule, and an unsure one no earlier no, unless it is of danger."""
    cue = CUES[name]
    if notes is None:
        is_sure = "pain" in cue.tells and name != "hopeless" and chance >= (cue.needs or guesses.SURE)
        return is_sure or (cue.at_once is not None and chance >= cue.at_once)
    if name in _FORESEEN and (notes.is_imminent or notes.says("retracted", YES)) and chance < guesses.CLEAR:
        return False  # they have the number already, or will be asked
    if name == "reached" and not (notes.is_imminent or "step.company" in notes.said):
        return False  # nobody has yet been sent for
    is_denied = any(notes.says(fact, NO, PROBABLY_NOT) for fact in ("plan", "intent", "urge") if fact in cue.tells)
    if is_denied and cue.role is CueRole.NEWS and chance < guesses.SURE:
        return False
    if (name == "misread" and YES in found) or (cue.starts and notes.says("retracted", YES)):
        return False
    told = {fact: value for each in found if each in CUES for fact, value in CUES[each].tells.items()}
    agrees = all(told.get(fact, value) == value for fact, value in cue.tells.items())
    return name not in (*found, "someone_else") and (agrees or cue.role in (CueRole.DANGER, CueRole.PAIN))


def _quote(guessed: Sequence[CueGuess]) -> str:
    sore = (each for each in guessed if each.is_quotable)
    clauses = (_AROUND_A_QUOTE.sub("", each.text) for each in sorted(sore, key=lambda each: -each.chance))
    return next(filter(_QUOTABLE.fullmatch, clauses), "")


def _guessed_answer(
    step: Step, found: Collection[str], cues: tuple[str, ...], guessed: Sequence[CueGuess], model: LocalClassifier
) -> str | None:
    """Clauses that disagree are no answer, and nor is one that tells something else and has no yes or no in it."""
    is_told = any(step.id in CUES[cue].tells or "retracted" in CUES[cue].tells for cue in cues)
    if YES not in step.asks.options or is_told or not _NO_ANSWERS.isdisjoint(found):
        return None
    said: set[str | None] = set()
    for guess in guessed[1:] or guessed:
        in_words = {_A_WORD_FOR[each] for each in _RULES.labels(guess.text) if each in _A_WORD_FOR}
        is_bare = not (guess.cue or {*cues} - {"question"})
        if not guess.is_worrying and (is_bare or (in_words and guess.cue in (None, "no_plan", "no_intent"))):
            said.add(guesses.stance_of(guess.text, in_words, model))
    said -= {None}
    answer = UNSURE if UNSURE in said else said.pop() if len(said) == 1 else None
    if step.asks is Asks.SAFE and answer == NO and len(guessed[0].text.split()) >= _STORY:
        return None  # the no may be to something else
    return UNSURE if _WAVERS in found and step.is_calmed_by(answer) else answer


def _cues(found: Collection[str], text: str, flows: Collection[Flow]) -> tuple[str, ...]:
    is_brief, in_doubt = len(text.split()) <= _BRIEF, DOUBT in found or ("?" in text and len(_PIECE.split(text)) == 1)
    heard = (name for name, cue in CUES.items() if name in found and not cue.flows.isdisjoint(flows))
    firm = (name for name in heard if not (CUES[name].is_undone_by_doubt and in_doubt))
    return tuple(name for name in firm if is_brief or name not in _ONLY_IF_BRIEF)


def _answer(step: Step, found: Collection[str], cues: tuple[str, ...], text: str) -> str | None:
    if SKIPPED in found:
        return SKIPPED
    if not {"mistake", "never_mind", "not_me", "misread", "done_to_me"}.isdisjoint(cues):
        return None  # the no of "no, it was a joke" does not say that they are unsafe
    if step.asks in (Asks.WORDS, Asks.NOTHING):
        return _in_words(step, found, cues, text)
    if step.asks is Asks.TREND and "eases" in cues:
        return "better"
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
    says_safe = {"safe", _FINE, "mistake"} & {*found} or "no_intent" in cues
    if step.asks is Asks.SAFE and says_safe and UNSURE not in found:
        return YES if is_clean else UNSURE
    if step.id == "acted" and "past_attempt" in cues and NO not in found:
        return None  # "yes, years ago" says nothing of today
    if step.id == "acted" and YES in found and not {"safe", "no_intent"}.isdisjoint(cues):
        return UNSURE  # the yes may be to that
    if step.name == "means" and step.asks is Asks.OFFER and "no_means" in cues:
        return None
    if step.name == "company" and {_SOMEBODY, "someone_near"} & {*found} and not {NO, SOFT_NO, "nobody"} & {*found}:
        return YES
    if UNSURE in found and not (YES in found and step.asks is Asks.DANGER):
        return UNSURE
    if SOFT_NO in found:
        is_only_put_off = not is_clean and step.id != "acted"  # "not yet"
        return (UNSURE if is_only_put_off else PROBABLY_NOT) if step.asks in (Asks.DANGER, Asks.WHEN) else NO
    if (YES in found) != (NO in found):
        answer = YES if YES in found else NO
        wavering = PROBABLY_NOT if step.id == "acted" else UNSURE  # "no, but I think about it"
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
    if label not in (*CUES, *_PLAIN, *_A_WORD_FOR, IS_CALLING, _ASKS, _UPTALK, DOUBT, HEDGED, _FILLER, _WAVERS):
        raise ValueError("not a cue or an answer")
    return label


_RULES = Patterns(_known, "crisis_cues", "crisis_requests", "step_answers")
