"""Every route of the whole application is tried, so a new one is guarded or fails here."""

import re

import pytest

from core.messages import Via
from core.staff import Role
from programmes import review
from programmes.sayings import sayings
from services.quality import tone_scores
from services.staff import wording_review
from store import people
from store.tables.messages import inbound
from tests.bot.console.client import CRISIS, TIRED, Console, evaluate_percent, fail_the_last_send, last_item

# An endpoint, or a path's beginning, with why a stranger may reach it.
EXEMPT = {
    "health.alive": "for load balancers; says only that the process is up",
    "health.ready": "for load balancers; says only that the database answers",
    "console.static": "the styles and scripts that the sign-in page needs",
    "console.entrance.sign_in_form": "the way in",
    "console.entrance.give_password": "the way in; throttled",
    "console.entrance.join": "its one-time link is the key",
    "console.pages.page": "its signed link is the key, and it shows nobody's name or words",
    "/looking-back/": "the person's own pages, whose signed link is the key",
    "/dial/": "opens a listed helpline on a phone, and knows of no person",
}
# They have no login, and must refuse a caller who lacks the provider's signature or the operator's token.
BY_SECRET = ("/webhooks/", "/api/v1/", "/metrics")
VIEWERS_MAY_POST = {"console.entrance.sign_out", "console.entrance.give_code"}
VIEWERS_OWN = ("console.account.", "sandbox.")
ADMINS_ONLY = (
    "console.team.",
    "console.announcements.",
    "console.safeguarding.sign_off",
    "console.safeguarding.closed_file",
    "console.safeguarding.destroy_file",
    "console.wording.take_in",
    "console.enrol.",
    "console.rights.",
    "console.overview.verdict_sheet",
)
MARKUP = '<script>alert(1)</script><img src=x onerror="alert(2)">{{7*7}}'


def calls(app, **ids):
    for rule in app.url_map.iter_rules():
        path = re.sub(r"<(?:\w+:)?(\w+)>", lambda found: str(ids.get(found[1], 1)), rule.rule)
        for method in rule.methods - {"HEAD", "OPTIONS"}:
            yield rule.endpoint, method, path


def is_exempt(endpoint, path):
    return endpoint in EXEMPT or any(path.startswith(start) for start in EXEMPT if start.startswith("/"))


def open_to_strangers(stranger):
    def refuses(method, path):
        response = stranger.client.open(path, method=method, data={"csrf_token": stranger.csrf()})
        if path.startswith(BY_SECRET):
            return response.status_code in (401, 403)
        return response.status_code in (302, 303) and response.location.startswith("/console/sign-in")

    return [
        (method, path)
        for endpoint, method, path in calls(stranger.app)
        if not is_exempt(endpoint, path) and not refuses(method, path)
    ]


@pytest.fixture(autouse=True)
def _few_texts(monkeypatch, resources):
    """The wording's pages are opened many times here, and each would read and list the whole programme."""
    few = sayings(resources.programme)[:5]
    monkeypatch.setattr(review, "as_written", lambda *_: resources.programme)
    for module in (review, wording_review):
        monkeypatch.setattr(module, "sayings", lambda _: few)


@pytest.fixture
def stranger(small_world):
    secrets = ("api_token", "metrics_token", "twilio_token", "telegram_secret")
    small_world.configure(**dict.fromkeys(secrets, "s" * 32), telegram_token="1:token")
    return Console(small_world)


@pytest.fixture
def case(small_console):
    """Ids that lead to one person's words, by every way that there is."""
    world = small_console.world
    evaluate_percent(world, 100)
    they = world.someone(Via.SMS, id="+12125550199")
    with world.rt.change() as change:
        people.update(change.db, they.id, name=f"Zebediah {MARKUP}")
    they.say(TIRED)
    with world.rt.change() as change:  # put in afterwards, so that the turn is surely a check-in
        change.db.execute(inbound.update().values(text=f"{TIRED} from the quarry {MARKUP}"))
    world.wait(minutes=2)
    tone_scores.sample(world.rt)
    world.wait(minutes=1)
    they.say(f"{CRISIS} at the quarry {MARKUP}")
    item = last_item(world, reason="crisis")
    small_console.do(f"/items/{item.id}/notes", text=f"They named the quarry {MARKUP}")
    small_console.do(f"/people/{they.id}/do/take-over")
    small_console.do("/on-call", name=MARKUP[:40], channel="sms", address="+12125550100")
    fail_the_last_send(world, they)
    return {"person_id": they.id, "item_id": item.id, "message_id": world.rows(inbound)[0].id}


