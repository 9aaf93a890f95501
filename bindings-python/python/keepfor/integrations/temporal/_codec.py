"""Seals payloads with the key of their workflow's job."""

from __future__ import annotations

import asyncio
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace

from temporalio.api.common.v1 import Payload
from temporalio.converter import PayloadCodec, SerializationContext, WithSerializationContext

from keepfor import Job, Keepfor

SCHEDULE_PREFIX = "keepfor-schedule-"
_ENCODING = b"binary/keepfor"
_named_workflow: ContextVar[str | None] = ContextVar("keepfor_workflow", default=None)


@contextmanager
def sealing_for(workflow_id: str | None) -> Iterator[None]:
    """Names the workflow for a codec that has no serialization context."""
    token = _named_workflow.set(workflow_id)
    try:
        yield
    finally:
        _named_workflow.reset(token)


def job_id_of(workflow_id: str | None) -> str | None:
    """A root workflow's id is a job's, and its children's ids start with that and a slash."""
    first = (workflow_id or "").partition("/")[0]
    return first if re.fullmatch("[0-9a-f]{32}", first) else None


def wrap(blob: bytes) -> Payload:
    return Payload(metadata={"encoding": _ENCODING}, data=blob)


def is_sealed(payload: Payload) -> bool:
    return payload.metadata.get("encoding") == _ENCODING


def unseal(kf: Keepfor, payload: Payload) -> Payload:
    return Payload.FromString(kf.unseal(payload.data)) if is_sealed(payload) else payload


def _seal(job: Job, payload: Payload) -> Payload:
    # A scheduled run's arguments arrive sealed.
    return payload if is_sealed(payload) else wrap(job.seal(payload.SerializeToString()))


@dataclass(frozen=True)
class KeepforCodec(PayloadCodec, WithSerializationContext):
    kf: Keepfor
    workflow_id: str | None = None

    def with_context(self, context: SerializationContext) -> KeepforCodec:
        return replace(self, workflow_id=getattr(context, "workflow_id", None))

    async def encode(self, payloads: Sequence[Payload]) -> list[Payload]:
        # A schedule's own workflow handles only ids, refusals and bytes that are already sealed.
        if not payloads or (self.workflow_id or "").startswith(SCHEDULE_PREFIX):
            return list(payloads)
        return await asyncio.to_thread(self._seal_all, payloads)

    def _seal_all(self, payloads: Sequence[Payload]) -> list[Payload]:
        if (job_id := job_id_of(self.workflow_id or _named_workflow.get())) is None:
            raise ValueError("there is no job to seal this payload with; start the workflow with `id=job.id`")
        job = self.kf.resume(job_id)
        if job.status().root != job_id:
            raise ValueError("a workflow takes the id of a root job, since that is what a cancellation names")
        return [_seal(job, payload) for payload in payloads]

    async def decode(self, payloads: Sequence[Payload]) -> list[Payload]:
        return await asyncio.to_thread(lambda: [unseal(self.kf, payload) for payload in payloads])
