"""A FastAPI handler that streams a reply, in a job that stays open until the last word is sent."""

from collections.abc import AsyncIterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import Body, Depends, FastAPI, Header, Request
from fastapi.responses import JSONResponse, StreamingResponse
from fastapi.testclient import TestClient
from langchain_core.language_models import FakeListChatModel
from langchain_core.messages import HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.graph import START, MessagesState, StateGraph

import keepfor
from keepfor.integrations.langgraph import KeepforCheckpointer

model = FakeListChatModel(responses=["Noted."])
builder = StateGraph(MessagesState).add_node("reply", lambda state: {"messages": model.invoke(state["messages"])})
graph = builder.add_edge(START, "reply").compile(checkpointer=KeepforCheckpointer())
app = FastAPI()


@app.exception_handler(keepfor.Error)
async def refused(request: Request, error: keepfor.Error) -> JSONResponse:
    return JSONResponse({"code": error.code}, error.http_status)


async def callers_job(customer: Annotated[str, Header()]) -> AsyncIterator[keepfor.Job]:
    # The header stands in for your own login.
    async with kf.ajob("helper", subject=customer, purpose="support") as job:
        yield job


@app.post("/chats/{chat}", dependencies=[Depends(callers_job, scope="request")])
async def say(chat: str, text: Annotated[str, Body()]) -> StreamingResponse:
    thread: RunnableConfig = {"configurable": {"thread_id": chat}}

    async def words() -> AsyncIterator[str]:
        given: MessagesState = {"messages": [HumanMessage(text)]}
        async for part in graph.astream(given, thread, stream_mode="messages", version="v2"):
            if part["type"] == "messages":
                yield part["data"][0].text

    return StreamingResponse(words(), media_type="text/plain")


with TemporaryDirectory() as data, keepfor.open(data, policy=Path(__file__).parents[2] / "keepfor.yaml") as kf:
    client = TestClient(app, headers={"customer": "alice@example.com"})
    reply = client.post("/chats/1", json="No peanuts, please.")
    print(reply.status_code, reply.text)
    with kf.job("helper", subject="alice@example.com", purpose="support"):
        print(f"messages={len(graph.get_state({'configurable': {'thread_id': '1'}}).values['messages'])}")
    kf.acting_as("dana").subjects.restrict("alice@example.com", reason="request 115")
    reply = client.post("/chats/1", json="Hello again.")
    print(reply.status_code, reply.json()["code"])
