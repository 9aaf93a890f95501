"""Runs each activity in its workflow's job, stops a run that keepfor refuses, and finishes the job at the end."""

from __future__ import annotations

import asyncio
from contextlib import nullcontext
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from temporalio import activity, workflow
from temporalio.exceptions import ApplicationError, FailureError, is_cancelled_exception
from temporalio.worker import (
    ActivityInboundInterceptor,
    ExecuteActivityInput,
    ExecuteWorkflowInput,
    HandleSignalInput,
    Interceptor,
    StartChildWorkflowInput,
    WorkflowInboundInterceptor,
    WorkflowInterceptorClassInput,
    WorkflowOutboundInterceptor,
)

from keepfor import Erased, Keepfor, Refused, current_job

from ._codec import job_id_of

STEP_TIMEOUT = timedelta(seconds=30)
# The first release finished a job only on a `FailureError` from the run itself, and its histories must still replay.
_ANY_FAILURE_PATCH = "keepfor.finish_on_any_failure"


@activity.defn(name="keepfor.finish_job")
async def finish_job(outcome: str) -> None:
    await current_job().afinish(outcome)


@dataclass(frozen=True)
class KeepforInterceptor(Interceptor):
    kf: Keepfor

    def intercept_activity(self, next: ActivityInboundInterceptor) -> ActivityInboundInterceptor:
        return _Activities(next, self.kf)

    def workflow_interceptor_class(self, input: WorkflowInterceptorClassInput) -> type[WorkflowInboundInterceptor]:
        return _Workflows


class _Activities(ActivityInboundInterceptor):
    def __init__(self, next: ActivityInboundInterceptor, kf: Keepfor) -> None:
        super().__init__(next)
        self._kf = kf

    async def execute_activity(self, input: ExecuteActivityInput) -> Any:
        job_id = job_id_of(activity.info().workflow_id)
        try:
            job = None if job_id is None else await self._kf.aresume(job_id)
            if job is not None and await job.acancelled():
                raise ApplicationError("this workflow's job was cancelled", type="job_cancelled", non_retryable=True)
            with nullcontext() if job is None else job.current():
                return await super().execute_activity(input)
        except (Refused, Erased) as error:
            raise ApplicationError(str(error), type=error.code, non_retryable=True) from None


class _Workflows(WorkflowInboundInterceptor):
    _is_ending = False

    def init(self, outbound: WorkflowOutboundInterceptor) -> None:
        super().init(_Children(outbound))

    async def execute_workflow(self, input: ExecuteWorkflowInput) -> Any:
        if not _ends_its_job():
            return await super().execute_workflow(input)
        try:
            result = await super().execute_workflow(input)
        except (Exception, asyncio.CancelledError) as error:
            if _is_cancellation(error):
                await self._end("cancelled")
            elif _fails_for_good(error) and (isinstance(error, FailureError) or workflow.patched(_ANY_FAILURE_PATCH)):
                await self._end("failed")
            raise
        await self._end("completed")
        return result

    async def handle_signal(self, input: HandleSignalInput) -> None:
        try:
            await super().handle_signal(input)
        except Exception as error:
            is_failure = _ends_its_job() and not _is_cancellation(error) and _fails_for_good(error)
            if is_failure and workflow.patched(_ANY_FAILURE_PATCH):
                await self._end("failed")
            raise

    async def _end(self, outcome: str) -> None:
        if self._is_ending:
            # Of the run and its signal handlers, the first to end decides the outcome, and none may overtake it.
            await workflow.wait_condition(lambda: False)
        self._is_ending = True
        await workflow.execute_local_activity(finish_job, outcome, start_to_close_timeout=STEP_TIMEOUT)


def _ends_its_job() -> bool:
    info = workflow.info()
    return job_id_of(info.workflow_id) == info.workflow_id and not info.cron_schedule


def _is_cancellation(error: BaseException) -> bool:
    return is_cancelled_exception(error) and workflow.cancellation_reason() is not None


def _fails_for_good(error: BaseException) -> bool:
    """Any other exception fails only a workflow task. With a retry policy, another run may follow."""
    is_failure = isinstance(error, asyncio.CancelledError) or workflow.is_failure_exception(error)
    return is_failure and workflow.info().retry_policy is None


class _Children(WorkflowOutboundInterceptor):
    async def start_child_workflow(self, input: StartChildWorkflowInput) -> workflow.ChildWorkflowHandle[Any, Any]:
        job_id = job_id_of(workflow.info().workflow_id)
        if job_id is not None and job_id_of(input.id) != job_id:
            input = replace(input, id=f"{job_id}/{input.id}")
        return await super().start_child_workflow(input)
