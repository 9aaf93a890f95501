"""Work that has no peer: a whole job, threads, import, and bytes on disk."""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from timing import POLICY, agree, emit, load, measure, person, scratch, support, text

import keepfor

RECORDS = 10_000


def short_job(folder: Path) -> None:
    note = text(0)
    with keepfor.open(folder, policy=POLICY) as kf:
        load(kf, range(RECORDS), each=10)

        def run(n: int) -> None:
            with support(kf, person(n)) as job:
                agree(len(job.memory.context()), 10)
                job.memory.write(note)

        measure("short job: start, context of 10, write, finish", run, 1000)


def threads(folder: Path) -> None:
    note = text(0)
    with keepfor.open(folder, policy=POLICY) as kf:

        def write(who: int) -> None:
            memory = support(kf, person(who)).memory
            for _ in range(1000):
                memory.write(note)

        for count, label in ((1, "one thread"), (8, "eight threads")):
            start = time.perf_counter()
            with ThreadPoolExecutor(count) as pool:
                list(pool.map(write, range(count)))
            emit(f"synced writes, {label}", value=count * 1000 / (time.perf_counter() - start), unit="a second")


def bulk(folder: Path) -> None:
    with keepfor.open(folder, policy=POLICY) as kf:
        start = time.perf_counter()
        load(kf, range(200_000), each=100)
        emit("import 200,000 records", value=time.perf_counter() - start, unit="s")
    emit(
        "disk for a record, its audit entry and indexes",
        value=(folder / "keepfor.db").stat().st_size / 200_000,
        unit="B",
    )


def main() -> None:
    for workload in (short_job, threads, bulk):
        with scratch() as folder:
            workload(folder)


if __name__ == "__main__":
    main()
