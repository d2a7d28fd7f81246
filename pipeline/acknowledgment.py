"""An acknowledgment put together from fixed sentences, for when no chat model words one."""

from collections.abc import Sequence
from datetime import timedelta

import regex

from core.judgments import CERTAIN, LIKELY, PLAUSIBLE, Emotion, Flag, Hint, Kind, Level, Move, Topic
from core.memory import ThreadKind
from core.people import Checkin
from core.questions import ActionQuestion, MoodQuestion
from core.text import bare, words
from pipeline import sureness
from pipeline.forms import moods
from pipeline.outcome import Reading
from pipeline.safety import coping, warning_signs
from pipeline.safety import question as safety_question
from pipeline.skills.times import formats
from pipeline.sureness import LEANS, PAINFUL, LooseSign, SureFeeling
from pipeline.text import answers
from pipeline.text.sentences import sentences
from pipeline.wording import Room, Wording

ASK_MOOD = "ack.ask_mood"

_LATELY = timedelta(minutes=20)
_COURTESIES = (Flag.COMPLAINT, Flag.THANKS, Flag.BYE, Flag.GREETING)
# Each of these has a whole reply of its own, which does no harm if the guess is wrong.
_ANSWERED = (
    *(Move.SORRY, Move.DROP, Move.PRAISE, Move.OPENING, Move.HOW_ARE_YOU, Move.ABOUT_ME),
    *(Move.WONDERS, Move.EXPLAIN, Move.CLOCK, Move.TASK, Move.CHECKS, Move.EITHER),
)
_UNNAMED = {"hard": ("ack.hard", "ack.more_hard"), "good": ("ack.nice", "ack.more_good")}  # the first, and the next
_ASKING = (Move.ADVICE, Move.IDEAS, Move.WORLD, Move.NEARBY, Move.TASK, Move.CHECKS)
_LIGHT, _CLOSING = (Move.BANTER, Move.INTENDS), (Move.THANKS, Move.PRAISE, Move.DROP, Move.BYE)
_FEELING_ASKED = {"invite.hard", "invite.good", "invite.open", "invite.plain", "act.greeting"}
_OF_A_TASK = (Move.TASK, Move.CHECKS, Move.COMPLAINT)
_NO_IDEA, _QUITE, _A_TURN, _FEW_WORDS = 0.25, 0.75, 0.93, 6
_MOURNING = timedelta(days=30)
_SYMPATHY = ("ack.hard", "ack.loss", "ack.grieving", "ack.more_hard")
_QUOTABLE = regex.compile(r"(?:[\p{L}\p{M}\p{N}',-]+ ){3,13}[\p{L}\p{M}\p{N}'-]+")


def compose(reading: Reading, wording: Wording, room: Room, earlier: Sequence[Checkin] = ()) -> str:
    """As many of the fitting sentences as there is room for. It ends in a question only now and then."""
    now = wording.now.astimezone(wording.state.person.zone)
    values = {"time": formats.clock(now.time(), wording), "day": formats.calendar_day(now.date(), wording)}
    parts = [wording.say(id_, words=_quotation(reading.text), **values) for id_ in _wording(reading, wording, earlier)]
    openings = (parts[0], sentences(parts[0])[0])
    text: str = next(filter(room.fits, openings), None) or wording.say("ack.safe")
    for sentence in parts[1:]:
        if room.fits(f"{text} {sentence}"):
            text = f"{text} {sentence}"
    return text


def without_question(text: str, wording: Wording) -> str:
    """For when something else will end the reply."""
    kept = [sentence for sentence in sentences(text) if not sentence.endswith("?")]
    return " ".join(kept) or wording.say("ack.safe")


def first_sentence(reading: Reading, wording: Wording) -> str:
    return sentences(without_question(compose(reading, wording, wording.room), wording))[0]


def _wording(reading: Reading, wording: Wording, earlier: Sequence[Checkin]) -> list[str]:
    tags, heard = reading.tags, sureness.heard(reading)
    if whole := _whatever_they_feel(reading, wording):
        return [whole]
    move = tags.move_at(_QUITE if tags.move is Move.TASK else LIKELY)
    if move is Move.WONDERS and _has_said(wording, "ack.loss"):
        return ["ack.no_answer", "ack.grieving"]
    is_felt = heard.death or (heard.emotion and tags.move_at(CERTAIN) is not Move.ABOUT_ME)
    if not is_felt and (move in _ANSWERED or tags.move_at(CERTAIN) is Move.TRIED):
        return [f"act.{move}"]
    if move is Move.REMEMBERS and not (heard.death or wording.state.person.discreet):
        return _inviting("ack.memory", "invite.memory", wording)
    if heard.side and sureness.holds(Flag.BYE, reading):
        return [_of_a_feeling(heard, wording, earlier)[0], "act.bye"]
    if heard.is_hard:
        felt = _of_a_feeling(heard, wording, earlier)
        is_a_sigh = Flag.ASK_ADVICE in tags.flags or ("?" not in reading.text and tags.move is Move.HARD)
        return [felt[0], "ack.no_answer"] if sureness.is_a_question(reading.text) and not is_a_sigh else felt
    if plain := _act(reading, wording) or _guarded(reading, wording):
        return [plain]
    if heard.emotion or _is_cheered(reading, heard, wording):
        return _of_a_feeling(heard, wording, earlier)
    return [brief] if (brief := _of_few_words(reading, wording)) else _neutral(reading, wording, earlier)


