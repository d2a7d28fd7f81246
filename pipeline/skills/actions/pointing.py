"""A request that quotes or edits a message is about what that message made, and never about the newest thing."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from core.effects import Effect
from core.personal_records import AddItems, ReminderKind, RemoveItems, RemoveReminders, SaveEntry, SaveReminder
from core.questions import Reminded
from core.references import Made, Reference
from core.text import words
from pipeline.skills.actions import edits, listing, reminders, subjects
from pipeline.skills.actions.request import WORDS, Done, Need, Request, RequestDraft, Result, here_at
from pipeline.skills.times import reading, spans
from pipeline.text.phrase import Phrase
from pipeline.trace import Path
from pipeline.wording import Wording
from programmes.skills import Skill

_CANCEL, _CHANGE, _REMOVE, _TAKEN = "reminder.cancel", "reminder.change", "list.remove", "medication.taken"
POINTING = (_CANCEL, _CHANGE, _REMOVE, _TAKEN, "reminder.snooze")
_ADDING = ("reminder.add", "appointment.add", "medication.add", "medication.taken", "list.add", "log.add")
_NAMES_NOTHING = "@remove|@remind|@appointment|@list|@taken|@took|@done|@medicine|@snooze|@not_yet|@amend|@that_one"
_HEADINGS, _SHOWN_FOR = {"list.heading", "reminder.heading", "reminder.appointments"}, timedelta(hours=1)
_BRIEF = 80  # characters


def is_removal(text: str) -> bool:
    """Such as "cancel that", with no word of what."""
    phrase = Phrase.of(text[:_BRIEF])
    removes = WORDS.find("@remove", phrase) and not WORDS.find("@not|@all", phrase)
    return len(text) <= _BRIEF and bool(removes) and not subjects.content(phrase, _NAMES_NOTHING)


def _is_by_number(text: str) -> bool:
    phrase = Phrase.of(text[:_BRIEF])
    named = subjects.content(phrase, "@remove|@and")
    return bool(WORDS.find(subjects.REMOVAL, phrase) and subjects.positions(phrase)) and all(map(str.isdecimal, named))


def skill_for(text: str, reference: Reference | None, wording: Wording) -> Skill | None:
    """For words that are a request only because of what they quote or follow: "delete that", or "9pm"."""
    phrase, state = Phrase.of(text[:_BRIEF]), wording.state
    made, action = reference.made if reference and len(text) <= _BRIEF else Made(), ""
    if _is_by_number(text) and not made:
        shown = state.last_reply(_SHOWN_FOR).wording.keys() & _HEADINGS
        action = _REMOVE if "list.heading" in shown else _CANCEL if shown else ""
    elif is_removal(text) or WORDS.find(r"^(?:@asking\W+)*@called_off\W*$", phrase):
        follows_one = any(each.made.reminders or each.asks == Reminded.ID for each in state.replies[-1:])
        action = _REMOVE if made.items and not made.reminders else _CANCEL if made.reminders or follows_one else ""
    elif made.reminders and (new := reading.answer(WORDS.drop("@amend", phrase).rest, here_at(wording.now, wording))):
        action = _CHANGE if new.clocks or new.repeat else ""
    return wording.programme.skills.by_id.get(action)


def aim(request: Request, reference: Reference | None) -> Request | Result:
    """The request with what it points at picked out, or else why it cannot be carried out as it stands."""
    draft, wording = request.draft, request.wording
    if reference is None or draft.action not in POINTING or draft.picked:
        return request
    if reference.is_edit and not reference.made and reference.path == Path.SKILL and draft.action in (_CANCEL, _REMOVE):
        return Done(wording.say("edit.stands"))  # the first version may have removed one, and renumbered the rest
    if _names_its_own(request):
        return request
    ids = reference.made.items if draft.action == _REMOVE else reference.made.reminders
    if not ids:
        is_plain = reference.is_edit or (reference.is_last and not reference.made)
        return request if is_plain else Done(wording.say("quote.unsure"))
    found = [(id_, name) for id_, name in _candidates(request) if id_ in ids]
    found = [each for each in found if subjects.overlap(words(reference.words), each[1])] or found
    if not found:
        return Done(wording.say("quote.gone"))
    if len(found) > 1 and draft.action in (_CANCEL, _CHANGE):
        return listing.ask_which(found, wording)
    if draft.action == _REMOVE:
        draft = replace(draft, options={"list": next(each.list for each in request.records.items if each.id in ids)})
    return replace(request, draft=replace(draft, picked=tuple(id_ for id_, _ in found)))


def _candidates(request: Request) -> list[tuple[int, str]]:
    if request.draft.action == _REMOVE:
        return [(each.id, each.text) for each in request.records.items]
    among = reminders.current(request) if request.draft.action in (_CANCEL, _CHANGE) else request.records.reminders
    return [(each.id, each.what) for each in among]


def _names_its_own(request: Request) -> bool:
    """Their words outrank the quote, if they name something else that is in their records."""
    rest = edits.time_named(spans.take_span(request.phrase)[1].rest, request.when_said)[1]
    named = subjects.content(rest, _NAMES_NOTHING)
    return bool(WORDS.find("@all", rest)) or any(subjects.overlap(named, name) for _, name in _candidates(request))


def is_no_dose(request: Request) -> bool:
    """ "Taken" or "done", said of a reminder that is not for a medicine."""
    kinds = {each.kind for each in request.records.reminders if each.id in request.draft.picked}
    return request.draft.action == _TAKEN and bool(kinds) and ReminderKind.MEDICATION not in kinds


def as_edited(drafts: list[RequestDraft], reference: Reference | None) -> list[RequestDraft]:
    """The first that adds replaces all that was made. "In 20 minutes" still counts from when they first wrote it."""
    first = next((each for each in drafts if each.action in _ADDING), None)
    if reference is None or not (reference.is_edit and reference.made) or first is None:
        return drafts
    return [
        replace(each, replaces=reference.made if each is first else Made(), said_at=reference.at or each.said_at)
        for each in drafts
    ]


def run(action: Callable[[Request], Result], request: Request) -> Result:
    """An edited request takes the place of what its first version made. Until it is whole, that stays."""
    old, records, wording = request.draft.replaces, request.records, request.wording
    if not old:
        return action(request)
    rest = replace(
        records,
        reminders=tuple(each for each in records.reminders if each.id not in old.reminders),
        items=tuple(each for each in records.items if each.id not in old.items),
        entries=tuple(each for each in records.entries if each.id not in old.entries),
    )
    if rest == records:
        return Done(wording.say("quote.gone"))
    if isinstance(result := action(replace(request, records=rest)), Need):
        return result
    if not any(isinstance(each, SaveReminder | AddItems | SaveEntry) for each in result.effects):
        return Done(f"{result.text}\n{wording.say('edit.stands')}", result.effects)
    return Done(f"{wording.say('edit.taken')} {result.text}", _in_place(result.effects, old))


def _in_place(effects: tuple[Effect, ...], old: Made) -> tuple[Effect, ...]:
    """A reminder keeps its id, so that the buttons on what it has sent still work."""
    reminders, entries, kept = list(old.reminders), list(old.entries), []
    for effect in effects:
        if isinstance(effect, SaveReminder) and reminders:
            effect = SaveReminder(replace(effect.reminder, id=reminders.pop(0)))
        elif isinstance(effect, SaveEntry) and entries:
            effect = SaveEntry(replace(effect.entry, id=entries.pop(0)))
        kept.append(effect)
    removed = [*[RemoveReminders(tuple(reminders))] * bool(reminders), *[RemoveItems(old.items)] * bool(old.items)]
    return (*removed, *kept)
