"""LangGraph's thread state.

Each checkpoint has a small record in its thread's index, and a namespace for its body and pending writes. A body holds
all its channels' values: one that pointed at an older record would break when that record ended.
"""

from __future__ import annotations

import asyncio
import builtins
import secrets
from base64 import b64decode, b64encode
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy as shallow_copy
from hashlib import sha256
from itertools import islice, takewhile
from typing import Any, NamedTuple

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    WRITES_IDX_MAP,
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
    DeltaChannelHistory,
    get_checkpoint_id,
    get_checkpoint_metadata,
    writes_sort_key,
)
from langgraph.checkpoint.serde.base import SerializerProtocol

from keepfor import Job, NotFound, Record

from .._shared import (
    NO_LIMIT,
    STATE,
    Joined,
    Write,
    copy,
    forget_carried,
    join,
    read_thread,
    split,
    to_carry_over,
    unless_refused,
)
from ._jobs import JobSource, job_for

_INDEX = (STATE, "langgraph-index")
_VALUES = (STATE, "langgraph-values")
# Writers that add to one thread at the same moment do not know of each other's checkpoints.
_RACING_WRITERS = 8
_LABEL_BYTES = 1024


def _label(checkpoint_ns: str) -> str:
    """Each level of subgraph lengthens `checkpoint_ns`. One that outgrows a label is kept in its index entry."""
    encoded = checkpoint_ns.encode()
    return checkpoint_ns if len(encoded) <= _LABEL_BYTES else f"sha256={sha256(encoded).hexdigest()}"


class _Address(NamedTuple):
    thread_id: str
    checkpoint_ns: str
    checkpoint_id: str

    @classmethod
    def in_config(cls, config: RunnableConfig) -> _Address:
        given = config["configurable"]
        return cls(str(given["thread_id"]), given.get("checkpoint_ns") or "", get_checkpoint_id(config) or "")

    @classmethod
    def of_entry(cls, entry: Record) -> _Address:
        return cls(entry.namespace[-2], entry.data.get("ns", entry.namespace[-1]), entry.data["id"])

    @property
    def entries(self) -> tuple[str, ...]:
        return (*_INDEX, self.thread_id, _label(self.checkpoint_ns))

    @property
    def values(self) -> tuple[str, ...]:
        return (*_VALUES, self.thread_id, _label(self.checkpoint_ns), self.checkpoint_id)

    def config(self) -> RunnableConfig:
        return {"configurable": self._asdict()}


