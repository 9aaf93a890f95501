"""What customers do with their own data. No route checks whose a record is: the job's people decide that."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from fastapi import APIRouter, Body, HTTPException, Response

from .callers import Customer, Present, Store, Visitor

router = APIRouter()


@router.post("/login", status_code=204)
def login(customer: Customer, visitor: Visitor) -> None:
    # A link would merge everyone who ever logs in on this browser.
    customer.adopt(visitor)


@router.get("/my-data")
def download(customer: Customer) -> Response:
    with TemporaryDirectory() as folder:
        bundle = Path(folder, "my-data.zip")
        customer.export(bundle)
        headers = {"Content-Disposition": 'attachment; filename="my-data.zip"', "Cache-Control": "no-store"}
        return Response(bundle.read_bytes(), media_type="application/zip", headers=headers)


@router.get("/memories")
def memories(kf: Store, people: Present) -> dict[str, str | None]:
    with kf.job("helper", subjects=people, purpose="support") as job:
        return {record.id: record.text for record in job.memory.list(limit=100)}


@router.get("/memories/{id}")
def read(kf: Store, people: Present, id: str) -> str | None:
    with kf.job("helper", subjects=people, purpose="support") as job:
        record = job.memory.read(id=id)
    if record is None:
        raise HTTPException(404)
    return record.text


@router.put("/memories/{id}", status_code=204)
def correct(kf: Store, people: Present, id: str, text: Annotated[str, Body(embed=True)]) -> None:
    with kf.job("helper", subjects=people, purpose="support") as job:
        job.memory.write(text, id=id)


@router.delete("/memories/{id}", status_code=204)
def forget(kf: Store, people: Present, id: str) -> None:
    with kf.job("helper", subjects=people, purpose="support") as job:
        job.memory.forget(id)
