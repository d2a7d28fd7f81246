import threading
from html import unescape

import pytest
from werkzeug.serving import make_server

from bot.web import create_app
from pipeline.inputs import Link
from services.memory import looking_back
from store.tables.memory import summaries
from tests.pipeline.memory.conftest import PUBLIC_URL
from tests.world import LABELS

PHONE = {"width": 320, "height": 740}


@pytest.fixture
def follow(small_world, publish):
    return publish(small_world)


@pytest.fixture
def page(browser):
    with browser.new_page(viewport=PHONE) as page:
        yield page


@pytest.fixture
def visit(small_world, follow, page):
    """Opens someone's Looking Back in the browser, and returns the origin that it came from."""
    server = make_server("127.0.0.1", 0, create_app(small_world.rt), threaded=True)
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    origin = f"http://127.0.0.1:{server.port}"

    def open_theirs(they):
        page.goto(looking_back.link(small_world.rt, they.id, Link.LOOKING_BACK).replace(PUBLIC_URL, origin))
        return origin

    yield open_theirs
    server.shutdown()


def test_the_link_can_be_opened_again_and_again_for_a_day(small_world, follow):
    they = small_world.someone()
    they.say("work was so stressful today")
    they.say("how was my week?")
    step = they.tap("Let's look")
    [summary] = small_world.rows(summaries)
    assert step.path == "recall" and summary.text not in step.text
    assert all(summary.text in unescape(follow(step).text) for _ in range(3))
    they.wait(hours=25)
    assert follow(step).status_code == 404


def test_the_text_version_comes_on_request_or_with_no_public_address(small_world, publish):
    they = small_world.someone()
    they.say("work was so stressful today")
    assert "What came through most was stress" in they.say("/week").text
    publish(small_world)
    they = small_world.someone()
    they.say("work was so stressful today")
    assert PUBLIC_URL in they.say("/week").text
    assert "What came through most was stress" in they.say("as text").text


def test_the_page_drops_what_was_forgotten_and_goes_with_an_erasure(small_world, follow):
    they = small_world.someone()
    for text in ("feeling happy", "so angry with my sister Zanzibar"):
        they.say(text)
    step = they.say("/week")
    assert "Zanzibar" in follow(step).text
    they.say("forget that")
    assert "happiness" in follow(step).text and not [
        word for word in ("Zanzibar", "anger") if word in follow(step).text
    ]
    they.say("/erase")
    they.say("yes")
    assert follow(step).status_code == 404


def test_a_link_opens_only_what_it_was_made_for(small_world, follow):
    they, client = small_world.someone(), create_app(small_world.rt).test_client()
    token = looking_back.link(small_world.rt, they.id, Link.LOOKING_BACK).rpartition("/")[2]
    paths = (f"/looking-back/{token}", f"/looking-back/export/{token}", f"/looking-back/x{token}")
    assert [client.get(path).status_code for path in paths] == [200, 404, 404]


def test_on_a_phone_it_is_in_their_language_fits_and_loads_nothing_from_elsewhere(small_world, model, page, visit):
    small_world.use_model(model)
    model.script["classify"] = LABELS | {"theme": "<img src=x>" + "क" * 60, "emotion": "sad", "topic": "work"}
    they = small_world.someone()
    for _ in range(3):
        they.say("आज काम पर मन बहुत उदास था")
        they.wait(days=1)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    origin = visit(they)
    assert (page.get_attribute("html", "lang"), page.inner_text("h1")) == ("hi", "पीछे मुड़कर")
    tops = [page.locator(part).first.bounding_box()["y"] for part in (".narrative", "svg", "ul")]
    assert tops == sorted(tops)
    assert (page.locator("circle").count(), page.locator("img").count()) == (3, 0)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert "<img src=x>" in page.inner_text("main")
    assert len(fetched) > 1
    assert all(url.startswith(origin) for url in fetched)


@pytest.mark.parametrize(
    "days",
    [
        ("hoy me siento feliz, fue un buen día", "tengo mucha ansiedad y estoy agotada", "estoy muy contenta"),
        ("आज मन खुश है", "आज बहुत थकान है", "आज का दिन बहुत अच्छा रहा"),
        ("aaj ka din accha raha", "aaj bahut thakan hai yaar", "aaj bahut achha din tha"),
    ],
)
def test_good_days_leave_dots_whose_dates_head_the_page_and_whose_table_fits(small_world, days, page, visit):
    they = small_world.someone()
    for text in days:
        they.say(text)
        they.wait(days=9)
    visit(they)
    page.locator("summary").click()
    dates = page.get_by_role("rowheader").all_inner_texts()
    assert len(dates) == page.locator("circle").count() == 3
    assert [date in page.inner_text("header") for date in dates] == [True, False, True]
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_an_old_export_link_says_how_to_get_another(small_world, follow):
    they = small_world.someone()
    step = they.say("export my data")
    they.wait(hours=2)
    assert "export my data" in follow(step).text


@pytest.mark.parametrize(
    ("checkin", "disclosure", "after"),
    [
        ("work was so stressful today", "my husband hit me again last night", "I feel so ashamed about my marriage"),
        ("hoy el trabajo fue muy estresante", "mi marido me pega y tengo miedo", "estoy muy triste por mi matrimonio"),
        ("आज काम पर मन बहुत उदास था", "मेरा पति मुझे मारता है", "मुझे अपनी शादी पर बहुत शर्म आती है"),
    ],
)
def test_the_page_is_the_same_after_a_disclosure_of_abuse_as_before(small_world, follow, checkin, disclosure, after):
    they = small_world.someone()
    they.say(checkin)
    they.wait(hours=5)
    step = they.say("/week")
    before = follow(step).text
    they.wait(hours=5)
    assert they.say(disclosure).kind == "abuse"
    they.say(after)
    assert follow(step).text == before