class KeepforCheckpointer(BaseCheckpointSaver[str]):
    """Checkpoints and their pending writes as governed memory.

    `job` is a job, or a function from the run's config to one. Without it, each call uses the current job.
    """

    def __init__(self, job: JobSource = None, *, serde: SerializerProtocol | None = None) -> None:
        super().__init__(serde=serde)
        self._job = job

    def _encode(self, value: Any, address: _Address, **facts: Any) -> builtins.list[Write]:
        encoding, data = self.serde.dumps_typed(value)
        return split(b64encode(data).decode(), address.values, "checkpoint", {**facts, "encoding": encoding})

    def _decode(self, value: Joined) -> Any:
        return self.serde.loads_typed((value.facts["encoding"], b64decode(value.text)))

    def _load(self, job: Job, address: _Address) -> CheckpointTuple | None:
        body: Joined | None = None
        writes: dict[tuple[str, int], Joined] = {}
        for value in join(read_thread(job, address.values)):
            if "task" not in value.facts:
                body = value
            # A repeated write is ignored, but an error or an interrupt replaces the one before.
            elif (slot := (value.facts["task"], value.facts["index"])) not in writes or slot[1] < 0:
                writes[slot] = value
        if body is None:
            return None
        saved, parent = self._decode(body), body.facts["parent"]
        order = sorted(writes, key=lambda slot: writes_sort_key(writes[slot].facts["path"], *slot))
        return CheckpointTuple(
            config=address.config(),
            checkpoint=saved["checkpoint"],
            metadata=saved["metadata"],
            parent_config=address._replace(checkpoint_id=parent).config() if parent else None,
            pending_writes=[(slot[0], writes[slot].facts["channel"], self._decode(writes[slot])) for slot in order],
        )

    def _load_if_own(self, job: Job, address: _Address) -> CheckpointTuple | None:
        """A listing of every thread passes over those of a larger group, which the job may read but not continue."""
        with unless_refused("thread_people_changed"):
            return self._load(job, address)
        return None

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        job, address = job_for(self._job, config), _Address.in_config(config)
        # This comes first even for a given checkpoint, so that a changed group is refused before any node runs.
        latest = _latest_id(job, address)
        if address.checkpoint_id:
            return self._load(job, address)
        if saved := latest and self._load(job, address._replace(checkpoint_id=latest)):
            return saved
        # The one that the newest entries name was deleted, or has ended.
        latest = latest and _highest_id(job, address)
        return self._load(job, address._replace(checkpoint_id=latest)) if latest else None

    def list(
        self,
        config: RunnableConfig | None,
        *,
        filter: dict[str, Any] | None = None,
        before: RunnableConfig | None = None,
        limit: int | None = None,
    ) -> Iterator[CheckpointTuple]:
        job, given = job_for(self._job, config), (config or {}).get("configurable", {})
        checkpoint_ns = given.get("checkpoint_ns") and _label(given["checkpoint_ns"])
        within = takewhile(lambda label: label is not None, (given.get("thread_id"), checkpoint_ns))
        bounds = {"$eq": given.get("checkpoint_id"), "$lt": get_checkpoint_id(before) if before else None}
        bounds = {operator: bound for operator, bound in bounds.items() if bound}
        labels = tuple(map(str, within))
        entries = job.memory.list(
            namespace=(*_INDEX, *labels),
            filter={"id": bounds} if bounds else None,
            limit=NO_LIMIT,
            thread="continue" if labels else None,
        )
        addresses = sorted(set(map(_Address.of_entry, entries)), key=lambda it: it[::-1], reverse=True)
        wanted = (filter or {}).items()
        loaded = (self._load_if_own(job, address) for address in addresses)
        found = (it for it in loaded if it and all(it.metadata.get(name) == value for name, value in wanted))
        return islice(found, None if limit is None else max(limit, 0))

    def put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        parent, metadata = _Address.in_config(config), get_checkpoint_metadata(config, metadata)
        address, run = parent._replace(checkpoint_id=checkpoint["id"]), metadata.get("run_id")
        writes = self._encode({"checkpoint": checkpoint, "metadata": metadata}, address, parent=parent.checkpoint_id)
        job = job_for(self._job, config)
        latest = max(address.checkpoint_id, _latest_id(job, address))
        entry = {"id": address.checkpoint_id, "run": None if run is None else str(run), "latest": latest}
        if _label(address.checkpoint_ns) != address.checkpoint_ns:
            entry["ns"] = address.checkpoint_ns
        writes.append({"namespace": address.entries, "key": address.checkpoint_id, "type": "checkpoint", "data": entry})
        job.memory.write_many(writes)
        return address.config()

    def put_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        address, parts = _Address.in_config(config), []
        for position, (channel, value) in enumerate(writes):
            index = WRITES_IDX_MAP.get(channel, position)
            parts += self._encode(value, address, task=task_id, path=task_path, index=index, channel=channel)
        job_for(self._job, config).memory.write_many(parts)

    def get_delta_channel_history(
        self, *, config: RunnableConfig, channels: Sequence[str]
    ) -> Mapping[str, DeltaChannelHistory]:
        # The walk goes on with each parent's config, which has nothing that a function could find the job by.
        bound = shallow_copy(self)
        bound._job = job_for(self._job, config)
        return BaseCheckpointSaver.get_delta_channel_history(bound, config=config, channels=channels)

    def delete_thread(self, thread_id: str) -> None:
        _delete_thread(job_for(self._job, thread_id=thread_id), thread_id)

    def delete_for_runs(self, run_ids: Sequence[str]) -> None:
        job, runs = job_for(self._job), [str(run) for run in run_ids]
        for entry in job.memory.list(namespace=_INDEX, filter={"run": {"$in": runs}}, limit=NO_LIMIT):
            _delete(job, entry)

    def copy_thread(self, source_thread_id: str, target_thread_id: str) -> None:
        job = job_for(self._job, thread_id=source_thread_id)
        for entry in reversed(read_thread(job, (*_INDEX, str(source_thread_id)))):
            source = _Address.of_entry(entry)
            target = source._replace(thread_id=str(target_thread_id))
            values = reversed(read_thread(job, source.values))
            # The target may have a higher id than any that the source's entries name.
            data = {name: value for name, value in entry.data.items() if name != "latest"}
            copied = copy(entry, target.entries) | {"data": data}
            job.memory.write_many([*(copy(value, target.values) for value in values), copied])

    def carry_over(self, thread_id: str) -> None:
        """Moves a thread to the job's people, from those who last had it. The two must have someone in common.

        All that was said in it is then open to the job's people. It does nothing if they can already continue it.
        """
        job, originals = job_for(self._job, thread_id=thread_id), []
        entries = to_carry_over(job, (*_INDEX, str(thread_id)))
        for entry in entries:
            values = to_carry_over(job, _Address.of_entry(entry).values)
            job.memory.write_many(copy(value, value.namespace) for value in values)
            originals += values
        # The index goes last and in one commit, so that a call that was cut short never leaves an earlier state.
        if entries:
            job.memory.write_many(copy(entry, entry.namespace) for entry in entries)
        forget_carried(job, [*originals, *entries])

    def prune(self, thread_ids: Sequence[str], *, strategy: str = "keep_latest") -> None:
        if strategy not in ("keep_latest", "delete"):
            raise ValueError("the strategy is `keep_latest` or `delete`")
        for thread_id in thread_ids:
            job = job_for(self._job, thread_id=thread_id)
            if strategy == "delete":
                _delete_thread(job, thread_id)
                continue
            entries = read_thread(job, (*_INDEX, str(thread_id)))
            latest = {address.checkpoint_ns: address for address in sorted(map(_Address.of_entry, entries))}
            kept = {needed for address in latest.values() for needed in self._needed_for(job, address)}
            for entry in entries:
                if _Address.of_entry(entry) not in kept:
                    _delete(job, entry)

    def _needed_for(self, job: Job, address: _Address) -> Iterator[_Address]:
        """A checkpoint, and the ancestors from whose writes its delta channels are rebuilt."""
        saved = self._load(job, address)
        unsaved = set(saved.metadata.get("counters_since_delta_snapshot", ())) if saved else set()
        while saved is not None:
            yield _Address.in_config(saved.config)
            unsaved -= saved.checkpoint["channel_values"].keys()
            parent = saved.parent_config
            saved = self._load(job, _Address.in_config(parent)) if parent and unsaved else None

    def get_next_version(self, current: str | None, channel: None) -> str:
        # In the form of LangGraph's own savers, so that their checkpoints can be copied in.
        number = 0 if current is None else int(str(current).partition(".")[0])
        return f"{number + 1:032}.{secrets.randbelow(10**16):016}"

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return await asyncio.to_thread(self.get_tuple, config)

    async def alist(
        self,
        config: RunnableConfig | None,
        *,
        filter: dict[str, Any] | None = None,
        before: RunnableConfig | None = None,
        limit: int | None = None,
    ) -> AsyncIterator[CheckpointTuple]:
        found = await asyncio.to_thread(self.list, config, filter=filter, before=before, limit=limit)
        while saved := await asyncio.to_thread(lambda: next(found, None)):
            yield saved

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        return await asyncio.to_thread(self.put, config, checkpoint, metadata, new_versions)

    async def aput_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        await asyncio.to_thread(self.put_writes, config, writes, task_id, task_path)

    async def aget_delta_channel_history(
        self, *, config: RunnableConfig, channels: Sequence[str]
    ) -> Mapping[str, DeltaChannelHistory]:
        return await asyncio.to_thread(self.get_delta_channel_history, config=config, channels=channels)

    async def adelete_thread(self, thread_id: str) -> None:
        await asyncio.to_thread(self.delete_thread, thread_id)

    async def adelete_for_runs(self, run_ids: Sequence[str]) -> None:
        await asyncio.to_thread(self.delete_for_runs, run_ids)

    async def acopy_thread(self, source_thread_id: str, target_thread_id: str) -> None:
        await asyncio.to_thread(self.copy_thread, source_thread_id, target_thread_id)

    async def acarry_over(self, thread_id: str) -> None:
        await asyncio.to_thread(self.carry_over, thread_id)

    async def aprune(self, thread_ids: Sequence[str], *, strategy: str = "keep_latest") -> None:
        await asyncio.to_thread(self.prune, thread_ids, strategy=strategy)


def _highest_id(job: Job, address: _Address) -> str:
    return max((entry.data["id"] for entry in read_thread(job, address.entries)), default="")


def _latest_id(job: Job, address: _Address) -> str:
    """The highest id in the thread, which is nearly always the last written. Empty if the thread has none.

    Each entry names the highest that there was when it was written, so a long thread is not read whole.
    """
    newest = read_thread(job, address.entries, _RACING_WRITERS)
    if newest and "latest" not in newest[0].data:
        return _highest_id(job, address)
    return max((entry.data.get("latest", entry.data["id"]) for entry in newest), default="")


def _delete_thread(job: Job, thread_id: str) -> None:
    job.memory.clear((*_VALUES, str(thread_id)))
    job.memory.clear((*_INDEX, str(thread_id)))


def _delete(job: Job, entry: Record) -> None:
    """The index entry goes last, so that a deletion that was cut short can be repeated."""
    job.memory.clear(_Address.of_entry(entry).values)
    with suppress(NotFound), unless_refused("not_own_record"):
        job.memory.forget(entry.id)
