"""Running an instrument: offering it, one question a message, pausing, and going on."""

from dataclasses import replace

from core.assessments_and_benefits import Assessment, FormRecords, SaveAssessment
from core.effects import Ask, Effect
from core.messages import Button
from core.questions import AssessmentItem, AssessmentOffer, BenefitOffer, FormQuestion, WelcomeOffer
from pipeline.forms import benefits, items, listening, progress, results, scoring
from pipeline.outcome import Answer, Choice
from pipeline.trace import Path
from pipeline.wording import Wording
from programmes.instruments import Instrument, Use
from programmes.zones import Zone

RESUME, LATER = "resume", "later"


def perform(action: str, use: str, care: FormRecords, wording: Wording) -> Answer:
    """What one of the `assessment.` skills asks for."""
    if action == "assessment.scores":
        return _scores(care, wording)
    return _begin(Use(use or Use.SCREEN), care, wording)


def advance(choice: Choice, care: FormRecords, wording: Wording) -> Answer:
    question = wording.state.person.asked(FormQuestion)
    if choice.value == RESUME:
        return _resume(care, wording)
    if choice.value == LATER:
        return listening.close(Path.ASSESSMENT, wording.say("assessment.later"))
    if choice.value == listening.PAUSE and question:
        aside = Ask(replace(question, aside=True))
        return Answer(Path.ASSESSMENT, wording.say("assessment.paused"), effects=(aside,))
    if choice.answers(AssessmentItem):
        return _take(choice, care, wording)
    use, _, zone = choice.value.partition(".")
    if use not in set(Use) or (zone and zone not in set(Zone)):
        return Answer(Path.FALLBACK, wording.say("expired"))
    return _begin(Use(use), care, wording, Zone(zone) if zone else None)


def offer(
    instrument: Instrument,
    wording_id: str,
    care: FormRecords,
    wording: Wording,
    kind: type[FormQuestion] = AssessmentOffer,
) -> Answer:
    going = _going(instrument, care, wording)
    if going.answers:
        wording_id = "assessment.offer_rest"
    text = wording.say(wording_id, count=str(len(going.items) - len(going.answers)))
    options = wording.buttons(kind, {instrument.use: "assessment.label.yes", LATER: "assessment.label.later"})
    offered = _as_offered(going, care, wording)
    return listening.ask(kind(wording.now, options, text=text, yes=instrument.use), SaveAssessment(offered))


def welcome(answer: Answer, wording: Wording) -> Answer:
    """The onboarding message is followed by an offer of the first screen."""
    screen = wording.programme.instruments.of(Use.SCREEN)
    if screen is None or _refusal(wording) or wording.state.person.bereaved_at:
        return answer
    return answer.followed_by(offer(screen, "assessment.offer_first", FormRecords(), wording, WelcomeOffer))


def open_with(pulse: Instrument, care: FormRecords, wording: Wording) -> Answer:
    """A daily check-in that is the pulse's first question."""
    going = _as_offered(_going(pulse, care, wording), care, wording)
    return items.ask(going, wording.say("assessment.checking_in"), wording, SaveAssessment(going))


def _as_offered(going: Assessment, care: FormRecords, wording: Wording) -> Assessment:
    """One that has gone stale is left as it is, since its answers still count, and the new one keeps its tally."""
    left = progress.unfinished(care.assessments, going.instrument)
    return replace(going, offers=(left.offers if left else 0) + 1, offered_at=wording.now)


def _refusal(wording: Wording) -> str | None:
    if not wording.programme.features.assessments:
        return "assessment.not_offered"
    if wording.state.person.minor:
        return "assessment.minor"
    return "assessment.not_kept" if wording.state.keeps_nothing else None


def _going(instrument: Instrument, care: FormRecords, wording: Wording, zone: Zone | None = None) -> Assessment:
    """The one that they are partway through, or a new one."""
    taken, now = care.assessments, wording.state.now
    for each in progress.paused(wording.programme.instruments, taken, now):
        first = instrument.item(each.items[0]) if each.instrument == instrument.id else None
        if first and each.answers and zone in (None, first.zone):
            return each
    before = [item for each in taken if each.instrument == instrument.id for item in each.answers]
    asked = instrument.branch(zone, before) if zone else instrument.items
    empty = progress.unfinished(taken, instrument.id)
    new = Assessment(instrument.id, tuple(item.id for item in asked), now)
    return replace(new, id=empty.id, offers=empty.offers) if empty and not empty.answers else new


