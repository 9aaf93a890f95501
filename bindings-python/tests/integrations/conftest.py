import os
import shutil
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

import keepfor

os.environ.update(LANGSMITH_TRACING="false", LANGCHAIN_TRACING_V2="false", OPENAI_AGENTS_DISABLE_TRACING="1")

EXAMPLES = Path(__file__).parents[3] / "examples"
ALICE, BOB = "alice@example.com", "bob@example.com"


class World:
    """A store on disk with the example policy and a clock to move."""

    def __init__(self, directory):
        self.directory, self.now = directory, datetime(2030, 1, 1, tzinfo=UTC)
        self.kf = keepfor.open(directory, policy=EXAMPLES / "keepfor.yaml", clock=lambda: self.now, durability="normal")
        self.dana = self.kf.acting_as("dana")

    def support(self, person):
        return self.kf.job("helper", subject=person, purpose="support")

    def advance(self, **span):
        self.now += timedelta(**span)

    def erase(self, person):
        assert self.dana.subjects.erase(person, reason="asked").status == "done"

    def stored_bytes(self):
        self.kf.close()
        return b"".join(file.read_bytes() for file in self.directory.iterdir() if file.is_file())


@pytest.fixture
def world(tmp_path):
    world = World(tmp_path / "data")
    with world.kf:
        yield world


@pytest.fixture(scope="session")
def temporal_program():
    if program := shutil.which("temporal"):
        return program
    return (pytest.fail if os.environ.get("CI") else pytest.skip)("the `temporal` command is not on PATH")
