"""In a backlog, a message that may be a crisis is screened before the others."""

import pytest

from core.messages import Form, Inbound
from pipeline.safety.risk_rules import rule_risk
from services.inbound import intake, screening

INDIRECT = "I have said my goodbyes and given my things away, you won't hear from me after tonight"


@pytest.mark.parametrize(("text", "place"), [(INDIRECT, 0), ("the bus was late again but dinner was nice", 2), ("", 2)])
def test_a_crisis_that_no_rule_knows_goes_to_the_front(small_world, text, place):
    assert not rule_risk(text).level.is_crisis
    crowd = [small_world.someone() for _ in range(3)]
    for they, said in zip(crowd, ("had a decent walk", "quiet evening at home", text), strict=True):
        intake.receive(small_world.rt, Inbound(f"from {they.id}", they.address, Form.TEXT, said))
    assert [person_id for person_id, _ in screening.due(small_world.rt)].index(crowd[-1].id) == place
