import subprocess
import sys

import pytest

from .conftest import EXAMPLES

PRINTED = {
    "langgraph_agent": ["before: messages=4 items=1", "after: messages=0 items=0"],
    "langgraph_import": ["imported 2", "imported 0", "[{'drink': 'tea'}]"],
    "langgraph_reflection": [
        "alice@example.com: reflected, [{'content': 'Allergic to nuts'}]",
        "bob@example.com: job_not_found, []",
    ],
    "streaming_handler": ["200 Noted.", "messages=2", "422 subject_restricted"],
    "openai_agents_session": ["before: 2 items", "after: 0 items"],
    "anthropic_memory_tool": ["before: ['allergies.md']", "after: []"],
    "pydantic_ai_agent": ["before: ['No peanuts']", "after: []"],
    "temporal_workflow": ["before: Noted: no peanuts", "after: erased"],
}


@pytest.mark.parametrize("name", PRINTED)
def test_the_example_runs(name, request, tmp_path):
    if name.startswith("temporal"):
        request.getfixturevalue("temporal_program")
    command = [sys.executable, EXAMPLES / "python" / "integrations" / f"{name}.py"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120, check=False)
    assert run.returncode == 0, run.stderr
    assert run.stdout.splitlines()[-len(PRINTED[name]) :] == PRINTED[name]
