"""The graph. One compiled graph serves everybody, since each call takes the current job."""

import os
from pathlib import Path
from typing import Any

from langchain_core.language_models import GenericFakeChatModel
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import interrupt

from keepfor import current_job, memory
from keepfor.integrations.langgraph import KeepforCheckpointer


class Chat(MessagesState):
    # Other people whom the last message names. A real agent would have a tool look them up.
    mentions: list[str]


def route(state: Chat) -> str:
    command = state["messages"][-1].text.partition(" ")[0]
    return command if command in ("remember", "refund") else "reply"


async def remember(state: Chat) -> None:
    # A child job about those mentioned would make this whole turn theirs to erase. A mention reaches one record.
    await memory.awrite(state["messages"][-1].text.removeprefix("remember "), mentions=state["mentions"])


def refund(state: Chat) -> None:
    if interrupt("Shall I pay the refund?")["approved"]:
        # Stands in for the payment provider.
        with Path(os.environ.get("SUPPORT_REFUNDS", "refunds.log")).open("a") as paid:
            print(current_job().id, file=paid)


async def reply(state: Chat) -> dict[str, Any]:
    # The fake model says back what a real one would have had in its prompt.
    facts = sorted(record.text or "" for record in await memory.acontext())
    model = GenericFakeChatModel(messages=iter([f"I know: {'; '.join(facts) or 'nothing'}"]))
    return {"messages": await model.ainvoke(state["messages"])}


checkpointer = KeepforCheckpointer()
builder = StateGraph(Chat).add_node(remember).add_node(refund).add_node(reply)
builder.add_conditional_edges(START, route).add_edge("remember", "reply").add_edge("refund", "reply")
graph = builder.compile(checkpointer=checkpointer)
