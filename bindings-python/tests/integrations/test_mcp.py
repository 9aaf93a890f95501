import asyncio
import subprocess
import sys
import tomllib

import pytest
from mcp import Client, StdioServerParameters

import keepfor
from keepfor.integrations.mcp import memory_server

from .conftest import ALICE, BOB, EXAMPLES

COMMAND = [sys.executable, "-m", "keepfor.integrations.mcp"]


def connect(world, subject=ALICE, purpose="support"):
    return Client(memory_server(world.kf, "helper", purpose=purpose, subject=subject))


async def call(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


async def failure(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error
    return result.content[0].text


async def remember(client, text, **more):
    return (await call(client, "remember", text=text, **more))["id"]


async def facts(client, **arguments):
    return [it["fact"] for it in (await call(client, "recall", **arguments))["facts"]]


async def test_the_command_serves_over_standard_input_and_output(tmp_path):
    arguments = [*COMMAND[1:], "--dir", str(tmp_path), "--agent", "helper", "--purpose", "support"]
    server = StdioServerParameters(command=COMMAND[0], args=arguments, env={"KEEPFOR_SUBJECT": ALICE})
    with keepfor.open(tmp_path, policy=EXAMPLES / "keepfor.yaml") as kf:
        async with Client(server) as client:
            tools = {it.name: set(it.input_schema["properties"]) for it in (await client.list_tools()).tools}
            assert tools == {
                "remember": {"text"},
                "recall": {"query", "limit"},
                "correct": {"id", "text"},
                "forget": {"id"},
            }
            nuts, tea, _ = [await remember(client, text) for text in ("No peanuts", "Likes tea", "Lives in Lyon")]
            await call(client, "correct", id=nuts, text="No walnuts")
            await call(client, "forget", id=tea)
            assert await facts(client, query="walnut") == ["No walnuts"]
            with kf.job("helper", subject=ALICE, purpose="support") as job:
                assert {it.text for it in job.memory.list()} == {"No walnuts", "Lives in Lyon"}
            kf.acting_as("dana").subjects.erase(ALICE, reason="asked")
            assert await facts(client) == []


@pytest.mark.parametrize(
    ("arguments", "status", "why"),
    [([], 2, "--subject or --nobody"), (["--subject", ALICE, "--purpose", "credit"], 1, "purpose")],
)
def test_the_command_does_not_start_with_a_wrong_setup(world, arguments, status, why):
    line = [*COMMAND, "--dir", world.directory, "--agent", "helper", *arguments]
    done = subprocess.run(line, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout, why in done.stderr) == (status, "", True)


def test_the_command_takes_its_key_from_a_command(tmp_path):
    key = bytes(range(32))
    keepfor.open(tmp_path, policy=EXAMPLES / "keepfor.yaml", master_key=key).close()
    line = [*COMMAND, "--dir", tmp_path, "--agent", "helper", "--nobody", "--master-key-command", f"echo {key.hex()}"]
    done = subprocess.run(line, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")


def test_without_the_sdk_the_command_names_the_extra():
    script = "import sys; sys.modules['mcp'] = None; import keepfor.integrations.mcp.__main__"
    assert "keepfor[mcp]" in subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr


def test_the_package_declares_the_command():
    from keepfor.integrations.mcp.__main__ import main

    project = tomllib.loads((EXAMPLES.parent / "bindings-python/pyproject.toml").read_text())["project"]
    assert project["scripts"]["keepfor-mcp"] == f"{main.__module__}:{main.__name__}"


@pytest.mark.parametrize("subject", [ALICE, None])
async def test_the_same_text_makes_one_record_and_renews_it(world, subject):
    async with connect(world, subject) as one, connect(world, subject) as other:
        ids = await asyncio.gather(*(remember(client, "Likes tea") for client in [one, other] * 3))
        world.advance(days=60)
        assert {await remember(one, "Likes tea")} == set(ids)
        world.advance(days=60)
        assert await facts(one) == ["Likes tea"]


async def test_a_person_gets_their_own_record_of_a_text_that_they_can_already_read(world):
    async with connect(world, None) as shared, connect(world) as alice, connect(world, BOB) as bob:
        assert len({await remember(client, "Likes tea") for client in (shared, alice, bob)}) == 3


async def test_a_correction_replaces_the_text_for_good(world):
    async with connect(world) as client:
        id = await remember(client, "Lives in Lyon")
        await call(client, "correct", id=id, text="Lives in Nantes")
        assert [it.text for it in world.support(ALICE).memory.history(id) if it.text] == ["Lives in Nantes"]
        assert await remember(client, "Lives in Nantes") == id
        assert await remember(client, "Lives in Lyon") != id


async def test_a_correction_about_nobody_is_a_new_version_with_the_same_end(world):
    written = world.kf.job("helper").memory.write("Refunds take five days", type="rule", ends="300d")
    async with connect(world, None) as client:
        await call(client, "correct", id=written.id, text="Refunds take two days")
    record = world.kf.job("helper").memory.read(id=written.id)
    assert (record.text, record.version, record.type, record.ends) == ("Refunds take two days", 2, "rule", written.ends)


@pytest.mark.parametrize("isolation", ["strict", "loose"])
async def test_the_model_reaches_no_other_person_agent_or_purpose(tmp_path, isolation):
    policy = tmp_path / "keepfor.yaml"
    policy.write_text((EXAMPLES / "keepfor.yaml").read_text().replace("strict", isolation))
    with keepfor.open(tmp_path / "data", policy=policy) as kf:
        jobs = [
            kf.job("helper", subject=BOB, purpose="support"),
            kf.job("bookkeeper", subject=ALICE, purpose="billing"),
            kf.job("helper"),
        ]
        ids = [job.memory.write("as it was").id for job in jobs]
        async with Client(memory_server(kf, "helper", purpose="support", subject=ALICE)) as client:
            await client.call_tool("remember", {"text": "planted", "subject": BOB, "purpose": "billing"})
            for id, code in zip(ids, ["record_not_found", "record_not_found", "not_own_record"], strict=True):
                assert code in await failure(client, "correct", id=id, text="changed")
                assert code in await failure(client, "forget", id=id)
        async with Client(memory_server(kf, "helper", purpose="support", subject=None)) as client:
            assert "record_not_found" in await failure(client, "forget", id=ids[0])
        assert [[it.text for it in job.memory.list()] for job in jobs] == [["as it was"] * 2, *[["as it was"]] * 2]


async def test_a_purpose_that_only_reads_changes_nothing(world):
    id = world.support(ALICE).memory.write("Likes tea").id
    async with connect(world, purpose="quality") as client:
        assert await facts(client) == ["Likes tea"]
        assert "purpose_mismatch" in await failure(client, "correct", id=id, text="Likes coffee")
        assert "person_memory_off" in await failure(client, "remember", text="Likes coffee")


async def test_a_correction_never_drops_another_programs_data(world):
    id = world.support(ALICE).memory.write(data={"drink": "tea"}).id
    async with connect(world) as client:
        assert "another program" in await failure(client, "correct", id=id, text="Likes coffee")
        assert await facts(client, query="tea") == [{"drink": "tea"}]


async def test_a_restriction_is_told_to_the_model_until_it_is_lifted(world):
    async with connect(world) as client:
        await remember(client, "Likes tea")
        world.dana.subjects.restrict(ALICE, reason="asked")
        assert "subject_restricted" in await failure(client, "recall")
        world.dana.subjects.lift(ALICE, reason="resolved")
        assert await facts(client) == ["Likes tea"]


async def test_what_is_remembered_carries_the_labels_of_what_was_recalled(world):
    world.support(ALICE).memory.write("Has asthma", labels=["health"])
    async with connect(world) as client:
        await facts(client, query="asthma")
        id = await remember(client, "Needs an inhaler")
    assert list(world.support(ALICE).memory.read(id=id).labels) == ["health"]


async def test_a_fact_under_a_linked_identifier_is_the_persons_own(world):
    async with connect(world, "alice@work.example") as at_work, connect(world) as at_home:
        id, _ = await remember(at_work, "Likes tea"), await remember(at_home, "Lives in Lyon")
        world.dana.subjects.link(ALICE, "alice@work.example", reason="one person")
        assert await remember(at_home, "Likes tea") == id
        await call(at_home, "forget", id=id)
        assert await facts(at_work) == ["Lives in Lyon"]
