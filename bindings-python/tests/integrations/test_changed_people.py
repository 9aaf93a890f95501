"""What each integration does when the people in a job are not those who wrote what it finds."""

import pytest
import yaml
from anthropic.lib.tools import ToolError
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, interrupt

import keepfor
from keepfor.integrations.anthropic import KeepforMemoryTool
from keepfor.integrations.langgraph import KeepforCheckpointer, KeepforStore
from keepfor.integrations.openai_agents import KeepforSession

from .conftest import ALICE, BOB, EXAMPLES

THREAD = {"configurable": {"thread_id": "1"}}
YES = Command(resume=True)


def chat(kf, *people):
    return kf.job("helper", subjects=people, purpose="support")


def refused(code="thread_people_changed"):
    return pytest.raises(keepfor.Refused, check=lambda refusal: refusal.code == code)


def items(*texts):
    return [{"role": "user", "content": text} for text in texts]


@pytest.fixture
def kf(world):
    return world.kf


@pytest.fixture
def loose(tmp_path):
    policy = yaml.safe_load((EXAMPLES / "keepfor.yaml").read_text()) | {"isolation": "loose"}
    with keepfor.open(tmp_path / "loose", policy=policy, durability="normal") as opened:
        yield opened


@pytest.fixture
def paid():
    return []


@pytest.fixture
def graph(paid):
    def refund(state):
        paid.append(interrupt("pay?"))

    builder = StateGraph(MessagesState).add_node(refund).add_edge(START, "refund")
    return builder.compile(checkpointer=KeepforCheckpointer())


async def test_a_thread_is_refused_until_it_is_carried_over(kf, graph, paid):
    with chat(kf, ALICE):
        graph.invoke({"messages": "refund"}, THREAD)
        interrupted = graph.get_state(THREAD).config
    with chat(kf, ALICE, BOB):
        with refused():
            graph.invoke(YES, THREAD)
        for _ in range(2):
            await graph.checkpointer.acarry_over("1")
    with chat(kf, ALICE, BOB):
        assert graph.invoke(YES, THREAD)["messages"][0].content == "refund"
        history = [state.config for state in graph.get_state_history(THREAD)]
    with chat(kf, ALICE):
        for config in (THREAD, interrupted):
            with refused():
                graph.invoke(YES, config)
        with refused():
            list(graph.get_state_history(THREAD))
        assert list(graph.checkpointer.list(None)) == []
        graph.checkpointer.carry_over("1")
        assert [state.config for state in graph.get_state_history(THREAD)] == history
        graph.invoke(YES, THREAD)
    assert paid == [True]


def test_erasing_one_who_joined_does_not_bring_an_earlier_state_back(world, kf, graph):
    with chat(kf, ALICE):
        graph.invoke({"messages": "refund"}, THREAD)
    with chat(kf, ALICE, BOB):
        graph.checkpointer.carry_over("1")
        graph.invoke(YES, THREAD)
    world.erase(BOB)
    with chat(kf, ALICE):
        assert graph.checkpointer.get_tuple(THREAD) is None


def test_a_strangers_thread_and_a_withheld_one_are_not_carried_over(world, kf, graph):
    with chat(kf, ALICE, BOB):
        graph.invoke({"messages": "refund"}, THREAD)
    with chat(kf, "zed"):
        graph.checkpointer.carry_over("1")
        assert graph.checkpointer.get_tuple(THREAD) is None
    world.dana.subjects.restrict(BOB, reason="asked")
    with chat(kf, ALICE), refused():
        graph.checkpointer.carry_over("1")


def test_someone_whom_a_child_names_does_not_change_the_thread(kf, graph, paid):
    with chat(kf, ALICE) as job:
        job.child("helper", subject=BOB).finish()
        graph.invoke({"messages": "refund"}, THREAD)
    with chat(kf, ALICE):
        graph.invoke(YES, THREAD)
    assert paid == [True]


def test_under_loose_isolation_a_larger_group_continues_a_thread(loose, graph, paid):
    with chat(loose, ALICE):
        graph.invoke({"messages": "refund"}, THREAD)
    with chat(loose, ALICE, BOB):
        graph.invoke(YES, THREAD)
    with chat(loose, ALICE):
        with refused():
            graph.invoke(YES, THREAD)
        graph.checkpointer.carry_over("1")
        assert graph.invoke(YES, THREAD)["messages"][0].content == "refund"
    assert paid == [True]


@pytest.mark.parametrize("isolation", ["kf", "loose"])
async def test_a_session_is_carried_there_and_back(request, isolation):
    kf, session = request.getfixturevalue(isolation), KeepforSession("1")
    with chat(kf, ALICE):
        await session.add_items(items("a", "b"))
    with chat(kf, ALICE, BOB):
        await session.carry_over()
        await session.add_items(items("c"))
    with chat(kf, ALICE):
        for call in (session.get_items, session.pop_item, lambda: session.add_items(items("lost"))):
            with refused():
                await call()
        await session.carry_over()
        await session.add_items(items("d"))
    with chat(kf, ALICE):
        assert await session.get_items() == items("a", "b", "c", "d")


def test_a_groups_item_is_read_but_neither_prolonged_nor_deleted(world, kf):
    store = KeepforStore()
    with chat(kf, ALICE, BOB):
        store.put(("trip",), "month", {"is": "May"}, ttl=60)
    world.advance(minutes=40)
    with chat(kf, ALICE):
        assert store.get(("trip",), "month", refresh_ttl=True).value == {"is": "May"}
        with refused("not_own_record"):
            store.delete(("trip",), "month")
    world.advance(minutes=40)
    with chat(kf, ALICE, BOB):
        assert store.get(("trip",), "month") is None


def test_the_model_is_told_that_a_shared_file_stays(kf):
    def run(command, **arguments):
        return KeepforMemoryTool().call({"command": command, **arguments})

    with chat(kf, ALICE, BOB):
        run("create", path="/memories/trip/month.md", file_text="May")
    with chat(kf, ALICE):
        run("create", path="/memories/trip/seat.md", file_text="Window")
        for path in ("/memories/trip/month.md", "/memories/trip"):
            with pytest.raises(ToolError, match="shared"):
                run("delete", path=path)
        assert "also stay" in run("rename", old_path="/memories/trip/month.md", new_path="/memories/month.md")
        listing = run("view", path="/memories")
        assert "/memories/month.md" in listing and "trip/month.md" in listing and "seat.md" not in listing
