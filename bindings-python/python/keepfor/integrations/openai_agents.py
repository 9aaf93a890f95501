"""A session for the OpenAI Agents SDK."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any

from agents import SessionSettings, TResponseInputItem
from agents.memory import SessionABC, coerce_session_settings

from keepfor import Job, NotFound

from ._shared import (
    NO_LIMIT,
    STATE,
    Joined,
    copy,
    forget_carried,
    job_or_current,
    join,
    read_thread,
    split,
    to_carry_over,
)

__all__ = ["KeepforSession"]

# The types of item that name their call in another field than `call_id`.
_CALL_FIELDS = {"mcp_approval_request": "id", "mcp_approval_response": "approval_request_id"}


def _to_json(item: TResponseInputItem) -> str:
    # Half a surrogate pair is not UTF-8, and its Python escape is also its JSON escape.
    return json.dumps(item, ensure_ascii=False).encode(errors="backslashreplace").decode()


def _without_lone_outputs(items: Iterable[Any]) -> Iterator[TResponseInputItem]:
    """A call ends before an output that was added later, and the model's API rejects an output without its call."""
    calls = set()
    for item in items:
        fields = item if isinstance(item, dict) else {}
        kind = str(fields.get("type"))
        call = fields.get(_CALL_FIELDS.get(kind, "call_id"))
        if isinstance(call, str):
            if not kind.endswith(("_output", "_response")):
                calls.add(call)
            elif call not in calls:
                continue
        yield item


class KeepforSession(SessionABC):
    """A conversation's items as governed memory. Without a job, each call uses the current one."""

    def __init__(
        self,
        session_id: str,
        job: Job | None = None,
        *,
        session_settings: SessionSettings | Mapping[str, Any] | None = None,
    ) -> None:
        self.session_id = session_id
        if isinstance(session_settings, Mapping):
            session_settings = coerce_session_settings(dict(session_settings))
        self.session_settings = session_settings
        self._job = job

    @property
    def _namespace(self) -> tuple[str, ...]:
        return (STATE, "openai-agents", self.session_id)

    async def _newest(self, count: int) -> list[Joined]:
        job, window = job_or_current(self._job), count
        while True:
            records = await asyncio.to_thread(read_thread, job, self._namespace, window)
            items = list(join(records))
            if len(items) >= count or len(records) < window:
                return items[max(0, len(items) - count) :]
            # Some items took several records.
            window *= 2

    async def get_items(self, limit: int | None = None) -> list[TResponseInputItem]:
        if limit is None and self.session_settings is not None:
            limit = self.session_settings.limit
        # A negative limit means none, as in the SDK's SQLiteSession.
        count = NO_LIMIT if limit is None or limit < 0 else min(limit, NO_LIMIT)
        items = [json.loads(item.text) for item in await self._newest(count)]
        # Where the limit cut the history, the call may only be further back. The SDK prunes such a window itself.
        return items if len(items) == count else list(_without_lone_outputs(items))

    async def add_items(self, items: list[TResponseInputItem]) -> None:
        writes = [write for item in items for write in split(_to_json(item), self._namespace, "session_item", {})]
        if writes:
            # Adding to a session that other people last had would fork it.
            await self._newest(1)
            await job_or_current(self._job).memory.awrite_many(writes)

    async def carry_over(self) -> None:
        """Moves the session to the job's people, from those who last had it. The two must have someone in common.

        All that was said in it is then open to the job's people. It does nothing if they can already continue it.
        """
        job = job_or_current(self._job)

        def move() -> None:
            if records := to_carry_over(job, self._namespace):
                job.memory.write_many(copy(record, self._namespace) for record in records)
                forget_carried(job, records)

        await asyncio.to_thread(move)

    async def pop_item(self) -> TResponseInputItem | None:
        memory = job_or_current(self._job).memory
        while newest := await self._newest(1):
            # Of two callers, the one that forgets the first part has the item, and the other takes the next.
            with suppress(NotFound):
                for record in newest[0].records:
                    await memory.aforget(record.id)
                item: TResponseInputItem = json.loads(newest[0].text)
                return item
        return None

    async def clear_session(self) -> None:
        await job_or_current(self._job).memory.aclear(self._namespace)
