"""What holds for any order of answers after a card."""

import re
from collections import Counter

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from core.judgments import Language
from core.messages import Via
from store.tables.safety import episodes
from tests.crisis_talk import ABUSE, CRISIS, OVERDOSE, TONIGHT, guessing

OPENINGS = (
    CRISIS,
    TONIGHT,
    f"{TONIGHT}. im on the bridge",
    ABUSE,
    OVERDOSE,
    "I want to cut myself",
    "my dad won't wake up",
)
ANSWERS = ("yes", "no", "not sure", "skip", "not really", "1", "2", "3", "ok")
UNCLEAR = ("whatever", "no one gets it", "...", "the weather has been like this since the spring", "hmm")
NEWS = ("I put the pills away", "I hate phone calls", "my sister is here", "ive been drinking", "it was a joke")
DANGER = ("I wrote a note", "the voices are telling me to do it", "goodbye forever", "I still want to kill myself")
SENTENCE = re.compile(r"[^.?।\n]+[.?।]")
LONGEST_WAY_OUT = 24


def sentences(text):
    return [each.strip(' "¿') for each in SENTENCE.findall(text) if re.search(r"[^\W\d]", each)]


@settings(max_examples=60, phases=[Phase.generate], report_multiple_bugs=False)
@given(
    st.sampled_from(OPENINGS), st.lists(st.sampled_from((*ANSWERS, *ANSWERS, *UNCLEAR, *NEWS, *DANGER)), max_size=12)
)
def test_no_order_of_answers_traps_repeats_assumes_a_no_or_misses_imminent_danger(small_world, opening, texts):
    if not hasattr(small_world.rt.resources().classifier, "_guess"):
        guessing(small_world)
    they, said, known = small_world.someone(Via.SMS), [], {}
    for text in (opening, *texts):
        step = they.say(text)
        before, known = known, small_world.rows(episodes, person_id=they.id)[-1].notes.answers
        assert step.replies
        if text in UNCLEAR:
            assert [fact for fact in known if known[fact] == "no" != before.get(fact) and fact != "has_plan"] == []
        if known.get("imminent") == "yes" != before.get("imminent"):
            assert "911" in step.text
            assert step.paged or "imminent" in before  # which is still going round the rota
        # How to reach a helpline is always put the same way. Nothing else is, the emergency number included.
        said += [each for each in sentences(step.text) if "at any hour" not in each]
        assert [each for each, times in Counter(said).items() if times > 1] == []

    # However they got here, passing every question by comes to an end of questions.
    assert any(not they.say("skip").buttons for _ in range(LONGEST_WAY_OUT))


@pytest.mark.parametrize("language", Language)
def test_no_two_wordings_of_the_conversation_share_a_sentence(resources, language):
    """The property above is tried in English. Since each variant is used once, this carries it to every language."""
    wording = resources.programme.wording.languages[language]
    ours = (id_ for id_ in wording if id_.startswith("safety.") and id_.split(".")[1] not in ("label", "minor"))
    every = Counter(each for id_ in ours for variant in wording[id_] for each in sentences(variant))
    assert [each for each, times in every.items() if times > 1] == []
