"""LangGraph's long-term memory. An item is the record with its namespace and key, and its value is the `data`."""

from __future__ import annotations

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import takewhile
from typing import Any

from langgraph.store.base import (
    BaseStore,
    GetOp,
    IndexConfig,
    Item,
    ListNamespacesOp,
    MatchCondition,
    Op,
    PutOp,
    Result,
    SearchItem,
    SearchOp,
    TTLConfig,
    ensure_embeddings,
    get_text_at_path,
    validate_op_namespace,
)

from keepfor import Job, NotFound, Record, Refused

from .._shared import NO_LIMIT, Write, read_unended
from ._jobs import JobSource, job_for
from ._values import to_json

# A refresh needs the item's own TTL. It follows this in the record's type, which leaves `data` to the value.
_TYPE_WITH_TTL = "item ttl="


@dataclass
class _Batch:
    ops: list[Op]
    # The last put of each item, with the texts to index.
    puts: list[tuple[PutOp, list[str]]]
    has_index: bool
    queries: dict[str, list[float]] = field(default_factory=dict)
    documents: dict[str, list[float]] = field(default_factory=dict)

    def query_texts(self) -> set[str]:
        return {op.query for op in self.ops if isinstance(op, SearchOp) and op.query}

    def document_texts(self) -> list[str]:
        return list(dict.fromkeys(text for _, texts in self.puts for text in texts))


class KeepforStore(BaseStore):
    """A `BaseStore` of governed memory.

    `job` is a job, or a function from the run's config to one. Without it, each call uses the current job.
    """

    supports_ttl = True

    def __init__(self, job: JobSource = None, *, index: IndexConfig | None = None, ttl: TTLConfig | None = None):
        self._job = job
        self.index_config = index
        self.ttl_config = ttl
        self.embeddings = ensure_embeddings(index.get("embed")) if index else None

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        job, batch = job_for(self._job), self._plan(ops)
        if self.embeddings is not None:
            batch.queries = {query: self.embeddings.embed_query(query) for query in batch.query_texts()}
            if texts := batch.document_texts():
                batch.documents = dict(zip(texts, self.embeddings.embed_documents(texts), strict=True))
        return _run(job, batch)

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        # The host's function may wait for the store.
        job = await asyncio.to_thread(job_for, self._job) if callable(self._job) else job_for(self._job)
        batch = self._plan(ops)
        if self.embeddings is not None:
            batch.queries = {query: await self.embeddings.aembed_query(query) for query in batch.query_texts()}
            if texts := batch.document_texts():
                batch.documents = dict(zip(texts, await self.embeddings.aembed_documents(texts), strict=True))
        return await asyncio.to_thread(_run, job, batch)

    def _plan(self, ops: Iterable[Op]) -> _Batch:
        ops = list(ops)
        for op in ops:
            validate_op_namespace(op)
        puts = {
            (tuple(op.namespace), op.key): op._replace(value=to_json(op.value)) for op in ops if isinstance(op, PutOp)
        }
        return _Batch(ops, [(op, self._indexed_texts(op)) for op in puts.values()], has_index=bool(self.index_config))

    def _indexed_texts(self, op: PutOp) -> list[str]:
        if not self.index_config or op.value is None or op.index is False:
            return []
        paths = (self.index_config.get("fields") or ["$"]) if op.index is None else op.index
        return list(dict.fromkeys(text for path in paths for text in get_text_at_path(dict(op.value), path)))


def _run(job: Job, batch: _Batch) -> list[Result]:
    """As in LangGraph's own stores, a batch's reads do not see its puts."""
    results = [_answer(job, op, batch) for op in batch.ops]
    if writes := [_write(job, op, texts, batch) for op, texts in batch.puts if op.value is not None]:
        job.memory.write_many(writes)
    for op, _ in batch.puts:
        if op.value is None:
            _delete(job, op)
    return results


