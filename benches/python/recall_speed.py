"""The time of a recall among one person's records, beside Tantivy for words and NumPy's exact scan for embeddings."""

import argparse
import itertools
import random
from collections.abc import Iterable
from typing import Any

import numpy as np
import tantivy
from timing import POLICY, WORDS, Call, agree, compare, emit, person, sample, scratch, support

import keepfor

DIMENSIONS = 384
QUERIES = 200
# As in a language, the nth most common word is n times as rare as the first.
FREQUENCIES = list(itertools.accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))


def sentence(generator: random.Random, length: int) -> str:
    return " ".join(generator.choices(WORDS, cum_weights=FREQUENCIES, k=length))


def filled(kf: keepfor.Keepfor, items: Iterable[dict[str, Any]]) -> keepfor.Job:
    """A job about the person whose records the items become. Each has its number as its key."""
    keyed = ({"subject": person(0), "key": str(n), **item} for n, item in enumerate(items))
    report = kf.acting_as("dana").memory.import_records(keyed, agent="helper", purpose="support", reason="benchmark")
    agree(report.failed, 0)
    return support(kf, person(0))


def first_call(work: str, call: Call) -> None:
    emit(f"{work}: the first, which builds the index", value=sample(call, range(1))[0] / 1000, unit="ms")


def by_words(kf: keepfor.Keepfor, records: int) -> None:
    generator = random.Random(1)
    texts = [sentence(generator, 20) for _ in range(records)]
    queries = [sentence(generator, 4) for _ in range(QUERIES)]
    memory = filled(kf, ({"text": text} for text in texts)).memory

    index = tantivy.Index(tantivy.SchemaBuilder().add_text_field("text", stored=True, tokenizer_name="en_stem").build())
    writer = index.writer(num_threads=1)
    for text in texts:
        writer.add_document(tantivy.Document(text=text))
    writer.commit()
    writer.wait_merging_threads()
    index.reload()
    searcher = index.searcher()

    def ours(n: int) -> list[str | None]:
        return [record.text for record in memory.recall(queries[n])]

    def theirs(n: int) -> list[str | None]:
        hits = searcher.search(index.parse_query(queries[n], ["text"]), 10, count=False).hits
        return [searcher.doc(address).get_first("text") for _, address in hits]

    work = f"recall by words, {records:,} records"
    first_call(work, ours)
    # The two weigh words differently, so only the number of their answers is compared.
    agree([len(ours(n)) for n in range(QUERIES)], [len(theirs(n)) for n in range(QUERIES)])
    compare(work, ours, theirs, calls=QUERIES)


def by_embedding(kf: keepfor.Keepfor, records: int) -> None:
    generator = np.random.default_rng(1)
    vectors = generator.standard_normal((records, DIMENSIONS), dtype=np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    queries = generator.standard_normal((QUERIES, DIMENSIONS), dtype=np.float32)
    as_lists = queries.tolist()
    memory = filled(kf, ({"text": "A note", "embedding": vector.tolist()} for vector in vectors)).memory

    def ours(n: int) -> list[str | None]:
        return [record.key for record in memory.recall(embedding=as_lists[n])]

    def theirs(n: int) -> list[str | None]:
        scores = vectors @ queries[n]
        best = np.argpartition(scores, -10)[-10:]
        return [str(number) for number in best[np.argsort(-scores[best])]]

    work = f"recall by embedding, {records:,} of {DIMENSIONS} dimensions"
    first_call(work, ours)
    shared = sum(len(set(ours(n)) & set(theirs(n))) for n in range(QUERIES))
    emit(f"{work}: share of the exact top ten", value=100 * shared / (10 * QUERIES), unit="%")
    compare(work, ours, theirs, calls=QUERIES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("records", type=int, nargs="?", default=100_000)
    records = parser.parse_args().records
    for workload in (by_words, by_embedding):
        with scratch() as folder, keepfor.open(folder, policy=POLICY, durability="normal") as kf:
            workload(kf, records)


if __name__ == "__main__":
    main()
