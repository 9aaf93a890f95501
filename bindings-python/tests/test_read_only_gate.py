"""A gate whose user may read the database, and nothing more."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import keepfor

pytestmark = pytest.mark.skipif(sys.platform != "linux" or os.getuid() != 0, reason="only root can be another user")

GATE = """
import keepfor, os, sys
os.setgroups([]), os.setgid(65534), os.setuid(65534)
gate = keepfor.open_gate(sys.argv[1], gate_key=bytes.fromhex(sys.argv[2]))
for person in sys.stdin:
    print(gate.admit("helper", subject=person.strip(), purpose="support").allowed, flush=True)
"""


def test_it_opens_with_no_writer_and_sees_a_later_restriction(policy, person):
    with tempfile.TemporaryDirectory() as name:
        data = Path(name)
        with keepfor.open(data, policy=policy) as kf:
            key = kf.acting_as("dana").gates.issue("edge", reason="edge")
        for path, mode in [(data, 0o2750), (data / "keepfor.db", 0o640)]:
            os.chown(path, -1, 65534)
            path.chmod(mode)
        command = [sys.executable, "-c", GATE, name, key.hex()]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as gate:

            def admits():
                print(person, file=gate.stdin, flush=True)
                return gate.stdout.readline().strip()

            assert admits() == "True"
            assert not list(data.glob("keepfor.db-*"))
            with keepfor.open(data) as kf:
                kf.acting_as("dana").subjects.restrict(person, reason="asked")
            assert admits() == "False"