def _whatever_they_feel(reading: Reading, wording: Wording) -> str | None:
    tags, risk = reading.tags, reading.risk
    if reading.choice and reading.choice.value in moods.SCALE and not wording.state.episode:
        return f"mood.{reading.choice.value}"
    if signal := next((each for each in tags.signals if sureness.holds(each, reading)), None):
        return f"signal.{signal}"
    if risk.level is Level.MEDIUM:
        is_low = risk.kind in (None, Kind.SUICIDE) and risk.source != warning_signs.SOURCE
        if is_low and risk.pressing and tags.move in (None, *PAINFUL):
            return "ack.hopeless"
        if safety_question.is_due(risk, wording.state):
            return "doubt.heard"
        return "act.question" if sureness.is_a_question(reading.text) else "ack.heard"
    if sureness.holds(Flag.COMPLAINT, reading):
        return "act.unchanged" if _may_amend(reading, wording) else "act.complaint"
    if sureness.holds(Flag.TRAP, reading):
        return "ack.trap"
    may_reassure = tags.move is Move.WONDERS and not (wording.state.episode or Hint.HARMFUL in tags.hints)
    return next((f"answer.{each.answer}" for each in reading.skills[:1] if may_reassure and each.answer), None)


def _may_amend(reading: Reading, wording: Wording) -> bool:
    """Straight after something was saved, what is not understood is likelier a correction than a confidence."""
    last, tags = wording.state.last_reply(), reading.tags
    is_a_fragment = len(reading.text.split()) <= _FEW_WORDS or any(map(str.isdigit, reading.text))
    is_unread = tags.move in _OF_A_TASK or (is_a_fragment and 0 < tags.move_chance < _NO_IDEA)
    return bool(last.made or last.asks == ActionQuestion.ID) and is_unread and tags.pleases < _QUITE


def _act(reading: Reading, wording: Wording) -> str | None:
    tags, is_asked = reading.tags, sureness.is_a_question(reading.text)
    if _may_amend(reading, wording):
        return "act.unchanged"
    flags = (*_COURTESIES, Flag.ASK_ADVICE, Flag.REQUEST) if Hint.ASKS in tags.hints else _COURTESIES
    if act := next((flag for flag in flags if sureness.holds(flag, reading)), None):
        return f"act.{act}"
    if not (is_asked or tags.move_at(CERTAIN) in (Move.WORLD, Move.HEALTH)):
        return None
    if tags.move_at(PLAUSIBLE) in _ANSWERED or tags.move_at(LIKELY) is Move.HEALTH:
        return f"act.{tags.move}"
    weighs = LooseSign.DECIDING in sureness.cues_in(reading.text) and not tags.move_at(PLAUSIBLE)
    return "act.either" if weighs else "act.question"


def _guarded(reading: Reading, wording: Wording) -> str | None:
    """Kindness from someone who has hurt them is nothing to cheer, and nor is a relief that may be bad for them."""
    tags = reading.tags
    of_home = wording.state.person.discreet and tags.topic in (Topic.PARTNER, Topic.FAMILY)
    if of_home or coping.is_unknown(reading, wording):
        return "ack.heard"
    return "ack.update" if tags.flags & {Flag.HELPED, Flag.NOT_HELPED} and Hint.RELIEF in tags.hints else None


def _is_cheered(reading: Reading, heard: SureFeeling, wording: Wording) -> bool:
    """In the middle of a hard story, what sounds good is often someone else's luck."""
    is_doubted = _has_said(wording, "ack.loss") or (_has_said(wording, *_SYMPATHY) and reading.tags.pleases < _A_TURN)
    return heard.is_good and not is_doubted and Hint.HARMFUL not in reading.tags.hints


