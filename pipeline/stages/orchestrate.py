"""Which lines may follow the acknowledgment, and which does where no model chooses. Silence is the default."""

from datetime import datetime, timedelta

from core.judgments import Flag, Topic
from core.memory import Mention, Style, ThreadKind
from core.people import Checkin, Line
from core.text import bare
from pipeline import sureness
from pipeline.inputs import Memory
from pipeline.memory import profile
from pipeline.memory.listing import capitalised
from pipeline.memory.search_terms import meant_terms
from pipeline.memory.situations import SituationState, SituationStatus, statuses, through_people
from pipeline.outcome import Extra, Lines, Reading
from pipeline.safety import coping
from pipeline.stages.eligibility import lately
from pipeline.stages.resolve_policy import Policy
from pipeline.stages.retrieve import terms_of
from pipeline.wording import Wording
from programmes.programme import Chunk

_TRIED_WITHIN = timedelta(days=7)
_SAME_TROUBLE = (timedelta(hours=18), timedelta(days=10))
_REST = timedelta(days=4)


def choose(
    reading: Reading, policy: Policy, memory: Memory, chunks: tuple[Chunk, ...] | None, wording: Wording
) -> Lines:
    """`chunks` is None when no offer may be made."""
    tags, checkins, style = reading.tags, memory.checkins, profile.style(memory)
    if not policy.lines_allowed:
        return Lines()
    if tried := _tried(reading, memory, wording):
        return Lines((tried,), tried, required=not (reading.is_clear and str(tried.subject).startswith("own:")))
    if chunks is not None and Flag.TRAP in tags.flags and wording.programme.features.thinking_traps:
        trap = Extra(Line.NOTICE_THINKING_TRAP, wording.say("line.trap"))
        return Lines((trap,), trap, required=True)

    again = _callback(reading, memory, wording)
    venting = style is Style.VENT or any(claim.value == Style.VENT for claim in reading.claims)
    if venting and Flag.ASK_ADVICE not in tags.flags:
        chunks = None
    offers = [Extra(Line.OFFER_SUGGESTION, chunk.offer, chunk.id, chunk.text) for chunk in chunks or ()]
    options = tuple(extra for extra in (again, *offers) if extra)
    if offers and Flag.ASK_ADVICE in tags.flags:
        return Lines(options, offers[0])
    stuck = (
        style is Style.DIRECT
        or tags.intensity == 3
        or any(earlier.emotion is tags.emotion for earlier in checkins[-2:])
    )
    fitting = (offer for offer, chunk in zip(offers, chunks or (), strict=True) if _is_borne_out(chunk, reading))
    return Lines(options, again or (next(fitting, None) if stuck and tags.topic is not Topic.LOSS else None))


def _is_borne_out(chunk: Chunk, reading: Reading) -> bool:
    """An offer that nobody asked for presumes a story, so the feeling must be sure and their words must touch it."""
    is_touched = meant_terms(reading.text) & terms_of(chunk)
    return sureness.heard(reading).emotion in chunk.emotions and bool(is_touched or not reading.text)


def _tried(reading: Reading, memory: Memory, wording: Wording) -> Extra | None:
    """A callback to something that they say they tried, once for each thing."""
    flags = reading.tags.flags
    if not flags & {Flag.HELPED, Flag.NOT_HELPED} or coping.is_unknown(reading, wording):
        return None
    helped, said = Flag.NOT_HELPED not in flags, f" {bare(reading.text[:2000])}"
    recent = [checkin for checkin in reversed(memory.checkins) if wording.state.now - checkin.at < _TRIED_WITHIN]
    offered = [checkin.subject for checkin in recent if checkin.line is Line.OFFER_SUGGESTION]
    named = coping.chunks_named(reading, wording)
    chunk = next((each for each in named if each.id in offered), None)
    if chunk is None and offered and not named and len(said.split()) <= 6:
        chunk = wording.programme.chunk(wording.language, str(offered[0]))
    # Something of their own is not given the name of one of our exercises.
    subject = chunk.id if chunk else f"own:{named[0].id if named else 'other'}"
    if subject in memory.callbacks or not (chunk or helped):
        return None
    if chunk is None:
        return Extra(Line.CLOSE_THE_LOOP, wording.say("line.helped_own"), subject, "It helped, they say.", helped)
    wording_id = wording.say("line.helped" if helped else "line.not_helped", name=chunk.name)
    outcome = f"They tried {chunk.name}, and it {'helped' if helped else 'did not help'}."
    return Extra(Line.CLOSE_THE_LOOP, wording_id, subject, outcome, helped)


def _callback(reading: Reading, memory: Memory, wording: Wording) -> Extra | None:
    """To a trouble that they have brought before: rarely, and once for each."""
    state, heard = wording.state, sureness.heard(reading)
    of_someone = through_people(reading.text, memory, wording.programme)
    if not heard.is_hard or (reading.tags.intensity < 2 and not of_someone):
        return None
    # Where it cannot be noted that one was made, it might be made again.
    if state.person.discreet or state.keeps_nothing or state.is_in(ThreadKind.BRANCH):
        return None
    nearby = [*lately(memory.checkins, wording), *(each for each in memory.checkins if state.now - each.at < _REST)]
    if any(each.line is Line.CLOSE_THE_LOOP for each in nearby):
        return None
    raised = (*reading.situations, *of_someone)
    known = [each for each in statuses(memory.mentions, wording.programme, state.now, raised) if each.raised]
    found = [*(_to_situation(each, wording) for each in known), _to_topic(heard.topic, memory.checkins, wording)]
    return next((each for each in found if each and each.subject not in memory.callbacks), None)


def _to_situation(status: SituationStatus, wording: Wording) -> Extra | None:
    situation, now = status.situation, wording.state.now
    name, last = situation.names[wording.language], status.mentions[-1]
    if status.state is SituationState.BACK and now - last.at > _SAME_TROUBLE[1]:
        wording_id = wording.say("memory.back", topic=name, date=wording.date(last.at))
        grounding = f"This had not come up since {wording.date(last.at)}: {last.theme or name}."
        return Extra(Line.CLOSE_THE_LOOP, capitalised(wording_id), f"back:{situation.id}", grounding)
    earlier = next((each for each in reversed(status.mentions) if _is_recent(each.at, wording)), None)
    return _again(situation.topic, name, earlier, wording) if earlier else None


def _to_topic(topic: Topic, checkins: tuple[Checkin, ...], wording: Wording) -> Extra | None:
    if topic in (Topic.OTHER, Topic.SELF):
        return None
    hard = (each for each in reversed(checkins) if each.emotion and each.emotion.is_hard and each.topic is topic)
    earlier = next((each for each in hard if _is_recent(each.at, wording)), None)
    return _again(topic, wording.say(f"topic_name.{topic}"), earlier, wording) if earlier else None


def _is_recent(at: datetime, wording: Wording) -> bool:
    return _SAME_TROUBLE[0] < wording.state.now - at < _SAME_TROUBLE[1]


def _again(topic: Topic, name: str, earlier: Checkin | Mention, wording: Wording) -> Extra:
    """Its subject is the topic, so that "your exams" is not followed by "your studies" a week later."""
    when = wording.when(earlier.at)
    wording_id = capitalised(wording.say("line.topic_again", topic=name, when=when))
    return Extra(
        Line.CLOSE_THE_LOOP, wording_id, f"topic:{topic}", f"They spoke of this {when}: {earlier.theme or name}."
    )
