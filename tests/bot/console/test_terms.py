"""terms.yaml names the service's values, which a renaming could leave behind."""

import pytest

from bot.console import filters
from core.assessments_and_benefits import ApplicationStep
from core.judgments import Flag, Kind, Rule, Special
from core.messages import Author, Form, Via
from core.people import Line
from core.staff import Duty, Ending, Role
from core.work import Delivery, Purpose, Reason
from pipeline.safety import secondhand
from pipeline.trace import Path
from services.staff.announcing import Progress

VALUES = {
    "reason": Reason,
    "kind": (*Kind, *secondhand.SOURCES),
    "rule": Rule,
    "delivery": Delivery,
    "purpose": Purpose,
    "author": Author,
    "form": Form,
    "via": Via,
    "path": Path,
    "step": ApplicationStep,
    "duty": Duty,
    "progress": Progress,
    "ending": Ending,
    "may": Role,
    "why": Path,
    "offer": Line,
    "noticed": (*Flag, *Special),
}


@pytest.mark.parametrize("of", VALUES)
def test_every_term_is_for_a_value_that_exists(of):
    assert set(filters.TERMS[of]) <= set(VALUES[of])


def test_a_command_is_shown_as_code_and_markup_as_text():
    assert filters.coded("<b>Run</b> `doctor <i>`") == "&lt;b&gt;Run&lt;/b&gt; <code>doctor &lt;i&gt;</code>"
