"""Every phrase that the companion tells people to type does what it says, in each language."""

import re

import pytest

from core.judgments import Language
from core.messages import Via
from programmes.loader import load_programme
from store import people
from store.tables.messages import outbox

PROGRAMME = load_programme("caregiver")
PHRASE = re.compile(r'"([^"{}]+)"|\b([A-ZÍ]{2,}(?: [A-Z]{2,}){0,2})\b')
NOT_TO_TYPE = {"AI", "IA", "OK", "MB", "LGBT", "EMI"}
LABELS_AND_EXAMPLES = {"takeover.joined", "bootstrap.cared_for", "relative.invited"}  # JOIN is followed by a code
# Words to say to a helpline or a friend.
SAID_TO_OTHERS = re.compile(
    r"safety\.(minor\.)?(step\.(stay|other_ask)|no_words|message|after\.(company|barrier|call_now|ally|safe_adult|other_ask).*)"
    r"|safety\.((urgent|hurt|other)\.)?(someone_near|no_words|how_to_ask|alarm\.farewell|should_tell|bad_news|after_attempt)"
    r"|safety\.(if_yes|cant_tell|snooping|(hurt\.)?tell_doctor|step\.company_again)"
    r"|safety\.(help\.(caring|intrusive)|dreads_alone|medical\.other\.question)"
    r"|answer\.\w+"
)

FACT, ASK_ERASE, LIST = ["I live in Leeds"], ["erase my data"], ["I live in Leeds", "/memory"]
FORM, REMINDER = ["ask me the questions"], ["remind me to take my pills every day at 11am"]
# What is said first, and how the id of some wording in the reply begins.
KEYWORDS = {
    "STOP": ([], "keyword.stopped"),
    "START": (["STOP"], "keyword.resumed"),
    "NEWS OFF": ([], "keyword.news_off"),
    "NEWS ON": ([], "keyword.news_on"),
    "HELP": ([], "keyword.help"),
    "HUMAN": ([], "keyword.human"),
}
LOOK_BACK, MEMORY = ([], "recall.invite"), (FACT, "memory.shown")
ERASE, EXPORT, WRONG = ([], "memory.erase.ask"), ([], "memory.export"), (FACT, "memory.wrong")
SKIP, PAUSE, CONTINUE = (
    (FORM, "assessment.label|"),
    (FORM, "assessment.paused"),
    ([*FORM, "pause"], "assessment.resumed"),
)
FORGET, THREADS, BENEFITS = (LIST, "memory.forget.item"), ([], "thread.none"), ([], "benefits.")
AGREE, NEW = (["new", "hi"], "consent.thanks"), (["sealed", "hi"], "sealed.afresh")
ON_RECORD, CLOSE = (["/offrecord"], "thread.on_record"), (["/journal"], "thread.ask_keep")
REMOVE_ALL = [*REMINDER, "remind me at 5pm to water the plants", "cancel all my reminders"]
YES_OR_NO = [(REMOVE_ALL, "reminder.removed"), (REMOVE_ALL, "undone.removal")]  # one reader serves every action
CLEAR = ["add milk and eggs to my shopping list", "clear my shopping list"]
PLAN = ["make a safety plan", "yes", "not sleeping", "that's enough"]
MY_PLAN, PASS_IT = (PLAN, "safety.plan.heading"), (["I want to kill myself"], "safety.let_go")
PHONE_IS_SAFE = (["my boyfriend hits me"], "safe_again")
UNKNOWN = ([], "something that PROMISES should name")
# For each wording, its other phrases in order.
PROMISES = {
    "consent.ask": [AGREE],
    "consent.again": [AGREE],
    "consent.declined": [AGREE],
    "template.invitation": [AGREE],
    "bootstrap.name": [(["new", "hi", "yes"], "bootstrap.done")],
    "bootstrap.done": [LOOK_BACK],
    "confirm.stop": [(["wrong number"], "confirm.not_stopped")],
    "about.privacy": [ERASE],
    "memory.how": [FORGET, WRONG, EXPORT, ERASE],
    "memory.nothing": [EXPORT, ERASE],
    "memory.minor": [EXPORT, ERASE],
    "memory.no_such": [MEMORY],
    "memory.forget.which": [FORGET],
    "memory.forget.nothing": [MEMORY],
    "memory.forget.unsure": [FORGET, MEMORY],
    "memory.forget.held": [ERASE],
    "memory.erase.ask": [(ASK_ERASE, "erased"), (ASK_ERASE, "memory.erase.kept")],
    "looking_back.link": [(["I feel so sad today"], "summary.")],
    "looking_back.gone": [LOOK_BACK],
    "looking_back.export_gone": [EXPORT],
    "looking_back.yours": [MEMORY, WRONG, ERASE],
    "thread.none": [([], "thread.started")],
    "thread.started": [(["/thread Work"], "thread.main")],
    "thread.no_such": [THREADS],
    "thread.not_in_one": [THREADS],
    "thread.branched": [CLOSE],
    "thread.still.branch": [CLOSE],
    "thread.off_record": [ON_RECORD],
    "thread.still.off_record": [ON_RECORD],
    "reminder.hint": [([*REMINDER, "wait"], "medication.logged"), ([*REMINDER, "wait"], "reminder.snoozed")],
    "reminder.ask_remove_all": YES_OR_NO,
    **dict.fromkeys(("dose.ask_another", "dose.ask_taken", "dose.ask_take_back"), YES_OR_NO),
    **dict.fromkeys(("removal.ask_reminder", "removal.ask_items", "list.ask_move"), YES_OR_NO),
    **dict.fromkeys(("reminder.offer", "reminder.offer_change"), YES_OR_NO),
    "reminder.not_followed": [([], "reminder.")],
    "reminder.as_it_was": [(["remind me at 5pm to water the plants"], "reminder.changed")] * 2,
    "list.not_followed": [(CLEAR[:1], "list."), (CLEAR[:1], "list.added")],
    "list.ask_clear": [(CLEAR, "list.clear"), (CLEAR, "undone.removal")],
    "setting.checkin_only_daily": [(["check in with me every day at 6pm"], "setting.checkin_off")],
    "bereavement.other_reminders": [(REMINDER, "reminder.")],
    "assessment.how": [SKIP, PAUSE, CONTINUE],
    "assessment.how_again": [SKIP, PAUSE],
    "assessment.unclear": [PAUSE],
    "assessment.puzzled": [SKIP],
    "assessment.paused": [CONTINUE],
    "assessment.later": [([], "assessment.how")],
    "assessment.lapsed": [([], "assessment.how")],
    "benefits.later": [BENEFITS],
    "benefits.no_more": [([], "application.none")],
    "application.refused": [BENEFITS],
    "application.none": [BENEFITS],
    "relative.terms": [(["invited"], "relative.agreed"), (["invited"], "relative.declined")],
    **{f"safety.{id_}": [PASS_IT] for id_ in ("after.safe_now.yes", "step.signs", "breathing", "grounding", "why_ask")},
    **{f"safety.{id_}": [PHONE_IS_SAFE] for id_ in ("after.watched.yes", "after.watched.no", "plan.hidden")},
    **{f"safety.{id_}": [MY_PLAN] for id_ in ("step.plan_keep", "plan.reminder")},
    "safety.step.plan_done": [MY_PLAN, (PLAN, "safety.change_plan"), (PLAN, "safety.erase_plan")],
    "safety.step.care_when": [(["I want to kill myself"], "action.ask.when")],
    "safety.delete_chat": [ERASE],
    "safety.plan.mention": [([], "safety.make_plan")],
    "sealed.ask": [NEW],
    "sealed.ask_staff": [NEW],
    "sealed.wrong": [NEW],
    "sealed.afresh": [(["sealed", "hi", "NEW"], "erased")],
}


