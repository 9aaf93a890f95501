import subprocess
import sys
import textwrap

import pytest

import keepfor


@pytest.fixture
def policy():
    return {
        "members": {"dana": ["admin", "content"], "ann": []},
        "legal_bases": {"contract": "The customer agreement"},
        "purposes": {"support": {"basis": "contract"}},
        "agents": [{"name": "helper", "purposes": ["support"], "decides_about_subject": True}],
        "person_memory": [{"agent": "helper", "purpose": "support"}],
    }


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def kf(data, policy):
    with keepfor.open(data, policy=policy, durability="normal") as opened:
        yield opened


@pytest.fixture
def admin(kf):
    return kf.acting_as("dana")


@pytest.fixture
def person():
    return "maria@example.org"


@pytest.fixture
def start(kf, person):
    return lambda subject=person: kf.job("helper", subject=subject, purpose="support")


@pytest.fixture
def job(start):
    with start() as started:
        yield started


@pytest.fixture
def outcomes(admin, person):
    """How each of the person's jobs that have ended did so."""
    return lambda: [decision.outcome for decision in admin.subjects.decisions(person)]


@pytest.fixture
def in_another_process(kf, data, person):
    """Runs a script, which has `keepfor`, `DATA` and `PERSON`. It must end in time, cleanly and in silence."""

    def run(script):
        prelude = f"import keepfor\nDATA, PERSON = {str(data)!r}, {person!r}\n"
        command = [sys.executable, "-c", prelude + textwrap.dedent(script)]
        done = subprocess.run(command, capture_output=True, text=True, timeout=90)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.strip()

    return run
