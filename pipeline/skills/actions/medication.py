"""The log of doses. It repeats what the person said, and never says whether, when or how much to take."""

from dataclasses import replace
from datetime import datetime, timedelta

from core.personal_records import (
    MAX_ENTRIES_A_DAY,
    Log,
    LogEntry,
    Reminder,
    ReminderKind,
    SaveEntry,
    SnoozeReminder,
)
from pipeline.skills.actions import dose_replies, listing, logs, medicines, reminders, snoozing, subjects
from pipeline.skills.actions.request import WORDS, Done, Need, Request, Result, Slot
from pipeline.skills.times import formats, occurrences, reading
from pipeline.skills.times.when import When
from pipeline.text import answers
from pipeline.text.phrase import Phrase

_DAYS_SHOWN = 7
_SAME_DOSE_WITHIN = timedelta(hours=4)
_EARLY = timedelta(hours=2)  # a dose this close to a reminder's time is that one
_LATE = timedelta(hours=6)  # so long after a reminder, "taken" may be of then or of now
_SAID_AGAIN = timedelta(minutes=30)
_CLEARLY_LATER = timedelta(hours=1)
_NAMES_NOTHING = "@taken|@took|@done|@medicine|@which_dose|@habit|@took_it|@dose_filler|@yet"


def name_of(what: str) -> str:
    """ "Take my pills" as a reminder is "my pills" in the log."""
    return subjects.without_closing(WORDS.drop(r"^@take|@take(?=(?: @closing)*$)", Phrase.of(what)).rest) or what


def is_medical(appointment: str) -> bool:
    return WORDS.find("@doctor", Phrase.of(appointment)) is not None


def taken(request: Request) -> Result:
    wording, draft = request.wording, request.draft
    if moved := _corrected(request):
        return moved
    told = dose_replies.told_in(draft.text, request.records.reminders, request.when_said)
    phrase = Phrase.of(told or draft.text)
    if WORDS.find("@wondering", phrase) or (phrase.plain.endswith("?") and not WORDS.find("^@asking", phrase)):
        return show(request)
    if WORDS.find("@not", WORDS.drop("@dose_filler", phrase) if told else phrase):
        return Done(wording.say("medication.not_logged"))
    at, rest = _when(phrase, request)
    answered = _answered(rest, request)
    if isinstance(answered, Need):
        return answered
    among = tuple((each.id, "") for each in answered)
    rung = next((each.sent_for for each in answered if each.sent_for), None)
    is_late = rung and at == draft.said_at and at - rung > _LATE and _is_bare(request) and draft.when == When()
    if is_late and not draft.sure and not _twin(name_of(answered[0].what), answered[0], draft.said_at, request):
        at = None
    if at is None and rung and not is_late and "dose.ask_when" in wording.state.last_reply().wording:
        at = rung  # they have been shown that time, and say only that it was then
    if at is None:
        return _ask_when([rung, request.now] if is_late else [rung], among, request)
    typed = subjects.without_closing(WORDS.drop("(?<=, ).*|@taken|@took|@done", subjects.without_asking(rest)).rest)
    unlisted = typed if subjects.content(Phrase.of(typed), _NAMES_NOTHING) else wording.say("medication.unnamed")
    doses: dict[str, Reminder | None] = {name_of(each.what): each for each in answered}
    doses = doses or {unlisted: None}
    twins = {name: twin for name, each in doses.items() if not draft.sure and (twin := _twin(name, each, at, request))}
    if len(twins) == len(doses):
        return _logged_already(list(twins.values()), answered, request)
    names = [name for name in doses if name not in twins]
    if not draft.sure and _is_doubtful(answered, told, request):
        return Need(Slot.SURE, wording.say("dose.ask_taken", what=formats.joined(names, wording)), among=among)
    return _log(names, at, answered, request)


