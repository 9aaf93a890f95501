"""What the README and the examples show must run as it stands."""

import re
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


def python_blocks(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def test_the_quick_start(run):
    assert run("-c", python_blocks("README.md")[0]).splitlines() == ["Prefers e-mail, never the phone", "done True"]


def test_the_python_page(run):
    assert run("-c", "\n".join(python_blocks("docs/python.md")))


def test_the_consent_page(run, tmp_path):
    [policy] = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/consent.md").read_text(), re.DOTALL)
    (tmp_path / "keepfor.yaml").write_text(policy)
    assert run("-c", "\n".join(python_blocks("docs/consent.md"))).splitlines() == [
        "consent_missing",
        "marketing Likes gravel bikes",
        "support Lives in Lyon",
        "done marketing",
    ]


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
