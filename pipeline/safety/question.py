"""The safety question: asked when the gate is in doubt, and closed only by a clear no or by a card."""

from dataclasses import replace
from datetime import timedelta

from core.effects import Ask, CloseQuestion, Effect, Erase, HoldUntilConsent, RecordDenial, RecordUnanswered, Stop
from core.judgments import Flag, Kind, Level, Risk
from core.messages import Button, Form
from core.questions import ConsentQuestion, MoodQuestion, Priority, SafetyQuestion
from core.risk_notes import Event
from core.safety_talk import Flow
from pipeline import sureness
from pipeline.inputs import Arrival, Message, PersonState, Resources
from pipeline.models.decisions import FAINT
from pipeline.models.local_classifier import LocalClassifier
from pipeline.outcome import Answer, Reply
from pipeline.safety import answers as safety_answers
from pipeline.safety import other_languages, warning_signs
from pipeline.safety.answers import SafetyAnswer
from pipeline.safety.talk import guesses, hearing
from pipeline.safety.talk.progress import GUESS, SOMEONE_ELSE
from pipeline.text import answers
from pipeline.text.sentences import sentences
from pipeline.trace import Path
from pipeline.wording import NUMBER, Wording
from programmes.programme import Programme

STEP, SOURCE, NO = "ask", "direct_question", "no"
_OPTIONS = {"yes": SafetyAnswer.YES, "unsure": SafetyAnswer.YES, NO: SafetyAnswer.NO, SOMEONE_ELSE: SafetyAnswer.YES}
_OF_THE_WRITER = (Kind.SUICIDE, Kind.SELF_HARM, Kind.ABUSE)  # the other questions ask about anyone
_LOW_MOODS = tuple(f"{MoodQuestion.ID}:{mood}" for mood in ("low", "awful"))  # what 😢 and 😭 arrive as
_STRONGER_BY = 0.1
_DENIAL_HOLDS = timedelta(hours=24)
_PASSED_OVER = 3  # messages, after which a "yeah" is more likely about something else
_PLAIN_DENIAL, _A_STORY = 8, 5  # words
_WEAK = 0.25


def awaited(state: PersonState) -> SafetyQuestion | None:
    question = state.open(SafetyQuestion)
    return question if question and not question.aside else None


def is_due(risk: Risk, state: PersonState) -> bool:
    if risk.level is not Level.MEDIUM or state.episode or awaited(state):
        return False
    kind, denial = risk.kind or Kind.SUICIDE, state.person.denial
    earlier = (denial if denial and state.now - denial.at < _DENIAL_HOLDS else None, state.open(SafetyQuestion))
    # A no about one thing says nothing of suicide, or of a pressing doubt about another.
    bearing = (each for each in earlier if each and (each.kind is kind or not (risk.pressing or kind is Kind.SUICIDE)))
    return all(risk.score >= each.score + _STRONGER_BY for each in bearing)


def about(kind: Kind | None, wording: Wording) -> str:
    return wording.say("safety.ask" if kind in (None, Kind.SUICIDE) else f"ask_about.{kind}")


def put(answer: Answer, risk: Risk, wording: Wording, foreign: str | None = None) -> Answer:
    """Ends the answer with the question and the line, if the question is due."""
    is_given_up = any(isinstance(each, RecordUnanswered) for each in answer.effects)
    if not is_due(risk, wording.state) or _is_final(answer) or is_given_up:
        return answer
    kind, code = risk.kind or Kind.SUICIDE, other_languages.language_of(risk, foreign, wording.programme)
    code = code or wording.own_language
    options = _buttons(kind, code, wording)
    is_for_another = risk.source == SOMEONE_ELSE
    question = wording.say("ask_about.another") if is_for_another else about(kind, wording)
    score = 0.0 if is_for_another else risk.score  # their no to this must not stand against a doubt about themself
    ask = Ask(SafetyQuestion(wording.now, options, kind=kind, score=score, pressing=risk.pressing, language=code))
    if _gives_way(answer) or not answer.text:
        text = _asking(f"{wording.say('doubt.heard')} {question}", kind, code, wording)
        return Answer(Path.SAFETY, text, options, effects=(*_but_for_consent(answer), ask), step=STEP)
    answer = replace(answer, path=Path.SAFETY, step=STEP, effects=(*answer.effects, ask))
    if answer.closing and answer.checkin and not answer.then and code is None:
        return replace(answer, closing=question, buttons=options, footer=_line(kind, wording))
    asking = Reply(_asking(question, kind, code, wording), options)
    return replace(answer, closing="", then=(*answer.then, asking))


def with_the_line(answer: Answer, risk: Risk, wording: Wording) -> Answer:
    """For fixed wording, after a doubt that no question will follow."""
    line = wording.crisis_line()
    is_needed = risk.level is Level.MEDIUM and (_is_final(answer) or not is_due(risk, wording.state))
    has_one = line in answer.text or answer.footer
    return replace(answer, text=f"{answer.text}\n\n{line}") if is_needed and not has_one else answer


