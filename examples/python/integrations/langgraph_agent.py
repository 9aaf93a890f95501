"""A LangGraph agent whose thread and long-term memory both go when the person is erased."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from langchain_core.language_models import FakeListChatModel
from langchain_core.messages import HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.config import get_store
from langgraph.graph import START, MessagesState, StateGraph

import keepfor
from keepfor.integrations.langgraph import KeepforCheckpointer, KeepforStore

model = FakeListChatModel(responses=["Noted."])


def reply(state: MessagesState) -> dict[str, Any]:
    get_store().put(("facts",), "latest", {"said": state["messages"][-1].text})
    return {"messages": model.invoke(state["messages"])}


store = KeepforStore()
builder = StateGraph(MessagesState).add_node(reply).add_edge(START, "reply")
graph = builder.compile(checkpointer=KeepforCheckpointer(), store=store)
thread: RunnableConfig = {"configurable": {"thread_id": "1"}}

with TemporaryDirectory() as data, keepfor.open(data, policy=Path(__file__).parents[2] / "keepfor.yaml") as kf:
    for text in ("No peanuts, please.", "And no sesame."):
        with kf.job("helper", subject="alice@example.com", purpose="support"):
            graph.invoke({"messages": [HumanMessage(text)]}, thread)

    def show(when: str) -> None:
        with kf.job("helper", subject="alice@example.com", purpose="support"):
            messages, items = graph.get_state(thread).values.get("messages", []), store.search(())
            print(f"{when}: messages={len(messages)} items={len(items)}")

    show("before")
    kf.acting_as("dana").subjects.erase("alice@example.com", reason="request 114")
    show("after")
