"""Periodic duties: delivering cancellations, and copying histories that must outlast Temporal's retention."""

from __future__ import annotations

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from google.protobuf.message import Message
from temporalio.api.common.v1 import Payload
from temporalio.client import Client, WorkflowHistory
from temporalio.service import RPCError, RPCStatusCode

from keepfor import Actor, Conflict, Erased, InvalidInput, Keepfor, NotFound, Refused

from ._codec import unseal

_log = logging.getLogger(__name__)
_TIMEOUT = timedelta(seconds=10)


async def deliver_cancellations(
    kf: Keepfor, client: Client, *, agents: Collection[str] | None = None, timeout: timedelta = _TIMEOUT
) -> int:
    """Terminates the workflows of cancelled jobs, acknowledges their events, and says how many those were.

    If Temporal cannot be reached, the events stay in the outbox for the next call. Name the `agents` that run on
    Temporal if something else must hear of the others' cancellations.
    """
    delivered = 0
    for event in await kf.events.apending():
        workflow_id = event.job or event.reference
        if event.type != "job.cancelled" or workflow_id is None or (agents is not None and event.agent not in agents):
            continue
        try:
            # Temporal's gentler cancellation needs the workflow to run on, which it cannot without its payloads.
            await _terminate(client, workflow_id, None, event.cause, timeout)
            async for run in _runs(client, workflow_id, timeout):
                if not _is_closed(run):
                    await _terminate(client, run.workflow_id, run.run_id, event.cause, timeout)
        except RPCError as error:
            _log.warning("Temporal answered %s; cancellations wait for the next call", error.status.name)
            break
        await kf.events.aack(event.id)
        delivered += 1
    return delivered


async def store_copies(kf: Keepfor, client: Client, *, timeout: timedelta = _TIMEOUT) -> int:
    """Stores the histories of each closed job that needs a held copy, and says how many jobs those were.

    If Temporal cannot be reached, this raises, and the jobs stay due for the next call.
    """
    stored = 0
    for needed in await asyncio.to_thread(lambda: list(kf.copies.needed())):
        runs = [run async for run in _runs(client, needed.job, timeout)]
        # A copy is never replaced, so it waits for the last run to close.
        if runs and all(map(_is_closed, runs)):
            stored += await asyncio.to_thread(_store, kf, needed.job, runs)
    return stored


def read_copy(admin: Actor, job_id: str) -> list[WorkflowHistory]:
    """A job's held histories, its root workflow's last run first. The member needs the `content` permission."""
    runs = json.loads(admin.retention.read_copy(job_id))
    return [WorkflowHistory.from_json(run["workflow_id"], run["history"]) for run in runs]


def _store(kf: Keepfor, job_id: str, runs: list[WorkflowHistory]) -> bool:
    # While the person is restricted or their erasure is deferred, the payloads are copied sealed.
    with suppress(Refused, Erased):
        for payload in [payload for run in runs for event in run.events for payload in _payloads(event)]:
            payload.CopyFrom(unseal(kf, payload))
    copy = json.dumps([{"workflow_id": run.workflow_id, "history": run.to_json_dict()} for run in runs])
    try:
        kf.copies.store(job_id, copy.encode())
    except (Conflict, NotFound, Refused):
        # Another machine stored it, or it stopped being needed.
        return False
    except InvalidInput as error:
        _log.error("the history of job %s has no held copy: %s", job_id, error)
        return False
    return True


def _payloads(message: Message) -> Iterator[Payload]:
    if isinstance(message, Payload):
        yield message
        return
    for field, value in message.ListFields():
        if field.message_type is not None:
            is_map = field.message_type.GetOptions().map_entry
            for inner in [value] if isinstance(value, Message) else value.values() if is_map else value:
                if isinstance(inner, Message):
                    yield from _payloads(inner)


@contextmanager
def _unless_absent() -> Iterator[None]:
    """The job did not run on Temporal, or its workflow has already closed or expired."""
    try:
        yield
    except RPCError as error:
        if error.status != RPCStatusCode.NOT_FOUND:
            raise


async def _terminate(client: Client, id: str, run_id: str | None, cause: str | None, timeout: timedelta) -> None:
    with _unless_absent():
        await client.get_workflow_handle(id, run_id=run_id).terminate(reason=cause, rpc_timeout=timeout)


def _is_closed(run: WorkflowHistory) -> bool:
    closings = ("completed", "failed", "timed_out", "canceled", "terminated", "continued_as_new")
    return run.events[-1].WhichOneof("attributes") in [f"workflow_execution_{how}_event_attributes" for how in closings]


async def _runs(client: Client, workflow_id: str, timeout: timedelta) -> AsyncIterator[WorkflowHistory]:
    """Every run of a workflow and of its children. It follows histories, since Temporal's search lags behind them."""
    waiting, seen = [(workflow_id, "")], set()
    while waiting:
        id, run_id = waiting.pop()
        if (id, run_id) in seen:
            continue
        with _unless_absent():
            run = await client.get_workflow_handle(id, run_id=run_id or None).fetch_history(rpc_timeout=timeout)
            seen.update([(id, run_id), (id, run.run_id)])
            yield run
            if earlier := run.events[0].workflow_execution_started_event_attributes.continued_execution_run_id:
                waiting.append((id, earlier))
            for event in run.events:
                if event.HasField("child_workflow_execution_started_event_attributes"):
                    child = event.child_workflow_execution_started_event_attributes.workflow_execution
                    # The run that was started, and the latest, from which those between are reached.
                    waiting += [(child.workflow_id, child.run_id), (child.workflow_id, "")]