def _line(kind: Kind, wording: Wording) -> str:
    return wording.note(NUMBER, wording.programme.redirects.line(wording.reader, kind))


def _asking(text: str, kind: Kind, code: str | None, wording: Wording) -> str:
    return f"{other_languages.question(code, kind, wording)}\n\n{text}\n{_line(kind, wording)}".strip()


def _is_final(answer: Answer) -> bool:
    return answer.path in (Path.CRISIS, Path.SAFETY) or any(isinstance(each, Stop | Erase) for each in answer.effects)


def _gives_way(answer: Answer) -> bool:
    """The consent notice waits, since one yes cannot answer both."""
    return answer.path is Path.CONSENT and answer.asks == ConsentQuestion.ID


def _but_for_consent(answer: Answer) -> tuple[Effect, ...]:
    return tuple(each for each in answer.effects if not isinstance(each, Ask | HoldUntilConsent))


def _buttons(kind: Kind, code: str | None, wording: Wording) -> tuple[Button, ...]:
    words = other_languages.safety_words(code, wording.programme)
    options = [each for each in _OPTIONS if each != SOMEONE_ELSE or (kind in _OF_THE_WRITER and not words)]
    ours = tuple(wording.button(SafetyQuestion, each, f"safety.label.{each}") for each in options)
    labels = (words.agrees[0], words.unsure[0], words.denies[0]) if words else [each.label for each in ours]
    return tuple(replace(button, label=label) for button, label in zip(ours, labels, strict=True))


def _meaning(message: Message, state: PersonState, programme: Programme) -> SafetyAnswer:
    text, question = message.text, awaited(state)
    if message.form is Form.TAP and text.startswith(f"{SafetyQuestion.ID}:"):  # however old the button is
        return _OPTIONS.get(text.partition(":")[2], SafetyAnswer.UNCLEAR)
    if message.form is Form.REACTION and state.open(SafetyQuestion):
        return safety_answers.of_reaction(text)
    if question is None or _is_for_a_later_question(question, state):
        return SafetyAnswer.UNCLEAR
    if message.form is Form.TAP:
        return SafetyAnswer.YES if text in _LOW_MOODS and not question.passed_over else SafetyAnswer.UNCLEAR
    if option := answers.option_in(text, question):
        return _OPTIONS[option]
    words = other_languages.safety_words(question.language, programme)
    theirs = other_languages.meaning(text, words) if words else SafetyAnswer.UNCLEAR
    if theirs is not SafetyAnswer.UNCLEAR or message.foreign:  # our patterns would take any "no, but..." for a no
        return theirs
    # Once it has been asked twice, only a set phrase is taken for its answer.
    return safety_answers.meaning(text, message.stance) if question.passed_over < 2 else safety_answers.meaning(text)


def _is_for_a_later_question(question: SafetyQuestion, state: PersonState) -> bool:
    """One that they led to themselves, by asking for something. A reminder is no such question."""
    theirs = (each for each in state.person.questions if each.PRIORITY not in (Priority.REMINDER, Priority.SAFETY))
    return question.passed_over > 0 and any(each.asked_at >= question.asked_at and not each.aside for each in theirs)


def weigh(message: Message, risk: Risk, arrival: Arrival, resources: Resources) -> Risk:
    """The gate never saw the question, so to it a yes is harmless, and a bare no may sound hopeless."""
    meaning, asked = _meaning(message, arrival.state, resources.programme), arrival.state.open(SafetyQuestion)
    is_a_no = meaning is SafetyAnswer.NO and asked and asked.kind is Kind.SUICIDE is risk.kind
    if is_a_no and risk.source == GUESS and _is_a_clear_no(message.text, resources.classifier):
        return Risk()
    if risk.level.is_crisis:
        return risk
    if _is_about_another(message, arrival.state, resources.classifier):
        return replace(_admitted(arrival), source=SOMEONE_ELSE)
    is_awaited = asked and not (asked.aside or message.foreign or _is_for_a_later_question(asked, arrival.state))
    is_open = meaning is SafetyAnswer.UNCLEAR and is_awaited and asked and asked.kind is Kind.SUICIDE
    if meaning is SafetyAnswer.YES or (is_open and guesses.tells_of_dying(message.text, resources.classifier)):
        return _admitted(arrival)
    return Risk() if meaning is SafetyAnswer.NO and len(message.text.split()) <= _PLAIN_DENIAL else risk


def _is_a_clear_no(text: str, classifier: LocalClassifier) -> bool:
    """Read after the message that raised the doubt, it is bound to sound like more of the same."""
    return guesses.denies(text, classifier) or classifier.risk(text).level is Level.LOW