def _begin(use: Use, care: FormRecords, wording: Wording, zone: Zone | None = None) -> Answer:
    instruments = wording.programme.instruments
    instrument = progress.next_of(instruments, use, care.assessments, wording.state.now)
    if use is Use.BANK and zone is None:
        zone = next(iter(scoring.score(instruments, care.assessments).flagged), None)
        if zone is None:
            return _begin(Use.SCREEN, care, wording)
    if (refusal := _refusal(wording)) or instrument is None or (zone and not instrument.branch(zone)):
        return listening.close(Path.ASSESSMENT, wording.say(refusal or "assessment.not_offered"))
    going = _going(instrument, care, wording, zone)
    if going.answers:
        return items.ask(going, wording.say("assessment.resumed"), wording)
    lead = [instrument.intro[wording.language]]
    if not any(each.answers for each in care.assessments):
        lead.insert(0, wording.say("assessment.how"))
    elif use in (Use.SCREEN, Use.WELLBEING):
        lead.insert(0, wording.say("assessment.how_again"))
    return items.ask(going, " ".join(lead), wording, SaveAssessment(going))


def _resume(care: FormRecords, wording: Wording) -> Answer:
    going = next(iter(progress.paused(wording.programme.instruments, care.assessments, wording.state.now)), None)
    if (refusal := _refusal(wording)) or going is None:
        return listening.close(Path.ASSESSMENT, wording.say(refusal or "assessment.lapsed"))
    return items.ask(going, wording.say("assessment.resumed"), wording)


def _take(choice: Choice, care: FormRecords, wording: Wording) -> Answer:
    instruments = wording.programme.instruments
    kept = items.keep(choice, wording.programme)
    going = progress.unfinished(care.assessments, kept[0].instrument) if kept else None
    if _refusal(wording) or going is None or going.next_item != kept[0].item:
        return _resume(care, wording)
    going = progress.answered(instruments, care.assessments, going, kept[0].item, kept[0].value, wording.state.now)
    instrument = instruments.by_id[going.instrument]
    if going.next_item and instrument.item(going.next_item):
        return items.ask(going, "", wording, *kept)
    taken = tuple(going if each.id == going.id else each for each in care.assessments)
    return _finish(instrument, going, replace(care, assessments=taken), wording, *kept)


def _finish(instrument: Instrument, done: Assessment, care: FormRecords, wording: Wording, *kept: Effect) -> Answer:
    """A flagged zone leads on, to the bank or to benefits. Either is theirs to turn down."""
    instruments, said = wording.programme.instruments, results.closing(instrument, done, care.assessments, wording)
    flagged = scoring.score(instruments, care.assessments).flagged if done.given else ()
    if instrument.use is Use.BANK and (item := instrument.item(done.items[0])) and item.zone:
        flagged = (item.zone, *(zone for zone in flagged if zone is not item.zone))
    if not flagged or instrument.use not in (Use.SCREEN, Use.BANK):
        return listening.close(Path.ASSESSMENT, said, *kept)
    bank, can_help = instruments.of(Use.BANK), benefits.could_help(flagged, care, wording)
    if instrument.use is Use.SCREEN and bank and (closer := bank.branch(flagged[0])):
        value = f"{Use.BANK}.{flagged[0]}"
        options: tuple[Button, ...] = (
            wording.button(AssessmentOffer, value, "assessment.label.closer"),
            *([wording.button(BenefitOffer, benefits.FIND, "benefits.label.find")] if can_help else []),
            wording.button(AssessmentOffer, LATER, "assessment.label.later"),
        )
        wording_id = "assessment.offer_closer_or_help" if can_help else "assessment.offer_closer"
        text = wording.say(wording_id, count=str(len(closer)), zone=wording.say(f"pressure.{flagged[0]}"))
        asked = listening.ask(AssessmentOffer(wording.now, options, text=text, yes=value))
    elif can_help:
        asked = benefits.offer(flagged, wording)
    else:
        return listening.close(Path.ASSESSMENT, said, *kept)
    return Answer(Path.ASSESSMENT, said, effects=kept).followed_by(asked)


def _scores(care: FormRecords, wording: Wording) -> Answer:
    if wording.state.person.minor:
        return Answer(Path.ASSESSMENT, wording.say("assessment.minor"))
    if text := results.scores(care.assessments, wording):
        return Answer(Path.ASSESSMENT, text)
    screen = wording.programme.instruments.of(Use.SCREEN)
    if screen is None or _refusal(wording):
        return Answer(Path.ASSESSMENT, wording.say("scores.none"))
    asked = offer(screen, "assessment.offer_first", care, wording)
    return replace(asked, text=f"{wording.say('scores.none')} {asked.text}")
