"""How each kind of work scales, from 100,000 to 1,000,000 versions."""

import subprocess
import sys
import time
from pathlib import Path

from timing import POLICY, agree, emit, load, measure, person, scratch, support, text

import keepfor

EACH = 100


def point_work(data: Path, size: int) -> None:
    people, note, label = size // EACH, text(0), f"{size:,} versions"
    with keepfor.open(data, durability="normal") as kf:
        dana = kf.acting_as("dana")
        names = [person(n * 7919 % people) for n in range(20_000)]
        measure(f"admit, {label}", lambda n: kf.admit("helper", subject=names[n % 1000], purpose="support"), len(names))
        chosen = [people - 1 - n * (people // 400) for n in range(200)]
        memories = [support(kf, person(who)).memory for who in chosen]
        keys = [f"k{chosen[n % 200] * EACH + n // 200}" for n in range(20_000)]
        measure(f"audited read, {label}", lambda n: agree(bool(memories[n % 200].read(keys[n])), True), len(keys))
        measure(f"write, normal, {label}", lambda n: memories[n % 200].write(note, key=f"new{size}-{n}"), 5000)
        kf.sweep()
        measure(f"sweep with nothing due, {label}", lambda n: kf.sweep(), 20)
        first = people // 4
        measure(
            f"erase one person, {label}",
            lambda n: agree(dana.subjects.erase(person(first + n), reason="b").found, True),
            20,
        )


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
    with scratch() as folder:
        loaded = 0
        for size in map(int, sys.argv[1:] or ["100000", "1000000"]):
            with keepfor.open(folder / "data", policy=POLICY, durability="normal") as kf:
                load(kf, range(loaded, size), each=EACH)
            loaded = size
            point_work(folder / "data", size)
            whole_store_work(folder, size)


if __name__ == "__main__":
    main()
