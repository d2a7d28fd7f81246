"""Scores, in words for the person whose they are. None is a diagnosis, and each says so."""

from collections.abc import Iterator

from core.assessments_and_benefits import Assessment
from pipeline.forms import progress, scoring
from pipeline.forms.progress import Taken
from pipeline.forms.scoring import ScoreChange
from pipeline.memory.listing import capitalised
from pipeline.wording import Wording
from programmes.instruments import Instrument, Use
from programmes.zones import Zone

_DIRECTIONS = {1: "better", 0: "steady", -1: "worse"}
_GOOD_FROM = 65


def closing(instrument: Instrument, done: Assessment, taken: Taken, wording: Wording) -> str:
    """What follows the last answer. It holds no number: those are there for the asking."""
    said = list(_sentences(instrument, done, taken, wording))
    # Whoever would not answer such a question should still leave with somewhere to turn.
    if any(item.crisis_kind and done.answers.get(item.id, 0) is None for item in instrument.items):
        said.append(wording.crisis_line())
    return " ".join(said)


def _sentences(instrument: Instrument, done: Assessment, taken: Taken, wording: Wording) -> Iterator[str]:
    if done.reading is None:
        yield wording.say("assessment.all_skipped")
        return
    level = "low" if done.reading < scoring.FLAGGED_BELOW else "good" if done.reading >= _GOOD_FROM else "mixed"
    spike = done.spike and wording.say(f"result.spike.{_DIRECTIONS[1 if done.spike > 0 else -1]}")
    if instrument.use is Use.PULSE:
        yield spike or wording.say(f"result.pulse.{level}")
        return
    yield wording.say("result.thanks")
    if instrument.use is Use.BANK:
        yield wording.say(f"result.bank.{level}")
        return
    if instrument.use is Use.SCREEN:
        yield from _zones(scoring.score(wording.programme.instruments, [done]), wording)
    if change := progress.trend(progress.readings(taken, instrument)[-2:]):
        yield wording.say(f"result.since.{_DIRECTIONS[change.direction]}")
    if instrument.use is Use.WELLBEING:
        yield wording.say(f"result.wellbeing.{level}")
    yield wording.say("result.no_diagnosis")


def _zones(stand: scoring.Scores, wording: Wording) -> Iterator[str]:
    names = [wording.say(f"pressure.{zone}") for zone in stand.flagged]
    if len(names) > 1:
        yield wording.say("result.hardest_two", first=names[0], second=names[1])
    else:
        yield wording.say("result.hardest", zone=names[0]) if names else wording.say("result.none_flagged")


def scores(taken: Taken, wording: Wording) -> str:
    """Empty when there is no score at all."""
    instruments = wording.programme.instruments
    stand = scoring.score(instruments, taken)
    lines = []
    if stand.composite is not None:
        lines.append(
            _line(wording.say("scores.overall"), stand.composite, progress.composite_trend(stand, taken), wording)
        )
        lines += [
            _line(capitalised(wording.say(f"zone.{zone}")), stand.zones.get(zone), None, wording) for zone in Zone
        ]
    for instrument in instruments.all_of(Use.PULSE, Use.WELLBEING):
        if points := progress.readings(taken, instrument):
            name = wording.say(f"scores.{instrument.use}", date=wording.date(points[-1].at))
            if len(instruments.all_of(instrument.use)) > 1:
                name = f"{name}, {instrument.names[wording.language]}"
            lines.append(_line(name, points[-1].score, progress.trend(points), wording))
    if not lines:
        return ""
    used = [
        instruments.by_id[id_] for id_ in {each.instrument for each in taken if each.given} & instruments.by_id.keys()
    ]
    caveat = "scores.no_diagnosis" if all(each.validated for each in used) else "scores.not_validated"
    return "\n".join([wording.say("scores.heading"), *lines, wording.say(caveat)])


def _line(name: str, score: int | None, change: ScoreChange | None, wording: Wording) -> str:
    line = f"{name}: {wording.say('scores.no_score') if score is None else score}"
    if change:
        moved = {"points": str(abs(change.points)), "date": wording.date(change.since)}
        line += f" ({wording.say(f'scores.{_DIRECTIONS[change.direction]}', **moved)})"
    return line
