"""What a reply has yet to ask or say: a question that is due or still open, and what was asked for and not done."""

from dataclasses import replace
from datetime import timedelta

from core.effects import Ask, CloseQuestion, Erase, OpenReview, Stop
from core.judgments import Level
from core.memory import SELF, Stance
from core.messages import Author
from core.personal_records import NOTES, RemoveEntries, RemoveItems, RemoveReminders, SaveEntry, SaveReminder
from core.questions import ActionQuestion, Confirmation
from core.text import words
from core.work import Reason
from pipeline.acknowledgment import ASK_MOOD
from pipeline.forms import moods
from pipeline.inputs import MemoryReader
from pipeline.outcome import Answer, Choice, Reading
from pipeline.safety import question as safety_question
from pipeline.skills import router
from pipeline.skills.actions import dose_replies, listing, slots, subjects
from pipeline.skills.actions.request import LONGEST, WORDS, Slot
from pipeline.stages import confirmation, form, memory_control
from pipeline.stages.resolve_policy import Policy
from pipeline.text.phrase import Phrase
from pipeline.trace import Path
from pipeline.turn_context import TurnContext
from pipeline.wording import Wording

# A card says nothing else, and asking to be shown something leaves nobody relying on it.
_EXEMPT = (Path.SKILL, Path.CRISIS)
_CHANGING = (".add", ".change", ".cancel", ".remove", ".taken")
_REMEMBERED_FOR = timedelta(hours=12)  # after that, "Nothing was removed" would only puzzle them


def of_the_reply(answer: Answer, reading: Reading, policy: Policy, t: TurnContext, stored: MemoryReader) -> Answer:
    answer = _with_moods(_request_held_back(answer, reading, t.wording), t.wording)
    answer = answer if t.wording.state.episode else _note_left(answer, t.wording, stored)
    answer = _dose_left(answer, reading, t.wording)
    if policy.ask_directly:
        answer = safety_question.put(answer, reading.risk, t.wording)
    answer = confirmation.ask_their_age(form.carry_on(answer, reading, t.wording, stored.records), reading, t.wording)
    return memory_control.follow(answer, t.turn, t.message, t.wording) if t.message.author is Author.THEM else answer


def of_open_questions(answer: Answer, choice: Choice | None, t: TurnContext) -> Answer:
    """Words that are not theirs leave every question as it is."""
    if t.message.author is not Author.THEM:
        return answer
    return confirmation.settle(_question_left(answer, choice, t.wording), choice, t.wording)


def _with_moods(answer: Answer, wording: Wording) -> Answer:
    """Where fixed wording asks how they are, their tap is the tag."""
    if answer.drafted is not None or ASK_MOOD not in wording.wording_in(answer.text):
        return answer
    question = moods.question(wording)
    kept = (each for each in answer.effects if each != CloseQuestion())
    return replace(answer, buttons=question.options, effects=(*kept, Ask(question)))


def _request_held_back(answer: Answer, reading: Reading, wording: Wording) -> Answer:
    """After a redirect, a danger, a doubt or a word in an episode, any of which takes the place of an action."""
    in_doubt = any(isinstance(each, Ask) and isinstance(each.question, Confirmation) for each in answer.effects)
    in_danger = any(isinstance(each, OpenReview) and each.reason is Reason.COPING for each in answer.effects)
    held_back = answer.path in (Path.REDIRECT, Path.SAFETY) or in_doubt or in_danger or reading.tags.signals
    is_met = answer.path in _EXEMPT or answer.step == "safety_plan"
    if is_met or reading.choice or not (held_back or reading.risk.level is Level.MEDIUM):
        return answer
    if wording.state.episode and wording.state.episode.notes.is_imminent:  # "I gave her the pills" asks for nothing
        return answer
    asked = router.action_in(reading.text, reading.tags, wording.programme.skills)
    is_change = asked is not None and asked.by_rule and asked.skill.action.endswith(_CHANGING)
    told = (each for each in reading.requests if each.slots or subjects.asks_for_something(each.said))
    is_change |= any(each.skill.action.endswith(_CHANGING) for each in told)
    return _adding(answer, wording.say("undone.request")) if is_change else answer


def _dose_left(answer: Answer, reading: Reading, wording: Wording) -> Answer:
    """Straight after a medication reminder, they may think that a loose word about it has been logged."""
    is_due = dose_replies.stage_of(wording.state) is dose_replies.DoseStage.DUE and answer.path is Path.CHECKIN
    is_told = is_due and WORDS.find(
        "@took_it(?: @pronoun| @whose @medicine| \\d|(?=[.,!]|$))|@done", Phrase.of(reading.text[:LONGEST])
    )
    is_calm = reading.risk.level is Level.LOW and not wording.state.episode
    return (
        _adding(answer, f"{wording.say('undone.dose')} {wording.say('reminder.hint')}")
        if is_told and is_calm
        else answer
    )


def _note_left(answer: Answer, wording: Wording, stored: MemoryReader) -> Answer:
    """Only they change a note, so they are told of one that holds a fact that they have just put right."""
    claims = answer.reading.claims if answer.reading and not answer.actions else ()
    gone = [{*words(f"{each.about} {each.value}")} - {SELF} for each in claims if each.stance is Stance.NOT]
    notes = (each.text for each in (stored.records().items if gone else ()) if each.list == NOTES)
    stale = next((note for note in notes if any(fact and fact <= {*words(note)} for fact in gone)), None)
    return _adding(answer, wording.say("undone.note", what=listing.short(stale))) if stale else answer


def _question_left(answer: Answer, choice: Choice | None, wording: Wording) -> Answer:
    """They were asked when to be reminded, or whether to remove or log something, and wrote of something else."""
    asked = wording.state.person.asked(ActionQuestion)
    if asked is None or (choice and choice.answers(ActionQuestion)) or answer.path is Path.CRISIS:
        return answer
    waiting = slots.waiting_in(asked)
    if (wording_id := slots.IF_LEFT.get(waiting.draft.action)) is None:
        is_a_change = waiting.draft.action == "reminder.change"
        is_unset = waiting.draft.action in router.REMINDING and waiting.need.slot is not Slot.SURE
        is_unset = (is_unset or is_a_change) and wording.state.just_asked(asked)
        saved = [each.reminder.what for each in answer.effects if isinstance(each, SaveReminder)]
        subject = words(waiting.draft.what or waiting.draft.text)
        is_unset &= not any(waiting.need.slot is Slot.WHAT or set(words(each)) <= set(subject) for each in saved)
        is_unset &= not (is_a_change and "reminder.change" in answer.actions)
        is_calm = answer.path in (Path.CHECKIN, Path.SKILL, Path.RECALL) and not answer.asks
        id_ = "undone.change" if is_a_change else "undone.reminder"
        return _adding(answer, wording.say(id_)) if is_unset and is_calm else answer
    answer = replace(answer, effects=(CloseQuestion(), *answer.effects))
    is_over = wording.now - asked.asked_at > _REMEMBERED_FOR or any(map(_overtakes, answer.effects))
    return answer if is_over else _adding(answer, wording.say(wording_id))


def _overtakes(effect: object) -> bool:
    """They put it another way, and that has its own confirmation or question."""
    if isinstance(effect, Ask) and isinstance(effect.question, ActionQuestion):
        return slots.waiting_in(effect.question).draft.action in slots.IF_LEFT
    return isinstance(effect, RemoveReminders | RemoveItems | RemoveEntries | SaveEntry | Erase | Stop)


def _adding(answer: Answer, text: str) -> Answer:
    return replace(answer, footer=f"{answer.footer}\n{text}".strip()) if answer.text and text != answer.text else answer
