"""The recipe for LangGraph's server, on `langgraph dev` itself."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from types import SimpleNamespace

import httpx
import pytest

import keepfor

from .conftest import ALICE, BOB, EXAMPLES

OFFLINE = {"LANGGRAPH_CLI_NO_ANALYTICS": "1", "LANGGRAPH_NO_VERSION_CHECK": "1"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home, recipe = tmp_path_factory.mktemp("server"), "python/integrations/langgraph_server"
    shutil.copytree(EXAMPLES / recipe, home / recipe)
    # Its decisions then list how each job ended.
    policy = (
        (EXAMPLES / "keepfor.yaml").read_text().replace("name: helper,", "name: helper, decides_about_subject: true,")
    )
    (home / "keepfor.yaml").write_text(policy)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "langgraph_cli", "dev", "--no-browser", "--no-reload", "--port", str(port)]
    environment = os.environ | OFFLINE | {"KEEPFOR_DIR": str(home / "data")}

    def client(name):
        headers = {"authorization": f"Bearer {name}-token"}
        return httpx.Client(base_url=f"http://127.0.0.1:{port}", headers=headers, timeout=60, trust_env=False)

    def is_up():
        with suppress(httpx.TransportError):
            return alice.get("/ok").is_success

    with (
        keepfor.open(home / "data", policy=home / "keepfor.yaml") as kf,
        (home / "log").open("w") as log,
        subprocess.Popen(command, cwd=home / recipe, env=environment, stdout=log, stderr=log) as process,
        client("alice") as alice,
        client("bob") as bob,
    ):
        try:
            deadline = time.monotonic() + 120
            while not is_up():
                assert process.poll() is None and time.monotonic() < deadline, (home / "log").read_text()
                time.sleep(0.1)
            yield SimpleNamespace(alice=alice, bob=bob, dana=kf.acting_as("dana"))
        finally:
            process.kill()


def ok(response):
    assert response.is_success, response.text
    return response.json() if response.content else None


def new_thread(client):
    return "/threads/" + ok(client.post("/threads", json={}))["thread_id"]


def run(client, thread, text, **more):
    return client.post(f"{thread}/runs/wait", json={"assistant_id": "helper", "input": {"messages": text}, **more})


def said(values):
    return [message["content"] for message in values.get("messages", [])]


def items(client):
    return [it["value"] for it in ok(client.post("/store/items/search", json={"namespace_prefix": []}))["items"]]


def test_runs_and_routes_keep_people_apart_and_an_erasure_reaches_all_but_the_servers_own_copy(server):
    alice, bob = server.alice, server.bob
    hers, his = new_thread(alice), new_thread(bob)
    ok(run(alice, hers, "peanuts"))
    ok(run(bob, his, "shellfish", config={"configurable": {"langgraph_auth_user_id": ALICE}}))
    assert said(ok(run(alice, hers, "sesame"))) == ["peanuts", "Noted.", "sesame", "Noted."]
    ok(alice.post(f"{hers}/state", json={"values": {"messages": "edited"}}))
    assert said(ok(alice.get(f"{hers}/state"))["values"])[-2:] == ["Noted.", "edited"]
    assert len(ok(alice.post(f"{hers}/history", json={"limit": 20}))) == 7
    ok(alice.put("/store/items", json={"namespace": ["facts"], "key": "drink", "value": {"said": "tea"}}))
    assert (items(alice), items(bob)) == ([{"said": "tea"}, {"said": "sesame"}], [{"said": "shellfish"}])
    assert bob.get(hers).status_code == bob.get(f"{hers}/state").status_code == 404

    assert server.dana.subjects.erase(ALICE, reason="asked").status == "done"
    assert (said(ok(alice.get(f"{hers}/state"))["values"]), items(alice)) == ([], [])
    assert "peanuts" in said(ok(alice.get(hers))["values"])
    assert "peanuts" in alice.get(f"{hers}/runs").text
    ok(alice.delete(hers))
    assert alice.get(hers).status_code == alice.get(f"{hers}/runs").status_code == 404
    assert said(ok(bob.get(f"{his}/state"))["values"]) == ["shellfish", "Noted."]


def test_a_run_has_one_job_and_every_job_is_finished(server):
    def outcomes():
        return [it.outcome for it in server.dana.subjects.decisions(BOB)]

    def settled(count):
        # A request's job ends just after its response.
        deadline = time.monotonic() + 30
        while len(outcomes()) < count and time.monotonic() < deadline:
            time.sleep(0.05)
        return outcomes()

    server.dana.subjects.erase(BOB, reason="start afresh")
    ok(run(server.bob, new_thread(server.bob), "hello"))
    assert settled(3) == ["completed"] * 3


def test_a_cron_job_is_its_owners_alone(server):
    cron = {"assistant_id": "helper", "schedule": "0 0 29 2 *", "input": {"messages": "peanuts"}}
    ok(server.alice.post("/runs/crons", json=cron))
    assert [len(ok(it.post("/runs/crons/search", json={}))) for it in (server.alice, server.bob)] == [1, 0]


def test_refusals_have_a_status(server):
    thread = new_thread(server.alice)
    assert run(server.alice, thread, "hello", multitask_strategy="rollback").status_code == 422
    server.dana.subjects.restrict(ALICE, reason="asked")
    assert run(server.alice, thread, "hello").status_code == server.alice.get(thread).status_code == 422
    server.dana.subjects.lift(ALICE, reason="resolved")
