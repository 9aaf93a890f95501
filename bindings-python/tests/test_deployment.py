"""A store and a ledger in PostgreSQL, behind PgBouncer, with the key from a command."""

import os
import signal
import subprocess
from pathlib import Path

import pytest

import keepfor

SERVERS = Path(__file__).resolve().parents[2] / "target/debug/keepfor-test-postgres"
COMMAND = f"echo {'4d' * 32}"


@pytest.fixture(scope="module")
def servers():
    with subprocess.Popen([SERVERS], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        store, ledger, pooler = process.stdout.readline().split()
        yield {"store": store, "ledger": ledger, "master_key_command": COMMAND}, int(pooler)


@pytest.fixture
def settings(servers, tmp_path, policy):
    keepfor.open(tmp_path / "unused", policy=policy, **servers[0]).close()
    return servers[0]


@pytest.fixture
def pooler(servers):
    yield servers[1]
    os.kill(servers[1], signal.SIGCONT)


def test_no_directory_is_needed_and_a_restore_reads_the_shared_ledger(settings, tmp_path, person):
    with keepfor.open(tmp_path / "unused", **settings) as kf:
        with kf.job("helper", subject=person, purpose="support") as job:
            job.memory.write("Mornings")
        assert list(tmp_path.iterdir()) == []
        backup = kf.backup(tmp_path / "backup.tar.gz").path
        kf.acting_as("dana").subjects.erase(person, reason="asked")
    with pytest.raises(keepfor.InvalidInput, match="master_key_command"):
        keepfor.restore(backup, tmp_path / "new", ledgers=[])
    assert keepfor.restore(backup, tmp_path / "new", master_key_command=COMMAND, ledgers=[settings["ledger"]]).replayed
    with pytest.raises(keepfor.InvalidInput, match="not both"):
        keepfor.open(tmp_path / "new", master_key=bytes(32), master_key_command=COMMAND)


def test_a_call_gives_up_on_a_silent_server(settings, pooler, tmp_path, person):
    with keepfor.open(tmp_path / "unused", timeout=2, **settings) as kf:
        os.kill(pooler, signal.SIGSTOP)
        with pytest.raises(keepfor.Unavailable, match="within 2s"):
            kf.admit("helper", subject=person, purpose="support")
        os.kill(pooler, signal.SIGCONT)
        assert kf.admit("helper", subject=person, purpose="support").allowed


def test_ctrl_c_ends_a_wait_and_no_other_signal_does(settings, pooler, in_another_process):
    script = f"""
        import os, signal, threading
        signal.signal(signal.SIGINT, signal.default_int_handler)
        kf = keepfor.open("unused", timeout=3600, **{settings!r})
        def admit_while(*events):
            os.kill({pooler}, signal.SIGSTOP)
            for turn, event in enumerate(events, 1):
                threading.Timer(0.4 * turn, os.kill, event).start()
            return kf.admit("helper", subject=PERSON, purpose="support").allowed
        try:
            admit_while((os.getpid(), signal.SIGINT))
        except KeyboardInterrupt as interrupt:
            print("interrupted", interrupt.__context__)
        signal.signal(signal.SIGINT, lambda *_: kf.close())
        print(admit_while((os.getpid(), signal.SIGINT), ({pooler}, signal.SIGCONT)))
    """
    assert in_another_process(script).splitlines() == ["interrupted None", "True"]
