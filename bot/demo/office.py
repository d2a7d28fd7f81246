"""What the demo's staff set up around the conversations."""

import random
from collections import defaultdict
from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import partial
from pathlib import Path

from core.assessments_and_benefits import Application, ApplicationStep, Assessment
from core.clock import SystemClock
from core.files import read_yaml
from core.judgments import Language
from core.messages import Via
from core.staff import Duty
from core.work import Delivery, Reason
from pipeline.forms import concerns
from programmes import review, scaffold, sign_off
from services.oncall import alerts, hours, shifts
from services.runtime import Change, Runtime
from services.staff import announcing, contact_import, enrolment, groups, safeguarding
from store import groups as stored_groups
from store import outbox, rota
from store import safeguarding as records
from store.assessments_and_benefits import APPLICATIONS, ASSESSMENTS
from store.reviews import Review
from store.tables.messages import outbox as sent

POLISH = Path(__file__).with_name("polish.yaml")
_ACTOR = "demo"
_CAFE = "Thursday cafe"


def make_programme(folder: Path) -> Path:
    """A made-up reviewer has been through the English redirects, and a made-up translator has added Polish."""
    scaffold.create(folder, {"extends": "caregiver", "operator": "Demo Carers", "contact": "help@example.org"})
    polish, approvals = read_yaml(POLISH), defaultdict[str, dict[str, sign_off.Approval]](dict)
    for row in review.rows(folder, ["pl"]):
        id, language = row.saying.id, row.saying.language
        approval = partial(sign_off.Approval, of=row.version, on=SystemClock().now().date())
        if language == Language.ENGLISH and id.startswith("redirects."):
            approvals[language][id] = approval(by="Demo reviewer")
        elif language == "pl" and id in polish:
            approvals[language][id] = approval(by="Demo translator", reworded=(polish[id],))
    sign_off.write(folder, approvals)
    return folder


def set_hours(change: Change, end: datetime) -> None:
    """Staff are in only for mornings, so the inbox always has a night to show. Sunday night is left as a gap."""
    first, second = rota.everyone(change.db)
    shifts.set_zone(change, "America/New_York", _ACTOR)
    shifts.add_weekly(change, first, Duty.IN, range(5), (time(9), time(13)), _ACTOR)
    shifts.add_weekly(change, second, Duty.CRISES, range(6), (time(13), time(9)), _ACTOR)
    shifts.add_weekly(change, second, Duty.CRISES, (5, 6), (time(9), time(13)), _ACTOR)
    soon = end.replace(hour=19, minute=0, second=0, microsecond=0) + timedelta(days=3)
    shifts.add_one_off(change, second, Duty.IN, (soon, soon + timedelta(hours=3)), _ACTOR)


def form_groups(change: Change) -> None:
    everyone = [each.id for each in stored_groups.members(change.db, None)]
    groups.add(change, _CAFE, everyone[:9], _ACTOR)
    groups.add(change, "Evening walkers", everyone[7:], _ACTOR)


def announce(change: Change) -> None:
    texts = {
        Language.ENGLISH: "Thursday's cafe has moved to the library, 2 to 4 pm. The kettle will be on.",
        Language.SPANISH: "El café del jueves pasa a la biblioteca, de 2 a 4 de la tarde.",
    }
    announcing.start(change, announcing.AnnouncementDraft(texts, _CAFE), _ACTOR)


def record_results(change: Change, since: datetime) -> None:
    """Scores and benefits are written straight to the store, since a month is too short to earn them."""
    chance, everyone = random.Random(0), stored_groups.members(change.db, None)
    moments = change.rt.programme.instruments.by_id["moments"]
    for person in (each for each in everyone if not each.minor):
        first = Assessment(moments.id, (), since, reading=(reading := chance.randint(30, 60)))
        gain = -28 if person.name == "Grace" else chance.randint(-10, 18)
        latest = replace(first, at=change.now, reading=reading + gain)
        for each in (first, latest):
            ASSESSMENTS.save(change.db, person.id, each)
        if concern := concerns.about(moments, latest, (first,)):
            alerts.flag(change, Reason.SCORE, concern, person_id=person.id)
        step = ApplicationStep.RECEIVING if person.id % 2 else ApplicationStep.SHOWN
        APPLICATIONS.save(change.db, person.id, Application("us_family_caregiver", step, since))


def record_safeguarding(change: Change, item: Review, staff: str) -> None:
    done = "Rang them the same day. They were safe, and agreed to a call from their doctor."
    review_on = hours.today(change.rt, change.db) + timedelta(days=14)
    safeguarding.record(change, item, done, "Their GP, with their consent", review_on, staff)


def sign_off_safeguarding(change: Change, item: Review) -> None:
    for entry in records.on(change.db, item.id):
        safeguarding.sign_off(change, item, entry.id, "Demo lead")


def invite(rt: Runtime) -> None:
    sheet = "name,mobile,consent\nIris Demo,+12125550191,yes\nWalter Demo,+12125550192,yes\n"
    listed = contact_import.read(sheet.encode(), "list.csv", contact_import.Defaults(Via.SMS, "US"))
    enrolment.invite(rt, listed.invitees, _ACTOR)


def confirm_deliveries(change: Change) -> None:
    """As Twilio would have. A crisis card that is never confirmed opens an item."""
    for each in outbox.where(change.db, sent.c.state == Delivery.SENT, sent.c.via.in_((Via.SMS, Via.WHATSAPP))):
        outbox.move(change.db, each.id, Delivery.DELIVERED)
