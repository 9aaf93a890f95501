"""What is synced, and what a caller is told when a sync fails."""

import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the syncs are watched by a preloaded library")


@pytest.fixture
def watched(in_another_process, tmp_path, monkeypatch):
    library = tmp_path / "syncs.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, Path(__file__).with_name("syncs.c")], check=True)
    monkeypatch.setenv("LD_PRELOAD", str(library))
    return in_another_process


def test_each_new_directory_is_synced_into_its_parent(watched, tmp_path, policy):
    data = tmp_path.resolve() / "new" / "newer" / "data"
    synced = watched(f"keepfor.open({str(data)!r}, policy={policy!r}).close()").splitlines()
    assert {str(data), *map(str, data.parents[:3])} <= set(synced)


def test_a_write_whose_sync_fails_says_that_it_may_have_happened(watched):
    script = """
        import os
        memory = keepfor.open(DATA).job("helper").memory
        os.environ["FAIL_SYNCS"] = "1"
        try:
            memory.write("a note")
        except keepfor.Unavailable as error:
            print(error)
    """
    assert "may have happened" in watched(script)
