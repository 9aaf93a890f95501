"""Finds the job for a call that LangGraph makes."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from langchain_core.runnables import RunnableConfig
from langgraph.config import get_config

from keepfor import InvalidInput, Job, current_job

from .._shared import job_or_current

JobSource = Job | Callable[[RunnableConfig], Job] | None


def job_for(source: JobSource, config: RunnableConfig | None = None, *, thread_id: str | None = None) -> Job:
    """The `config` or `thread_id` that the call brings is laid over the config of the run under way."""
    if not callable(source):
        return job_or_current(source)
    running: RunnableConfig = {}
    with suppress(RuntimeError):
        running = get_config()
    if not running and not config:
        with suppress(InvalidInput):
            return current_job()
    given: RunnableConfig = config or {"configurable": {} if thread_id is None else {"thread_id": thread_id}}
    job = source(running | given | {"configurable": running.get("configurable", {}) | given.get("configurable", {})})
    if not isinstance(job, Job):
        raise InvalidInput("the function that was given as `job` must return a job", code="no_current_job")
    return job