def _when(phrase: Phrase, request: Request) -> tuple[datetime | None, Phrase]:
    """With their answer, if they were asked."""
    (at, rest), answer = reading.take_past(phrase, request.when_said), request.draft.when
    if answer.clocks:
        clock = answer.clocks[0].readings
        said = f"{clock[0]:%H:%M}" if len(clock) == 1 else f"{clock[1].hour - 12 or 12}:{clock[1]:%M}"
        at = reading.take_past(Phrase.of(f"at {said} {phrase.typed}"), request.when_said)[0]
    return answer.instant or at, rest


def _ask_when(likely: list[datetime | None], among: tuple[tuple[int, str], ...], request: Request) -> Need:
    meanings = tuple((formats.moment(each, request.wording), When(instant=each)) for each in likely if each)
    return Need(Slot.WHEN, request.wording.say("dose.ask_when"), meanings, among)


def _corrected(request: Request) -> Result | None:
    """ "No, it was last night at 7" moves the dose that was just logged."""
    wording, draft = request.wording, request.draft
    logged = [each for each in wording.state.replies[-1 - (draft.when != When()) :][:1] if each.made.entries]
    said = dose_replies.time_meant(draft.text, logged, request.when_said)
    made = logged[0].made.entries if said else ()
    doses = [each for each in logs.entries(Log.MEDICATION, request) if each.id in made]
    if not doses:
        return None
    at = _when(Phrase.of(said), request)[0]
    if at is None:
        rung = [each.sent_for for each in snoozing.just_sent(request) if name_of(each.what) == doses[0].text]
        return _ask_when(rung[:1], (), request)
    names = formats.joined([each.text for each in doses], wording)
    text = wording.say("dose.moved", what=names, when=formats.moment(at, wording))
    return Done(text, tuple(SaveEntry(replace(each, at=at)) for each in doses))


def _log(names: list[str], at: datetime, answered: list[Reminder], request: Request) -> Done:
    wording = request.wording
    if len(logs.entries(Log.MEDICATION, request, days=1)) + len(names) > MAX_ENTRIES_A_DAY:
        return Done(wording.say("log.full", limit=str(MAX_ENTRIES_A_DAY)))
    saved = [SaveEntry(LogEntry(Log.MEDICATION, at, name)) for name in names]
    text = wording.say("medication.logged", what=formats.joined(names, wording), when=formats.moment(at, wording))
    earlier = [each.at for each in logs.entries(Log.MEDICATION, request) if each.text in names and each.at <= at]
    if earlier and at - earlier[-1] < _SAME_DOSE_WITHIN:
        text += " " + wording.say("medication.earlier", when=formats.moment(earlier[-1], wording))
    return Done(text, (*saved, *(SnoozeReminder(each.id, None) for each in answered if each.again_at)))


def _is_doubtful(answered: list[Reminder], told: str, request: Request) -> bool:
    """A guess at what they meant, a bare "yes", or a "taken" with no medicine in sight."""
    draft = request.draft
    if draft.picked and answered:
        return False
    names_one = answered or WORDS.find(medicines.MEDICINE, request.phrase)
    others = Phrase.of(draft.text.replace(told, ""))
    is_due = dose_replies.stage_of(request.wording.state) is dose_replies.DoseStage.DUE
    is_asked = is_due or told == draft.text or WORDS.find("@habit @pronoun", others)
    says_more = medicines.tells_an_amount(others) or WORDS.find("@took_it|@to_take|@mistake", others)
    is_plain = told and is_asked and not says_more
    return (draft.guessed and not is_plain) or answers.is_yes(draft.text) or not names_one


def _twin(name: str, reminder: Reminder | None, at: datetime, request: Request) -> LogEntry | None:
    """The entry that may already stand for this dose."""
    logged = [each for each in logs.entries(Log.MEDICATION, request) if each.text == name]
    nearest = min(logged[::-1], key=lambda each: abs(each.at - at), default=None)
    rung = reminder.sent_for if reminder else None
    if nearest is None or reminder is None or rung is None:
        return nearest if nearest and abs(nearest.at - at) < _SAME_DOSE_WITHIN else None
    following = occurrences.next_after(reminder.schedule, rung, request.person.zone)
    gap = following - rung if following else timedelta(days=1)
    is_the_next = not _is_bare(request) and rung + gap - at < _EARLY
    is_answered = min(nearest.at, at) >= rung and not is_the_next and at - rung < gap
    return nearest if is_answered or abs(nearest.at - at) < min(_SAME_DOSE_WITHIN, gap / 2) else None


