"""The loop that a person is in. One that is left keeps its place, since answers are stored one by one."""

from core.people import Loop
from core.questions import (
    AssessmentItem,
    AssessmentOffer,
    BenefitQuestion,
    BootstrapQuestion,
    FormQuestion,
    Question,
    WelcomeOffer,
)

# Any other may follow any loop but a crisis.
_ONLY_AFTER = {
    Loop.BOOTSTRAP: (Loop.CHECKIN,),
    Loop.ONBOARDING: (Loop.BOOTSTRAP, Loop.CHECKIN),
}
_LOOP_OF = (
    (BootstrapQuestion, Loop.BOOTSTRAP),
    (WelcomeOffer, Loop.ONBOARDING),
    (AssessmentOffer, Loop.ASSESSMENT),
    (AssessmentItem, Loop.ASSESSMENT),
    (BenefitQuestion, Loop.BENEFITS),
)


def after(stored: Loop, wanted: Loop, *, in_episode: bool) -> Loop:
    """An episode ends by the clock, so the loop that was stored at their last turn may be out of date."""
    if in_episode:
        return Loop.SAFETY
    present = Loop.CHECKIN if stored is Loop.SAFETY else stored
    return wanted if present in _ONLY_AFTER.get(wanted, Loop) else present


def loop_of(left_open: Question | None, *, consented: bool) -> Loop:
    """What a turn amounted to, by the question that it leaves open."""
    if not consented:
        return Loop.BOOTSTRAP
    if left_open is None or (left_open.aside and isinstance(left_open, FormQuestion)):
        return Loop.CHECKIN
    return next((loop for kind, loop in _LOOP_OF if isinstance(left_open, kind)), Loop.CHECKIN)
