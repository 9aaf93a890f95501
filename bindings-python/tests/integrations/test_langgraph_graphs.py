import asyncio
from itertools import chain
from typing import Annotated, TypedDict

import pytest
from langchain_core.language_models import FakeListChatModel
from langgraph.channels.delta import DeltaChannel
from langgraph.checkpoint.conformance import checkpointer_test, validate
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.config import get_store
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, interrupt

import keepfor
from keepfor.integrations.langgraph import KeepforCheckpointer, KeepforStore

from .conftest import ALICE, BOB

THREAD = {"configurable": {"thread_id": "the-one-thread"}, "metadata": {"topic": "allergies"}}


def compiled(node, state=MessagesState, checkpointer=None):
    builder = StateGraph(state).add_node("node", node).add_edge(START, "node")
    return builder.compile(checkpointer=checkpointer or KeepforCheckpointer(), store=KeepforStore())


def reply(state):
    get_store().put(("facts",), "last", {"said": state["messages"][-1].content[:100]})
    return {"messages": FakeListChatModel(responses=["Noted"]).invoke(state["messages"])}


def said(state):
    return [message.content for message in state["messages"]]


async def test_the_checkpointer_passes_every_conformance_test(world):
    @checkpointer_test(name="keepfor")
    async def checkpointer():
        yield KeepforCheckpointer(world.support(ALICE))

    results = (await validate(checkpointer)).results
    assert {name: result.failures for name, result in results.items() if not result.passed} == {}
    assert len(results) == 8


def test_an_erasure_reaches_threads_and_items(world):
    graph = compiled(reply)
    for person, text in [(ALICE, "peanuts"), (BOB, "shellfish"), (ALICE, "and sesame")]:
        with world.support(person):
            state = graph.invoke({"messages": text}, THREAD)
    assert said(state) == ["peanuts", "Noted", "and sesame", "Noted"]
    with world.support(ALICE) as job:
        assert len(list(graph.get_state_history(THREAD, filter={"topic": "allergies"}))) == 6
        assert [record.data for record in job.memory.context()] == [{"said": "and sesame"}]

    world.erase(ALICE)
    with world.support(ALICE):
        assert graph.get_state(THREAD).values == {}
        assert list(graph.checkpointer.list(None)) == graph.store.search(()) == graph.store.list_namespaces() == []
    with world.support(BOB):
        assert said(graph.get_state(THREAD).values) == ["shellfish", "Noted"]
    stored = world.stored_bytes()
    assert [word for word in (b"shellfish", b"allergies", b"the-one-thread") if word in stored] == []


async def test_interleaved_runs_of_two_people_stay_apart(world):
    both = asyncio.Barrier(2)

    async def node(state):
        await both.wait()
        await get_store().aput(("facts",), "last", {"said": state["messages"][-1].content})
        await both.wait()
        return {"messages": [("ai", item.value["said"]) for item in await get_store().asearch(())]}

    async def talk(person):
        for _ in range(2):
            async with world.kf.ajob("helper", subject=person, purpose="support"):
                state = await graph.ainvoke({"messages": person}, THREAD)
        return said(state)

    graph = compiled(node)
    assert await asyncio.gather(talk(ALICE), talk(BOB)) == [[ALICE] * 4, [BOB] * 4]


def test_an_interrupted_subgraph_resumes_in_a_later_job(world):
    def ask(state):
        return {"messages": [("ai", interrupt("first?") + interrupt("second?"))]}

    graph = compiled(StateGraph(MessagesState).add_node(ask).add_edge(START, "ask").compile())
    for given in [{"messages": "hello"}, Command(resume="a"), Command(resume="b")]:
        with world.support(ALICE):
            state = graph.invoke(given, THREAD)
    assert said(state) == ["hello", "ab"]


def test_a_state_of_several_mebibytes_is_kept_whole(world):
    graph, text = compiled(reply), "大" * 500_000
    with world.support(ALICE):
        graph.invoke({"messages": text}, THREAD)
        assert said(graph.get_state(THREAD).values) == [text, "Noted"]


def test_a_thread_outlives_its_first_checkpoints_and_ends_after_its_last(world):
    graph = compiled(reply)
    for text in ("first", "second"):
        with world.support(ALICE):
            graph.invoke({"messages": text}, THREAD)
        world.advance(days=60)
        world.kf.sweep()
    with world.support(ALICE):
        assert said(graph.get_state(THREAD).values) == ["first", "Noted", "second", "Noted"]
        assert len(list(graph.get_state_history(THREAD))) == 3
        world.advance(days=30)
        assert graph.get_state(THREAD).values == {}


