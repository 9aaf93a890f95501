"""Scheduled runs. Each fire is a small workflow whose first step starts a job; the real workflow is its child."""

from __future__ import annotations

import asyncio
import json
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from temporalio import activity, workflow
from temporalio.client import Client, ScheduleActionStartWorkflow
from temporalio.common import RawValue
from temporalio.exceptions import ApplicationError, ChildWorkflowError

from keepfor import Keepfor, Subject

from ._codec import SCHEDULE_PREFIX, wrap
from ._interceptor import STEP_TIMEOUT

_ADMIT = "keepfor.admit_fire"


def _text(data: bytes) -> str:
    return b64encode(data).decode()


async def schedule_action(
    kf: Keepfor,
    client: Client,
    run: str | Callable[..., Awaitable[Any]],
    *args: Any,
    task_queue: str,
    agent: str,
    subject: str | Subject,
    purpose: str | None = None,
) -> ScheduleActionStartWorkflow:
    """The action for a schedule that runs a workflow about a subject, in a new job each time.

    The subject and the arguments are sealed by a job about that subject, so the schedule names nobody.
    """
    name = ScheduleActionStartWorkflow(run, id=SCHEDULE_PREFIX, task_queue=task_queue).workflow
    payloads = client.data_converter.payload_converter.to_payloads(args)
    ticket = {
        "agent": agent,
        "subject": subject if isinstance(subject, str) else {"kind": subject.kind, "id": subject.id},
        "purpose": purpose,
        "args": [_text(payload.SerializeToString()) for payload in payloads],
    }
    async with kf.ajob(agent, subject=subject, purpose=purpose) as job:
        sealed = _text(await job.aseal(json.dumps(ticket).encode()))
        await job.afinish("scheduled")
    return ScheduleActionStartWorkflow(
        Fire.run, args=[name, sealed], id=SCHEDULE_PREFIX + job.id, task_queue=task_queue
    )


@dataclass(frozen=True)
class Admitter:
    kf: Keepfor

    @activity.defn(name=_ADMIT)
    async def admit(self, sealed: str) -> list[str]:
        """Gives the new job's id, then the workflow's arguments under that job's key."""
        return await asyncio.to_thread(self._start, sealed)

    def _start(self, sealed: str) -> list[str]:
        ticket = json.loads(self.kf.unseal(b64decode(sealed)))
        subject = ticket["subject"] if isinstance(ticket["subject"], str) else Subject(**ticket["subject"])
        job = self.kf.job(ticket["agent"], subject=subject, purpose=ticket["purpose"], trigger="schedule")
        return [job.id, *(_text(job.seal(b64decode(arg))) for arg in ticket["args"])]


@workflow.defn(name="keepfor.fire", sandboxed=False)
class Fire:
    @workflow.run
    async def run(self, name: str, sealed: str) -> str:
        admitted: list[str] = await workflow.execute_local_activity(_ADMIT, sealed, start_to_close_timeout=STEP_TIMEOUT)
        job_id, *args = admitted
        try:
            payloads = [RawValue(wrap(b64decode(arg))) for arg in args]
            await workflow.execute_child_workflow(name, args=payloads, id=job_id, result_type=RawValue)
        except ChildWorkflowError:
            # This history is not sealed, so the child's own failure must not be copied into it.
            raise ApplicationError(f"the workflow {job_id} did not complete", non_retryable=True) from None
        return job_id
