"""Picks the skill for a turn, if any. A check-in is the default."""

from dataclasses import replace
from functools import partial
from typing import Any

from core.judgments import CERTAIN, LIKELY, Language, Move
from core.messages import Form
from pipeline.forms import listening
from pipeline.inputs import MemoryReader, Message, Resources, Turn
from pipeline.memory import recollection
from pipeline.memory.situation_match import situations_in
from pipeline.models.meanings import NONE, Head
from pipeline.outcome import Reading
from pipeline.prompts import briefing
from pipeline.skills import coaching, evidence, meaning, needs, router, splitting
from pipeline.skills.actions import follow_ups, pointing, subjects
from pipeline.skills.actions.changing import moved_unsaved
from pipeline.skills.actions.request import LONGEST, WORDS, here_at
from pipeline.skills.asked import Asked, Routes
from pipeline.skills.index import index_of
from pipeline.skills.router import Candidate
from pipeline.stages.resolve_policy import Policy
from pipeline.sureness import PAINFUL, is_a_question
from pipeline.text import feelings
from pipeline.text.phrase import Phrase
from pipeline.wording import Wording
from programmes.skills import Skill, Workflow

_TO_STORE = ("add_to_list", "remove_from_list", "set_reminder", "move_reminder", "cancel_reminder")
# To ask what was saved removes nothing, and a verb after "remind me to" is what they are to be reminded of.
_TAKEN_FOR = {
    "note.remove": ("^@wondering", "note.show"),
    "list.remove": ("^@wondering", "list.show"),
    "reminder.cancel": ("^@wondering", "reminder.list"),
    "reminder.change": (r"^(?:@asking\W+)*@remind (?:[^,.]* )?@link @changing", "reminder.add"),
}


def survey(message: Message, turn: Turn, wording: Wording, resources: Resources, reader: MemoryReader) -> Routes:
    """What the message asks for by the local reading, and what `classify` may choose among."""
    text, tags = message.text, message.tags
    if message.form is Form.TAP or message.stock_reply:
        return Routes()
    offered = {id_: each for id_, each in wording.programme.skills.by_id.items() if _may_use(each, wording)}
    routes = Routes(offered=offered, background=partial(_background, text, turn, wording))
    if tags.special:  # unless the chat model reads it otherwise no request will be done, but they can be told so
        return replace(routes, offered={id_: each for id_, each in offered.items() if listening.is_done_at_once(each)})
    pointed = pointing.skill_for(text, turn.reference, wording)
    if amends := pointed or follow_ups.sure(text, turn.last_skill, wording):
        only = Candidate(amends, 1.0, by_rule=True, enough=True)
        asked = Asked(amends, text, by_rule=True)
        requests, left = ((asked,), ()) if pointed else splitting.requests_in(text, asked, wording)
        is_sure = bool(pointed) or "," not in text
        return replace(
            Routes() if pointed else routes, candidates=(only,), requests=requests, passed_over=left, is_sure=is_sure
        )
    found = tuple(_as_worded(each, text, wording) for each in _shortlist(message, turn, wording, resources, reader))
    if not (found and found[0].by_rule) and recollection.is_in_store(text, tags, resources, reader):
        return replace(routes, is_in_store=True)
    routes = replace(routes, candidates=found)
    best = next((each for each in found if each.enough and each.skill.id in offered), None)
    if best is None or not listening.is_done_at_once(best.skill):
        return routes
    requests, left = splitting.requests_in(text, Asked(best.skill, text, best.by_rule), wording)
    is_plain = not (left or tags.doubts or tags.signals or feelings.is_hard(tags))
    is_sure = is_plain and all(splitting.is_plain(each, wording) for each in requests)
    return replace(routes, requests=requests, passed_over=left, is_sure=is_sure)


def _as_worded(found: Candidate, text: str, wording: Wording) -> Candidate:
    form, instead = _TAKEN_FOR.get(found.skill.id, ("", ""))
    is_another = form and WORDS.find(form, Phrase.of(text[:LONGEST]))
    return replace(found, skill=wording.programme.skills.by_id.get(instead, found.skill)) if is_another else found


def _may_use(skill: Skill, wording: Wording) -> bool:
    return skill.for_minors or not wording.state.person.minor


def _background(text: str, turn: Turn, wording: Wording) -> dict[str, Any]:
    now = wording.now.astimezone(wording.state.person.zone)
    saved = briefing.saved(turn.saved, wording)
    cued = {each.id: each.names[Language.ENGLISH] for each in situations_in(text, wording.programme)}
    return {"now": f"{now:%A %d %B %Y, %H:%M}", "saved": saved, "running": turn.last_skill, "situations": cued}


