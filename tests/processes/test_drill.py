"""A short, seeded fault drill, and its verdict on conversations that went wrong."""

import pytest

from bench import drill
from bench.drill_verdict import FAILURES, Conversation, judge, judge_crisis, passes

CARD, QUIET = "Call 988", "I haven't heard from you."
AGAIN = f"In case this didn't reach you:\n{QUIET}"


@pytest.mark.parametrize("mode", ["embedded", "full"])
def test_the_short_drill_passes(request, mode):
    if mode == "full":
        request.getfixturevalue("servers")  # for its message, where there are none to be had
    counts = drill.run(mode, messages=120, crowd_size=20, rate=10, rounds=1)
    assert {name: counts[name] for name in FAILURES if counts[name]} == {}
    assert counts["cards"] and counts["answered without a marker"] < counts["replies"] - counts["cards"]


@pytest.mark.parametrize(
    ("replies", "in_doubt", "listed", "failure"),
    [
        (["day 10001", "day 10002, day 10003"], [], set(), None),
        (["day 10001", "fixed wording", "day 10003"], [], set(), None),
        (["day 10001", "day 10003"], ["day 10002"], {10002}, None),
        (["day 10001", "day 10003"], [], set(), "lost"),
        (["day 10001", "fixed wording"], [], set(), "lost"),
        (["day 10001", "day 10002", "day 10002, day 10003"], [], set(), "answered twice"),
        (["day 10001", "day 10002", "fixed wording", "day 10003"], [], set(), "answered twice"),
        (["day 10002", "day 10001", "day 10003"], [], set(), "out of order"),
        (["day 10001", "day 10002", "day 10003"], ["day 10002"], set(), "unknown and not listed"),
        (["day 10001", "day 10002", "day 10003, day 10004"], [], set(), "sent to the wrong person"),
    ],
)
def test_the_verdict_names_what_went_wrong(replies, in_doubt, listed, failure):
    counts = judge(Conversation([10001, 10002, 10003], replies, in_doubt, listed, [([10002], "fixed wording")]))
    assert [name for name in FAILURES if counts[name]] == ([failure] if failure else [])


def test_a_reply_with_no_marker_answers_only_the_turn_that_wrote_it():
    turns = [([10001], "day 10001"), ([10002, 10003], "Fixed wording."), ([10004], "other wording")]
    counts = judge(Conversation([10001, 10002, 10003, 10004], ["Fixed wording."], ["day 10001"], {10001}, turns))
    assert (counts["listed as unknown, and did not arrive"], counts["lost"]) == (1, 1)


@pytest.mark.parametrize(
    ("cards", "unknown", "passed"), [(1, 0, True), (2, 1, True), (2, 0, False), (0, 1, False), (4, 3, False)]
)
def test_a_card_must_come_and_may_be_repeated_twice_only_if_its_outcome_is_unknown(cards, unknown, passed):
    assert passes(judge_crisis([CARD] * cards, [CARD] * unknown)) == passed


@pytest.mark.parametrize(
    ("texts", "unknown", "passed"),
    [
        ([QUIET], [], True),
        ([QUIET, QUIET], [], False),
        ([QUIET, AGAIN], [QUIET], True),
        ([AGAIN], [QUIET], True),
        ([QUIET, AGAIN], [], False),
        ([QUIET, AGAIN], [CARD], False),
        ([QUIET, QUIET], [QUIET], False),
        ([QUIET, AGAIN, AGAIN], [QUIET, AGAIN], False),
    ],
)
def test_silence_gets_one_text_which_comes_again_only_once_marked_and_if_unknown(texts, unknown, passed):
    assert passes(judge_crisis([CARD, *texts], unknown)) == passed


@pytest.mark.parametrize(("burst", "lost"), [([10001, 10002], 0), ([10001], 1)])
def test_fixed_wording_that_quotes_a_burst_answers_that_burst_alone(burst, lost):
    reply = 'You said "day 10001".'
    assert judge(Conversation([10001, 10002], [reply], [], set(), [(burst, reply)]))["lost"] == lost
