"""What the adapters share: finding the job, and keeping values that are larger than one record."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from keepfor import Job, Record, current_job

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
