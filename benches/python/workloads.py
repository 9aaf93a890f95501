"""Work that has no peer: a whole job, threads, recall, import, and bytes on disk."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from timing import POLICY, WORDS, agree, emit, load, measure, person, scratch, support, text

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


def recall(folder: Path) -> None:
    generator = random.Random(1)
    vectors = [[generator.gauss(0, 1) for _ in range(384)] for _ in range(RECORDS)]
    with keepfor.open(folder, policy=POLICY, durability="normal") as kf:
        by_words, by_embedding = support(kf, person(0)).memory, support(kf, person(1)).memory
        for n, vector in enumerate(vectors):
            by_words.write(text(n))
            by_embedding.write(text(n), embedding=vector)
        measure(
            "recall by words, 10,000 records", lambda n: agree(len(by_words.recall(" ".join(WORDS[n : n + 3]))), 10), 20
        )
        measure(
            "recall by embedding, 10,000 of 384 dimensions",
            lambda n: agree(by_embedding.recall(embedding=vectors[n])[0].text, text(n)),
            20,
        )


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
    for workload in (short_job, threads, recall, bulk):
        with scratch() as folder:
            workload(folder)


if __name__ == "__main__":
    main()
