"""A copy of everything, and the end of everything, asked for by text."""

from core.effects import Erase, OpenReview
from core.questions import ConfirmErase
from core.work import Reason
from pipeline.inputs import Link, MemoryReader
from pipeline.memory import commands
from pipeline.memory.phrasing import Act
from pipeline.outcome import Answer
from pipeline.trace import Path
from pipeline.wording import Wording


def export(reader: MemoryReader, wording: Wording) -> Answer:
    if link := reader.link(Link.EXPORT):
        return Answer(Path.RECALL, wording.say("memory.export.link", link=link))
    asked = OpenReview(
        Reason.FALLBACK, "They asked for a copy of their data, and there is no public address for a link."
    )
    return Answer(Path.RECALL, wording.say("memory.export.staff"), effects=(asked,))


def ask_to_erase(wording: Wording) -> Answer:
    buttons = wording.buttons(ConfirmErase, {"yes": "memory.erase.confirm", "no": "memory.erase.decline"})
    return Answer.asking(Path.RECALL, _with_what_stays(wording, "memory.erase.ask"), ConfirmErase(wording.now, buttons))


def erase(wording: Wording) -> Answer:
    text = _with_what_stays(wording, "memory.erase.done")
    return Answer(Path.RECALL, f"{text} {wording.crisis_line()}" if wording.state.episode else text, effects=(Erase(),))


def _with_what_stays(wording: Wording, phrase: str) -> str:
    """Everyone is told the same, so that whoever holds the phone cannot learn that there is a safeguarding record."""
    return f"{wording.say(phrase)} {wording.say('memory.erase.records')}"


def for_staff(text: str, standing: str) -> tuple[OpenReview, ...]:
    """Before consent and after STOP there is no conversation in which to confirm a request, so staff take it."""
    command = commands.parse(text)
    if command and command.act in (Act.ERASE, Act.EXPORT):
        return (OpenReview(Reason.FALLBACK, f"They {standing}, and ask you to {command.act} their data."),)
    return ()
