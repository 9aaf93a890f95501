"""How each kind of work scales, from 100,000 to 1,000,000 versions."""

import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from timing import POLICY, Call, agree, emit, in_turns, load, person, scratch, support, text

import keepfor

EACH = 100


def point_work(kf: keepfor.Keepfor, size: int) -> dict[str, tuple[Call, int]]:
    """Each kind of work, with how many calls to time."""
    people, note, dana = size // EACH, text(0), kf.acting_as("dana")
    names = [person(n * 7919 % people) for n in range(1000)]
    chosen = [people - 1 - n * (people // 400) for n in range(200)]
    memories = [support(kf, person(who)).memory for who in chosen]
    keys = [f"k{chosen[n % 200] * EACH + n // 200}" for n in range(20_000)]
    kf.sweep()
    return {
        "admit": (lambda n: kf.admit("helper", subject=names[n % 1000], purpose="support"), 50_000),
        "sweep with nothing due": (lambda n: kf.sweep(), 20),
        "audited read": (lambda n: agree(bool(memories[n % 200].read(keys[n])), True), len(keys)),
        "write, normal": (lambda n: memories[n % 200].write(note, key=f"new{n}"), 5000),
        "erase one person": (lambda n: agree(dana.subjects.erase(person(people // 4 + n), reason="b").found, True), 40),
    }


def whole_store_work(folder: Path, size: int) -> None:
    """Each runs in a process of its own, so that its peak memory is its own."""
    data, backup = folder / "data", folder / f"{size}.tar.gz"
    opened = f"kf = keepfor.open({str(data)!r}); dana = kf.acting_as('dana'); "
    restored, key, ledger = (
        str(path) for path in (folder / f"restored-{size}", data / "master.key", data / "erasure-ledger.jsonl")
    )
    later = "lambda: datetime.datetime.now(datetime.timezone.utc) + datetime.timedelta(days=91)"
    reopened = f"keepfor.open({restored!r}, master_key={key!r}, clock={later})"
    programs = {
        "verify the audit chain": opened + "assert dana.audit.verify().ok",
        "sequence the log, and write its evidence": opened + f"dana.audit.evidence({str(folder / 'evidence.zip')!r})",
        "verify the evidence": opened + f"keepfor.verify_evidence({str(folder / 'evidence.zip')!r}, kf.public_key())",
        "export the tenant": opened + f"dana.tenant.export({str(folder / f'{size}.zip')!r}, content=True)",
        "back up": opened + f"kf.backup({str(backup)!r})",
        "restore": f"keepfor.restore({str(backup)!r}, {restored!r}, master_key={key!r}, ledgers=[{ledger!r}])",
        "sweep with all due": f"assert {reopened}.sweep().versions_deleted",
    }
    peak = "print(next(line.split()[1] for line in open('/proc/self/status') if line.startswith('VmHWM')))"
    for work, program in programs.items():
        start = time.perf_counter()
        kibibytes = subprocess.check_output([sys.executable, "-c", f"import datetime, keepfor; {program}; {peak}"])
        emit(f"{work}, {size:,} versions", value=time.perf_counter() - start, unit=f"s, {int(kibibytes) // 1024} MiB")


def main() -> None:
    small, large = map(int, sys.argv[1:] or ["100000", "1000000"])
    with scratch() as folder:
        with ExitStack() as stores:
            work = {}
            for size in (small, large):
                kf = stores.enter_context(keepfor.open(folder / f"{size}/data", policy=POLICY, durability="normal"))
                load(kf, range(size), each=EACH)
                work[size] = point_work(kf, size)
            for name, (call, calls) in work[large].items():
                larger, smaller = in_turns(call, work[small][name][0], calls=calls)
                emit(name, larger=larger, smaller=smaller)
        for size in (small, large):
            whole_store_work(folder / str(size), size)


if __name__ == "__main__":
    main()
