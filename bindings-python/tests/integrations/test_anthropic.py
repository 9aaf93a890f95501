import asyncio
import json

import anthropic
import httpx2
import pytest
from anthropic.lib.tools import ToolError

from keepfor.integrations.anthropic import AsyncKeepforMemoryTool, KeepforMemoryTool

from .conftest import ALICE, BOB

NOTES = "/memories/notes.md"
REQUEST = {"model": "scripted", "max_tokens": 100, "messages": [{"role": "user", "content": "Hello"}]}


def create(text, path=NOTES):
    return {"command": "create", "path": path, "file_text": text}


def view(path=NOTES, **more):
    return {"command": "view", "path": path, **more}


def rename(old, new):
    return {"command": "rename", "old_path": old, "new_path": new}


class Script:
    """Stands in for the API: it sends each command, and keeps the tool's results."""

    def __init__(self, *commands):
        self.commands, self.results = list(commands), []

    def __call__(self, request):
        last = json.loads(request.content)["messages"][-1]["content"]
        self.results += [] if isinstance(last, str) else [(it.get("is_error", False), it["content"]) for it in last]
        block, stop = {"type": "text", "text": "Done"}, "end_turn"
        if self.commands:
            block, stop = {"type": "tool_use", "id": "t", "name": "memory", "input": self.commands.pop(0)}, "tool_use"
        usage = {"input_tokens": 1, "output_tokens": 1}
        message = {"id": "m", "type": "message", "role": "assistant", "model": "scripted", "usage": usage}
        return httpx2.Response(200, json={**message, "content": [block], "stop_reason": stop})


def test_an_erasure_reaches_the_files(world):
    def run(person, *commands):
        script = Script(*commands)
        client = anthropic.Anthropic(api_key="none", http_client=httpx2.Client(transport=httpx2.MockTransport(script)))
        with world.support(person):
            client.beta.messages.tool_runner(tools=[KeepforMemoryTool()], **REQUEST).until_done()
        return script.results

    run(ALICE, create("peanuts"))
    run(BOB, create("shellfish"))
    assert run(ALICE, view())[0][1].endswith("1\tpeanuts")
    world.erase(ALICE)
    file, directory = run(ALICE, view(), view("/memories"))
    assert file == (True, f"The path {NOTES} does not exist.")
    assert directory[1].splitlines()[1:] == ["0B\t/memories/"]
    assert run(BOB, view())[0][1].endswith("1\tshellfish")


async def test_interleaved_runs_of_two_people_stay_apart(world):
    tool, both = AsyncKeepforMemoryTool(), asyncio.Barrier(2)

    async def talk(person):
        async def answer(request):
            await both.wait()
            return script(request)

        script, http = Script(create(person), view()), httpx2.AsyncClient(transport=httpx2.MockTransport(answer))
        client = anthropic.AsyncAnthropic(api_key="none", http_client=http)
        async with world.kf.ajob("helper", subject=person, purpose="support"):
            await client.beta.messages.tool_runner(tools=[tool], **REQUEST).until_done()
        return script.results[-1][1].splitlines()[1:]

    assert await asyncio.gather(talk(ALICE), talk(BOB)) == [[f"     1\t{ALICE}"], [f"     1\t{BOB}"]]


def test_the_six_commands(world):
    job = world.support(ALICE)
    tool, deep = KeepforMemoryTool(job), "/memories/a/b/c.md"
    tool.call(create("one\nthree\n", deep))
    tool.call(create("", "/memories/ab"))
    tool.call({"command": "insert", "path": deep, "insert_line": 1, "insert_text": "2\n"})
    assert "2\ttwo" in tool.call({"command": "str_replace", "path": deep, "old_str": "2", "new_str": "two"})
    assert tool.call(view(deep, view_range=[2, 3])).splitlines()[1:] == ["     2\ttwo", "     3\tthree"]
    ends = job.memory.read("c.md", namespace=("memories", "a", "b")).ends
    world.advance(days=1)
    tool.call(rename("/memories/a", "/memories/z"))
    listing = ["14B\t/memories/", "0B\t/memories/ab", "14B\t/memories/z/", "14B\t/memories/z/b/"]
    assert tool.call(view("/memories/")).splitlines()[1:] == listing
    tool.call(rename("/memories/z/b/c.md", "/memories/z/c.md"))
    moved = job.memory.read("c.md", namespace=("memories", "z"))
    assert (moved.text, moved.ends) == ("one\ntwo\nthree\n", ends)
    tool.call({"command": "delete", "path": "/memories/z"})
    assert [record.key for record in job.memory.list()] == ["ab"]
    tool.clear_all_memory()
    assert list(job.memory.list()) == []


