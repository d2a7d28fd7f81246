"""An instrument's question: how it is put, what a message answers, and which answers are a crisis."""

import regex

from core.assessments_and_benefits import AnswerItem, Assessment
from core.effects import Effect
from core.judgments import Kind, Level, Risk
from core.messages import Button, Form
from core.questions import AssessmentItem
from pipeline.forms import listening
from pipeline.inputs import Message
from pipeline.outcome import Answer, Choice
from pipeline.safety import answers as safety_answers
from pipeline.text import answers, feelings
from pipeline.text.expressions import expression
from pipeline.text.lexicon import lexicon_tags
from pipeline.wording import Wording
from programmes.choices import MAX_LABEL, legend
from programmes.instruments import Instrument, Item
from programmes.programme import Programme

SOURCE = "instrument"  # of a risk that an answer disclosed
_SKIP = "skip"
_BARE = 5  # words; in more, an answer has room for something else
# A value is the instrument, the item's place in it, and the answer. An item's id could be too long for a button.
_VALUE = regex.compile(r"([\w-]+)\.(\d{1,3})\.(-?\d{1,6}|skip)", regex.ASCII)
_BUT = expression("(?i: <but> )")
_CLAUSE_END = expression(r"(?i: <but> | <because> )|[,;!।\n]|\.(?!\d)| - ")


def ask(going: Assessment, lead: str, wording: Wording, *done: Effect) -> Answer:
    instrument = wording.programme.instruments.by_id[going.instrument]
    item = instrument.item(going.next_item or "")
    assert item is not None
    place = f"{instrument.id}.{instrument.items.index(item)}"
    options = tuple(
        Button(f"{AssessmentItem.ID}:{place}.{each.id}", each.labels[wording.language]) for each in item.scale.choices
    )
    text = f"({going.items.index(item.id) + 1}/{len(going.items)}) {item.text[wording.language]}"
    if wording.state.capabilities.buttons and any(len(each.label) > MAX_LABEL for each in options):
        text = f"{text}\n{legend(item.scale.choices, wording.language)}"
        options = tuple(Button(each.value, str(number)) for number, each in enumerate(options, 1))
    return listening.ask(AssessmentItem(wording.now, options, text=text, place=place), *done, lead=lead)


def read(value: str, programme: Programme) -> tuple[Instrument, Item, int | None] | None:
    """What a value stands for, if it still stands for anything."""
    parts = _VALUE.fullmatch(value)
    instrument = programme.instruments.by_id.get(parts[1]) if parts else None
    if parts is None or instrument is None or int(parts[2]) >= len(instrument.items):
        return None
    item, answer = instrument.items[int(parts[2])], None if parts[3] == _SKIP else int(parts[3])
    return (instrument, item, answer) if answer is None or answer in item.scale.values else None


def match(question: AssessmentItem, message: Message, programme: Programme) -> str | None:
    text, place = message.text, question.place
    asked = read(f"{place}.{_SKIP}", programme)
    if asked is None:
        return None
    item = asked[1]
    value = item.scale.read(text)
    if question.aside:
        # By now "no" or "okay" is about whatever was said since.
        value = None if answers.is_no(text) or answers.is_willing(text) else value
    elif value is None:
        opening = item.scale.read(_CLAUSE_END.split(text[:200], maxsplit=1)[0])
        value = _disclosed(item, text, opening)
        if value is None and (answers.is_skip(text) or listening.is_just("skip_item", text)):
            return f"{place}.{_SKIP}"
        # After "no" to a marked item, whatever follows may take it back.
        hedged = item.crisis_kind and (len(text.split()) > _BARE or _BUT.search(text))
        # The classifier never saw the question, and hears a feeling in a bare "no I haven't".
        tags = lexicon_tags(text) if item.crisis_kind else message.tags
        if value is None and not hedged and not feelings.is_felt(text, tags):
            value = _first_words(item, text) if item.crisis_kind and opening is None else opening
    return None if value is None else f"{place}.{value}"


def _first_words(item: Item, text: str) -> int | None:
    said = text.split()[:3]
    return next((each for size in (3, 2, 1) if (each := item.scale.read(" ".join(said[:size]))) is not None), None)


def _disclosed(item: Item, text: str, opening: int | None) -> int | None:
    """To a marked item, "yes, but I'd never do it" and "I'm not sure" are answers too."""
    marked = [value for value in item.scale.values if item.crisis(value)]
    if not marked:
        return None
    first = _first_words(item, text) if opening is None else opening
    if first is not None:
        return first if first in marked else None
    asks_of_harm = item.reverse and item.crisis_kind in (Kind.SUICIDE, Kind.SELF_HARM)
    return marked[0] if asks_of_harm and safety_answers.admits(text) else None


def risk_in(choice: Choice | None, programme: Programme) -> Risk | None:
    found = read(choice.value, programme) if choice and choice.answers(AssessmentItem) else None
    kind = found[1].crisis(found[2]) if found and found[2] is not None else None
    return Risk(Level.HIGH, kind, 1.0, SOURCE) if kind else None


def raised(
    risk: Risk, answered: Choice | None, message: Message, question: AssessmentItem | None, programme: Programme
) -> Risk:
    """A reply to a marked item that cannot be read as an answer is not let pass: it is unclear, and treated so."""
    if risk.level.is_crisis:
        return risk
    if disclosed := risk_in(answered, programme):
        return disclosed
    if answered and risk.level is Level.MEDIUM and len(message.text.split()) <= _BARE:
        return Risk()  # the gate never saw the question, so to it a bare "not at all" may sound hopeless
    found = read(f"{question.place}.{_SKIP}", programme) if question and not question.aside else None
    kind = found[1].crisis_kind if found and answered is None and message.form is not Form.TAP else None
    steps_aside = any(listening.is_just(each, message.text) for each in ("pause", "puzzled"))
    evaded = kind and len(message.text.split()) > 1 and not steps_aside
    return Risk(Level.MEDIUM, kind, 1.0, SOURCE, pressing=True) if evaded else risk


def answer_in(message: Message, question: AssessmentItem | None, programme: Programme) -> Choice | None:
    """For the safety gate, to which a tap counts however old its button is."""
    if message.form is Form.TAP:
        asked, _, value = message.text.partition(":")
        return Choice(AssessmentItem, value) if asked == AssessmentItem.ID else None
    typed = match(question, message, programme) if question else None
    return Choice(AssessmentItem, typed) if typed else None


def keep(choice: Choice | None, programme: Programme) -> tuple[AnswerItem, ...]:
    found = read(choice.value, programme) if choice and choice.answers(AssessmentItem) else None
    return (AnswerItem(found[0].id, found[1].id, found[2]),) if found else ()
