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
    Interceptor,
    StartChildWorkflowInput,
    WorkflowInboundInterceptor,
    WorkflowInterceptorClassInput,
    WorkflowOutboundInterceptor,
)

from keepfor import Erased, Keepfor, Refused, current_job

from ._codec import job_id_of

STEP_TIMEOUT = timedelta(seconds=30)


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
    def init(self, outbound: WorkflowOutboundInterceptor) -> None:
        super().init(_Children(outbound))

    async def execute_workflow(self, input: ExecuteWorkflowInput) -> Any:
        info = workflow.info()
        if job_id_of(info.workflow_id) != info.workflow_id or info.cron_schedule:
            return await super().execute_workflow(input)
        try:
            result = await super().execute_workflow(input)
        except (FailureError, asyncio.CancelledError) as error:
            # Any other exception fails only a workflow task. With a retry policy, another run may follow.
            if is_cancelled_exception(error) and workflow.cancellation_reason() is not None:
                await _finish("cancelled")
            elif isinstance(error, FailureError) and info.retry_policy is None:
                await _finish("failed")
            raise
        await _finish("completed")
        return result


async def _finish(outcome: str) -> None:
    await workflow.execute_local_activity(finish_job, outcome, start_to_close_timeout=STEP_TIMEOUT)


class _Children(WorkflowOutboundInterceptor):
    async def start_child_workflow(self, input: StartChildWorkflowInput) -> workflow.ChildWorkflowHandle[Any, Any]:
        job_id = job_id_of(workflow.info().workflow_id)
        if job_id is not None and job_id_of(input.id) != job_id:
            input = replace(input, id=f"{job_id}/{input.id}")
        return await super().start_child_workflow(input)
