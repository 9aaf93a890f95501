"""Moves the items of a LangGraph SqliteStore into keepfor. Running it again adds nothing twice."""

from collections.abc import Iterator
from datetime import UTC
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from langgraph.store.base import BaseStore, Item
from langgraph.store.sqlite import SqliteStore

import keepfor
from keepfor.integrations.langgraph import KeepforStore

ADDRESSES = {"u1": "alice@example.com", "u2": "bob@example.com"}


def subject_of(item: Item) -> str:
    """Only you know whom an item is about. Here, the second label of its namespace says."""
    return ADDRESSES[item.namespace[1]]


def items_of(old: BaseStore) -> Iterator[dict[str, Any]]:
    for offset in count(step=1000):
        page = old.search((), limit=1000, offset=offset, refresh_ttl=False)
        if not page:
            return
        for item in page:
            yield {
                "subject": subject_of(item),
                "namespace": item.namespace,
                "key": item.key,
                "data": item.value,
                # SqliteStore's times are in UTC, but do not say so.
                "created_at": item.created_at.replace(tzinfo=UTC),
            }


with (
    TemporaryDirectory() as data,
    keepfor.open(data, policy=Path(__file__).parents[2] / "keepfor.yaml") as kf,
    SqliteStore.from_conn_string(":memory:") as old,
):
    old.put(("users", "u1"), "likes", {"drink": "tea"})
    old.put(("users", "u2"), "likes", {"drink": "coffee"})

    admin = kf.acting_as("dana")
    for _ in range(2):
        report = admin.memory.import_records(items_of(old), agent="helper", purpose="support", reason="moving in")
        print("imported", report.imported)

    with kf.job("helper", subject="alice@example.com", purpose="support"):
        print([item.value for item in KeepforStore().search(("users",))])
