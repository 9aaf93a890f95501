"""A plain graph on LangGraph's server, with one job for each run and one for each request.

Run `langgraph dev` in this folder.
"""

import os
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.runnables import RunnableConfig
from langgraph.config import get_store
from langgraph.graph import START, MessagesState, StateGraph
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

import keepfor
from keepfor.integrations.langgraph import KeepforCheckpointer, KeepforStore

kf = keepfor.open(os.environ.get("KEEPFOR_DIR", "data"), policy=Path(__file__).parents[3] / "keepfor.yaml")


class RunJobs(BaseCallbackHandler):
    """One job lasts a whole run, so that an erasure stops the run and its next step cannot write the state back."""

    def __init__(self) -> None:
        self._jobs: dict[str, keepfor.Job] = {}
        self._lock = Lock()

    def job_for(self, config: RunnableConfig) -> keepfor.Job:
        # A request's own job comes first, since on the state routes the caller writes the config.
        with suppress(keepfor.InvalidInput):
            return keepfor.current_job()
        run, person = str(config["configurable"]["run_id"]), config["configurable"]["langgraph_auth_user_id"]
        with self._lock:
            if run not in self._jobs:
                self._jobs[run] = kf.job("helper", subject=person, purpose="support")
            return self._jobs[run]

    def on_chain_end(self, outputs: Any, *, run_id: UUID, **_: Any) -> None:
        self._finish(run_id, "completed")

    def on_chain_error(self, error: BaseException, *, run_id: UUID, **_: Any) -> None:
        self._finish(run_id, "failed")

    def _finish(self, run_id: UUID, outcome: str) -> None:
        if (job := self._jobs.pop(str(run_id), None)) and not job.cancelled:
            job.finish(outcome)


class RequestJobs:
    """The state and store routes have no run, so each request of a logged-in person gets a job."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if "user" not in scope:
            return await self._app(scope, receive, send)
        try:
            job = await kf.ajob("helper", subject=scope["user"].identity, purpose="support")
        except keepfor.Error as error:
            return await JSONResponse({"detail": str(error)}, error.http_status)(scope, receive, send)
        async with job:
            await self._app(scope, receive, send)


async def reply(state: MessagesState) -> dict[str, Any]:
    await get_store().aput(("facts",), "latest", {"said": state["messages"][-1].text})
    return {"messages": [("ai", "Noted.")]}


runs = RunJobs()
checkpointer, store = KeepforCheckpointer(runs.job_for), KeepforStore(runs.job_for)
graph = StateGraph(MessagesState).add_node(reply).add_edge(START, "reply").compile().with_config(callbacks=[runs])
app = Starlette(middleware=[Middleware(RequestJobs)])
