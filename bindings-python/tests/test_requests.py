"""The parts of requests and of a person's own calls that the shared scenarios cannot say: dates, files and awaiting."""

import time
from datetime import UTC, date, datetime

import pytest

import keepfor
from keepfor.testing import Clock


@pytest.fixture
def kf(data, policy):
    noon = Clock(datetime(2030, 1, 31, 12, tzinfo=UTC))
    with keepfor.open(data, policy=policy | {"requests": {"due": "1 month"}}, clock=noon) as opened:
        yield opened


@pytest.mark.parametrize("day", [date(2030, 1, 31), "2030-01-31"])
def test_a_bare_date_is_its_start_in_since_and_its_end_in_until(admin, job, person, day):
    job.memory.write("Mornings")
    span = {"since": day, "until": day}
    assert len(job.memory.list(**span)) == len(job.memory.recall("mornings", **span)) == 1
    assert len(list(admin.audit.entries(event="memory.write", **span))) == 1
    assert list(admin.audit.people(**span)) == [person]


def test_a_request_takes_dates_and_prints_nobody(admin, person):
    request = admin.requests.open("access", person, received=date(2030, 1, 31))
    assert request.due == datetime(2030, 2, 28, 23, 59, 59, 999_999, tzinfo=UTC)
    assert admin.requests.extend(request.id, date(2030, 3, 31), reason="many records").due.date() == date(2030, 3, 31)
    assert request.subject.id == person and person not in repr(request)


def test_a_batch_comes_from_a_file(admin, job, person, tmp_path):
    path = tmp_path / "requests.csv"
    path.write_text(f"subject,reference\n{person},case 1\n,case 2\n")
    rows = admin.requests.batch("restriction", path, reason="asked").rows
    assert [(row.line, row.status, row.found) for row in rows] == [(2, "done", True), (3, "failed", False)]
    assert job.cancelled


def test_an_erasure_that_does_not_wait_is_finished_in_the_background(admin, job, person):
    job.memory.write("Mornings")
    erasure, deadline = admin.subjects.erase(person, reason="asked", wait=False), time.monotonic() + 60
    while admin.erasures.get(erasure.id).open and time.monotonic() < deadline:
        time.sleep(0.02)
    assert admin.erasures.get(erasure.id).status == "done"


async def test_a_persons_calls_can_be_awaited(kf, job, person):
    written, maria = job.memory.write("Evenings"), kf.person(person)
    consent = await maria.aconsent("support", source="the chat", notice="May we remember this?")
    await maria.acorrect(written.id, "Mornings")
    assert [record.text for record in await maria.amemories()] == ["Mornings"] and "chat" not in repr(consent)
    assert keepfor.verify_receipt((await maria.awithdraw("support")).receipt, kf.public_key())
    assert not await maria.amemories()