def _of_a_feeling(heard: SureFeeling, wording: Wording, earlier: Sequence[Checkin]) -> list[str]:
    side, topic = heard.side, f"topic.{heard.topic}.{heard.side}"
    first, more = _UNNAMED[side]
    named = f"ack.{heard.emotion}.{'mild' if heard.intensity == 1 and not heard.death else 'strong'}"
    chosen = [named if heard.emotion else more if first in wording.state.last_reply().wording else first]
    if heard.emotion is Emotion.NEUTRAL:
        return chosen
    is_news = all(each.topic is not Topic.LOSS for each in earlier) and not _has_said(wording, "ack.loss")
    if heard.death and is_news:
        chosen = ["ack.loss", *(chosen if heard.emotion else ())]
    elif heard.is_hard and not heard.emotion and _has_said(wording, "ack.loss"):
        return _inviting("ack.grieving", "invite.grieving", wording)
    if not _has_just_asked(wording):
        return [*chosen, f"invite.{side}"]
    is_named = heard.death or (heard.emotion and (heard.is_hard or heard.intensity > 1))
    return [*chosen, topic] if is_named and heard.topic is not Topic.OTHER and not _has_said(wording, topic) else chosen


def _of_few_words(reading: Reading, wording: Wording) -> str | None:
    """A mood, a nod, a goodbye or a shrug."""
    text, tags = reading.text, reading.tags
    typed = (mood for mood in moods.SCALE if bare(text[:40]) == bare(wording.label(f"mood.label.{mood}")))
    if _FEELING_ASKED & wording.state.last_reply().wording.keys() and (mood := next(typed, None)):
        return f"mood.{mood}"
    nods = tags.move_at(PLAUSIBLE) is Move.NOD and not answers.is_unsure(text)
    if nods or answers.is_willing(text) or answers.is_no(text):
        return "ack.brief"
    if tags.move_at(_NO_IDEA) in _CLOSING and max(tags.hurts, tags.pleases) < LEANS:
        return f"act.{tags.move}"
    return "ack.open" if not words(text[:500]) or answers.is_unsure(text) else None


def _neutral(reading: Reading, wording: Wording, earlier: Sequence[Checkin]) -> list[str]:
    """For a feeling that is absent, mixed or someone else's. A leaning toward pain is put with a question."""
    tags, state, move = reading.tags, wording.state, reading.tags.move_at(PLAUSIBLE)
    so_far = next((each.emotion for each in reversed(earlier) if each.emotion and state.now - each.at < _LATELY), None)
    in_a_hard_story = (so_far and so_far.is_hard) or _has_said(wording, *_SYMPATHY)
    mourns = any(each.topic is Topic.LOSS and state.now - each.at < _MOURNING for each in earlier)
    mourns |= tags.move in (Move.LOSS, Move.REMEMBERS)
    is_flat, may_hurt = max(tags.hurts, tags.pleases) < LEANS, tags.hurts >= LEANS
    if tags.move_at(CERTAIN if in_a_hard_story or may_hurt else LIKELY) in _LIGHT and Hint.HARMFUL not in tags.hints:
        return [f"act.{move}"]
    is_kept = not (state.keeps_nothing or state.person.discreet or state.is_in(ThreadKind.BRANCH))
    if is_flat and is_kept and sureness.only_informs(reading):
        return ["ack.noted"]
    if is_flat and tags.move_at(LIKELY) in _ASKING:
        return ["act.unsure"]
    if may_hurt or (tags.move is None and Hint.HARD in tags.hints):
        return _asking_how_it_is(reading, wording, offers_moods=not (so_far or mourns or _has_just_asked(wording)))
    if move in (Move.DETAIL, Move.PLAIN) and not (in_a_hard_story or mourns):
        is_plain = move is Move.PLAIN and not _has_said(wording, "invite.plain")
        return _inviting(f"ack.{move}", "invite.plain", wording) if is_plain else [f"ack.{move}"]
    is_an_answer = _has_just_asked(wording) and in_a_hard_story
    return ["ack.answered"] if is_an_answer else _inviting("ack.heard", "invite.open", wording)


def _asking_how_it_is(reading: Reading, wording: Wording, *, offers_moods: bool) -> list[str]:
    person = wording.state.person
    quotes = _quotation(reading.text) and not person.discreet and not _has_said(wording, "ack.quoted")
    opening = "ack.quoted" if quotes else "ack.heard"
    is_free = person.talk_question is None or person.talk_question.aside or person.asked(MoodQuestion)
    if is_free and offers_moods and not _has_said(wording, ASK_MOOD):
        return [opening, ASK_MOOD]
    return _inviting(opening, "invite.open", wording)


def _has_said(wording: Wording, *ids: str) -> bool:
    return any(wording.has_said(id_, _LATELY) for id_ in ids)


def _quotation(text: str) -> str:
    """Their message, if it is one short sentence of plain words."""
    said = " ".join(text[:400].replace("’", "'").split()).rstrip(".!।…")
    return said if _QUOTABLE.fullmatch(said) else ""


def _inviting(opening: str, invitation: str, wording: Wording) -> list[str]:
    return [opening] if _has_just_asked(wording) else [opening, invitation]


def _has_just_asked(wording: Wording) -> bool:
    return any(reply.asks for reply in wording.state.replies[-1:])
