"""Tests against the release that stored format 1. `cargo xtask upgrade` builds that, and runs them."""

import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from programs import BULK
from sites import Site

import keepfor

HERE = Path(__file__).parent


def pytest_addoption(parser):
    parser.addoption("--release", type=Path, help="the folder with the earlier release's package and keepfor-cli")
    parser.addoption("--command", type=Path, help="this code's keepfor command")
    parser.addoption("--postgres", help="a superuser's URL on a throwaway server")
    parser.addoption("--versions", type=int, help="measure the migration of a store this large")


class Version:
    """Runs the functions of programs.py with one version of keepfor."""

    def __init__(self, packages, processes):
        self.environment, self.processes = os.environ | {"PYTHONPATH": str(packages)}, processes

    def start(self, *arguments):
        command = [sys.executable, HERE / "programs.py", *map(str, arguments)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        process = self.processes.enter_context(Program(command, env=self.environment, text=True, **pipes))
        self.processes.callback(process.kill)
        return process

    def run(self, *arguments):
        process = self.start(*arguments)
        answer = process.answer()
        process.communicate(timeout=600)
        assert process.returncode == 0
        return answer


class Program(subprocess.Popen):
    def answer(self):
        return json.loads(self.stdout.readline())

    def ask(self, line=""):
        print(line, file=self.stdin, flush=True)
        return self.answer()


def required(config, option):
    return config.getoption(option) or pytest.fail(f"give {option}, or run `cargo xtask upgrade`", pytrace=False)


@pytest.fixture(scope="session")
def release_folder(pytestconfig):
    folder = required(pytestconfig, "--release").resolve()
    assert (folder / "keepfor/__init__.py").is_file(), "without it, the tests would compare this code with itself"
    return folder


@pytest.fixture(scope="session")
def command(pytestconfig):
    return required(pytestconfig, "--command").resolve()


@pytest.fixture(scope="session")
def server(pytestconfig):
    return required(pytestconfig, "--postgres")


@pytest.fixture
def release(release_folder):
    with ExitStack() as processes:
        yield Version(release_folder, processes)


@pytest.fixture
def current():
    with ExitStack() as processes:
        yield Version(Path(keepfor.__file__).parents[1], processes)


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def filled(request, release_folder, tmp_path_factory):
    """A store that the release filled, and what the release sees in it. Tests work on copies."""
    folder = tmp_path_factory.mktemp(request.param)
    site = Site.empty(folder / "data", request.getfixturevalue("server") if request.param == "postgres" else None)
    with ExitStack() as processes:
        release = Version(release_folder, processes)
        assert release.start("fill", site).wait(900) == -signal.SIGKILL
        view = release.run("view", site.copy(folder / "viewed"))
    assert site.format() == 1
    assert 0 < view["default"]["versions"]["half erased"] < BULK, "the erasure was not killed between its batches"
    return site, view


@pytest.fixture
def site(filled, tmp_path):
    return filled[0].copy(tmp_path / "data")


@pytest.fixture
def released_view(filled):
    return filled[1]
