"""A host that looks at the database with Python's own copy of SQLite."""

import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has locks that another copy respects")

STEPS = """
    import os, sqlite3, subprocess, sys, warnings
    warnings.simplefilter("ignore", DeprecationWarning)
    FILE, written = DATA + "/keepfor.db", 0
    WRITER = "import keepfor, os, sys; keepfor.open(sys.argv[1]).job('helper').memory.write('other'); os._exit(0)"

    def play(steps):
        global written
        for step in steps:
            if step == "open":
                kf = keepfor.open(DATA)
            elif step == "write":
                kf.job("helper").memory.write("own")
            elif step == "other":
                subprocess.run([sys.executable, "-c", WRITER, DATA], check=True)
            elif step == "other-closes":
                subprocess.run([sys.executable, "-c", WRITER.removesuffix("os._exit(0)"), DATA], check=True)
            elif step == "look":
                connection = sqlite3.connect(FILE)
                connection.execute("select count(*) from records").fetchall()
            elif step == "leave":
                connection.close()
            elif step == "copy":
                [open(FILE + suffix, "rb").close() for suffix in ("", "-wal", "-shm")]
            elif step == "fork" and os.fork():
                os._exit(os.waitstatus_to_exitcode(os.wait()[1]))
            written += step in ("write", "other", "other-closes")

    play(ORDER.split())
    print(written, flush=True)
    os._exit(0)
"""


@pytest.mark.parametrize(
    "order",
    [
        "open write look leave other-closes write other write",
        "open look other write leave other-closes write",
        "look open write leave other-closes write other",
        "look other open leave write other-closes write",
        "open write copy other-closes write other write",
        "open write fork open write look leave other-closes write",
    ],
)
def test_no_acknowledged_write_is_lost(in_another_process, kf, order):
    kf.close()
    written = in_another_process(STEPS.replace("ORDER", repr(order)))
    check = """
        with keepfor.open(DATA) as kf:
            print(len(kf.job("helper").memory.list()), kf.doctor().ok)
    """
    assert in_another_process(check) == f"{written} True"
