import json
import subprocess
import sys

import pytest

import keepfor


def test_an_edited_policy_warns_at_the_callers_line(kf, data, policy):
    policy["legal_bases"]["consent"] = "They opted in"
    with pytest.warns(keepfor.KeepforWarning, match="apply") as warned:
        keepfor.open(data, policy=policy).close()
    assert warned[0].filename == __file__


def test_a_key_given_as_bytes_stays_out_of_the_directory(data, policy):
    keepfor.open(data, policy=policy, master_key=bytes(range(32))).close()
    assert not (data / "master.key").exists()
    with keepfor.open(str(data), master_key=bytearray(range(32))) as kf:
        assert kf.admit("helper")


def test_tenants_share_a_store_and_nothing_else(kf, policy, job):
    job.memory.write("text", key="key")
    other = kf.create_tenant("other", policy)
    assert kf.tenant("other").public_key() == other.public_key() != kf.public_key()
    with pytest.raises(keepfor.NotFound):
        other.resume(job.id)


async def test_a_gate_sees_a_restriction(admin, data, person):
    async with await keepfor.aopen_gate(data, gate_key=admin.gates.issue("edge", reason="edge"), timeout=5) as gate:
        assert gate.admit("helper", subject=person)
        admin.subjects.restrict(person, reason="asked")
        with pytest.raises(keepfor.Refused):
            await gate.arequire("helper", subject=person)
    with pytest.raises(keepfor.Unavailable):
        gate.admit("helper")


def test_check_names_the_line_of_a_fault(tmp_path):
    file = tmp_path / "agent.yaml"
    file.write_text("name: helper\nkeep_for: 7y\n")
    assert keepfor.check(file) == []
    file.write_text("name: helper\nkeep_for: 7 months\n")
    with pytest.raises(keepfor.InvalidInput, match="line 2"):
        keepfor.check(file)


def test_the_command_prints_and_gives_its_exit_status(job, data, person):
    def find(subject):
        options = ["--dir", data, "--as", "dana", "--json", "subject", "find", subject]
        done = subprocess.run([sys.executable, "-m", "keepfor", *options], capture_output=True, timeout=60)
        return done.returncode, json.loads(done.stdout)["found"]

    assert (find(person), find("nobody")) == ((0, True), (4, False))


async def test_a_restore_replays_the_ledger_or_warns_that_it_could_not(kf, admin, job, person, data, tmp_path):
    backup, key = kf.backup(tmp_path / "backup.tar.gz").path, data / "master.key"
    admin.subjects.erase(person, reason="asked")
    restored = await keepfor.arestore(backup, tmp_path / "a", master_key=key, ledgers=data.glob("*.jsonl"))
    assert restored.replayed == 1
    with pytest.raises(keepfor.InvalidInput, match="ledgers"):
        keepfor.restore(backup, tmp_path / "b", master_key=key, ledgers="erasure-ledger.jsonl")
    with pytest.warns(keepfor.KeepforWarning, match="may be back"):
        keepfor.restore(backup, tmp_path / "b", master_key=key, ledgers=[], allow_missing_ledger=True)
