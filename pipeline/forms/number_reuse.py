"""A number that may have changed hands. Whoever writes is heard, and is shown nothing until they give the old name."""

from core.assessments_and_benefits import Unseal
from core.effects import Ask, CloseQuestion, Effect, Erase, OpenReview
from core.judgments import Flag
from core.messages import Form
from core.questions import OldNameQuestion, Priority
from core.text import bare
from core.work import Reason
from pipeline import acknowledgment
from pipeline.forms import bootstrap, listening
from pipeline.inputs import Message
from pipeline.outcome import Answer, Reading
from pipeline.skills import rule_matcher
from pipeline.text import answers, feelings
from pipeline.trace import Path
from pipeline.wording import Wording

GUESSES = 5


def respond(reading: Reading, message: Message, wording: Wording) -> Answer:
    """Nothing of the name, not even its length, is in any reply."""
    person, text = wording.state.person, "" if message.form is Form.TAP else message.text
    question = person.asked(OldNameQuestion)
    wrong = question.wrong if question else 0
    may_guess = person.name is not None and wrong < GUESSES

    def says(words: str, *effects: Effect) -> Answer:
        return Answer(Path.CONSENT, words, effects=effects)

    def asking(wrong: int = wrong, *, afresh: bool = False) -> Ask:
        return Ask(OldNameQuestion(wording.now, wrong=wrong, afresh=afresh))

    if question and question.afresh and answers.is_yes(text):
        return says(wording.say("sealed.erased"), Erase())
    if listening.is_just("new_here", text):
        return says(wording.say("sealed.afresh"), asking(afresh=True))
    # A name can read like a feeling, so the right one is looked for first.
    guess = None if answers.is_no(text) else bootstrap.name_in(text, message.tags)
    if may_guess and _is_same(guess or text, person.name or ""):
        return says(wording.say("sealed.open", name=person.name or ""), Unseal(), CloseQuestion(Priority.ENTRY))
    how = wording.say("sealed.ask" if may_guess else "sealed.ask_staff")
    if may_guess and guess and (question or len(text.split()) > 1):
        if wrong + 1 < GUESSES:
            return says(wording.say("sealed.wrong") if question else how, asking(wrong=wrong + 1))
        told = OpenReview(Reason.SEALED, f"Whoever has this number gave the wrong name {GUESSES} times.")
        return says(wording.say("sealed.ask_staff"), asking(wrong=GUESSES), told)

    asks_for_something = bool(reading.skills) or bool(reading.tags.flags & {Flag.RECALL, Flag.REQUEST})
    felt = reading.choice is not None or feelings.is_heartfelt(text, message.tags) or wording.state.episode is not None
    if not felt and (question is None or asks_for_something or len(text.split()) <= 6):
        return says(how, asking())
    heard = acknowledgment.compose(reading, wording, wording.room)
    if wording.state.episode or (question and (wording.state.now - question.asked_at).days < 1):
        return says(heard, asking()) if question else says(heard)
    return says(acknowledgment.without_question(heard, wording), asking()).followed_by(says(how))


def _is_same(guess: str, name: str) -> bool:
    """In either script. Of "Mary Jo", "Mary" will do; a list of names will not."""
    said, kept = rule_matcher.keys(guess[:80]), rule_matcher.keys(name)
    return bool(said) and (bare(guess) == bare(name) or said in (kept, kept[:1]))
