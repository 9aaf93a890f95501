"""The example backend, as two worker processes on one store. Requests go to each in turn."""

import io
import os
import socket
import subprocess
import sys
import zipfile
from contextlib import ExitStack, contextmanager
from itertools import cycle

import httpx
import pytest

from .conftest import EXAMPLES


@contextmanager
def worker(folder):
    # The socket listens before the worker starts, so the first request waits for it.
    with socket.create_server(("127.0.0.1", 0)) as listening:
        command = [sys.executable, "-m", "uvicorn", "support_backend.app:app", "--log-level", "warning"]
        command += ["--app-dir", EXAMPLES / "python", "--fd", str(listening.fileno())]
        env = os.environ | {"SUPPORT_DATA": str(folder / "data"), "SUPPORT_REFUNDS": str(folder / "refunds.log")}
        process = subprocess.Popen(command, env=env, pass_fds=[listening.fileno()])
        address = f"http://127.0.0.1:{listening.getsockname()[1]}"
    try:
        with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
            yield client
    finally:
        process.terminate()
        process.wait(60)


class Backend:
    def __init__(self, folder, clients):
        self.refunds, self.clients = folder / "refunds.log", cycle(clients)

    def send(self, method, path, *people, headers=(), **body):
        headers = [*headers, *(("X-Customer", person) for person in people)]
        return next(self.clients).request(method, path, headers=headers, json=body or None)

    def say(self, chat, text, *people, **rest):
        return self.send("POST", f"/chats/{chat}/messages", *people, text=text, **rest).raise_for_status().text

    def known(self, *people, **rest):
        return sorted(self.send("GET", "/memories", *people, **rest).raise_for_status().json().values())

    def request(self, kind, subject, staff="dana"):
        return self.send("POST", f"/office/{kind}", headers=[("X-Staff", staff)], subject=subject, reason="asked")

    def erase(self, subject):
        answer = self.request("erasures", subject).json()
        assert (answer["status"], answer["found"]) == ("done", True)

    def download(self, person):
        with zipfile.ZipFile(io.BytesIO(self.send("GET", "/my-data", person).content)) as bundle:
            return "".join(bundle.read(name).decode() for name in bundle.namelist())


@contextmanager
def running(folder):
    with ExitStack() as stack:
        yield Backend(folder, [stack.enter_context(worker(folder)) for _ in range(2)])


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    """The tests share it, each with people of its own."""
    with running(tmp_path_factory.mktemp("backend")) as backend:
        yield backend


def test_a_summary_reaches_no_chat_and_goes_with_its_sources(tmp_path):
    with running(tmp_path) as backend:
        backend.say(1, "remember ann has asthma", "ann")
        backend.say(1, "remember bob rides a tandem", "bob")
        backend.send("POST", "/office/summary").raise_for_status()
        assert backend.send("GET", "/office/summary").json() == "ann has asthma; bob rides a tandem"
        assert backend.say(1, "hello", "zed") == "I know: we serve 2 customers"

        backend.erase("ann")
        assert backend.send("GET", "/office/summary").json() is None
        assert backend.say(2, "hello", "bob") == "I know: bob rides a tandem; we serve 2 customers"


def test_a_reply_comes_in_pieces(backend):
    request = {"headers": {"X-Customer": "sam"}, "json": {"text": "remember sam likes long answers"}}
    with next(backend.clients).stream("POST", "/chats/1/messages", **request) as response:
        pieces = list(response.iter_text())
    assert len(pieces) > 1 and "".join(pieces) == "I know: sam likes long answers"


def test_a_mention_reaches_one_record(backend):
    backend.say(1, "remember her card is violet", "ann")
    backend.say(1, "remember her brother is allergic", "ann", mentions=["bob"])
    assert backend.say(2, "hello", "ann") == "I know: her brother is allergic; her card is violet"
    assert backend.say(1, "hello", "bob") == "I know: nothing"
    assert "violet" in backend.download("ann") and "violet" not in backend.download("bob")
    backend.erase("bob")
    assert backend.say(1, "hello", "ann") == "I know: her card is violet"


def test_an_interrupted_refund_is_paid_once(backend):
    def approve(*people):
        return backend.send("POST", "/chats/refund/answer", *people, approved=True)

    assert backend.say("refund", "refund please", "cy") == "Shall I pay the refund?"
    refused = approve("cy", "di")
    assert (refused.status_code, refused.json()["code"]) == (422, "thread_people_changed")
    assert not backend.refunds.exists()

    backend.send("POST", "/chats/refund/carry-over", "cy", "di").raise_for_status()
    assert approve("cy", "di").text == "I know: nothing"
    assert approve("cy").json()["code"] == "thread_people_changed"
    backend.send("POST", "/chats/refund/carry-over", "cy").raise_for_status()
    approve("cy").raise_for_status()
    assert len(backend.refunds.read_text().splitlines()) == 1


def test_a_group_is_given_only_what_all_were_present_for(backend):
    backend.say("alone", "remember eve is pregnant", "eve")
    assert backend.say("trip", "remember they travel in May", "eve", "fay") == "I know: they travel in May"
    assert backend.say("alone", "hello", "fay") == "I know: they travel in May"
    assert backend.say("alone", "hello", "eve") == "I know: eve is pregnant; they travel in May"


def test_two_customers_log_in_on_one_browser(backend):
    browser = {"headers": [("Cookie", "visitor=7f3a")]}
    for person in ("gus", "hal"):
        assert backend.say(1, f"remember {person} asked", **browser) == f"I know: {person} asked"
        backend.send("POST", "/login", person, **browser).raise_for_status()
    assert backend.known(**browser) == []
    backend.erase("hal")
    assert (backend.known("gus"), backend.known("hal")) == (["gus asked"], [])
    assert backend.send("GET", "/memories").status_code == 401


def test_an_id_is_no_pass(backend):
    backend.say(1, "remember ida has asthma", "ida")
    [hers] = (f"/memories/{id}" for id in backend.send("GET", "/memories", "ida").json())
    tries = [
        backend.send("GET", hers, "jo"),
        backend.send("PUT", hers, "jo", text="mine"),
        backend.send("DELETE", hers, "jo"),
    ]
    assert [response.status_code for response in tries] == [404] * 3
    assert backend.send("GET", hers, "ida").json() == "ida has asthma"
    backend.send("PUT", hers, "ida", text="ida is well").raise_for_status()
    assert backend.known("ida") == ["ida is well"]
    backend.send("DELETE", hers, "ida").raise_for_status()
    assert backend.known("ida") == []


@pytest.mark.parametrize(
    ("stored", "typed"), [("+12025550143", "+1 202-555-0143"), ("kim@example.com", "kim@example.com\u200b")]
)
def test_a_request_in_another_spelling_finds_the_person(backend, stored, typed):
    backend.say(1, "remember has asthma", stored)
    assert backend.request("erasures", typed, staff="omar").status_code == 403
    backend.erase(typed)
    assert backend.known(stored) == []


def test_a_restriction_stops_chats_on_both_workers_and_a_typo_is_reported(backend):
    backend.say(1, "hello", "lou@example.com")
    assert backend.request("restrictions", "luo@example.com").json() == {"found": False}
    assert backend.request("restrictions", "Lou <lou@example.com>").json() == {"found": True}
    for _ in range(2):
        refused = backend.send("POST", "/chats/1/messages", "lou@example.com", text="hello")
        assert refused.json()["code"] == "subject_restricted"
