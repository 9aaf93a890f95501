"""The example backend's page for a customer's own data, in a real browser."""

import json
import zipfile

import pytest

from .browser import chromium
from .conftest import EXAMPLES
from .test_support_backend import Backend, worker

MARKUP = "</textarea><img src=x id=injected><script>document.title='injected'</script>&amp;\"' {notes}"
NOTES = "[...document.querySelectorAll('textarea')].map(it => it.value)"


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    folder = tmp_path_factory.mktemp("backend")
    with worker(folder) as client:
        yield Backend(folder, [client])


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("profile")) as browser:
        yield browser


@pytest.fixture
def visit(backend, browser):
    def visit(customer):
        # As a proxy with a login would, this adds the header to every request, whichever site causes it.
        browser.call("Network.setExtraHTTPHeaders", headers={"X-Customer": customer})
        assert browser.open(str(next(backend.clients).base_url.join("/your-data"))) == 200
        return browser.evaluate(NOTES)

    return visit


def test_the_page_is_short():
    assert len((EXAMPLES / "python/support_backend/your_data.py").read_text().splitlines()) < 60


def test_a_customer_lists_corrects_and_deletes_their_own_notes(backend, browser, visit):
    backend.say(1, "remember ann lives in Bern", "ann")
    backend.say(1, "remember bob lives in Oslo", "bob")
    assert visit("ann") == ["ann lives in Bern"] and "For support, until 20" in browser.text

    browser.type_over("textarea", "ann lives in Zürich\nsince May")
    assert browser.submit("[value=correct]") == 200
    assert browser.evaluate(NOTES) == backend.known("ann") == ["ann lives in Zürich\nsince May"]

    assert browser.submit("[value=delete]") == 200
    assert "Nothing." in browser.text and backend.known("ann") == []
    assert visit("bob") == ["bob lives in Oslo"]


def test_consent_opens_a_purpose_and_withdrawing_deletes_only_that(backend, browser, visit):
    def note_interest():
        return backend.send("POST", "/office/interests", subject="cy", text="cy likes gravel bikes")

    backend.say(1, "remember cy prefers e-mail", "cy")
    assert note_interest().json()["code"] == "consent_missing"
    visit("cy")
    assert browser.submit("[value=agree]") == 200 and "You have agreed" in browser.text
    note_interest().raise_for_status()
    assert visit("cy") == ["cy likes gravel bikes", "cy prefers e-mail"]

    assert browser.submit("[value=withdraw]") == 200
    assert browser.evaluate(NOTES) == ["cy prefers e-mail"] and "You have agreed" not in browser.text
    assert note_interest().json()["code"] == "consent_missing"


def test_the_download_opens_with_a_page_that_shows_the_chat(backend, browser, visit, tmp_path):
    for text in ("remember di rides a tandem", "thanks", "thanks"):
        backend.say("first", text, "di")
    visit("di")
    browser.submit("[value=agree]")
    with zipfile.ZipFile(browser.download("a", tmp_path)) as bundle:
        assert bundle.namelist()[:2] == ["index.html", "memory.csv"]
        bundle.extractall(tmp_path / "copy")

    browser.open((tmp_path / "copy/index.html").as_uri())
    said = browser.evaluate("[...document.querySelectorAll('.said .words')].map(it => it.innerText)")
    reply = "I know: di rides a tandem"
    assert said == ["remember di rides a tandem", reply, "thanks", reply, "thanks", reply]
    assert "send you offers" in browser.text and "cannot show" not in browser.text


def test_markup_in_a_note_stays_text(backend, browser, visit):
    backend.say(1, f"remember {MARKUP}", "eve")
    assert visit("eve") == [MARKUP]
    assert browser.evaluate("[document.title, document.querySelector('img, script')]") == ["Your data", None]


def test_a_form_from_another_site_changes_nothing(backend, browser, visit, tmp_path):
    backend.say(1, "remember fay has asthma", "fay")
    visit("fay")
    forms = browser.evaluate("[...document.forms].map(form => form.getAttribute('action'))")
    origin = browser.evaluate("location.origin")
    for path, action in zip(forms, ["delete", "agree"], strict=True):
        elsewhere = tmp_path / f"{action}.html"
        elsewhere.write_text(f'<form method="post" action="{origin}{path}"><button name="action" value="{action}">')
        browser.open(elsewhere.as_uri())
        assert browser.submit("button") == 403
    assert visit("fay") == ["fay has asthma"] and "You have agreed" not in browser.text


def test_nobody_changes_anothers_note_or_a_groups(backend, browser, visit):
    backend.say(1, "remember gus has asthma", "gus")
    [his] = backend.send("GET", "/memories", "gus").json()
    backend.say("trip", "remember they travel in May", "hal", "ida")
    assert visit("hal") == ["they travel in May"]
    assert browser.submit("[value=delete]") == 422 and "not_own_record" in browser.text

    visit("hal")
    browser.evaluate(f"document.forms[0].setAttribute('action', {json.dumps(f'/your-data/notes/{his}')})")
    assert browser.submit("[value=delete]") == 404
    assert backend.known("gus") == ["gus has asthma"]
