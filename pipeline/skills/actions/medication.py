"""The log of doses. It repeats what the person said, and never says whether, when or how much to take."""

from datetime import datetime, timedelta

from core.personal_records import MAX_ENTRIES_A_DAY, Log, LogEntry, Reminder, ReminderKind, SaveEntry, SnoozeReminder
from pipeline.skills.actions import listing, logs, medicines, rearranging, reminders, subjects
from pipeline.skills.actions.request import WORDS, Done, Need, Request, Result, Slot
from pipeline.skills.times import formats, occurrences, reading
from pipeline.text import answers
from pipeline.text.phrase import Phrase

_DAYS_SHOWN = 7
_SAME_DOSE_WITHIN = timedelta(hours=4)
_EARLY = timedelta(hours=2)  # a dose this close to a reminder's time is that one
_SAID_AGAIN = timedelta(minutes=30)
_CLEARLY_LATER = timedelta(hours=1)
_NAMES_NOTHING = "@taken|@took|@done|@medicine|@which_dose|@habit|@took_it|@dose_filler|@yet"


def name_of(what: str) -> str:
    """ "Take my pills" as a reminder is "my pills" in the log."""
    return subjects.without_closing(WORDS.drop(r"^@take|@take(?=(?: @closing)*$)", Phrase.of(what)).rest) or what


def is_medical(appointment: str) -> bool:
    return WORDS.find("@doctor", Phrase.of(appointment)) is not None


def taken(request: Request) -> Result:
    wording, phrase, draft = request.wording, request.phrase, request.draft
    if WORDS.find("@wondering", phrase) or (phrase.plain.endswith("?") and not WORDS.find("^@asking", phrase)):
        return show(request)
    if WORDS.find("@not", phrase):
        return Done(wording.say("medication.not_logged"))
    at, rest = reading.take_past(phrase, request.when_said)
    if at is None and draft.when.clocks:
        clock = draft.when.clocks[0].readings
        said = f"{clock[0]:%H:%M}" if len(clock) == 1 else f"{clock[1].hour - 12 or 12}:{clock[1]:%M}"
        at = reading.take_past(Phrase.of(f"at {said} {draft.text}"), request.when_said)[0]
    if at is None:
        return Need(Slot.WHEN, wording.say("action.ask.time"))
    answered = _answered(rest, request)
    if isinstance(answered, Need):
        return answered
    typed = subjects.without_closing(WORDS.drop("@taken|@took|@done", subjects.without_asking(rest)).rest)
    unlisted = typed if subjects.content(Phrase.of(typed), _NAMES_NOTHING) else wording.say("medication.unnamed")
    doses: dict[str, Reminder | None] = {name_of(each.what): each for each in answered}
    doses = doses or {unlisted: None}
    among = tuple((each.id, "") for each in answered)
    twins = {name: twin for name, each in doses.items() if not draft.sure and (twin := _twin(name, each, at, request))}
    if len(twins) == len(doses):
        return _logged_already(list(twins.values()), answered, request)
    names = [name for name in doses if name not in twins]
    if not draft.sure and _is_doubtful(answered, request):
        return Need(Slot.SURE, wording.say("dose.ask_taken", what=formats.joined(names, wording)), among=among)
    return _log(names, at, answered, request)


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


def _is_doubtful(answered: list[Reminder], request: Request) -> bool:
    """A guess at what they meant, a bare "yes", or a "taken" with no medicine in sight."""
    draft = request.draft
    if draft.picked and answered:
        return False
    names_one = answered or WORDS.find(medicines.MEDICINE, request.phrase)
    return draft.guessed or answers.is_yes(draft.text) or not names_one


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
    sent = [each for each in rearranging.just_sent(request) if each.kind is ReminderKind.MEDICATION]
    known = [*sent, *(each for each in reminders.current(request) if each.kind is ReminderKind.MEDICATION)]
    if named := subjects.content(phrase, _NAMES_NOTHING):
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
    sent = picked or rearranging.just_sent(request)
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
