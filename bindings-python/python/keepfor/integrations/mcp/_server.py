"""The four tools. None of them has an argument for the agent, the purpose or the subject."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import BaseModel, Field

from keepfor import Error, Job, Keepfor, Record, __version__

from . import _facts

_Id = Annotated[str, Field(description="The fact's id, as `remember` or `recall` gave it.")]
_Text = Annotated[str, Field(min_length=1, description="One fact, in a sentence that stands on its own.")]
_Query = Annotated[str, Field(description="Words to look for. Without any, this gives the newest facts.")]
_Limit = Annotated[int, Field(ge=1, le=100, description="The most facts to give.")]


class Remembered(BaseModel):
    id: str


class Fact(BaseModel):
    id: str
    fact: Any


class Recalled(BaseModel):
    facts: list[Fact]


def _fact(record: Record) -> Fact:
    return Fact(id=record.id, fact=record.data if record.text is None else record.text)


class _Tools:
    def __init__(self, kf: Keepfor, agent: str, purpose: str | None, subject: str | None) -> None:
        self._kf, self._agent, self._purpose, self._subject = kf, agent, purpose, subject
        self._is_personal = subject is not None
        # Each call is a job, but the model still knows what earlier calls gave it.
        self._labels_read: set[str] = set()

    @contextmanager
    def _job(self) -> Iterator[Job]:
        subjects = [] if self._subject is None else [self._subject]
        try:
            with self._kf.job(self._agent, subjects=subjects, purpose=self._purpose) as job:
                yield job
        except Error as error:
            raise ToolError(f"{error.code}: {error}") from error

    def remember(self, text: _Text) -> Remembered:
        """Keep a fact for later conversations. Remembering the same text again keeps one fact."""
        with self._job() as job:
            labels = list(self._labels_read)
            return Remembered(id=_facts.remember(job, text, is_personal=self._is_personal, labels=labels))

    def recall(self, query: _Query = "", limit: _Limit = 10) -> Recalled:
        """Find remembered facts, the best match first."""
        with self._job() as job:
            records = job.memory.recall(query, limit=limit) if query.strip() else job.memory.list(limit=limit)
            self._labels_read.update(label for record in records for label in record.labels)
            return Recalled(facts=[_fact(record) for record in records])

    def correct(self, id: _Id, text: _Text) -> Remembered:
        """Replace the text of a fact that is wrong or out of date."""
        with self._job() as job:
            record, data = _facts.own_record(job, id, is_personal=self._is_personal), _facts.data_of(text)
            _facts.check_correctable(job, record)
            if self._subject is not None:
                self._kf.person(self._subject).correct(record.id, text, data=data)
            else:
                ends, labels = _facts.end_to_keep(job, record), list(self._labels_read)
                job.memory.write(text, id=record.id, data=data, type=record.type, ends=ends, labels=labels)
            return Remembered(id=record.id)

    def forget(self, id: _Id) -> str:
        """Forget a fact for good."""
        with self._job() as job:
            job.memory.forget(_facts.own_record(job, id, is_personal=self._is_personal).id)
            return "Forgotten."


def memory_server(kf: Keepfor, agent: str, *, purpose: str | None = None, subject: str | None) -> MCPServer:
    """A server with `remember`, `recall`, `correct` and `forget`. Each call is one job of this agent and purpose.

    subject: The identifier of the person whom the host has authenticated, or None for memory about nobody.
    """
    server, tools = MCPServer("keepfor", version=__version__, log_level="WARNING"), _Tools(kf, agent, purpose, subject)
    reading = ToolAnnotations(read_only_hint=True, open_world_hint=False)
    adding = ToolAnnotations(destructive_hint=False, idempotent_hint=True, open_world_hint=False)
    destroying = ToolAnnotations(destructive_hint=True, idempotent_hint=True, open_world_hint=False)
    server.add_tool(tools.remember, annotations=adding)
    server.add_tool(tools.recall, annotations=reading)
    server.add_tool(tools.correct, annotations=destroying)
    server.add_tool(tools.forget, annotations=destroying)
    return server
