"""The back office: the nightly summary, and people's requests. Serve these routes to staff only."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel

from .callers import Staff, Store

router = APIRouter(prefix="/office")


class Request(BaseModel):
    # As the person typed it.
    subject: str
    reason: str


class Interest(BaseModel):
    subject: str
    text: str


@router.post("/summary", status_code=204)
def summarise(kf: Store) -> None:
    with kf.job("helper", purpose="quality") as job:
        facts = job.memory.list(anyone=True, limit=1000)
        # Those who were read are its sources. It reaches no chat, and goes when one of them is erased.
        job.memory.write("; ".join(sorted(it.text or "" for it in facts if it.subjects)), key="summary")
        # An anonymous record is `work` memory, which every chat is given.
        job.memory.write(f"we serve {len(list(job.memory.people()))} customers", key="count", anonymous=True)


@router.get("/summary")
def summary(kf: Store) -> str | None:
    with kf.job("helper", purpose="quality") as job:
        record = job.memory.read("summary")
        return None if record is None else record.text


@router.post("/interests", status_code=204)
def note_interest(kf: Store, interest: Interest) -> None:
    """It is refused with `consent_missing` unless the customer has agreed."""
    with kf.job("helper", subject=interest.subject, purpose="marketing") as job:
        job.memory.write(interest.text)


@router.post("/erasures")
def erase(staff: Staff, request: Request) -> dict[str, Any]:
    erasure = staff.subjects.erase(request.subject, reason=request.reason)
    return {"status": erasure.status, "found": erasure.found, "receipt": erasure.receipt.to_dict()}


@router.post("/restrictions")
def restrict(staff: Staff, request: Request) -> dict[str, bool]:
    return {"found": staff.subjects.restrict(request.subject, reason=request.reason).found}
