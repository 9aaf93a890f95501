"""Each limit is exact, and what is far past one is refused before it is copied."""

import itertools
import os
import resource
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import keepfor

KIB, MIB = 2**10, 2**20


def nested(levels, width=1):
    value = 0
    for _ in range(levels):
        value = [value] * width
    return value


def cyclic(width=1):
    value = {}
    value.update(dict.fromkeys(map(str, range(width)), value))
    return value


def names(count):
    return [f"name-{number}" for number in range(count)]


def refused(limit, call, *arguments):
    try:
        call(*arguments)
    except keepfor.InvalidInput as error:
        assert (error.code, error.http_status) == ("too_large", 413), error
        assert f"limit of {limit}" in str(error) and len(str(error)) < 300, error
    else:
        raise AssertionError(f"the limit of {limit} was not applied")


def each_limit_is_exact(job):
    kf, admin, write = job.kf, job.admin, job.memory.write
    person, request = kf.person(job.subject), admin.requests.open("access", "someone")
    record = write("text").id
    for name in names(64):
        job.attach("vectors", name, record=record)
    refused("64 references", lambda: job.attach("vectors", "one more", record=record))
    for limit, most, call in [
        ("1 MiB", MIB, lambda size: write("x" * size)),
        ("1 MiB", MIB // 2, lambda size: write("é" * size)),
        ("1 MiB", MIB - 2, lambda size: write(data="x" * size)),
        ("1 MiB", MIB - 2, lambda size: job.board.set("note", "x" * size)),
        ("64 MiB", 64 * MIB, lambda size: kf.unseal(job.seal(bytes(size)))),
        ("1 KiB", KIB, lambda size: kf.admit("agent", subject="x" * size)),
        ("1 KiB", KIB, lambda size: write("text", key="x" * size)),
        ("1 KiB", KIB, lambda size: write("text", labels=["x" * size])),
        ("1 KiB", KIB, lambda size: write("text", namespace=["x" * size])),
        ("16 KiB", 16 * KIB, lambda size: admin.holds.place(job=job.id, reason="x" * size)),
        ("16 namespace labels", 16, lambda count: write("text", namespace=names(count))),
        ("64 labels", 64, lambda count: write("text", labels=names(count))),
        ("64 levels", 64, lambda levels: job.memory.history(write(data=nested(levels)).id)[0].data),
        ("1000 subjects", 1000, lambda count: kf.admit("agent", subjects=names(count))),
        ("1000 subjects", 999, lambda count: job.child("agent", subjects=names(count))),
        ("8192 embedding dimensions", 8192, lambda count: write("text", embedding=[1.0] * count)),
        ("256 embeddings", 256, lambda count: write("text", embeddings=[[1.0]] * count)),
        ("1000 mentions", 1000, lambda count: write("text", mentions=names(count))),
        ("100 records", 100, lambda count: job.memory.recall("text", around=count)),
        ("1 MiB", MIB, lambda size: job.memory.context(query="x" * size)),
        ("1 KiB", KIB, lambda size: person.consent("testing", source="x" * size)),
        ("1 MiB", MIB, lambda size: person.consent("testing", notice="x" * size)),
        ("1 MiB", MIB, lambda size: person.correct(record, "x" * size)),
        ("1 KiB", KIB, lambda size: admin.requests.open("access", "someone", reference="x" * size)),
        ("1 KiB", KIB, lambda size: admin.requests.close(request.id, outcome="x" * size, reason="sent")),
        (
            "1000 rows",
            1000,
            lambda count: admin.requests.batch("restriction", subjects=names(count), reason="asked", dry_run=True),
        ),
    ]:
        refused(limit, call, most + 1)
        call(most)


def any_json_is_bounded(job, policy_file):
    takers = [
        lambda value: job.memory.write(data=value),
        lambda value: job.memory.write_many([{"data": value}]),
        lambda value: job.memory.list(filter={"field": value}),
        lambda value: job.board.set("note", value),
        lambda value: job.admin.policy.apply({"members": value}, reason="review"),
    ]
    for limit, value in [("64 levels", cyclic()), ("64 levels", nested(100_000)), ("1 MiB", ["x" * MIB] * MIB)]:
        for take in takers:
            refused(limit, take, value)
        assert job.admin.memory.import_records([{"data": value}], agent="agent", reason="moving in").failed == 1
    for value in [nested(60, width=2), cyclic(width=300_000)]:
        refused("1 MiB", takers[0], value)
    assert not keepfor.verify_receipt(cyclic(), job.kf.public_key())

    policy_file.touch()
    os.truncate(policy_file, 4096 * MIB)
    refused("1 MiB", keepfor.check, policy_file)


def one_large_value_many_times_over_is_bounded(job):
    write, text = job.memory.write, "\0" * MIB  # As JSON it takes six times the room.
    for call in [
        lambda: write("text", labels=[text] * 60_000),
        lambda: write("text", embeddings=[[1.0] * 8192] * 60_000),
        lambda: job.kf.admit("agent", subjects=[text] * 60_000),
        lambda: job.kf.job("agent", subjects=[text] * 60_000),
        lambda: write("text", mentions=[text] * 60_000),
        lambda: job.admin.requests.batch("erasure", subjects=[text] * 60_000, reason="asked"),
        lambda: job.memory.write_many([{"text": "x" * MIB}] * 10_000),
        lambda: job.memory.write_many([{"data": [{"": 0}] * 50_000}] * 10_000),
        lambda: job.admin.inventory.check_host_tables({name: [text] for name in names(10_000)}),
    ]:
        refused("64 MiB", call)
    refused("65536 items", lambda: write("text", labels=map(str, itertools.count())))


def what_cannot_be_copied_is_not(job):
    """Two of these do not fit under the cap."""
    huge = "x" * (600 * MIB)
    for limit, call in [
        ("1 MiB", job.memory.write),
        ("1 MiB", lambda text: job.kf.job("agent", subject=text)),
        ("1 MiB", lambda text: job.memory.write(data={text: 1})),
        ("64 MiB", lambda text: job.step("read", input=text)),
        ("1 MiB", job.memory.recall),
        ("1 MiB", lambda text: job.kf.person(job.subject).consent("testing", notice=text)),
        ("1 MiB", job.kf.person(job.subject).adopt),
    ]:
        refused(limit, call, huge)
    huge = None
    huge = bytearray(600 * MIB)
    for call in [
        job.seal,
        job.kf.unseal,
        lambda data: job.files.put("a", data),
        lambda data: job.kf.copies.store(job.id, data),
    ]:
        refused("64 MiB", call, huge)


def no_file_is_read_whole(job, folder):
    def endless(name, start):
        """After its start it has 4 GiB of zeros, which take no room."""
        (folder / name).write_bytes(start)
        os.truncate(folder / name, 4096 * MIB)
        return folder / name

    def imported(path):
        report = job.admin.memory.import_file(path, agent="agent", reason="moving in")
        assert (report.imported, report.failed) == (1, 1), path.name
        assert "limit of 16 MiB" in str(report.to_dict()), path.name

    imported(endless("a.jsonl", b'{"text": "one"}\n{"text": "'))
    imported(endless("a.csv", b'text\ntwo\n"'))
    imported(endless("a.json", b'[{"text": "three"}, {"text": "' + b"x" * 40 * MIB))
    refused("1 MiB", lambda: job.admin.requests.batch("erasure", endless("a.txt", b""), reason="asked"))

    job.admin.audit.evidence(folder / "true.zip")
    with zipfile.ZipFile(folder / "bomb.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bomb:
        bomb.writestr("checkpoint", zipfile.Path(folder / "true.zip", "checkpoint").read_bytes())
        with bomb.open("log.jsonl", "w") as log:
            log.writelines([b"x" * MIB] * 1100)
    with pytest.raises(keepfor.Integrity, match="line 1"):
        keepfor.verify_evidence(folder / "bomb.zip", job.kf.public_key())


def an_embedder_is_bounded_too():
    for vectors in [lambda _: [[1.0] * 8193], lambda _: [itertools.repeat(1.0)], lambda _: itertools.repeat([1.0])]:
        with keepfor.testing.job(embedder=vectors) as job, pytest.raises(keepfor.Error):
            job.memory.write("text")


def test_every_limit_in_a_process_with_one_gibibyte(tmp_path):
    done = subprocess.run([sys.executable, __file__, tmp_path / "policy.yaml"], capture_output=True, text=True)
    assert (done.returncode, done.stderr, done.stdout) == (0, "", "still working\n")


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    with keepfor.testing.job() as started:
        what_cannot_be_copied_is_not(started)
        one_large_value_many_times_over_is_bounded(started)
        any_json_is_bounded(started, Path(sys.argv[1]))
        no_file_is_read_whole(started, Path(sys.argv[1]).parent)
        an_embedder_is_bounded_too()
        each_limit_is_exact(started)
        print(started.memory.read(id=started.memory.write("still working").id).text)
