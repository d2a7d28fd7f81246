"""An edited request takes the place of what its first version made. Until it is whole, that stays."""

from collections.abc import Callable
from dataclasses import replace

from core.effects import Effect
from core.personal_records import AddItems, RemoveItems, RemoveReminders, SaveEntry, SaveReminder
from core.references import Made, Reference
from pipeline.skills.actions.request import Done, Need, Request, RequestDraft, Result

_ADDING = ("reminder.add", "appointment.add", "medication.add", "medication.taken", "list.add", "log.add")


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
