"""Replays the shared scenarios through the typed calls. `scenarios/README.md` has their format."""

import json
from base64 import b64decode
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import reduce
from pathlib import Path

import pytest

import keepfor

ROOT = Path(__file__).resolve().parents[2] / "scenarios"
SCENARIOS = [scenario for file in sorted(ROOT.glob("cases/*.json")) for scenario in json.loads(file.read_bytes())]


def part(owner, name):
    if isinstance(owner, dict):
        return owner[name]
    return owner[int(name)] if name.isdigit() else getattr(owner, name)


def resolve(value, kept):
    if isinstance(value, list):
        return [resolve(item, kept) for item in value]
    if isinstance(value, dict) and value.keys() == {"kind", "id"}:
        return keepfor.Subject(value["kind"], value["id"])
    if isinstance(value, dict):
        return {name: resolve(item, kept) for name, item in value.items()}
    if isinstance(value, str) and value.startswith("$"):
        return reduce(part, value[1:].split("."), kept)
    if isinstance(value, str) and value.startswith("base64:"):
        return b64decode(value.removeprefix("base64:"))
    return value


def project(answer, wanted):
    """The part of an answer that `wanted` speaks of."""
    if isinstance(answer, datetime):
        return answer.isoformat().replace("+00:00", "Z")
    if isinstance(answer, list | tuple) and isinstance(wanted, list) and len(answer) == len(wanted):
        return list(map(project, answer, wanted))
    if answer is not None and isinstance(wanted, dict):
        return {name: project(part(answer, name), value) for name, value in wanted.items()}
    return answer


def perform(kf, step, kept):
    kind, *names = step["call"].split(".")
    handles = {"kf": lambda _: kf, "job": kept.get, "actor": kf.acting_as, "person": kf.person}
    handle = handles[kind](step.get("as"))
    answer = reduce(getattr, names, handle)(*resolve(step.get("args", []), kept), **resolve(step.get("with", {}), kept))
    return list(answer) if isinstance(answer, Iterator) else answer


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario["name"])
def test_a_scenario(scenario, tmp_path):
    policy = json.loads((ROOT / "policy.json").read_bytes()) | scenario.get("policy", {})
    times, kept = [datetime(2030, 1, 1, tzinfo=UTC)], {}
    with keepfor.open(tmp_path / "data", policy=policy, clock=lambda: times[-1]) as kf:
        for step in scenario["steps"]:
            if "advance_days" in step:
                times.append(times[-1] + timedelta(days=step["advance_days"]))
            elif "error" in step:
                with pytest.raises(keepfor.Error) as raised:
                    perform(kf, step, kept)
                assert raised.value.code == step["error"], step
            else:
                answer = kept[step.get("keep")] = perform(kf, step, kept)
                if "expect" in step:
                    wanted = resolve(step["expect"], kept)
                    assert project(answer, wanted) == wanted, step
