"""STOP, START, HELP, HUMAN, and NEWS ON or OFF."""

import re

import regex

from core.effects import Ask, ChooseAnnouncements, OpenReview, Resume, Stop
from core.judgments import Flag, Language, Risk
from core.messages import Form
from core.questions import ActionQuestion, FormQuestion
from core.text import bare
from core.work import Purpose, Reason
from pipeline.forms import matching, moods
from pipeline.inputs import Arrival, Keyword, Message, Turn
from pipeline.memory.phrasing import is_small_word
from pipeline.outcome import Answer
from pipeline.safety.talk import progress
from pipeline.skills import coaching
from pipeline.skills.actions import pointing, slots
from pipeline.skills.times import formats
from pipeline.stages import unread
from pipeline.text import answers
from pipeline.text.language_files import listed, meanings
from pipeline.text.lexicon import lexicon_tags
from pipeline.trace import Path
from pipeline.wording import Wording
from programmes.programme import Programme

_WORDS = {bare(word): Keyword[meaning.upper()] for word, meaning in meanings("keyword")}
_COMMAND = re.compile(r"/(\w+)(?:@\w+)?(?:\s+\S+)?")
_NAME = regex.compile(r"(?<=\s)(?!Stop|Unsub)\p{Lu}\p{Ll}*(?<!ing)\b")
# The keyword set apart from the rest, as in "STOP. I can't do this", and not "make it stop".
_STOP_APART = re.compile(r"^STOP\b(?![\s,]+[A-Z]{2})|(?:^|[.!?\n]\s*)(?i:stop|unsubscribe)\s*(?:[.!\n]|$)")


def _word(text: str) -> str:
    command = _COMMAND.fullmatch(text)
    return bare(command[1] if command else text) if len(text) < 100 else ""


def is_english_keyword(text: str) -> bool:
    """Or any command, which is English whatever language they speak."""
    return text.startswith("/") or _word(text) in listed("keyword", Language.ENGLISH)


def match(message: Message, arrival: Arrival, risk: Risk, programme: Programme) -> Keyword | None:
    if message.form in (Form.TAP, Form.REACTION):
        return None
    text, flags = message.text, message.tags.flags
    if arrival.provider_confirms_stop:
        return Keyword.STOP
    if arrival.reference and arrival.reference.made and pointing.is_removal(text):
        return None  # "cancel", said of a reminder
    asked = arrival.state.open(ActionQuestion)
    if asked and slots.is_fresh(asked, arrival.state) and pointing.is_removal(text):
        return None  # and of our own question, which it leaves
    if keyword := _WORDS.get(_word(text)):
        return keyword
    if any(_word(text) in words.stop for words in programme.other_languages.values()):
        return Keyword.STOP
    if matching.is_meant_for_the_form(message, arrival.state.open(FormQuestion)):
        return None
    if not risk.level.is_crisis and coaching.is_meant_for_the_coach(text, arrival.state):
        return None
    if asked and pointing.is_removal(text):
        return None  # "cancel please"
    opts_out = Flag.OPT_OUT in flags or _is_signed(text)
    if opts_out or (risk.level.is_crisis and _STOP_APART.search(text[:4000])):
        return Keyword.STOP
    if arrival.state.person.stopped_at and bare(text[:20]) == "yes":
        return Keyword.START  # as it is to Twilio, which lifts its own block
    if arrival.state.episode and not arrival.state.person.is_taken_over(arrival.state.now):
        flags &= lexicon_tags(text).flags  # the talk after a card tells "a person, please" from "I just want to talk"
    return Keyword.HUMAN if Flag.ASK_HUMAN in flags and not answers.is_no(text) else None


def _is_signed(text: str) -> bool:
    """The keyword with a name: "Stop. Margaret" or "stop ta love Brenda x", and not "Stop It" or "Cancel Netflix"."""
    first = _NAME.search(text) if len(text) < 100 else None
    if first is None or is_small_word(_NAME.findall(text)[-1]):
        return False
    word = text[: first.start()].rstrip(" ").rpartition(" ")[2]
    is_its_object = word.isalpha() and not word.isupper() and _WORDS.get(bare(word)) is Keyword.STOP
    return not is_its_object and Flag.OPT_OUT in lexicon_tags(bare(_NAME.sub("", text))).flags


def stop(arrival: Arrival, wording: Wording) -> Answer:
    effects = (Stop(arrival.text[:500]),)
    if arrival.provider_confirms_stop or wording.state.person.stopped_at:
        return Answer(Path.KEYWORD, effects=effects, silence="the opt-out is confirmed already")
    return Answer(Path.KEYWORD, wording.say("keyword.stopped"), purpose=Purpose.STOP_CONFIRMATION, effects=effects)


def answer(turn: Turn, wording: Wording) -> Answer | None:
    """The keywords that wait their turn. Before consent, START and an unoffered HUMAN are left to the consent stage."""
    screening, person = turn.screenings[-1], wording.state.person
    if screening.keyword is Keyword.HELP:
        contact = wording.programme.contact and wording.say("operator.contact", contact=wording.programme.contact)
        return Answer(Path.KEYWORD, f"{wording.say('keyword.help')} {contact}".strip(), purpose=Purpose.HELP)
    was_offered = wording.state.episode is not None or unread.offered_a_human(wording.state)
    if not person.consented_at and not (screening.keyword is Keyword.HUMAN and was_offered):
        return None
    if screening.keyword is Keyword.START and person.stopped_at:
        return Answer(Path.KEYWORD, wording.say("keyword.resumed"), effects=(Resume(screening.message.text[:500]),))
    if person.stopped_at:
        return None
    if screening.keyword in (Keyword.NEWS_ON, Keyword.NEWS_OFF):
        chosen = ChooseAnnouncements(screening.keyword is Keyword.NEWS_ON)
        return Answer(Path.KEYWORD, wording.say(f"keyword.{screening.keyword}"), effects=(chosen,))
    if screening.keyword is Keyword.HUMAN:
        return call_a_human(turn, wording)
    if person.sealed_at:
        return None
    if screening.keyword is Keyword.START or screening.message.text == "mood:ask":
        question = moods.question(wording)
        return Answer(Path.KEYWORD, wording.say("mood.ask"), question.options, effects=(Ask(question),))
    return None


def call_a_human(turn: Turn, wording: Wording) -> Answer:
    episode, said = wording.state.episode, _when_a_person_comes(turn, wording)
    is_urgent = episode is not None and progress.of_episode(episode).is_imminent
    said = f"{said} {wording.say('safety.only_they_can_come')}" if is_urgent else said
    return Answer(Path.KEYWORD, said, effects=(OpenReview(Reason.HUMAN),))


def _when_a_person_comes(turn: Turn, wording: Wording) -> str:
    """In a crisis, on-call is paged at any hour."""
    opens, person = turn.staff_back_at, wording.state.person
    if opens is None or wording.state.episode:
        return wording.say("keyword.human_paged" if turn.someone_on_call else "keyword.human_queued")
    opens = opens.astimezone(person.zone) if person.timezone else opens
    day, time = formats.day(opens.date(), wording), formats.clock(opens.time(), wording)
    return wording.say("keyword.human_out_of_hours", when=wording.say("schedule.at", days=day, times=time))