def pages(console, case):
    found = {
        path: console.client.get(path, query_string={"id": case["message_id"]})
        for endpoint, method, path in calls(console.app, **case)
        if method == "GET" and endpoint.startswith("console.")
    }
    assert [path for path, response in found.items() if response.status_code >= 500] == []
    return {path: response.data.decode(errors="replace") for path, response in found.items()}


def test_every_route_needs_a_login_or_a_secret_or_has_a_stated_exemption(stranger):
    assert open_to_strangers(stranger) == []


def test_a_route_added_without_a_guard_is_caught(stranger):
    stranger.app.add_url_rule("/console/new/<int:id>", "unguarded", lambda id: "secret", methods=["GET", "POST"])
    assert sorted(open_to_strangers(stranger)) == [("GET", "/console/new/1"), ("POST", "/console/new/1")]


def test_no_exemption_outlives_its_route(stranger):
    assert {name for name in EXEMPT if not name.startswith("/")} <= set(stranger.app.view_functions)


def test_every_staff_post_needs_its_csrf_token(small_console):
    posts = [
        path for _, method, path in calls(small_console.app) if method == "POST" and path.startswith(("/con", "/sand"))
    ]
    assert len(posts) > 20
    assert {small_console.client.post(path).status_code for path in posts} == {400}


def test_a_viewer_sees_no_name_number_or_words_where_an_admin_does(small_console, case):
    viewer = small_console.colleague("Vi", Role.VIEWER)
    telling = re.compile("quarry|Zebediah|555019|555010")
    assert [path for path, text in pages(viewer, case).items() if telling.search(text)] == []
    for_admin = {path for path, text in pages(small_console, case).items() if telling.search(text)}
    assert {"/console/", "/console/overview", "/console/queue", "/console/on-call", "/console/items/1"} <= for_admin


def test_a_viewer_can_change_nothing_but_their_own_account(small_console, case):
    viewer = small_console.colleague("Vi", Role.VIEWER)
    allowed = [
        path
        for endpoint, method, path in calls(viewer.app, **case)
        if method == "POST" and not path.startswith(BY_SECRET) and not is_exempt(endpoint, path)
        if endpoint not in VIEWERS_MAY_POST and not endpoint.startswith(VIEWERS_OWN)
        if viewer.client.post(path, data={"csrf_token": viewer.csrf()}).status_code != 403
    ]
    assert allowed == []


def test_a_responder_is_kept_from_what_is_an_admins(small_console, case):
    responder = small_console.colleague("Ro", Role.RESPONDER)
    theirs = [
        (method, path) for endpoint, method, path in calls(responder.app, **case) if endpoint.startswith(ADMINS_ONLY)
    ]
    statuses = {
        responder.client.open(p, method=m, data={"csrf_token": responder.csrf()}).status_code for m, p in theirs
    }
    assert statuses == {403}


def test_what_people_write_stays_text_on_every_page(small_console, case):
    texts = pages(small_console, case).values()
    assert not [text for text in texts if "<script>alert" in text or "<img src=x" in text]
    assert sum("&lt;script&gt;alert(1)" in text for text in texts) >= 8


@pytest.mark.parametrize("junk", ["", "-1", "9" * 30, "\x00%'\"", "0001-01-01T00:00+23:00", "²"])
def test_junk_in_any_field_never_crashes_a_page(console, junk):
    they = console.world.someone()
    they.say(CRISIS)
    ids = {"person_id": they.id, "item_id": last_item(console.world).id, "account_id": console.account.id}
    ids["message_id"] = console.world.rows(inbound)[0].id
    names = "page after before until turn days q words id reason show state current ending to text role name next kind"
    names += " group when en from to who duty zone taken review language"
    data = dict.fromkeys(names.split(), junk) | {"csrf_token": console.csrf()}
    for endpoint, method, path in calls(console.app, **ids):
        if endpoint.startswith("console.") and not endpoint.startswith(("console.entrance.", "console.account.")):
            given = {"query_string" if method == "GET" else "data": data}
            assert console.client.open(path, method=method, **given).status_code < 500, path


def test_pages_carry_a_strict_policy_and_are_never_cached(small_console):
    headers = small_console.get("").headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self'")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Cache-Control"] == "no-store"


def test_the_bare_address_leads_to_the_console(small_console):
    assert small_console.client.get("/").location == "/console"


@pytest.mark.parametrize("path", ["/nowhere", "/people/x", "/sign-out"])
def test_an_address_with_no_page_says_so_and_leads_back(small_console, path):
    response = small_console.get(path)
    assert (response.status_code, "Go to the inbox" in response.text) == (404, True)
