from dataclasses import replace

import pytest

from core.desk import Desk
from core.judgments import Language, Risk, Tags
from core.messages import Capabilities, Form
from core.people import Question
from pipeline.inputs import Message, Scene
from pipeline.loops import traps
from pipeline.outcome import Choice
from pipeline.stages import invite, pending_answer, safety_gate
from pipeline.voice import Voice
from tests.world import START


@pytest.mark.parametrize(
    ("text", "denies"),
    [
        ("No", True),
        ("Never", True),
        ("No, just worn out", True),
        ("Nah just worn out", True),
        ("no idea", False),
        ("No idea", False),
        ("No one would notice", False),
        ("Never felt worse", False),
        ("Nunca estuve peor", False),
    ],
)
def test_only_a_real_no_denies_the_direct_question(they, kit, text, denies):
    person = replace(they.stored, question=Question(safety_gate.QUESTION, START))
    voice = Voice(kit.programme, Scene(START, person, Capabilities(max_chars=1600)))
    reading = pending_answer.match(Message(Form.TEXT, text, Language.ENGLISH, Tags()), Risk(), voice, Desk)
    assert (reading and reading.choice) == (Choice(safety_gate.QUESTION, "no") if denies else None)


@pytest.mark.parametrize(
    ("text", "accepts"),
    [
        *((text, True) for text in ("show me", "sure, let's see", "Vamos a verlo", "dikhao", "हाँ दिखाओ", "kyun nahi")),
        *((text, False) for text in ("don't show me", "show me my reminders", "vamos mal", "mat dikhao")),
    ],
)
def test_an_offer_is_taken_up_in_ordinary_words(they, kit, text, accepts):
    for question, yes in ((invite.QUESTION, "look"), (traps.OFFER, "yes")):
        person = replace(they.stored, question=Question(question, START))
        voice = Voice(kit.programme, Scene(START, person, Capabilities(max_chars=1600)))
        reading = pending_answer.match(Message(Form.TEXT, text, Language.ENGLISH, Tags()), Risk(), voice, Desk)
        assert (reading and reading.choice) == (Choice(question, yes) if accepts else None)
