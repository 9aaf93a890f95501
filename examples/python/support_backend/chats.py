"""Chats. Each turn is one job, about everyone who is present."""

from collections.abc import AsyncIterator
from typing import Any

from fastapi import APIRouter
from fastapi.responses import StreamingResponse
from langchain_core.runnables import RunnableConfig
from langgraph.types import Command
from pydantic import BaseModel

from .agent import checkpointer, graph
from .callers import Present, Store

router = APIRouter(prefix="/chats/{chat}")


class Message(BaseModel):
    text: str
    mentions: list[str] = []


class Answer(BaseModel):
    approved: bool


async def turn(kf: Store, people: Present, chat: str, given: Any) -> StreamingResponse:
    async def words() -> AsyncIterator[str]:
        thread: RunnableConfig = {"configurable": {"thread_id": chat}}
        # The job is inside the generator, so it is current and open until the last word is sent.
        async with kf.ajob("helper", subjects=people, purpose="support"):
            async for part in graph.astream(given, thread, stream_mode=["messages", "updates"], version="v2"):
                if part["type"] == "messages":
                    yield part["data"][0].text
                elif part["type"] == "updates":
                    for question in part["data"].get("__interrupt__", ()):
                        yield question.value

    # The first word is awaited here, so that a refusal becomes the response's status and not a broken stream.
    rest = words()
    first = await anext(rest, "")

    async def whole() -> AsyncIterator[str]:
        yield first
        async for word in rest:
            yield word

    return StreamingResponse(whole(), media_type="text/plain")


@router.post("/messages")
async def say(kf: Store, people: Present, chat: str, message: Message) -> StreamingResponse:
    return await turn(kf, people, chat, {"messages": message.text, "mentions": message.mentions})


@router.post("/answer")
async def answer(kf: Store, people: Present, chat: str, answer: Answer) -> StreamingResponse:
    return await turn(kf, people, chat, Command(resume=answer.model_dump()))


@router.post("/carry-over", status_code=204)
async def carry_over(kf: Store, people: Present, chat: str) -> None:
    """For when someone has joined or left, and those who were there agree to go on."""
    async with kf.ajob("helper", subjects=people, purpose="support"):
        await checkpointer.acarry_over(chat)
