"""A dose that was not taken: it stays out of the log, or comes out of it. The reminder is never touched."""

from dataclasses import replace
from datetime import timedelta

from core.personal_records import Log, LogEntry, RemoveEntries
from pipeline.skills.actions import dose_replies, listing, logs, medicines, snoozing, subjects
from pipeline.skills.actions.request import WORDS, Done, Need, Request, Result, Slot
from pipeline.skills.times import formats

_JUST_NOW = timedelta(hours=1)
_DAYS = 7


def undo(request: Request) -> Result:
    doses, draft, wording = logs.entries(Log.MEDICATION, request, _DAYS), request.draft, request.wording
    if draft.picked:
        return _removed([each for each in doses if each.id in draft.picked], request)
    if dose_replies.undoes_again(draft.text, wording.state):
        return Done(wording.say("dose.nothing_to_undo"))
    names = [found[0] for found in WORDS.find_all(medicines.NAME, request.phrase)]
    doses = [each for each in doses if not names or subjects.overlap(names, each.text)]
    last = wording.state.replies[-1:]
    meant = [each for each in doses for reply in last if each.id in reply.made.entries]
    if not draft.guessed and (len(meant) == 1 or (meant and names)):
        return _removed(meant, request)
    if meant:
        return _asked(meant, request)
    latest = [each for each in doses if each.at == doses[-1].at]
    recent = [each for each in doses if request.now - each.at < _JUST_NOW]
    # Said twice, it must not work its way back through the log.
    is_sure = len(recent) == 1 and not (draft.guessed or wording.has_said("dose.taken_back", _JUST_NOW))
    return _removed(recent, request) if is_sure or not doses else _asked(recent or latest, request)


def _asked(doses: list[LogEntry], request: Request) -> Need:
    lines = [(each.id, f"{each.text}: {formats.moment(each.at, request.wording)}") for each in doses]
    if len(lines) > 1:
        return listing.ask_which(lines, request.wording)
    return Need(Slot.SURE, request.wording.say("dose.ask_take_back", dose=lines[0][1]), among=tuple(lines))


def _removed(doses: list[LogEntry], request: Request) -> Done:
    wording = request.wording
    if not doses:
        return Done(wording.say("dose.none_to_take_back"))
    lines = [wording.say("dose.taken_back", what=each.text, when=formats.moment(each.at, wording)) for each in doses]
    return Done("\n".join(lines), (RemoveEntries(tuple(each.id for each in doses)),))


def not_taken(request: Request) -> Result:
    """Straight after a dose was logged, it takes that back. "Not yet" is a snooze."""
    wording, said = request.wording, dose_replies.kinds_in(request.draft.text)
    rung = max((each.sent_for for each in snoozing.just_sent(request) if each.sent_for), default=None)
    since = [each for each in logs.entries(Log.MEDICATION, request) if rung and each.at >= rung]
    just_logged = dose_replies.stage_of(wording.state) is dose_replies.DoseStage.LOGGED
    if request.draft.picked or (just_logged and "undone" in said):
        return undo(request)
    if since:
        return _asked(since, request)
    if said & {"yet", "soon"} and "missed" not in said and rung:
        return snoozing.snooze(replace(request, draft=replace(request.draft, text="")))
    return Done(f"{wording.say('medication.not_logged')} {wording.say('reminder.hint')}")
