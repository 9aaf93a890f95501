"""What the server's tools do, given a job."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime
from hashlib import sha256

from keepfor import InvalidInput, Job, NotFound, Record, Refused

from .._shared import NO_LIMIT

# A field and not the record's key, which a correction would leave as a trace of the earlier text.
_DIGEST = "text_sha256"


def data_of(text: str) -> dict[str, str]:
    return {_DIGEST: sha256(text.encode(errors="backslashreplace")).hexdigest()}


def remember(job: Job, text: str, *, is_personal: bool, labels: Iterable[str]) -> str:
    """The id of the job's one record with this text."""
    if known := _oldest_own(job, text, is_personal):
        return job.memory.renew(known.id, at_most=True).id
    written = job.memory.write(text, data=data_of(text), labels=labels)
    # Another call may have written the same text meanwhile. Both agree on the oldest.
    oldest = _oldest_own(job, text, is_personal)
    if oldest is None or oldest.id == written.id:
        return written.id
    job.memory.forget(written.id)
    return oldest.id


def _oldest_own(job: Job, text: str, is_personal: bool) -> Record | None:
    for record in reversed(job.memory.list(filter=data_of(text), limit=NO_LIMIT)):
        if record.text == text and _is_own(record, is_personal) and _may_change(job, record):
            return record
    return None


def _is_own(record: Record, is_personal: bool) -> bool:
    """A record names only its reader's people, so someone else's names nobody."""
    return record.kind == "person" and bool(record.subjects) if is_personal else record.kind == "work"


def _may_change(job: Job, record: Record) -> bool:
    try:
        _check_may_change(job, record)
    except (NotFound, Refused) as error:
        if error.code not in ("record_not_found", "not_own_record", "purpose_mismatch"):
            raise
        return False
    return True


def _check_may_change(job: Job, record: Record) -> None:
    """Renewing to the end that it has changes nothing, and is refused wherever a write would be."""
    job.memory.renew(record.id, ends=end_to_keep(job, record), at_most=True)


def end_to_keep(job: Job, record: Record) -> datetime | None:
    return record.ends if record.ends is not None and record.ends > job.now() else None


def own_record(job: Job, id: str, *, is_personal: bool) -> Record:
    """Under loose isolation an id reaches anyone's record, and here it is the model that gives the id."""
    record = job.memory.read(id=id)
    if record is not None and _is_own(record, is_personal):
        return record
    if record is not None and record.kind == "work":
        raise Refused("this fact is shared, so it cannot be changed from here", code="not_own_record")
    raise NotFound("there is no fact with that id; `recall` gives the ids", code="record_not_found")


def check_correctable(job: Job, record: Record) -> None:
    """A person's own correction reaches all their purposes, so the job is asked first."""
    _check_may_change(job, record)
    if record.data is not None and not (isinstance(record.data, dict) and set(record.data) <= {_DIGEST}):
        raise InvalidInput("this record holds another program's data, which a correction of its text would lose")
