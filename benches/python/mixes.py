"""GDPRbench's three mixes, and write throughput across tenants. Given a URL, it runs on PostgreSQL."""

import random
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from timing import POLICY, agree, emit, load, person, scratch, support, text

import keepfor

RECORDS, EACH, OPERATIONS = 10_000, 10, 2000


class Mixes:
    """Each operation on a person is a whole job about them, as a request from outside would be."""

    def __init__(self, kf: keepfor.Keepfor) -> None:
        self.kf, self.dana, self.random = kf, kf.acting_as("dana"), random.Random(1)
        self.note, self.is_shared = text(0), False

    def job_and_key(self) -> tuple[keepfor.Job, str]:
        n = self.random.randrange(RECORDS)
        return support(self.kf, person(n // EACH)), f"k{n}"

    def insert(self) -> None:
        with self.job_and_key()[0] as job:
            job.memory.write(self.note)

    def read_by_key(self) -> None:
        job, key = self.job_and_key()
        with job:
            job.memory.read(key)

    def update_by_key(self) -> None:
        job, key = self.job_and_key()
        with job:
            job.memory.write(self.note, key=key)

    def delete_by_key(self) -> None:
        job, key = self.job_and_key()
        with job:
            if record := job.memory.read(key):
                job.memory.forget(record.id)

    def read_by_person(self) -> None:
        with self.job_and_key()[0] as job:
            job.memory.list(limit=100)

    def read_by_purpose(self) -> None:
        with self.kf.job("helper", purpose="support") as job:
            agree(len(job.memory.list(limit=100, anyone=True)), 100)

    def update_metadata_by_purpose(self) -> None:
        self.is_shared = not self.is_shared
        share = ["agent:scorer"] if self.is_shared else []
        self.dana.memory.allow_person("helper", purpose="support", share=share, reason="benchmark")

    def update_metadata_by_person(self) -> None:
        self.dana.subjects.object(
            person(self.random.randrange(RECORDS // EACH)), purpose="marketing", reason="benchmark"
        )

    def read_metadata_by_purpose(self) -> None:
        self.dana.inventory.purposes()

    def read_metadata_by_person(self) -> None:
        self.dana.subjects.find(person(self.random.randrange(RECORDS // EACH)))

    def run(self, store: str) -> None:
        updates = [self.update_metadata_by_purpose, self.update_metadata_by_person]
        by_key = [self.read_by_key, self.update_by_key, self.delete_by_key]
        mixes: dict[str, list[Callable[[], None]]] = {
            "controller": [self.insert, self.delete_by_key, *updates],
            "customer": [*by_key, *by_key, *updates, self.read_metadata_by_purpose, self.read_metadata_by_person],
            "processor": [self.read_by_key, *[self.read_by_purpose, self.read_by_person] * 2],
        }
        for name, operations in mixes.items():
            start = time.perf_counter()
            for operation in self.random.choices(operations, k=OPERATIONS):
                operation()
            emit(f"GDPRbench {name}, {store}", value=OPERATIONS / (time.perf_counter() - start), unit="a second")


def tenants(kf: keepfor.Keepfor, store: str) -> None:
    note = text(0)
    many = [kf.create_tenant(f"tenant-{n}", POLICY) for n in range(8)]

    def write(tenant: keepfor.Keepfor) -> None:
        memory = support(tenant, person(0)).memory
        for _ in range(400):
            memory.write(note)

    for label, handles in (("one tenant", [kf] * 8), ("eight tenants", many)):
        start = time.perf_counter()
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(write, handles))
        emit(
            f"synced writes, 8 threads on {label}, {store}", value=3200 / (time.perf_counter() - start), unit="a second"
        )


def main() -> None:
    url = sys.argv[1] if sys.argv[1:] else None
    store = "PostgreSQL" if url else "SQLite"
    with scratch() as folder, keepfor.open(folder, policy=POLICY, store=url, ledger=folder / "ledger.jsonl") as kf:
        load(kf, range(RECORDS), each=EACH)
        Mixes(kf).run(store)
        tenants(kf, store)


if __name__ == "__main__":
    main()
