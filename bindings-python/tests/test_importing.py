import asyncio
import itertools
import threading
from datetime import UTC, datetime
from types import MappingProxyType

import pytest

import keepfor

SETTINGS = {"agent": "helper", "purpose": "support", "reason": "moving in"}


def test_good_items_come_in_and_bad_ones_are_reported_by_place(admin, job, person):
    then = datetime(2020, 2, 3, tzinfo=UTC)
    items = [
        MappingProxyType({"text": "good", "key": "key", "subject": person, "created_at": then}),
        {"text": "nobody's", "subject": None},
        "not a mapping",
        {"text": "naive", "created_at": datetime(2020, 2, 3)},
        {"txet": "misspelt"},
    ]
    report = admin.memory.import_records(iter(items), **SETTINGS)
    assert (report.imported, [error.line for error in report.errors]) == (1, [2, 3, 4, 5])
    assert job.memory.read("key").created_at == then


def test_it_streams_and_an_exception_stops_it(admin):
    def items():
        yield from ({"text": str(number)} for number in range(700))
        raise OSError("the source broke")

    with pytest.raises(OSError, match="the source broke"):
        admin.memory.import_records(items(), **SETTINGS)
    again = admin.memory.import_records(itertools.islice(items(), 700), **SETTINGS)
    assert 0 < again.already_there < 700 == again.already_there + again.imported


@pytest.mark.parametrize("items", ["items.jsonl", {"text": "one item"}, None])
async def test_items_must_be_an_iterable_of_mappings(admin, items):
    with pytest.raises(keepfor.InvalidInput):
        admin.memory.import_records(items, **SETTINGS)
    with pytest.raises(keepfor.InvalidInput):
        await admin.memory.aimport_records(items, **SETTINGS)


async def test_cancelling_stops_an_endless_import(admin):
    started = threading.Event()

    def items():
        started.set()
        yield from itertools.repeat({"text": "text"})

    task = asyncio.create_task(admin.memory.aimport_records(items(), **SETTINGS))
    await asyncio.to_thread(started.wait, 60)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
