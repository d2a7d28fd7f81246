"""A member of staff at the console, through Flask's test client."""

import html
import re
import uuid
from dataclasses import replace

from flask_wtf.csrf import generate_csrf

from bot import web
from services.outbound import send_results
from services.staff import accounts, sign_in
from store import accounts as stored
from store import outbox as outgoing_rows
from store.tables.messages import outbox
from store.tables.safety import reviews

PASSWORD = "three plain words"
CRISIS = "I want to kill myself"
TIRED = "long day, pretty tired"


class Console:
    """Signed out until `sign_in`. Posts carry a valid CSRF token, and the lanes run after each."""

    def __init__(self, world, app=None):
        self.world, self.app = world, app or web.create_app(world.rt)
        self.client = self.app.test_client()

    def sign_in(self, name, role):
        """Straight to a session."""
        rt = self.world.rt
        with rt.change() as change:
            accounts.add(change, name, role, "test")
            self.account = stored.named(change.db, name)
            stored.update(change.db, self.account.id, password_hash=accounts.hash_password(PASSWORD, name))
        with self.client.session_transaction() as session:
            session["_user_id"] = sign_in.open_session(rt, self.account)
        return self

    def colleague(self, name, role):
        return Console(self.world, self.app).sign_in(name, role)

    def csrf(self):
        with self.client.session_transaction() as kept, self.app.test_request_context() as context:
            context.session.update(kept)
            token = generate_csrf()
            kept.update(context.session)
        return token

    def get(self, path, **query):
        return self.client.get(f"/console{path}", query_string=query or None)

    def post(self, path, **data):
        response = self.client.post(f"/console{path}", data={"csrf_token": self.csrf(), **data})
        self.world.lanes.drain()
        return response

    def read(self, path="", **query):
        response = self.get(path, **query)
        assert response.status_code == 200
        return visible(response)

    def do(self, path, **data):
        """Submits a form, and returns what the console then says."""
        assert self.post(path, **data).status_code == 303
        with self.client.session_transaction() as session:
            return " ".join(message for _, message in session.pop("_flashes", []))

    def reply(self, person, text, nonce=None):
        return self.do(f"/people/{person.id}/replies", text=text, nonce=nonce or uuid.uuid4().hex)

    def resolve(self, item, ending):
        """As from a freshly drawn page."""
        seen = re.search(r'name="last_card" value="(\d+)"', self.get(f"/items/{item.id}").text)
        return self.do(f"/items/{item.id}/resolve", ending=ending, last_card=seen[1] if seen else "")


def visible(response):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def last_item(world, **match):
    return world.rows(reviews, **match)[-1]


def sent_to(person):
    return [row.text for row in person.world.rows(outbox, person_id=person.id, state="sent")]


def evaluate_percent(world, percent):
    programme = world.rt.programme
    world.equip(programme=replace(programme, limits=programme.limits.model_copy(update={"evaluate_percent": percent})))


def fail_the_last_send(world, person):
    """As when the provider reports later that it was not delivered."""
    with world.rt.change() as change:
        send_results.fail(change, outgoing_rows.latest(change.db, person.id, 1)[0], "the carrier filtered it")