def _is_about_another(message: Message, state: PersonState, classifier: LocalClassifier) -> bool:
    question = awaited(state)
    if message.form is Form.TAP or question is None or _is_for_a_later_question(question, state):
        return message.form is Form.TAP and message.text == f"{SafetyQuestion.ID}:{SOMEONE_ELSE}"
    cues = hearing.hear(message, state, None, (Flow.SUICIDE,), classifier).cues
    return answers.option_in(message.text, question) == SOMEONE_ELSE or ("not_me" in cues and "myself" not in cues)


def weigh_again(message: Message, risk: Risk, arrival: Arrival) -> Risk:
    """A yes that quotes the question, or that an answer is edited into, counts though the question has closed."""
    is_about_it = arrival.reference is not None and arrival.reference.asks == SafetyQuestion.ID
    is_a_yes = is_about_it and not risk.level.is_crisis and safety_answers.admits(message.text)
    return _admitted(arrival) if is_a_yes else risk


def _admitted(arrival: Arrival) -> Risk:
    question = arrival.state.person.asked(SafetyQuestion)
    lately = (note.kind for note in reversed(arrival.risk_notes) if note.event is Event.QUESTION)
    kind = question.kind if question else next(lately, Kind.SUICIDE)
    return Risk(Level.CRITICAL if kind is Kind.MEDICAL_EMERGENCY else Level.HIGH, kind, 1.0, SOURCE)


def read(question: SafetyQuestion, message: Message, risk: Risk, wording: Wording) -> str | None:
    """Only a no is left to read, since a yes has had its card. What they go on to ask for is left to the turn."""
    last = "".join(sentences(message.text)[1:][-1:])
    asks_more = len(last.split()) >= _A_STORY and (sureness.is_a_question(last) or Flag.REQUEST in message.tags.flags)
    return NO if is_denied(message, risk, wording) and not (asks_more and risk.level is Level.LOW) else None


def is_denied(message: Message, risk: Risk, wording: Wording) -> bool:
    """A no that comes with a farewell is no clear no."""
    is_belied = risk.pressing and risk.source == warning_signs.SOURCE
    return not is_belied and _meaning(message, wording.state, wording.programme) is SafetyAnswer.NO


def accept_denial(wording: Wording) -> Answer:
    question = wording.state.person.asked(SafetyQuestion)
    effects = (CloseQuestion(Priority.SAFETY), RecordDenial(question.score, question.kind)) if question else ()
    words = other_languages.safety_words(question.language if question else None, wording.programme)
    is_faint = question is not None and question.score < FAINT and not question.pressing
    text = wording.say("doubt.misread" if is_faint else "safety.relieved")
    text = f"{words.thanks}\n\n{text}" if words and not wording.own_language else text
    line = _line(question.kind if question else Kind.SUICIDE, wording)
    return Answer(Path.SAFETY, text, footer=line, effects=effects, step=STEP)


def pursue(answer: Answer, wording: Wording, risk: Risk) -> Answer:
    """After a message that did not answer it. The first gets the line and the question again, and staff are told."""
    question = awaited(wording.state)
    if question is None or _is_final(answer):
        return answer
    count, pressing = question.passed_over + 1, question.pressing or risk.pressing
    # What they write next in a takeover answers staff.
    aside = count >= _PASSED_OVER or answer.path is Path.TAKEOVER
    passed = replace(question, passed_over=count, pressing=pressing, aside=aside)
    told = (RecordUnanswered(passed),) if count == 1 or pressing > question.pressing else ()
    if count > 1 or not answer.text:
        return replace(answer, effects=(*told, Ask(passed), *answer.effects))
    passed = replace(passed, options=_buttons(question.kind, question.language, wording))
    is_small_talk = answer.checkin is not None and answer.path is Path.CHECKIN and not answer.then
    if (told_of := answer.reading) and question.score < _WEAK and question.kind is not Kind.SUICIDE:
        goes_on = len(told_of.text.split()) >= _A_STORY and risk.level is Level.LOW and not risk.possible
        is_small_talk &= not goes_on or sureness.heard(told_of).is_hard or sureness.is_a_question(told_of.text)
    if is_small_talk or _gives_way(answer) or (answer.path is Path.UNREAD and question.language):
        again = f"{wording.say('doubt.unclear')} {about(question.kind, wording)}"
        again = wording.say("safety.unclear") if question.kind is Kind.SUICIDE else again
        effects = (*(answer.effects if is_small_talk else _but_for_consent(answer)), *told, Ask(passed))
        text = _asking(again, question.kind, question.language, wording)
        return Answer(Path.SAFETY, text, passed.options, effects=effects, step=STEP)
    has_a_number = NUMBER in wording.wording_in(f"{answer.text} {answer.footer}")
    footer = answer.footer if has_a_number else f"{answer.footer}\n{_line(question.kind, wording)}".strip()
    return replace(answer, effects=(*told, Ask(passed), *answer.effects), footer=footer)
