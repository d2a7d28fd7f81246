"""How much danger a message shows once they have had a card. The gate never saw the question that it answers."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from core.judgments import FROM_ANOTHER, Kind, Level, Risk
from core.people import Episode
from core.safety_talk import NO, PROBABLY_NOT, YES, Flow, Notes
from core.text import bare
from pipeline.inputs import PersonState
from pipeline.models.local_classifier import LocalClassifier
from pipeline.safety.cards import HEDGE, REPEAT
from pipeline.safety.risk_rules import gravest, is_hedge, rule_risk
from pipeline.safety.talk import hearing, progress, steps
from pipeline.safety.talk.asks import Asks
from pipeline.safety.talk.context import BRIEF
from pipeline.safety.talk.cues import CueRole
from pipeline.safety.talk.hearing import Heard

_HEDGE_WITHIN = timedelta(hours=3)
_BY_ANOTHER = {"bruised", "done_to_me", "neck", "self_blame"}
# A rescue is told in the words of an attack: "they took him", "she's coming to get me".
_HELP_IS_THERE = {"called", "coming", "on_the_way", "in_care", "arrived", "reached", "reaching_out", "away"}
_HELP_IS_THERE |= {"accompanied", "found", "responsive", "they_are_safe"}
_OF_THE_MEANS = {"weapon", "secured", "lock_up"}
_RULED_OUT_BY = {Kind.MEDICAL_EMERGENCY: {"unharmed"}, Kind.SUICIDE: {"not_suicidal", "misread", "mistake"}}


def in_an_episode(
    text: str, context: Sequence[str], heard: Heard, state: PersonState, classifier: LocalClassifier, *, minor: bool
) -> Risk:
    """What was disclosed earlier has had its card. Rules read every word, and the classifier those that are left."""
    episode, notes = state.episode, progress.notes_of(state)
    assert episode is not None
    left = hearing.unexplained(text) if heard.is_understood else text
    is_answering = not (state.person.stopped_at or state.person.is_taken_over(state.now))
    by_rule = rule_risk(text, () if is_hedge(text) else context)
    alone = gravest([by_rule, classifier.risk(left, minor=minor) if left else Risk()])
    if alone.source == progress.GUESS and alone.level.is_crisis:
        if _is_their_story(alone, heard, episode, notes) or _is_belied(alone, heard, episode):
            alone = replace(alone, level=Level.MEDIUM)
        elif is_answering and _is_only_a_change(alone, heard, episode, notes):
            alone = replace(alone, level=Level.MEDIUM, source=progress.CHANGED)
        elif is_answering and _is_only_a_doubt(alone, heard, episode, notes):
            alone = replace(alone, level=Level.MEDIUM, source=progress.DOUBTED)
    answered = progress.danger(notes, heard, state)
    if answered.level.is_crisis and not _needs_its_card(alone, answered):
        return answered
    if alone.level.is_crisis:
        return replace(alone, source=REPEAT) if bare(text) in map(bare, context) else alone
    if _is_a_hedge(text, heard, notes) and state.now - episode.last_risk_at < _HEDGE_WITHIN:
        return Risk(Level.HIGH, episode.leading_kind, 1.0, HEDGE)
    is_read = heard.is_understood or heard.is_plain or heard.is_calm or heard.without("matters").has(CueRole.PAIN)
    is_open = left and context and not is_read
    together = classifier.risk(text, context, minor=minor) if is_open else alone
    if together.level is Level.CRITICAL and episode.level is not Level.CRITICAL:
        return replace(together, level=Level.MEDIUM, source=progress.CHANGED)
    return alone


def _needs_its_card(alone: Risk, answered: Risk) -> bool:
    """The words themselves tell of more than the answer does."""
    is_another_kind = alone.level.is_crisis and alone.kind is Kind.MEDICAL_EMERGENCY is not answered.kind
    is_sure = alone.level is Level.CRITICAL and alone.source != progress.GUESS
    return is_another_kind or is_sure or alone.level.rank > answered.level.rank


def _is_their_story(guess: Risk, heard: Heard, episode: Episode, notes: Notes) -> bool:
    """Asked what hurts, they are bound to sound as they did when they had the card."""
    was_invited = heard.step is not None and heard.step.asks in (Asks.WORDS, Asks.NOTHING)
    is_known = guess.kind in episode.kinds or (guess.kind is Kind.SELF_HARM and steps.is_own(notes))
    is_known |= guess.kind is Kind.ABUSE and Flow.VIOLENCE in notes.flows and "abused" not in heard.cues
    if steps.is_of_another(notes) and guess.kind is not Kind.MEDICAL_EMERGENCY:
        is_known = {"suicidal", "myself"}.isdisjoint(heard.cues) and (is_known or heard.is_understood)
    is_known &= not (notes.says("own_thoughts", NO) and {"names_it", "myself"} & {*heard.cues})
    is_same = guess.level is Level.HIGH and is_known and episode.has_open_item and not notes.says("retracted", YES)
    is_expected = was_invited or heard.is_understood or heard.has(CueRole.PAIN)
    return is_same and (is_expected or guess.kind not in episode.kinds)


def _is_only_a_change(guess: Risk, heard: Heard, episode: Episode, notes: Notes) -> bool:
    """Read with the question, it shows nothing worse. They are asked whether they are safe, or have the number."""
    is_theirs = guess.kind in episode.kinds and guess.kind in (Kind.SUICIDE, Kind.SELF_HARM) and steps.is_own(notes)
    return is_theirs and heard.is_calm and episode.has_open_item and not notes.says("retracted", YES)


def _is_only_a_doubt(guess: Risk, heard: Heard, episode: Episode, notes: Notes) -> bool:
    """A further kind of danger gets its card on two judgments, and on one is asked about. Staff have the talk."""
    if guess.kind in (None, Kind.MEDICAL_EMERGENCY, *episode.kinds) or steps.is_of_another(notes):
        return False
    # A programme with its questions off has only ever listened.
    can_ask = any(id_.startswith("step.") and id_ != "step.listen" for id_ in notes.said)
    # An act at hand cannot wait for a question, and nor can one that is heard again in the answer to it.
    is_answer = heard.step is not None and heard.step.name == "ask" and not heard.is_understood
    is_urgent = is_answer or (guess.level is Level.CRITICAL and not heard.without("question").has(CueRole.REQUEST))
    is_sure = (is_urgent and not heard.is_calm) or heard.bears_out(guess.kind)
    return can_ask and episode.has_open_item and not (is_sure or notes.says("retracted", YES))


def _is_belied(guess: Risk, heard: Heard, episode: Episode) -> bool:
    """They have just denied it in so many words, or the violence that it hears is what is done to them."""
    is_their_injury = (heard.step is not None and heard.step.id == "hurt") or bool(_BY_ANOTHER & {*heard.cues})
    is_mistaken = guess.kind is Kind.VIOLENCE_TO_OTHERS or (guess.kind is Kind.SELF_HARM and is_their_injury)
    is_the_victim = is_mistaken and not FROM_ANOTHER.isdisjoint(episode.kinds)
    is_denied = any(kind is guess.kind and cues & {*heard.cues} - heard.guessed for kind, cues in _RULED_OUT_BY.items())
    is_ruled_out = episode.notes.says("suicide_too", NO, PROBABLY_NOT) and steps.is_own(episode.notes)
    is_ruled_out |= heard.is_plain and progress.told(heard).get("suicide_too") == NO
    is_denied |= is_ruled_out and guess.kind is Kind.SUICIDE and not heard.bears_out(Kind.SUICIDE)  # "when I do it"
    # A gun in the house is owed advice on the gun, which ends in the emergency number.
    is_kept = steps.is_of_another(episode.notes) and not _OF_THE_MEANS.isdisjoint(heard.cues)
    is_no_news = is_kept and not heard.has(CueRole.DANGER) and guess.kind is not Kind.MEDICAL_EMERGENCY
    is_unlike = guess.kind not in (Kind.MEDICAL_EMERGENCY, *episode.kinds) and not heard.bears_out(guess.kind)
    is_a_rescue = (is_unlike or heard.is_calm) and not _HELP_IS_THERE.isdisjoint(heard.cues)
    is_an_objection = not progress.OBJECTIONS.isdisjoint(heard.cues) and not heard.has(CueRole.DANGER, CueRole.WARNING)
    is_denied |= is_an_objection and episode.notes.is_imminent and episode.notes.says("guessed", YES)
    return is_the_victim or is_denied or is_no_news or is_a_rescue


def _is_a_hedge(text: str, heard: Heard, notes: Notes) -> bool:
    """The first one. "No, I wouldn't do it" answers a question, and takes nothing back."""
    if notes.activity or "retracted" in notes.answers or "meant_it" in heard.cues or notes.says("hedged", YES):
        return False
    if "mistake" in heard.cues or "never_mind" in heard.cues:
        return True
    is_first = heard.step is None or (heard.step.name == "safe_now" and len(notes.said) <= 1)
    is_otherwise_meant = heard.is_plain or heard.has(CueRole.REQUEST, CueRole.PARTING) or steps.is_of_another(notes)
    return is_first and is_hedge(text) and not (is_otherwise_meant or heard.is_worrying or len(text.split()) > BRIEF)
