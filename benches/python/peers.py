"""keepfor beside LangGraph's SqliteStore, cedarpy and the Agents SDK's EncryptedSession."""

import asyncio
import json
import sqlite3
import sys
import time
from pathlib import Path
from typing import Any

import cedarpy
from agents import SQLiteSession
from agents.extensions.memory import EncryptedSession
from langgraph.store.base import PutOp
from langgraph.store.sqlite import SqliteStore
from timing import POLICY, agree, compare, emit, load, person, scratch, summary, support, text

import keepfor
from keepfor.integrations.openai_agents import KeepforSession

EACH = 1000
TEXTS = [text(n) for n in range(EACH)]


def langgraph(path: Path, synchronous: str) -> SqliteStore:
    connection = sqlite3.connect(path, check_same_thread=False, isolation_level=None)
    connection.executescript(f"pragma journal_mode=WAL; pragma synchronous={synchronous}")
    store = SqliteStore(connection)
    store.setup()
    return store


def space(n: int) -> tuple[str, ...]:
    return (f"person-{n:05d}",)


def memory(folder: Path, records: int) -> None:
    size = f"{records:,} records"
    spare = range(records // EACH, records // EACH + 10)
    theirs, their_synced = langgraph(folder / "peer.db", "NORMAL"), langgraph(folder / "peer.db", "FULL")
    with keepfor.open(folder / "data", policy=POLICY, durability="normal") as kf, keepfor.open(folder / "data") as full:
        load(kf, range(spare.stop * EACH), each=EACH)
        for who in range(spare.stop):
            theirs.batch([PutOp(space(who), f"k{who * EACH + n}", {"text": TEXTS[n]}) for n in range(EACH)])

        dana = kf.acting_as("dana")
        deletes = [[PutOp(space(who), f"k{who * EACH + n}", None) for n in range(EACH)] for who in spare]
        compare(
            f"erase 1,000 versions, {size}",
            lambda n: agree(dana.subjects.erase(person(spare[n]), reason="benchmark").scrubbed, True),
            lambda n: their_synced.batch(deletes[n]),
            calls=len(spare),
        )

        memories = [support(kf, person(who)).memory for who in range(spare.start)]
        picks = [n * 7919 % records for n in range(20_000)]
        reads = [(memories[n // EACH], space(n // EACH), f"k{n}") for n in picks]
        for ours, namespace, key in reads[:200]:
            record, item = ours.read(key), theirs.get(namespace, key)
            agree(record and record.text, item and item.value["text"])
        compare(
            f"audited read, {size}",
            lambda n: reads[n][0].read(reads[n][2]),
            lambda n: theirs.get(reads[n][1], reads[n][2]),
            calls=len(reads),
        )

        first, namespace = memories[0], space(0)
        agree(len(first.list(limit=10)), len(theirs.search(namespace, limit=10)))
        compare(
            f"newest 10 of 1,000, {size}",
            lambda n: first.list(limit=10),
            lambda n: theirs.search(namespace, limit=10),
            calls=300,
        )
        compare(
            f"write, normal, {size}",
            lambda n: first.write(TEXTS[n % EACH], key=f"new{n}"),
            lambda n: theirs.put(namespace, f"new{n}", {"text": TEXTS[n % EACH]}),
            calls=10_000,
        )
        synced = support(full, person(0)).memory
        compare(
            f"write, synced, {size}",
            lambda n: synced.write(TEXTS[n % EACH], key=f"synced{n}"),
            lambda n: their_synced.put(namespace, f"synced{n}", {"text": TEXTS[n % EACH]}),
            calls=3000,
        )


def admission(folder: Path) -> None:
    def entity(kind: str, name: str, **attrs: object) -> dict[str, object]:
        return {"uid": {"type": kind, "id": name}, "attrs": attrs, "parents": []}

    people = [person(n) for n in range(1000)]
    listed = [entity("Person", who, restricted=n % 10 == 0, objections=[]) for n, who in enumerate(people)]
    entities = cedarpy.Entities.from_json_str(json.dumps([*listed, entity("Agent", "helper", purposes=["support"])]))
    policies = cedarpy.PolicySet.from_str((Path(__file__).parents[1] / "admission.cedar").read_text())
    shared = {"principal": 'Agent::"helper"', "action": 'Action::"start"', "context": '{"purpose": "support"}'}
    requests = [{**shared, "resource": f'Person::"{who}"'} for who in people]
    with keepfor.open(folder / "data", policy=POLICY) as kf:
        for who in people[::10]:
            kf.acting_as("dana").subjects.restrict(who, reason="benchmark")

        def ours(n: int) -> bool:
            return kf.admit("helper", subject=people[n % 1000], purpose="support").allowed

        def theirs(n: int) -> bool:
            return bool(cedarpy.is_authorized(requests[n % 1000], policies, entities).allowed)

        agree([ours(n) for n in range(1000)], [theirs(n) for n in range(1000)])
        compare("admit, Python", ours, theirs, calls=50_000)


async def sessions(folder: Path) -> None:
    with keepfor.open(folder / "data", policy=POLICY) as kf:
        plain = SQLiteSession("chat", folder / "peer.db")
        sides: list[Any] = [
            KeepforSession("chat", support(kf, person(0))),
            EncryptedSession("chat", plain, encryption_key="benchmark", ttl=86_400),
        ]
        adds: list[list[float]] = [[], []]
        gets: list[list[float]] = [[], []]
        for content in TEXTS:
            answers = []
            for side, session in enumerate(sides):
                start = time.perf_counter()
                await session.add_items([{"role": "user", "content": content}])
                added = time.perf_counter()
                answers.append(await session.get_items(limit=10))
                gets[side].append((time.perf_counter() - added) * 1e6)
                adds[side].append((added - start) * 1e6)
            agree(*answers)
        emit("session add", ours=summary(adds[0]), theirs=summary(adds[1]))
        emit("session get 10", ours=summary(gets[0]), theirs=summary(gets[1]))


def main() -> None:
    with scratch() as folder:
        admission(folder)
    for records in map(int, sys.argv[1:] or ["10000", "100000"]):
        with scratch() as folder:
            memory(folder, records)
    with scratch() as folder:
        asyncio.run(sessions(folder))


if __name__ == "__main__":
    main()
