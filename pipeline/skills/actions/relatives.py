"""Asking for, and ending, a daily check-in on a relative. joining.py is the relative's side."""

from datetime import timedelta

from core.personal_records import (
    ANSWER_WITHIN,
    CODE_LASTS,
    MAX_RELATIVES,
    EndWatch,
    InviteRelative,
    ReminderKind,
    Repeat,
    Unit,
)
from core.text import bare, words
from pipeline.skills.actions import listing, reminders, settings, subjects
from pipeline.skills.actions.request import WORDS, Done, Need, Request, Result, Slot
from pipeline.skills.times import formats, reading
from pipeline.skills.times.when import When
from pipeline.text.phrase import Phrase

HOURS = str(ANSWER_WITHIN // timedelta(hours=1))


def _who(phrase: Phrase) -> str | None:
    if relation := WORDS.find(r"(?P<name>@relation)(?:'?s)?|(?!@asking)(?P<name>\p{L}{2,20})'s(?! @relation)", phrase):
        return phrase.part(*relation.span("name"))
    named = WORDS.find(r"@check_on (?:@own )?(?P<name>[\p{L}\p{M}]{2,20})", phrase)
    vague = named is None or not subjects.content(Phrase.of(named["name"]), "@someone")
    return None if vague or named is None else phrase.part(*named.span("name"))


def invite(request: Request) -> Result:
    wording, draft = request.wording, request.draft
    if not wording.programme.features.outreach:
        return Done(wording.say("action.no_outreach"))
    when, phrase = reading.take_when(request.phrase, request.when_said)
    answer = WORDS.drop("^@own", Phrase.of(draft.what or ""))
    who = _who(answer) or settings.name_in(answer.rest) or _who(phrase)
    if not who:
        return Need(Slot.WHAT, wording.say("relative.ask_who"))
    own = [each for each in request.records.watches if each.own]
    same = next((each for each in own if bare(each.name) == bare(who)), None)
    if same and same.lapses_at is None:
        return Done(wording.say("relative.exists", who=same.name, time=formats.clock(same.at, wording)))
    if not same and len(own) >= MAX_RELATIVES:
        return Done(wording.say("relative.too_many", limit=str(MAX_RELATIVES)))
    when = when.then(draft.when)
    if not when.clocks:
        return Need(Slot.WHEN, wording.say("relative.ask_time"))
    daily = When(repeat=Repeat(Unit.DAY), clocks=when.clocks[:1], parts=when.parts[:1])
    schedule = reminders.settled(request, daily, ReminderKind.APPOINTMENT)
    if isinstance(schedule, Need):
        return schedule
    asked_by = draft.name or request.person.name
    if not asked_by:
        return Need(Slot.NAME, wording.say("relative.ask_name"))
    effect = InviteRelative(who, asked_by, schedule.times[0], request.records.spare_code, same.id if same else None)
    values = {"code": f"{effect.code[:4]} {effect.code[4:]}", "time": formats.clock(effect.at, wording)}
    text = wording.say("relative.invited", who=effect.who, days=str(CODE_LASTS.days), hours=HOURS, **values)
    return Done(text, (effect,))


def stop(request: Request) -> Result:
    wording, watches = request.wording, request.records.watches
    if not watches:
        return Done(wording.say("relative.none"))
    who = _who(request.phrase)
    chosen = [each for each in watches if each.id in request.draft.picked]
    said = words(f"{request.draft.text} {who or ''}")
    chosen = chosen or [each for each in watches if subjects.overlap(said, each.name)]
    if not chosen and len(watches) == 1 and not (who and watches[0].own):
        chosen = list(watches)
    ids = {True: "relative.of_them", False: "relative.of_you"}
    titles = {each.id: wording.say(ids[each.own], who=each.name, name=each.name) for each in chosen or watches}
    if not chosen:
        return listing.ask_which(list(titles.items()), wording)
    text = wording.say("relative.ended", which=formats.joined(list(titles.values()), wording))
    return Done(text, tuple(EndWatch(each.id) for each in chosen))
