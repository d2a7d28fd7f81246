"""Does each thing that a message asks for, or asks for what is missing. The confirmation is made from the effect."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType

from core.effects import CloseQuestion
from core.people import Said
from core.personal_records import PersonalRecords
from core.questions import ActionQuestion, Reminded
from core.references import Reference
from pipeline.inputs import Turn
from pipeline.outcome import Answer, Reading
from pipeline.skills.actions import (
    changing,
    checking,
    clauses,
    dose_replies,
    listing,
    lists,
    logs,
    medication,
    pointing,
    relatives,
    reminders,
    settings,
    slots,
    snoozing,
    so_far,
    subjects,
    undoing,
)
from pipeline.skills.actions.request import LONGEST, WORDS, Done, Need, Request, RequestDraft, Result, Slot
from pipeline.text import feelings
from pipeline.text.phrase import Phrase
from pipeline.trace import Path
from pipeline.wording import Wording


@dataclass(frozen=True)
class Action:
    run: Callable[[Request], Result]
    needs_zone: bool = False
    for_minors: bool = True


ACTIONS: Mapping[str, Action] = MappingProxyType(
    {
        "reminder.add": Action(reminders.add, needs_zone=True),
        "reminder.list": Action(reminders.show),
        "reminder.change": Action(changing.change),
        "reminder.snooze": Action(snoozing.snooze),
        "reminder.cancel": Action(changing.cancel),
        "appointment.add": Action(reminders.add_appointment, needs_zone=True),
        "appointment.list": Action(reminders.show_appointments),
        "medication.add": Action(reminders.add_medication, needs_zone=True),
        "medication.taken": Action(medication.taken, needs_zone=True),
        "medication.not_taken": Action(undoing.not_taken),
        "medication.undo": Action(undoing.undo),
        "medication.log": Action(medication.show),
        "list.add": Action(lists.add),
        "list.show": Action(lists.show),
        "list.remove": Action(lists.remove),
        "log.add": Action(logs.add, needs_zone=True, for_minors=False),
        "log.show": Action(logs.show, for_minors=False),
        "setting.name": Action(settings.name),
        "setting.language": Action(settings.language),
        "setting.timezone": Action(settings.timezone),
        "setting.quiet_hours": Action(settings.quiet_hours, needs_zone=True),
        "setting.checkin": Action(settings.checkin),
        "relative.invite": Action(relatives.invite, for_minors=False),
        "relative.stop": Action(relatives.stop),
    }
)
_SHOWING = (".list", ".show", ".log")
_REPLIES = {
    slots.TAKEN: "medication.taken",
    slots.SNOOZE: "reminder.snooze",
    slots.DONE: "medication.taken",
    dose_replies.NOT_TAKEN: "medication.not_taken",
    dose_replies.UNDO: "medication.undo",
}


def perform(reading: Reading, at_risk: bool, turn: Turn, wording: Wording, records: PersonalRecords) -> Answer:
    """While they may be at risk, only what a rule is sure of goes ahead."""
    asked = [each for each in reading.requests if each.by_rule or not at_risk]
    left = [*(each.said for each in reading.requests if each not in asked), *reading.passed_over]
    if any(len(each.said) > LONGEST for each in asked):
        return Answer(Path.SKILL, wording.say("action.too_long", limit=str(LONGEST)))
    heard = [reading.text, *(each.text for each in reversed(turn.talk))]
    drafts = pointing.as_edited([checking.draft_of(each, heard, wording, records) for each in asked], turn.reference)
    question = wording.state.open(ActionQuestion)
    told = next((each for each in reversed(turn.talk) if each.theirs and not at_risk), None)
    drafts = [checking.pointed_at(each, told, wording) for each in drafts]
    if question and wording.state.just_asked(question):
        drafts = slots.with_those_waiting(drafts, slots.waiting_in(question))
    answer = _each(drafts, Answer(Path.SKILL), wording, records, turn.reference, told)
    not_done = [wording.say("several.passed_over", words=listing.short(each)) for each in left]
    is_unheard = (
        feelings.is_hard(reading.tags) and len(clauses.apart(reading.text)) > len(asked) and not reading.is_clear
    )
    not_done += [wording.say("several.and_you")] * bool(is_unheard and answer.actions and not (at_risk or answer.asks))
    return replace(answer, footer="\n".join(not_done))


def _each(
    drafts: Sequence[RequestDraft],
    before: Answer,
    wording: Wording,
    records: PersonalRecords,
    reference: Reference | None = None,
    told: Said | None = None,
) -> Answer:
    """Does all that are whole. The first that is not puts its question, and the rest wait behind it."""
    done, waiting = [before], list[RequestDraft]()
    need: Need | None = None
    for draft in drafts:
        effects = [effect for each in done for effect in each.effects]
        # "Remove 1 and remove 2" counts both as they were last shown.
        seen = records if draft.action in pointing.POINTING else so_far.records_after(effects, records)
        if waiting and (waiting[0].replaces or draft.replaces or draft.when.as_before):  # the other must go first
            waiting.append(draft)
            continue
        request, result = _aimed(Request(draft, so_far.wording_after(effects, wording), seen), reference)
        if isinstance(result, Need) and result.slot is Slot.WHAT and (what := checking.led_up(draft, told, wording)):
            request, result = _aimed(replace(request, draft=replace(draft, what=what)), reference)
        if isinstance(result, Need):
            need, waiting = need or result, [*waiting, request.draft]
        else:
            done.append(_answer(result, request))
    if need:
        if len(drafts) > 1 or before.text:
            more = (subjects.without_asking(Phrase.of(each.text)).rest for each in waiting[1:] if each.when.as_before)
            which = listing.short(", ".join((need.about or waiting[0].what or waiting[0].text, *more)))
            id_ = "several.unset" if waiting[0].is_carried else "several.next"
            need = replace(need, text=wording.say(id_, words=which, question=need.text)) if which else need
        done.append(slots.ask(need, replace(waiting[0], then=tuple(waiting[1:])), wording))
    return Answer(
        Path.SKILL,
        "\n".join(dict.fromkeys(each.text for each in done if each.text)),
        done[-1].buttons,
        effects=tuple(effect for each in done for effect in each.effects),
        actions=tuple(id_ for each in done for id_ in each.actions),
    )


def resume(reading: Reading, reference: Reference | None, wording: Wording, records: PersonalRecords) -> Answer:
    """Takes the answer to an action's question, or a reply to a reminder."""
    choice = reading.choice
    assert choice is not None
    if choice.answers(Reminded):
        verb, _, value = choice.value.partition(":")
        typed = value[1:] if value.startswith("=") else ""
        ids = () if typed else slots.reminders_in(choice.value)
        ids = reference.made.entries if reference and verb == dose_replies.UNDO else ids
        draft = RequestDraft(_REPLIES[verb], typed, wording.now, skill_of(reading, wording) or "", picked=ids)
        request = Request(replace(draft, guessed=value == dose_replies.GUESSED), wording, records)
        request, result = _aimed(request, reference, is_done=verb == slots.DONE)
        return _answer(result, request)
    question, text = wording.state.person.asked(ActionQuestion), choice.value.removeprefix("=")
    assert question is not None
    waiting = slots.waiting_in(question)
    if choice.value == slots.DROP:
        said = wording.say(slots.IF_LEFT.get(waiting.draft.action, "action.dropped"))
        answer = Answer(Path.SKILL, said, effects=(CloseQuestion(),))
    elif waiting.need.slot is Slot.ZONE:
        answer = _with_zone(text, Request(waiting.draft, wording, records))
    else:
        request = Request(slots.filled(waiting, choice.value, wording), wording, records)
        answer = _answer(_carry_out(request), request)
    if choice.value == slots.AGAIN:
        answer = replace(answer, text=wording.say("several.unset", words=waiting.need.about, question=answer.text))
    return answer if answer.asks else _each(waiting.draft.then, answer, wording, records)


