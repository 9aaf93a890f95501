"""What the README, the manual and the examples show must run as it stands."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = {path.name for path in (ROOT / "examples/python").glob("[!_]*.py")}


@pytest.fixture
def run(tmp_path):
    """Runs Python in a folder that has the examples, as the repository's root does."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples", ignore=shutil.ignore_patterns("node_modules"))

    def run(*arguments):
        done = subprocess.run([sys.executable, *arguments], cwd=tmp_path, capture_output=True, text=True, timeout=300)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def blocks(page, language="python"):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def follow(run, examples):
    """Runs examples in order, and holds them to their comments: what a `print` prints, and what a call `raises`."""
    code = "\n".join(examples)
    printed = re.findall(r"^ *print\(.*\)  # (.*)$", code, re.MULTILINE)
    failing = (
        r"\1with pytest.raises(keepfor.Error) as caught: \2\n\1assert caught.value.code == '\3', caught.value.code"
    )
    code = re.sub(r"^( *)(\S.*?) +# raises (\w+)$", failing, code, flags=re.MULTILINE)
    assert printed
    assert run("-c", f"import pytest\n{code}").splitlines() == printed


def test_the_quick_start(run):
    follow(run, blocks("README.md")[:1])


def test_the_tutorial(tmp_path):
    page = "docs/tutorial.md"
    (tmp_path / "keepfor.yaml").write_text(*blocks(page, "yaml"))
    (tmp_path / "chat.py").write_text(*blocks(page))
    steps = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks(page, "console")), re.MULTILINE)
    python = shlex.quote(sys.executable)
    script = f'python() {{ {python} "$@"; }}; keepfor() {{ {python} -m keepfor "$@"; }}\n'
    script += "".join(f"{command} 2>&1\nprintf '\\0'\n" for command, _ in steps)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("KEEPFOR_")}
    done = subprocess.run(
        ["sh", "-c", script], cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=300
    )

    assert len(steps) > 10
    for (command, shown), printed in zip(steps, done.stdout.split("\0")[:-1], strict=True):
        # The page narrows tables, and writes "..." for what differs between runs or does not matter.
        pattern = ".*".join(re.escape(part) for part in " ".join(shown.split()).split("..."))
        assert re.fullmatch(pattern, " ".join(printed.split())), f"{command}\n{printed}"


@pytest.mark.parametrize("topic", ["jobs", "memory", "people", "retention", "ownership"])
def test_a_page_that_starts_from_the_usual_setup(run, tmp_path, topic):
    exported = {"results": [{"id": "1", "user_id": "ann@example.com", "memory": "Likes tea"}]}
    (tmp_path / "mem0.json").write_text(json.dumps(exported))
    follow(run, blocks("docs/concepts.md") + blocks(f"docs/{topic}.md"))


def test_the_python_page(run):
    assert run("-c", "\n".join(blocks("docs/python.md")))


def test_the_monitoring_page(run):
    follow(run, blocks("docs/monitoring.md"))


def test_the_consent_page(run, tmp_path):
    (tmp_path / "keepfor.yaml").write_text(*blocks("docs/consent.md", "yaml"))
    follow(run, blocks("docs/consent.md"))


def test_a_real_model_finds_what_words_do_not(run):
    assert run("examples/python/semantic_recall.py").splitlines() == [
        "Which food must she avoid? []",
        "Embedded: 4",
        "Which food must she avoid? ['Is allergic to peanuts']",
        "Which musical instrument? ['Plays the cello on Sundays']",
    ]


@pytest.mark.parametrize("name", sorted(EXAMPLES - {"semantic_recall.py"}))
def test_an_example(run, name):
    assert run(f"examples/python/{name}")
