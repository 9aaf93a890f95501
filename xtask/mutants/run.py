"""Runs the tests against each of cargo-mutants' changes, and tallies those that they notice.

`cargo mutants` would compile the core once for each change, which takes many hours. This compiles it once for all.
"""

import argparse
import json
import os
import re
import signal
import subprocess
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass
from pathlib import Path

from weaving import Mutant, listed, weave

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "target" / "mutants"
COPY, OUTCOMES = WORK / "project", WORK / "outcomes.json"
BUILD = [
    *("cargo", "test", "--no-run", "--message-format=json", "-p", "keepfor", "-p", "keepfor-simulation"),
    *("--test", "engine", "--test", "simulation", "--config", "profile.dev.opt-level=1"),
    *("--config", "profile.dev.package.keepfor.opt-level=0", "--target-dir", str(WORK / "build")),
]
# These need a server or a browser, or spend their time waiting.
LEFT_OUT = ("postgres", "browser", "outages::", "clients::")
MEMORY_KIB = 8 << 20


@dataclass(frozen=True)
class Test:
    program: str
    folder: Path
    name: str

    def outcome(self, variables: dict[str, str], seconds: float) -> str:
        """`caught` if it fails, `timeout` if it does not end, and else `missed`."""
        with tempfile.TemporaryDirectory() as scratch:
            test = subprocess.Popen(
                ["sh", "-c", f'ulimit -v {MEMORY_KIB}; exec "$0" --exact "$1"', self.program, self.name],
                cwd=self.folder,
                env=os.environ | variables | {"TMPDIR": scratch},
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
            try:
                test.communicate(timeout=seconds)
            except subprocess.TimeoutExpired:
                os.killpg(test.pid, signal.SIGKILL)
                test.communicate()
                return "timeout"
            return "caught" if test.returncode else "missed"


def build(mutants: list[Mutant], outcomes: dict[str, str]) -> list[Test]:
    """Leaves out each mutant that does not compile, and gives the tests."""
    while True:
        owners = weave(ROOT, COPY, [it for it in mutants if outcomes.get(it.name) != "unviable"])
        built = subprocess.run(BUILD, cwd=COPY, stdout=subprocess.PIPE, text=True)
        messages = [json.loads(line) for line in built.stdout.splitlines()]
        if built.returncode == 0:
            break
        errors = [it["message"] for it in messages if it.get("message", {}).get("level") == "error"]
        spans = [span for error in errors for span in error["spans"] if span["is_primary"]]
        unviable = {owners.get(span["file_name"], {}).get(span["line_start"]) for span in spans} - {None}
        if not unviable:
            raise SystemExit("".join(error["rendered"] for error in errors))
        outcomes |= {it.name: "unviable" for it in unviable if it}
        OUTCOMES.write_text(json.dumps(outcomes))
    tests = []
    for it in messages:
        if it.get("executable") and it["profile"]["test"]:
            lines = subprocess.check_output([it["executable"], "--list", "--format=terse"], text=True).splitlines()
            names = [line.removesuffix(": test") for line in lines if not any(word in line for word in LEFT_OUT)]
            tests += [Test(it["executable"], Path(it["manifest_path"]).parent, name) for name in names]
    return tests


def follow(test: Test) -> tuple[float, list[str]]:
    """A test's seconds without a mutant, and the functions that it reaches."""
    with tempfile.NamedTemporaryFile("r") as log:
        started = time.monotonic()
        if test.outcome({"MUTANTS_REACHED": log.name}, 300) != "missed":
            raise SystemExit(f"{test.name} fails without a mutant")
        return time.monotonic() - started, log.read().splitlines()


def try_out(mutant: Mutant, tests: dict[Test, float], catches: Counter[Test]) -> str:
    """Quick tests come first, and those that have caught others in the same file."""
    for test in sorted(tests, key=lambda test: tests[test] / (1 + 10 * catches[test])):
        if (outcome := test.outcome({"MUTANT": str(mutant.number)}, 10 + 5 * tests[test])) != "missed":
            catches[test] += 1
            return outcome
    return "missed"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--iterate", action="store_true", help="try only those that the last run missed or left")
    parser.add_argument("--tests", default="", help="run only the tests whose names match this expression")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="how many tests to run at once")
    arguments = parser.parse_args()
    mutants = listed(ROOT)
    outcomes: dict[str, str] = json.loads(OUTCOMES.read_text()) if arguments.iterate else {}
    tests = [test for test in build(mutants, outcomes) if re.search(arguments.tests, test.name)]
    left = [it for it in mutants if outcomes.get(it.name, "missed") == "missed"]
    reaching: dict[str, dict[Test, float]] = defaultdict(dict)
    catches: dict[str, Counter[Test]] = defaultdict(Counter)
    with ThreadPoolExecutor(arguments.jobs) as pool:
        for test, (seconds, functions) in zip(tests, pool.map(follow, tests), strict=True):
            for function in functions:
                reaching[function][test] = seconds
        tried = {pool.submit(try_out, it, reaching[it.function], catches[it.file]): it for it in left}
        for done in as_completed(tried):
            outcomes[tried[done].name] = done.result()
            print(f"{done.result():8}  {tried[done].name}", flush=True)
            OUTCOMES.write_text(json.dumps(outcomes))
    for file in sorted({it.file for it in mutants}):
        print(file, dict(sorted(Counter(outcomes[it.name] for it in mutants if it.file == file).items())))


if __name__ == "__main__":
    main()