def test_editing_a_shared_file_in_a_job_about_a_person_leaves_it_as_it_was(world):
    KeepforMemoryTool(world.kf.job("helper")).call(create("house style"))
    alice = KeepforMemoryTool(world.support(ALICE))
    alice.call({"command": "str_replace", "path": NOTES, "old_str": "house", "new_str": "her"})
    assert alice.call(view()).endswith("her style")
    assert alice.call(view("/memories")).endswith(f"\n9B\t{NOTES}")
    assert KeepforMemoryTool(world.support(BOB)).call(view()).endswith("house style")


def test_a_bad_command_goes_back_to_the_model_and_changes_nothing(world):
    job = world.support(ALICE)
    tool, replace = KeepforMemoryTool(job), {"command": "str_replace", "path": NOTES, "new_str": "x"}
    insert = {"command": "insert", "path": NOTES, "insert_text": "x"}
    tool.call(create("aaa"))
    tool.call(create("b", "/memories/dir/b"))
    before = job.memory.list()
    bad = {
        "must be one of": [None, [], "view", {}, {"command": ["view"]}, {"command": "copy"}],
        "`path`": [{"command": "view"}, view(7), view(None)],
        "`file_text`": [create(None, "/memories/new"), create(["x"], "/memories/new")],
        "`insert_line`": [{**insert, "insert_line": line} for line in ("1", True, 1.5, -1, 2)],
        "`view_range": [view(view_range=it) for it in ("1", [1], [0, 1], [2, 3], [1, 0], [1, "2"])],
        "start with /memories": [view(path) for path in ("", "/", "memories", "/memoriesx/a", "/other/a")],
        "cannot hold": [view(f"/memories/{rest}") for rest in ("../a", "%2e%2e/a", "..\\a", "a\0", "a\nb")],
        "already exists": [create("x"), create("x", "/memories"), create("x", "/memories/dir")],
        "not a directory": [create("x", f"{NOTES}/x"), rename(NOTES, f"{NOTES}/x")],
        "into itself": [rename("/memories/dir", "/memories/dir/in")],
        "itself cannot": [rename("/memories", "/memories/a"), {"command": "delete", "path": "/memories/."}],
        "does not exist": [view("/memories/di"), {"command": "delete", "path": "/memories/di"}],
        "Nothing was replaced": [{**replace, "old_str": old} for old in ("", "aa", "z")],
        "limit": [create("x" * 2**21, "/memories/new"), create("x", "/memories" + "/a" * 20)],
        "": [create("\ud83d", "/memories/new"), view("/memories/\ud83d"), rename(NOTES, "/memories/dir/b")],
    }
    for message, commands in bad.items():
        for command in commands:
            with pytest.raises(ToolError, match=message or None):
                tool.call(command)
    assert job.memory.list() == before


@pytest.mark.parametrize("new", [{}, {"new_str": None}])
def test_a_replacement_without_new_text_deletes(world, new):
    tool = KeepforMemoryTool(world.support(ALICE))
    tool.call(create("tea, no milk"))
    tool.call({"command": "str_replace", "path": NOTES, "old_str": ", no milk", **new})
    assert tool.call(view()).endswith("1\ttea")


def test_a_long_view_is_cut_and_ranges_reach_the_rest(world):
    tool, lines = KeepforMemoryTool(world.support(ALICE)), [f"fact {number}" for number in range(4000)]
    tool.call(create("\n".join(lines)))
    seen, views = [], 0
    while len(seen) < len(lines):
        _, *shown = tool.call(view(view_range=[len(seen) + 1, -1])).split("\n")
        if shown[-1].startswith("[Truncated"):
            assert f"after line {len(seen) + len(shown) - 1} of 4000" in shown.pop()
            assert len("\n".join(shown)) <= 16_000
        seen, views = seen + [line.partition("\t")[2] for line in shown], views + 1
    assert (seen, views) == (lines, 4)


@pytest.mark.parametrize("length", [16_000, 16_001])
def test_one_line_is_cut_only_past_the_length(world, length):
    tool = KeepforMemoryTool(world.support(ALICE))
    tool.call(create("大" * length))
    shown = tool.call(view())
    assert (shown.count("大"), "Truncated inside line 1" in shown) == (16_000, length > 16_000)


def test_a_long_directory_is_cut(world):
    job = world.support(ALICE)
    job.memory.write_many({"text": "x", "namespace": ["memories"], "key": f"{n:0200}"} for n in range(100))
    shown = KeepforMemoryTool(job).call(view("/memories"))
    assert len(shown) < 16_200
    assert shown.endswith("There are 101 entries in all.]")
