"""langmem's background reflection, which runs on another thread after the request's job has finished."""

from concurrent.futures import Future
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableConfig
from langmem import ReflectionExecutor, create_memory_store_manager  # type: ignore[import-untyped]

import keepfor
from keepfor.integrations.langgraph import KeepforStore


class ScriptedModel(FakeMessagesListChatModel):
    def bind_tools(self, *_: Any, **__: Any) -> Self:
        return self


def job_of(config: RunnableConfig) -> keepfor.Job:
    job_id = config["configurable"].get("keepfor_job")
    return kf.resume(job_id) if job_id else keepfor.current_job()


def reflect_later(text: str) -> Future[Any]:
    # It starts now, so that an erasure before the reflection cancels it. A child also keeps the request's labels.
    job = keepfor.current_job().child("helper")

    def finish(done: Future[Any]) -> None:
        if not job.cancelled:
            job.finish("cancelled" if done.cancelled() else "failed" if done.exception() else "completed")

    config = {"configurable": {"keepfor_job": job.id}}
    # langmem drops a waiting reflection for a later one with the same `thread_id`, whoever that is about.
    reflection: Future[Any] = executor.submit({"messages": [("user", text)]}, config, after_seconds=1, thread_id=None)
    reflection.add_done_callback(finish)
    return reflection


extracted = AIMessage("", tool_calls=[{"id": "1", "name": "Memory", "args": {"content": "Allergic to nuts"}}])
store = KeepforStore(job_of)
manager = create_memory_store_manager(ScriptedModel(responses=[extracted]), namespace=("memories",), store=store)

with (
    TemporaryDirectory() as data,
    keepfor.open(data, policy=Path(__file__).parents[2] / "keepfor.yaml") as kf,
    ReflectionExecutor(manager, store=store) as executor,
):
    reflections = {}
    for person in ("alice@example.com", "bob@example.com"):
        with kf.job("helper", subject=person, purpose="support"):
            reflections[person] = reflect_later("I cannot eat nuts.")
    kf.acting_as("dana").subjects.erase("bob@example.com", reason="request 114")

    for person, reflection in reflections.items():
        outcome = getattr(reflection.exception(), "code", "reflected")
        with kf.job("helper", subject=person, purpose="support"):
            print(f"{person}: {outcome}, {[item.value['content'] for item in store.search(('memories',))]}")
