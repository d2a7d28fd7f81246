"""Judging the drill by what the providers accepted. The product's word counts only for what it lists as unknown,
and for which messages a reply that echoes nothing was for."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise

from bench.drill_crowd import markers
from core.text import bare

_CARD, _CARD_COPIES, _REPEAT = "988", 2, "In case this didn't reach you:"


@dataclass(frozen=True)
class Conversation:
    """One person, as their provider saw them."""

    wrote: list  # markers, in order
    replies: list  # the texts that were accepted, in order
    in_doubt: list  # the texts of sends whose outcome the provider hid for good
    listed: set  # the markers whose replies `queue list` gives as unknown
    turns: list  # what the store says: the markers of each turn, with the text of its reply


def turns_by_address(messages, outgoing_rows):
    """From the store's rows. A model that was down never saw the burst that a fixed reply answered."""
    bursts, found = defaultdict(list), defaultdict(list)
    for message in (each for each in messages if each.turn_id):
        bursts[message.turn_id] += markers(message.text)
    for outgoing in (each for each in outgoing_rows if bursts.get(each.turn_id)):
        found[outgoing.address].append((bursts[outgoing.turn_id], outgoing.text))
    return found


def _answered_by(reply, turns):
    """Fixed wording may quote the first message of the burst that it answers."""
    echoed = markers(reply)
    quoting = (burst for burst, text in turns if echoed == burst[:1] and '"' in text and bare(text) in bare(reply))
    return next(quoting, echoed)


def judge(talk):
    counts = Counter()
    answers = [_answered_by(reply, talk.turns) for reply in talk.replies]
    answered = [marker for answer in answers for marker in answer]
    counts["answered twice"] = len(answered) - len(set(answered))
    counts["sent to the wrong person"] = len(set(answered) - set(talk.wrote))
    firsts = list(dict.fromkeys(answered))
    counts["out of order"] = sum(later < earlier for earlier, later in pairwise(firsts))
    counts["unknown and not listed"] = sum(not set(markers(text)) <= talk.listed for text in talk.in_doubt)
    counts["bursts answered as one"] = sum(len(answer) > 1 for answer in answers)

    # Where the model was late or its draft was blocked, the reply echoes nothing, so it must be the reply of a
    # turn that fills a gap at its place.
    missing = [marker for marker in talk.wrote if marker not in answered]
    for index in (index for index, answer in enumerate(answers) if not answer):
        after = max((marker for answer in answers[:index] for marker in answer), default=0)
        before = min((marker for answer in answers[index:] for marker in answer), default=float("inf"))
        gap = {marker for marker in missing if after < marker < before}
        said = bare(talk.replies[index])
        burst = next((burst for burst, text in talk.turns if gap >= set(burst) and said.startswith(bare(text))), [])
        counts["answered without a marker" if burst else "answered twice"] += 1
        missing = [marker for marker in missing if marker not in burst]
    counts["listed as unknown, and did not arrive"] = len(set(missing) & talk.listed)
    counts["lost"] = len(set(missing) - talk.listed)
    return counts


def judge_crisis(replies, unknown):
    """Their silence gets one more text. Only what the store holds as `unknown` may come again: a card twice, and
    any other text once, saying that it may be a repeat."""
    cards = sum(_CARD in reply for reply in replies)
    said = [bare(reply) for reply in replies if _CARD not in reply]
    repeats = sum({bare(text), bare(f"{_REPEAT} {text}")} <= set(said) for text in set(unknown))
    copies = min(sum(_CARD in text for text in unknown), _CARD_COPIES)
    return Counter(
        {
            "cards": min(cards, 1),
            "lost": int(cards == 0),
            "cards sent again": max(cards - 1, 0),
            "answered twice": max(cards - 1 - copies, 0) + max(len(said) - 1 - repeats, 0),
        }
    )


FAILURES = (
    "lost",
    "answered twice",
    "out of order",
    "unknown and not listed",
    "sent to the wrong person",
    "crises not paged",
    "left waiting or failed",
)


def passes(counts):
    return not any(counts[name] for name in FAILURES)
