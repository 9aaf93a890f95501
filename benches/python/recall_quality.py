"""How much of a question's labelled evidence is among the first ten results, with each turn of a dialogue as a record.

The data set is a JSON file in LoCoMo's format, which may be gzipped. It is never committed.
"""

import argparse
import gzip
import json
import re
import statistics
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from semantic_recall import MiniLM
from timing import POLICY, emit, person, scratch, support

import keepfor

# These questions are meant to have no answer in the dialogue.
ADVERSARIAL = 5


def read(path: Path) -> list[dict[str, Any]]:
    content = path.read_bytes()
    return list(json.loads(gzip.decompress(content) if path.suffix == ".gz" else content))


def turns_of(conversation: dict[str, Any]) -> dict[str, str]:
    """Each turn's text by its id, in the order of speaking. A picture counts as its caption."""
    sessions = sorted(int(found[1]) for name in conversation if (found := re.fullmatch(r"session_(\d+)", name)))
    return {
        turn["dia_id"]: f"{turn['speaker']}: {turn['text']} {turn.get('blip_caption', '')}".strip()
        for session in sessions
        for turn in conversation[f"session_{session}"]
    }


def questions_of(labelled: list[dict[str, Any]], turns: dict[str, str]) -> Iterator[tuple[str, set[str]]]:
    """Each question that has evidence among the turns, with the ids of that evidence."""
    for item in labelled:
        evidence = set(re.findall(r"D\d+:\d+", " ".join(item.get("evidence", [])))) & turns.keys()
        if evidence and item.get("category") != ADVERSARIAL:
            yield item["question"], evidence


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_set", type=Path)
    samples, embed = read(parser.parse_args().data_set), MiniLM()
    shares: dict[str, list[float]] = defaultdict(list)
    with scratch() as folder, keepfor.open(folder, policy=POLICY, durability="normal") as kf:
        for number, sample in enumerate(samples):
            memory, turns = support(kf, person(number)).memory, turns_of(sample["conversation"])
            for (key, text), vector in zip(turns.items(), embed(list(turns.values())), strict=True):
                memory.write(text, key=key, embedding=vector)
            for question, evidence in questions_of(sample["qa"], turns):
                [vector] = embed([question])
                answers = {
                    "words": memory.recall(question),
                    "embedding": memory.recall(embedding=vector),
                    "both": memory.recall(question, embedding=vector),
                    "both, with around=2": memory.recall(question, embedding=vector, around=2),
                }
                for way, records in answers.items():
                    shares[way].append(len(evidence & {record.key for record in records}) / len(evidence))
    if not shares:
        parser.error("the data set has no question with evidence")
    for way, found in shares.items():
        emit(f"recall@10 by {way}", value=statistics.fmean(found), unit=f"over {len(found):,} questions")


if __name__ == "__main__":
    main()