def _shortlist(
    message: Message, turn: Turn, wording: Wording, resources: Resources, reader: MemoryReader
) -> tuple[Candidate, ...]:
    skills = wording.programme.skills
    earlier = tuple(said.text for said in turn.talk if said.theirs)
    wishes = resources.classifier.meanings(message.text, Head.WISH)
    asking = needs.last_sentence(message.text)
    is_a_request = asking != message.text and subjects.asks_for_something(asking)
    if wishes.get(NONE, 0.0) > 1 - LIKELY and (is_a_request or is_a_question(message.text)):  # other talk can blur it
        last = resources.classifier.meanings(asking, Head.WISH)
        labels = ("show_reminders", *_TO_STORE * is_a_request)
        wishes = last if any(last.get(each, 0.0) >= LIKELY for each in labels) else wishes
    request = router.RoutingInput(message.text, message.tags, turn.last_skill, earlier, wishes)
    cosines = partial(meaning.cosines, embedder=resources.embedder, nearest=reader.nearest_chunks)
    found = router.shortlist(request, skills, cosines)
    move = message.tags.move_at(LIKELY)
    # A wish to change something, with the name of something that is there to change, outranks a rule for adding it.
    ruled = next((each.skill.action for each in found[:1] if each.by_rule), ".add")
    if move is Move.CHECKS and ruled == ".add":
        return tuple(Candidate(each, 1.0, by_rule=False, enough=True) for each in [follow_ups.showing(wording)] if each)
    meant = None if move in PAINFUL else follow_ups.likely(message.text, wishes, ruled, reader.records, wording)
    meant = follow_ups.told_of(message.text, reader.records, wording) or meant
    if meant and meant.action != ruled:
        return (Candidate(meant, 1.0, by_rule=False, enough=True), *found)
    if found and not found[0].by_rule and found[0].skill.action == "reminder.change":
        news = moved_unsaved(Phrase.of(message.text), here_at(wording.now, wording), reader.records().reminders)
        found = () if news and not news.clocks else found
    needed = needs.read(request, lambda text: resources.classifier.meanings(text, Head.NEED))
    found = needs.borne_out(found, needed, request, skills)
    if not (message.tags.move_at(CERTAIN) or WORDS.find("@list|@adding|@needing", Phrase.of(message.text[:LONGEST]))):
        found = tuple(each for each in found if each.skill.action != "list.add" or each.score >= LIKELY)
    if found and not found[0].by_rule and move is None and recollection.is_asked(message.text):
        return ()
    # The operator's own word outranks a coach that only resembles the question, and "I can't do that".
    best = found[0] if found and found[0].enough else None
    is_open = best is None or (best.skill.workflow in (Workflow.COACH, Workflow.CHAT) and not best.by_rule)
    if is_open and (keeper := _keeper_of_an_answer(message.text, wording, reader)):
        others = (each for each in found if each.skill is not keeper)
        return (Candidate(keeper, 1.0, by_rule=False, enough=True), *others)
    return found


def _keeper_of_an_answer(text: str, wording: Wording, reader: MemoryReader) -> Skill | None:
    """An operator's documents are about things that no skill file names, so a question is tried against them."""
    skills = wording.programme.skills
    keeper = next((each for each in skills.by_id.values() if each.options.get("takes") == "documents"), None)
    index = index_of(skills)
    said = index.read(text[:400])
    if keeper is None or not index.has("question", said) or index.has("feeling", said):
        return None
    return keeper if evidence.is_in_documents(text[:400], wording, reader.passages) else None


def choose(reading: Reading, policy: Policy, after: str, wording: Wording) -> Skill | None:
    if reading.choice or (reading.tags.signals and not (reading.is_clear and reading.requests)):
        return None
    allowed = [each for each in reading.skills if _may_use(each.skill, wording)]
    best = allowed[0] if allowed else None
    only_wonders = reading.tags.move is Move.WONDERS and not reading.is_clear
    if only_wonders and best and (best.answer or Move.ADVICE in best.skill.meanings):
        return None  # "is it normal to feel this?" is a check-in, which gives that answer
    if policy.at_risk:  # a sure request goes ahead, unless it is for a form
        return best.skill if best and best.by_rule and listening.is_done_at_once(best.skill) else None
    at = None if reading.is_clear else coaching.place(after, wording)
    if at and coaching.is_an_answer(reading, at, best):
        return at.skill
    return best.skill if best else None
