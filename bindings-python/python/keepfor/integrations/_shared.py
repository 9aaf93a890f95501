"""What the adapters share: finding the job, reading a thread, and keeping values that are larger than one record."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from keepfor import Job, NotFound, Record, Refused, current_job

# The arguments of `memory.write`, as `memory.write_many` takes them.
Write = dict[str, Any]
# Records under this label are left out of an agent's context and recall.
STATE = ".state"
NO_LIMIT = 2**31 - 1
# A character takes up to four bytes, and a record's text up to 1 MiB.
_PART_LENGTH = 2**18


def job_or_current(job: Job | None) -> Job:
    return current_job() if job is None else job


def read_unended(job: Job, namespace: Sequence[str], key: str) -> Record | None:
    """Reads by key what a listing would show: a `work` record stays readable past its end, but is not listed."""
    record = job.memory.read(key, namespace=namespace)
    has_ended = record is not None and record.kind == "work" and record.ends is not None and record.ends <= job.now()
    return None if has_ended else record


@contextmanager
def unless_refused(code: str) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        if refusal.code != code:
            raise


def read_thread(job: Job, namespace: Sequence[str], limit: int = NO_LIMIT) -> list[Record]:
    """A thread's records, newest first. It is refused if other people were present for the newest."""
    return job.memory.list(namespace=namespace, limit=limit, thread="continue")


def to_carry_over(job: Job, namespace: Sequence[str]) -> list[Record]:
    """What the thread's last people have of it, oldest first. It is empty if the job can already continue it."""
    try:
        read_thread(job, namespace, limit=1)
    except Refused as refusal:
        if refusal.code == "thread_people_changed" and (
            records := job.memory.list(namespace=namespace, limit=NO_LIMIT, thread="carry_over")
        ):
            return records[::-1]
        raise
    return []


def forget_carried(job: Job, originals: Iterable[Record]) -> None:
    """If the originals stayed, the thread would go back to them when the copies were deleted or erased."""
    for record in originals:
        with suppress(NotFound):
            job.memory.forget(record.id, anyone=True)


def copy(record: Record, namespace: Sequence[str]) -> Write:
    """Copying prolongs nothing."""
    return {"namespace": namespace} | {name: getattr(record, name) for name in ("key", "type", "text", "data", "ends")}


class Joined(NamedTuple):
    text: str
    facts: dict[str, Any]
    records: list[Record]


def split(text: str, namespace: Sequence[str], record_type: str, facts: Mapping[str, Any]) -> list[Write]:
    """The writes for one value. Made in one `write_many`, they follow each other in a listing."""
    parts = [text[start : start + _PART_LENGTH] for start in range(0, len(text) or 1, _PART_LENGTH)]
    return [
        {"text": part, "namespace": namespace, "type": record_type, "data": {**facts, "part": n, "parts": len(parts)}}
        for n, part in enumerate(parts)
    ]


def join(newest_first: Sequence[Record]) -> Iterator[Joined]:
    """The values of a listing that have all their parts, oldest first."""
    run: list[Record] = []
    for record in reversed(newest_first):
        facts = record.data
        if facts["part"] == 0:
            run = []
        run = [*run, record] if facts["part"] == len(run) else []
        if len(run) == facts["parts"]:
            yield Joined("".join([part.text or "" for part in run]), facts, run)
            run = []