def skill_of(reading: Reading, wording: Wording) -> str | None:
    """The id of the skill that an answer carries on, for the trace."""
    question, choice = wording.state.person.asked(ActionQuestion), reading.choice
    if choice and choice.answers(Reminded):
        action = _REPLIES[choice.value.partition(":")[0]]
        return next((each.id for each in wording.programme.skills.by_id.values() if each.action == action), None)
    return (slots.waiting_in(question).draft.skill or None) if question else None


def _aimed(request: Request, reference: Reference | None, *, is_done: bool = False) -> tuple[Request, Result]:
    aimed = pointing.aim(request, reference)
    if not isinstance(aimed, Request):
        return request, aimed
    return aimed, medication.done(aimed) if is_done or pointing.is_no_dose(aimed) else _carry_out(aimed)


def _carry_out(request: Request) -> Result:
    action, person, wording = ACTIONS[request.draft.action], request.person, request.wording
    if person.minor and not action.for_minors:
        return Done(wording.say("action.not_for_minors"))
    if request.draft.action.endswith((".cancel", ".remove")) and WORDS.find("@keeping(?!.*@skipping)", request.phrase):
        return Done(wording.say("undone.removal"))
    if action.needs_zone and person.timezone is None:
        return Need(Slot.ZONE, wording.say("action.ask.zone"))
    result = pointing.run(action.run, request)
    limit = checking.limit_passed(result)
    return Done(wording.say("action.too_long", limit=str(limit))) if limit else result


def _answer(result: Result, request: Request) -> Answer:
    draft = request.draft
    if isinstance(result, Need):
        return slots.ask(result, draft, request.wording)
    closed = (CloseQuestion(),) if request.person.asked(ActionQuestion) else ()
    actions = (draft.skill or draft.action,) if result.effects or draft.action.endswith(_SHOWING) else ()
    return Answer(Path.SKILL, result.text, effects=(*result.effects, *closed), actions=actions)


def _with_zone(text: str, request: Request) -> Answer:
    wording, draft = request.wording, request.draft
    if draft.action != "setting.timezone" and (when := settings.other_time(text, wording)):
        again = Need(Slot.ZONE, f"{wording.say('retimed')} {wording.say('action.ask.zone')}")
        return slots.ask(again, replace(draft, when=draft.when.then(when)), wording)
    place = settings.zone_in(text, wording, draft.country)
    if place.timezone is None:
        draft = replace(draft, country=place.country or draft.country)
        return slots.ask(Need(Slot.ZONE, wording.say("action.ask.zone_again")), draft, wording)
    moved = settings.moved(place, request)
    if draft.action == "setting.timezone":
        return _answer(moved, request)
    request = replace(request, wording=so_far.wording_after(moved.effects, wording))
    then = _answer(_carry_out(request), request)
    return replace(then, text=f"{moved.text} {then.text}", effects=(*moved.effects, *then.effects))
