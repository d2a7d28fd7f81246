"""Until someone agrees, and after they say STOP, the conversation goes no further. No outside model is called."""

from core.effects import CloseQuestion, Effect, HoldUntilConsent, RecordConsent, Resume
from core.judgments import Emotion, Flag, Language, Level, Special, Topic
from core.messages import Form
from core.questions import ConsentQuestion, Priority
from pipeline import acknowledgment
from pipeline.forms import bootstrap, listening
from pipeline.inputs import Keyword, MemoryReader, Message, Turn
from pipeline.memory import rights
from pipeline.outcome import Answer, Reading
from pipeline.safety import other_languages
from pipeline.safety.answers import SafetyAnswer
from pipeline.skills.actions import joining
from pipeline.skills.index import index_of
from pipeline.text import answers, feelings
from pipeline.text.lexicon import lexicon_tags
from pipeline.trace import Path
from pipeline.wording import Wording

_QUESTION_CHARS = 120


def require(turn: Turn, message: Message, wording: Wording, reader: MemoryReader) -> Answer | None:
    person = turn.state.person
    starting = turn.screenings[-1].keyword is Keyword.START
    if person.stopped_at and not starting:
        asked = rights.for_staff(message.text, "have opted out")
        return Answer(Path.CONSENT, effects=asked, silence="they have opted out")
    if not starting and (joined := joining.respond(message, wording, reader.records, _notice)):
        return joined
    if person.consented_at:
        return None
    if starting:
        return _ask(_notice(wording), wording, *((Resume(message.text),) if person.stopped_at else ()))

    question = person.asked(ConsentQuestion)
    is_yes = answers.is_yes(message.text) or message.text in (f"{ConsentQuestion.ID}:yes", "1")
    if question and (is_yes or answers.labelled(message.text, question)):
        return _thank(question, message, wording)
    if asked := rights.for_staff(message.text, "have not consented"):
        return Answer(Path.CONSENT, wording.say("consent.passed_on"), effects=asked)
    reading = Reading(message.text, message.tags, turn.screenings[-1].risk)
    if question and _is_no(message, wording):
        return Answer(Path.CONSENT, wording.say("consent.declined"))

    # The notice is shown again in full if it was in another language, or too long ago to be on their screen.
    seen = question is not None and (question.language, question.own_language) == _languages(wording)
    seen = seen and question is not None and (turn.state.now - question.asked_at).days < 1
    text = wording.say("consent.again") if seen else _notice(wording)
    worrying = any(screening.risk.level is Level.MEDIUM for screening in turn.screenings)
    curious = not worrying and _is_a_plain_question(message, wording)
    if curious and seen:
        text = f"{wording.say('consent.about')} {text}"
    is_heartfelt = worrying or feelings.is_heartfelt(message.text, message.tags)
    if curious or message.form is Form.TAP or wording.own_language or not is_heartfelt:
        return _ask(text, wording, holding=question is not None and question.holding)
    heard = acknowledgment.first_sentence(reading, wording)
    if seen:
        text = f"{text} {wording.crisis_line()}" if worrying else text
    return _ask(f"{heard} {wording.say('consent.holding')}\n\n{text}", wording, HoldUntilConsent(), holding=True)


def invite(wording: Wording) -> Answer:
    return _ask(_notice(wording), wording)


def _languages(wording: Wording) -> tuple[Language, str | None]:
    return wording.language, wording.own_language


def _is_no(message: Message, wording: Wording) -> bool:
    words = other_languages.safety_words(wording.own_language, wording.programme)
    return answers.is_no(message.text) or bool(
        words and other_languages.meaning(message.text, words) is SafetyAnswer.NO
    )


def _is_a_plain_question(message: Message, wording: Wording) -> bool:
    """Such as "what is this", in which the classifier hears a symptom though none is named."""
    text, tags, index = message.text, message.tags, index_of(wording.programme.skills)
    if len(text) > _QUESTION_CHARS or tags.signals or feelings.evident(tags) is not Emotion.NEUTRAL:
        return False
    misheard = tags.special is Special.MEDICAL and listening.named("this", text) and not lexicon_tags(text).special
    if tags.special and not misheard:
        return False
    asks = tags.special is not None or Flag.ASK_AI in tags.flags or index.has("question", index.read(text))
    return asks and (tags.topic is Topic.OTHER or not feelings.is_heartfelt(text, tags))


def _notice(wording: Wording) -> str:
    """It says only what is true of this programme and this person, and ends with how to answer."""
    programme, us_text = wording.programme, wording.state.capabilities.terse and wording.reader.country == "US"
    told, *rest = wording.say("consent.ask").rsplit("\n\n", 1)
    model = [wording.say("consent.outside_model")] if programme.outside_model else []
    link = [wording.say("consent.privacy", url=programme.privacy_url)] if programme.privacy_url else []
    text = "\n\n".join([" ".join([told, *model, *link]), *rest])
    return f"{text} {wording.say('consent.rates')}" if us_text else text


def _ask(text: str, wording: Wording, *effects: Effect, holding: bool = False) -> Answer:
    buttons = (wording.button(ConsentQuestion, "yes", "consent.button"),)
    language, own = _languages(wording)
    question = ConsentQuestion(wording.now, buttons, language=language, own_language=own, holding=holding)
    return Answer.asking(Path.CONSENT, text, question, *effects)


def _thank(question: ConsentQuestion, message: Message, wording: Wording) -> Answer:
    as_shown = wording.speaking(question.language).in_own_language(question.own_language)
    agreed = RecordConsent(_notice(as_shown), message.text)
    if wording.state.episode:
        text = f"{wording.say('consent.thanks')} {wording.say('safety.listening')}"
        return Answer(Path.CONSENT, text, effects=(agreed, CloseQuestion(Priority.SAFETY)))
    if wording.own_language:  # answers to the first questions are read only in the four
        return Answer(Path.CONSENT, f"{wording.say('consent.thanks')} {wording.say('mood.ask')}", effects=(agreed,))
    if question.holding:
        return Answer(
            Path.CONSENT, wording.say("consent.thanks_holding"), effects=(agreed, bootstrap.begin_later(wording))
        )
    first = bootstrap.begin(wording, wording.say("consent.thanks"))
    return Answer(Path.CONSENT, first.text, first.buttons, effects=(agreed, *first.effects))
