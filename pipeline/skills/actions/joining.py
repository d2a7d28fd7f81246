"""The relative's side: they send the code themself, read what will be shared, and agree or decline."""

from collections.abc import Callable
from dataclasses import replace

from core.effects import CloseQuestion, Effect, RecordConsent, SetLanguage
from core.personal_records import AgreeToWatch, EndWatch, PersonalRecords, WatchInvitation
from core.questions import RelativeTerms
from pipeline.inputs import Message
from pipeline.outcome import Answer
from pipeline.skills.actions import relatives, slots
from pipeline.skills.actions.request import WORDS, Need, RequestDraft, Slot
from pipeline.skills.times import formats
from pipeline.text import answers, feelings
from pipeline.text.phrase import Phrase
from pipeline.trace import Path
from pipeline.wording import Wording


def code_in(text: str) -> str | None:
    found = (
        WORDS.pattern(r"\W*@join\W*((?:\d[ -]?){6,10})\W*").fullmatch(Phrase.of(text).plain) if len(text) < 40 else None
    )
    return "".join(filter(str.isdigit, found[1])) if found else None


def respond(
    message: Message, wording: Wording, read: Callable[[str], PersonalRecords], notice: Callable[[Wording], str]
) -> Answer | None:
    """None if the message is about something else. `notice` is what someone new is told of the companion itself."""
    person, text = wording.state.person, message.text
    question = person.asked(RelativeTerms)
    code = code_in(text)
    agrees = text in (f"{RelativeTerms.ID}:yes", "1") or answers.is_yes(text)
    if question and not code and (text == f"{RelativeTerms.ID}:yes" or wording.state.just_asked(question)):
        unsure = not person.consented_at and not wording.state.episode and not feelings.is_heartfelt(text, message.tags)
        if not (agrees or answers.is_no(text) or answers.is_willing(text) or unsure):
            return None
    elif not code:
        return None
    code = code or (question.code if question else "")
    records = read(code)
    invitation = records.invitation
    closed = (CloseQuestion(),) if question else ()
    if refusal := _refusal(records, wording):
        return Answer(Path.CONSENT, refusal, effects=closed)
    assert invitation
    if question and agrees:
        return _agree(invitation, question, text, wording, notice)
    if question and answers.is_no(text):
        return Answer(Path.CONSENT, wording.say("relative.declined"), effects=(EndWatch(invitation.id), *closed))
    # A code says nothing of their language, and the watcher's is the best guess.
    wording = wording if person.consented_at or question else wording.speaking(invitation.language)
    return _offer(invitation, code, wording, notice)


def _refusal(records: PersonalRecords, wording: Wording) -> str | None:
    invitation = records.invitation
    if invitation is None or invitation.lapses_at is None or invitation.lapses_at <= wording.state.now:
        return wording.say("relative.bad_code")
    if invitation.own:
        return wording.say("relative.own_code")
    if wording.state.person.minor:
        return wording.say("action.not_for_minors")
    other = next((each for each in records.watches if not each.own), None)
    return wording.say("relative.taken", name=other.name) if other else None


def _terms(invitation: WatchInvitation, wording: Wording) -> str:
    return wording.say(
        "relative.terms", name=invitation.name, time=formats.clock(invitation.at, wording), hours=relatives.HOURS
    )


def _offer(invitation: WatchInvitation, code: str, wording: Wording, notice: Callable[[Wording], str]) -> Answer:
    terms = _terms(invitation, wording)
    buttons = (wording.button(RelativeTerms, "yes", "action.yes"),)
    question = RelativeTerms(wording.now, buttons, code=code, language=wording.language, terms=terms)
    text = terms if wording.state.person.consented_at else f"{notice(wording)}\n\n{terms}"
    return Answer.asking(Path.CONSENT, text, question, SetLanguage(wording.language))


def _agree(
    invitation: WatchInvitation, question: RelativeTerms, said: str, wording: Wording, notice: Callable[[Wording], str]
) -> Answer:
    person = wording.state.person
    effects: tuple[Effect, ...] = (AgreeToWatch(invitation.id, question.terms, said),)
    if not person.consented_at:
        effects = (RecordConsent(notice(wording.speaking(question.language)), said), *effects)
    text = wording.say("relative.agreed", time=formats.clock(invitation.at, wording))
    if person.timezone:
        return Answer(Path.CONSENT, text, effects=(*effects, CloseQuestion()))
    asked = slots.ask(
        Need(Slot.ZONE, wording.say("action.ask.zone")),
        RequestDraft("setting.timezone", "", wording.state.now),
        wording,
    )
    return replace(asked, path=Path.CONSENT, text=f"{text} {asked.text}", effects=(*effects, *asked.effects))
