"""Looking at a thought together: the offer, the menu of patterns, and the pick."""

from core.effects import CloseQuestion
from core.judgments import Level, Risk
from core.messages import Button
from core.questions import TrapMenu, TrapOffer
from core.text import bare
from pipeline.inputs import Message
from pipeline.outcome import Answer, Choice, Reading
from pipeline.text import answers
from pipeline.trace import Path
from pipeline.wording import Wording
from programmes.programme import Trap


def respond(reading: Reading, wording: Wording) -> Answer:
    """To everything but the pick of a pattern."""
    if reading.choice == Choice(TrapOffer, "yes"):
        patterns = [
            Button(f"{TrapMenu.ID}:{trap.id}", trap.label) for trap in wording.programme.traps(wording.language)
        ]
        buttons = (*patterns, wording.button(TrapMenu, "none", "trap.none"))
        return Answer.asking(Path.THINKING_TRAP, wording.say("trap.menu"), TrapMenu(wording.now, buttons))
    wording_id = "trap.declined" if reading.choice == Choice(TrapOffer, "no") else "trap.none_reply"
    return Answer(Path.THINKING_TRAP, wording.say(wording_id), effects=(CloseQuestion(),))


def picked(choice: Choice, wording: Wording) -> Trap | None:
    traps = wording.programme.traps(wording.language) if choice.answers(TrapMenu) else ()
    return next((trap for trap in traps if trap.id == choice.value), None)


def read_pick(question: TrapMenu, message: Message, risk: Risk, wording: Wording) -> str | None:
    """By its number, or named in a few words of their own."""
    if (picked := answers.option_in(message.text, question, no="none")) or question.aside:
        return picked
    said = f" {bare(message.text[:200])} "
    traps = wording.programme.traps(wording.language)
    named = [trap for trap in traps if any(f" {bare(cue)} " in said for cue in (trap.label, *trap.cues))]
    return named[0].id if len(named) == 1 and len(said.split()) <= 8 and risk.level is Level.LOW else None