def _answer(job: Job, op: Op, batch: _Batch) -> Result:
    if isinstance(op, GetOp):
        record = read_unended(job, op.namespace, op.key)
        if record is not None and op.refresh_ttl:
            _refresh(job, record)
        return None if record is None else Item(**_fields(record))
    if isinstance(op, SearchOp):
        records = _search(job, op, batch.queries.get(op.query or ""))
        for record in records if op.refresh_ttl else ():
            _refresh(job, record)
        return [SearchItem(**_fields(record), score=record.score) for record in records]
    if isinstance(op, ListNamespacesOp):
        return _namespaces(job, op)
    if isinstance(op, PutOp):
        return None
    raise TypeError(f"a store takes no operation of type {type(op).__name__}")


def _fields(record: Record) -> dict[str, Any]:
    # A note that was written without the store has text, and perhaps no key.
    return {
        "namespace": tuple(record.namespace),
        "key": record.id if record.key is None else record.key,
        "value": record.data if isinstance(record.data, dict) else {"text": record.text},
        "created_at": record.created_at,
        "updated_at": record.updated_at,
    }


def _after(job: Job, minutes: float) -> datetime:
    return job.now() + timedelta(minutes=minutes)


def _write(job: Job, op: PutOp, texts: list[str], batch: _Batch) -> Write:
    write: Write = {"namespace": op.namespace, "key": op.key, "data": dict(op.value or {}), "type": "item"}
    write["embeddings"] = [[float(number) for number in batch.documents[text]] for text in texts]
    # An index alone says what is embedded, even where it finds no text in the item.
    write["embed"] = op.index is not False and not batch.has_index
    if op.ttl is not None:
        write["type"], write["ends"] = f"{_TYPE_WITH_TTL}{float(op.ttl)}", _after(job, op.ttl)
    return write


def _delete(job: Job, op: PutOp) -> None:
    if record := job.memory.read(op.key, namespace=op.namespace):
        with suppress(NotFound):
            job.memory.forget(record.id)


def _refresh(job: Job, record: Record) -> None:
    if record.type is None or not record.type.startswith(_TYPE_WITH_TTL):
        return
    try:
        job.memory.renew(record.id, ends=_after(job, float(record.type.removeprefix(_TYPE_WITH_TTL))), at_most=True)
    except (NotFound, Refused) as error:
        # It ended meanwhile, or this job may read it but not prolong it.
        if error.code not in ("record_not_found", "not_own_record", "purpose_mismatch", "person_memory_off"):
            raise


def _search(job: Job, op: SearchOp, embedding: list[float] | None) -> Sequence[Record]:
    namespace, wanted, limit = op.namespace_prefix, to_json(op.filter) or None, min(op.limit, NO_LIMIT)
    if not op.query:
        return job.memory.list(namespace=namespace, filter=wanted, limit=limit, offset=op.offset)
    end, query = op.offset + limit, op.query if embedding is None else None
    embedding = embedding and [float(number) for number in embedding]
    records = list(job.memory.recall(query, embedding=embedding, namespace=namespace, filter=wanted, limit=end))
    if len(records) < end:
        ranked = {record.id for record in records}
        records += [it for it in job.memory.list(namespace=namespace, filter=wanted, limit=end) if it.id not in ranked]
    return records[op.offset : end]


def _matches(condition: MatchCondition, namespace: Sequence[str]) -> bool:
    path = condition.path
    start = 0 if condition.match_type == "prefix" else len(namespace) - len(path)
    return len(namespace) >= len(path) and all(label in ("*", namespace[start + n]) for n, label in enumerate(path))


def _namespaces(job: Job, op: ListNamespacesOp) -> list[tuple[str, ...]]:
    conditions = op.match_conditions or ()
    prefix = next((condition.path for condition in conditions if condition.match_type == "prefix"), ())
    found = job.memory.namespaces(namespace=list(takewhile(lambda label: label != "*", prefix)))
    matching = {tuple(it[: op.max_depth]) for it in found if all(_matches(condition, it) for condition in conditions)}
    return sorted(matching)[op.offset : op.offset + op.limit]
