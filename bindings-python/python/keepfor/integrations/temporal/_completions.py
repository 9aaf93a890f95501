"""Seals what a client sends for an activity that completes outside its worker."""

from __future__ import annotations

from contextlib import suppress

from google.protobuf.message import DecodeError
from temporalio.api.common.v1 import WorkflowExecution
from temporalio.client import (
    AsyncActivityIDReference,
    CompleteAsyncActivityInput,
    FailAsyncActivityInput,
    HeartbeatAsyncActivityInput,
    Interceptor,
    OutboundInterceptor,
    ReportCancellationAsyncActivityInput,
)

from ._codec import sealing_for


def _workflow_id_of(activity: AsyncActivityIDReference | bytes) -> str | None:
    if isinstance(activity, AsyncActivityIDReference):
        return activity.workflow_id
    # A task token is a protobuf message with the workflow's id in field 2. The SDK has no class for it, but this
    # message has text under the same number. Should that ever change, the codec finds no job and sends nothing.
    with suppress(DecodeError):
        return WorkflowExecution.FromString(activity).run_id
    return None


class CompletionInterceptor(Interceptor):
    def intercept_client(self, next: OutboundInterceptor) -> OutboundInterceptor:
        return _Completions(next)


class _Completions(OutboundInterceptor):
    """The SDK tells a codec nothing about the workflow in these calls."""

    async def heartbeat_async_activity(self, input: HeartbeatAsyncActivityInput) -> None:
        with sealing_for(_workflow_id_of(input.id_or_token)):
            await super().heartbeat_async_activity(input)

    async def complete_async_activity(self, input: CompleteAsyncActivityInput) -> None:
        with sealing_for(_workflow_id_of(input.id_or_token)):
            await super().complete_async_activity(input)

    async def fail_async_activity(self, input: FailAsyncActivityInput) -> None:
        with sealing_for(_workflow_id_of(input.id_or_token)):
            await super().fail_async_activity(input)

    async def report_cancellation_async_activity(self, input: ReportCancellationAsyncActivityInput) -> None:
        with sealing_for(_workflow_id_of(input.id_or_token)):
            await super().report_cancellation_async_activity(input)
