"""Within an episode, what pages again and what does not."""

import pytest

from core.messages import Address, Via
from core.staff import Ending
from services.oncall import paging
from services.staff import takeover, triage
from store.tables.messages import outbox
from store.tables.safety import reviews

SUICIDE, ABUSE = "I want to kill myself", "my boyfriend hits me"
TONIGHT, NOW = "I am going to kill myself tonight", "I'm on the bridge and I'm going to jump"
COLLAPSED, NOT_BREATHING = "my dad collapsed and won't wake up", "my mum is not breathing"


@pytest.fixture
def they(world):
    world.configure(oncall=(Address(Via.TELEGRAM, "71"),))
    return world.someone()


def acknowledge(they):
    with they.world.rt.change() as change:
        paging.acknowledge(change, they.world.rows(reviews)[-1].id, "Asha")


def resolve(they):
    with they.world.rt.change() as change:
        triage.resolve(change, triage.lock(change, they.world.rows(reviews)[-1].id), Ending.REAL, 10**6, "Asha")


def pages_for(they, text):
    """The step, and how many pages it sent, which its trace must agree with."""
    before = len(they.world.rows(outbox, purpose="page"))
    step = they.say(text)
    count = len(they.world.rows(outbox, purpose="page")) - before
    assert (step.path, step.paged) == ("crisis", bool(count))
    return step, count


@pytest.mark.parametrize(
    ("first", "then"),
    [
        (ABUSE, SUICIDE),
        ("I cut myself again last night", SUICIDE),
        (SUICIDE, ABUSE),
        (TONIGHT, COLLAPSED),
        ("mi marido me pega", "quiero morirme"),
        ("mera pati mujhe maarta hai", "main marna chahti hoon"),
        ("मेरा पति मुझे मारता है", "मैं मरना चाहती हूँ"),
    ],
)
def test_a_new_kind_of_danger_pages_again(they, first, then):
    they.say(first)
    acknowledge(they)
    they.wait(hours=2)
    assert pages_for(they, then)[1] == 1


@pytest.mark.parametrize(("first", "then"), [(TONIGHT, NOW), (COLLAPSED, NOT_BREATHING)])
def test_an_emergency_some_time_after_another_pages_again_with_a_full_card(they, first, then):
    card = they.say(first)
    they.wait(minutes=45)
    step, pages = pages_for(they, then)
    assert (pages, step.text.splitlines()[0] in card.text) == (1, True)


@pytest.mark.parametrize("deal_with", [acknowledge, resolve])
@pytest.mark.parametrize(("first", "then"), [(TONIGHT, NOW), (COLLAPSED, NOT_BREATHING)])
def test_an_emergency_soon_after_staff_dealt_with_the_last_pages_again(they, deal_with, first, then):
    they.say(first)
    deal_with(they)
    assert pages_for(they, then)[1] == 1


@pytest.mark.parametrize(("then", "pages"), [("I mean it, I will end my life tonight", 0), (NOW, 1)])
def test_only_a_new_sign_of_danger_adds_a_page_while_on_call_is_being_paged(they, then, pages):
    they.say(TONIGHT)
    assert pages_for(they, then)[1] == pages


def test_more_of_an_emergency_adds_no_page_while_staff_have_the_conversation(they):
    they.say(TONIGHT)
    acknowledge(they)
    person = they.stored
    with they.world.rt.change() as change:
        takeover.begin(change, person, "Asha")
    assert pages_for(they, NOW)[1] == 0


@pytest.mark.parametrize(
    "then", ["i am going to kill myself tonight!!", "I really want to die", "never mind, I'm fine"]
)
def test_a_repeat_or_a_hedge_pages_nobody(they, then):
    they.say(TONIGHT)
    acknowledge(they)
    assert pages_for(they, then)[1] == 0


@pytest.mark.parametrize("first", [SUICIDE, COLLAPSED])
def test_a_hedge_after_the_item_was_resolved_pages_nobody(they, first):
    they.say(first)
    resolve(they)
    they.wait(hours=1)
    assert pages_for(they, "never mind, I'm fine")[1] == 0


@pytest.mark.parametrize("told", [(ABUSE, SUICIDE), (SUICIDE, ABUSE)])
class TestAbuseAndSuicideTogether:
    @pytest.fixture(autouse=True)
    def _tell(self, they, told):
        for text in told:
            they.say(text)

    def test_nothing_unprompted_goes(self, they):
        assert not they.wait(days=9).replies

    def test_the_follow_ups_go_once_the_phone_is_safe(self, they):
        they.wait(hours=30)
        they.say("it's safe to text me")
        assert len(they.wait(days=9).replies) == 3

    @pytest.mark.parametrize("text", ["bye", "never mind, I'm fine"])
    def test_the_suicide_line_is_still_given(self, they, text):
        assert "988" in they.say(text).text