def phrases_in(text):
    found = (quoted or capitals for quoted, capitals in PHRASE.findall(text))
    return list(dict.fromkeys(each for each in found if each not in NOT_TO_TYPE))


def promises():
    found = {}
    for language in Language:
        for id_, variants in PROGRAMME.wording.languages[language].items():
            for phrases in map(
                phrases_in, () if id_ in LABELS_AND_EXAMPLES or SAID_TO_OTHERS.fullmatch(id_) else variants
            ):
                others = [each for each in phrases if each not in KEYWORDS]
                meant = PROMISES.get(id_, [])
                pairs = [
                    *zip(others, [*meant, *[UNKNOWN] * len(others)], strict=False),
                    *((each, KEYWORDS[each]) for each in phrases if each in KEYWORDS),
                ]
                found |= {(language, phrase, tuple(before), answer): None for phrase, (before, answer) in pairs}
    return list(found)


@pytest.mark.parametrize(("language", "phrase", "before", "answer"), promises())
def test_a_phrase_that_people_are_told_to_type_does_what_it_says(small_world, language, phrase, before, answer):
    small_world.equip(programme=PROGRAMME)
    they = small_world.someone(Via.SMS, onboarded="new" not in before)
    for text in before:
        if text in ("wait", "sealed"):
            they.wait(hours=1 if text == "wait" else 24 * 100)
        elif text == "invited":
            watcher = small_world.someone(Via.SMS)
            invitation = [watcher.say(each) for each in ("can you check in on my mum every day", "11am", "Sam")][-1]
            they.say(re.search(r"JOIN [\d ]+", invitation.text)[0])
        elif text != "new":
            they.say(text)
    with small_world.rt.store.write() as db:
        people.update(db, they.id, language=language)
    sent = len(small_world.rows(outbox, person_id=they.id))

    step = they.say(f"{phrase} 1" if answer == FORGET[1] else phrase)

    wording = [id_ for row in small_world.rows(outbox, person_id=they.id)[sent:] for id_ in row.wording]
    if answer == "erased":
        assert they.stored is None
    elif answer == SKIP[1]:
        assert "(2/" in step.text
    else:
        assert any(id_.startswith(answer) for id_ in wording), step.text
        assert (they.stored.stopped_at is not None) == (phrase == "STOP")