def test_checkpoints_copied_in_newest_first_continue_from_the_latest(world):
    old, new = compiled(reply, checkpointer=InMemorySaver()), compiled(reply)
    with world.support(ALICE):
        old.invoke({"messages": "before"}, THREAD)
        for saved in old.checkpointer.list(THREAD):
            new.checkpointer.put(saved.parent_config or THREAD, saved.checkpoint, saved.metadata, {})
        assert said(new.invoke({"messages": "after"}, THREAD)) == ["before", "Noted", "after", "Noted"]


def test_pruning_keeps_what_a_delta_channel_is_rebuilt_from(world):
    class State(TypedDict):
        log: Annotated[list, DeltaChannel(lambda log, writes: [*log, *chain(*writes)], snapshot_frequency=5)]

    graph = compiled(lambda state: {"log": ["step"]}, State)
    with world.support(ALICE):
        for turn in range(4):
            state = graph.invoke({"log": [turn]}, THREAD)
        graph.checkpointer.prune(["the-one-thread"])
        assert graph.get_state(THREAD).values == state
        assert 1 < len(list(graph.checkpointer.list(THREAD))) < 12


def test_deleting_a_thread_leaves_none_of_its_records(world):
    graph = compiled(reply)
    with world.support(ALICE) as job:
        graph.invoke({"messages": "hello"}, THREAD)
        graph.checkpointer.delete_thread("the-one-thread")
        assert list(job.memory.list(namespace=(".state",))) == []


def test_a_restriction_stops_a_running_graph(world):
    def restrict(state):
        world.dana.subjects.restrict(ALICE, reason="asked")
        return {"messages": "too late"}

    with pytest.raises(keepfor.Refused, match="cancelled"), world.support(ALICE):
        compiled(restrict).invoke({"messages": "hello"}, THREAD)


def test_deeply_nested_subgraphs_are_kept_resumed_and_copied(world):
    def ask(state):
        return {"messages": [("ai", interrupt("sure?"))]}

    inner = ask
    for level in range(8):
        name = f"level {level} " + "大" * 50
        inner = StateGraph(MessagesState).add_node(name, inner).add_edge(START, name).compile()
    graph, copy = compiled(inner), {"configurable": {"thread_id": "copy"}}
    with world.support(ALICE) as job:
        graph.invoke({"messages": "hello"}, THREAD)
        graph.checkpointer.copy_thread("the-one-thread", "copy")
        deepest = max((it.config for it in graph.checkpointer.list(copy)), key=lambda it: len(str(it)))
        checkpoint_ns = deepest["configurable"]["checkpoint_ns"]
        assert (checkpoint_ns.count("|"), len(checkpoint_ns.encode()) > 1024) == (7, True)
        assert [it.config for it in graph.checkpointer.list(deepest)] == [deepest]
        for thread in (THREAD, copy):
            assert said(graph.invoke(Command(resume="yes"), thread)) == ["hello", "yes"]
            graph.checkpointer.delete_thread(thread["configurable"]["thread_id"])
        assert job.memory.list(namespace=(".state",)) == []


class Logged(MessagesState):
    log: Annotated[list, DeltaChannel(lambda log, writes: [*log, *chain(*writes)])]


@pytest.mark.parametrize("is_async", [False, True])
async def test_the_job_can_come_from_the_runs_config(world, is_async):
    def job_of(config):
        id = config["configurable"].get("job")
        return world.kf.resume(id) if id else keepfor.current_job()

    async def areply(state):
        await get_store().aput(("facts",), "last", {"said": state["messages"][-1].content})
        return {"messages": "Noted"}

    inner = StateGraph(MessagesState).add_node("reply", areply if is_async else reply).add_edge(START, "reply")
    builder = StateGraph(Logged).add_node("node", inner.compile()).add_edge(START, "node")
    graph = builder.compile(checkpointer=KeepforCheckpointer(job_of), store=KeepforStore(job_of))
    for person, text in [(ALICE, "peanuts"), (BOB, "shellfish"), (ALICE, "sesame")]:
        job = world.support(person)
        config, given = {"configurable": {"thread_id": "1", "job": job.id}}, {"messages": text, "log": [text]}
        state = await graph.ainvoke(given, config) if is_async else graph.invoke(given, config)
    assert (said(state), state["log"]) == (["peanuts", "Noted", "sesame", "Noted"], ["peanuts", "sesame"])
    assert job.status().outcome is None
    # LangGraph leaves the config out of these calls, or out of some of their steps.
    with job:
        assert graph.get_state(config).values == state
        assert [item.value for item in graph.store.search(())] == [{"said": "sesame"}]
        graph.checkpointer.delete_thread("1")
        assert job.memory.list(namespace=(".state",)) == []


def test_a_function_that_gives_no_job_never_falls_back_to_the_current_one(world):
    graph = compiled(reply, checkpointer=KeepforCheckpointer(lambda config: None))
    with world.support(ALICE), pytest.raises(keepfor.InvalidInput, match="must return a job"):
        graph.invoke({"messages": "hello"}, THREAD)