def _is_bare(request: Request) -> bool:
    return not subjects.content(request.phrase, "@taken|@took|@done|@took_it|@dose_filler")


def _logged_already(twins: list[LogEntry], answered: list[Reminder], request: Request) -> Result:
    """The same button or word again is no second dose. Anything else may be one."""
    wording, last = request.wording, max(each.at for each in twins)
    facts = {"what": formats.joined([each.text for each in twins], wording), "when": formats.moment(last, wording)}
    since_it_rang = all(each.sent_for and each.sent_for <= last for each in answered)
    if since_it_rang and (not request.draft.text or (_is_bare(request) and request.now - last < _SAID_AGAIN)):
        unsnoozed = tuple(SnoozeReminder(each.id, None) for each in answered if each.again_at)
        return Done(wording.say("dose.already", **facts), unsnoozed)
    return Need(Slot.SURE, wording.say("dose.ask_another", **facts), among=tuple((each.id, "") for each in answered))


def _answered(phrase: Phrase, request: Request) -> list[Reminder] | Need:
    """The reminders that this dose is of: the one that they name, or else what they were last reminded of."""
    if request.draft.picked:
        return [each for each in request.records.reminders if each.id in request.draft.picked]
    sent = [each for each in snoozing.just_sent(request) if each.kind is ReminderKind.MEDICATION]
    known = [*sent, *(each for each in reminders.current(request) if each.kind is ReminderKind.MEDICATION)]
    if named := subjects.content(Phrase.of(phrase.rest.partition(", ")[0]), _NAMES_NOTHING) or [
        each[0] for each in WORDS.find_all(medicines.NAME, phrase)
    ]:
        known = [each for each in known if subjects.overlap(named, each.what) == len(named)]
    elif (latest := sent[0].sent_at if sent else None) and request.now - latest < _SAME_DOSE_WITHIN:
        together = [each for each in sent if each.sent_at == latest]
        known = [each for each in sent if each in together or _is_still_owed(each, latest, request)]
        if known == together:
            return together
    choices = {name_of(each.what): each for each in known[::-1]}
    if len(choices) > 1:
        return listing.ask_which(sorted((each.id, name) for name, each in choices.items()), request.wording)
    return list(choices.values())


def _is_still_owed(reminder: Reminder, latest: datetime, request: Request) -> bool:
    """It went off shortly before the latest one, and has not been answered."""
    if reminder.sent_at is None or latest - reminder.sent_at >= _CLEARLY_LATER:
        return False
    return _twin(name_of(reminder.what), reminder, request.now, request) is None


def done(request: Request) -> Result:
    """ "Done", in answer to a reminder of any kind."""
    picked = [each for each in request.records.reminders if each.id in request.draft.picked]
    sent = picked or snoozing.just_sent(request)
    if not sent or sent[0].kind is ReminderKind.MEDICATION:
        return taken(request)
    return Done(request.wording.say("reminder.done", what=sent[0].what), (SnoozeReminder(sent[0].id, None),))


def show(request: Request) -> Result:
    wording, days = request.wording, str(_DAYS_SHOWN)
    doses = logs.entries(Log.MEDICATION, request, _DAYS_SHOWN)
    if not doses:
        return Done(wording.say("medication.none", days=days))
    heading = wording.say("medication.heading", days=days)
    if not logs.entries(Log.MEDICATION, request, days=1):
        heading = f"{wording.say('medication.none_today')} {heading}"
    lines = [f"{each.text}: {formats.moment(each.at, wording)}" for each in doses[::-1]]
    return Done(listing.page(heading, lines, request))
