"""The time and memory that the command takes to migrate a large SQLite store."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from sites import Site

# A process's peak starts at its parent's, so the command gets a parent that is much smaller than pytest.
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def test_a_large_store_migrates_in_two_minutes_and_100_mib(pytestconfig, release, command, tmp_path):
    versions = pytestconfig.getoption("--versions") or pytest.skip("give --versions")
    site = Site(tmp_path / "data")
    fill = [sys.executable, Path(__file__).with_name("fill_large.py"), site.folder, str(versions)]
    subprocess.run(fill, env=release.environment, check=True)
    size, started = (site.folder / "keepfor.db").stat().st_size, time.monotonic()

    measure = [sys.executable, "-c", MEASURE, command, "--dir", site.folder, "tenant", "list"]
    done = subprocess.run(measure, capture_output=True, text=True)
    assert done.returncode == 0 and "Migrating the store" in done.stderr, done.stderr
    seconds, peak = time.monotonic() - started, int(done.stdout) / 1024
    print(f"\n{versions:,} versions in {size >> 20} MiB: {seconds:.1f} s and {peak:.0f} MiB of memory")
    print(f"The load average is {os.getloadavg()[0]:.1f}.")

    assert site.sql("SELECT count(listed) FROM records") == site.sql("SELECT count(*) FROM versions")
    assert seconds <= 120 and peak <= 100
