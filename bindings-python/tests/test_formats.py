"""keepfor makes each document here, and only what docs/formats.md says checks it."""

import json
import re
import shutil
import sqlite3
from base64 import b64decode
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zipfile import ZipFile

import formats_page as page
import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

import keepfor

ROOT = Path(__file__).resolve().parents[2]
PAGE = (ROOT / "docs/formats.md").read_text()
REFERENCE = 'Löschung e\u0301 №7 <"削除"> \\/ \u2028 😀'


@pytest.fixture
def key(kf):
    return kf.public_key()


@pytest.fixture
def remembered(start):
    with start() as job:
        job.memory.write("Wohnt in Köln", key="town")
        job.memory.write("Wohnt in Zürich", key="town")


def as_json(answer):
    """As it is after a trip through a file, with every character past ASCII escaped."""
    return json.loads(json.dumps(answer.to_dict()))


def fields_listed_under(heading):
    section = PAGE.split(f"### {heading}\n")[1].split("\n### ")[0]
    return {
        name for cell in re.findall(r"^\| (`.*?) \|", section, re.MULTILINE) for name in re.findall(r"`(\w+)`", cell)
    }


def repack(path, edit):
    with ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with ZipFile(copy := path.with_name("edited.zip"), "w") as archive:
        for name, content in edit(files).items():
            archive.writestr(name, content)
    return copy


def test_the_pages_own_examples():
    section = PAGE.split("## Signed documents")[1]
    key = re.search(r"the key `([0-9a-f]{64})`", section)[1]
    receipt = json.loads(re.search(r"```json\n(.*?)```", section, re.DOTALL)[1])
    assert not receipt["tenant"].isascii()
    page.check_json(key, "receipt", receipt)
    assert keepfor.verify_receipt(receipt, key)
    assert page.open_note(key, re.search(r"```text\n(.*?)```", section, re.DOTALL)[1])[1] > 0


def test_a_receipt_with_any_characters(admin, key, person, remembered):
    receipt = as_json(admin.subjects.erase(person, reason="asked", reference=REFERENCE, purpose="support"))["receipt"]
    assert receipt["reference"] == REFERENCE
    assert set(receipt) - {"signature"} == fields_listed_under("The receipt of an erasure or a purge")
    page.check_json(key, "receipt", receipt)
    assert page.canonical(receipt) == json.dumps(receipt, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    for kind, edited in [
        ("receipt", {**receipt, "found": False}),
        ("receipt", {**receipt, "x": None}),
        ("gap", receipt),
    ]:
        with pytest.raises(page.Rejected, match="signature"):
            page.check_json(key, kind, edited)
    page.check_json(key, "receipt", as_json(admin.tenant.purge(reason="ended", reference=REFERENCE))["receipt"])


def test_a_proof_for_each_of_several_erasures(admin, key):
    begun = [admin.subjects.erase(f"visitor-{number}", reason="asked", reference=REFERENCE) for number in range(9)]
    erasures = [as_json(admin.erasures.get(erasure.id, proof=True)) for erasure in begun]
    assert set(erasures[0]["proof"]) == fields_listed_under("A receipt's proof")
    for erasure in erasures:
        page.check_proof(key, erasure)
    first, second = erasures[:2]
    with pytest.raises(page.Rejected, match="another erasure"):
        page.check_proof(key, {**first, "proof": second["proof"]})
    with pytest.raises(page.Rejected, match="path"):
        page.check_proof(key, {**first, "proof": {**first["proof"], "index": second["proof"]["index"]}})


def test_every_kind_of_export(kf, admin, key, person, remembered, tmp_path):
    admin.subjects.export(person, bundle := tmp_path / "subject.zip", content=True, reference=REFERENCE)
    kf.person(person).export(tmp_path / "own.zip")
    admin.tenant.export(tmp_path / "tenant.zip", content=True)
    for kind in ["subject", "own", "tenant"]:
        receipt = page.check_export(key, tmp_path / f"{kind}.zip")
        assert receipt["kind"] == f"{kind}_export"
        assert set(receipt) - {"signature"} == fields_listed_under("An export")
    with pytest.raises(page.Rejected, match="digest"):
        page.check_export(key, repack(bundle, lambda files: {**files, "manifest.json": b"{}"}))
    with pytest.raises(page.Rejected, match="other files"):
        page.check_export(key, repack(bundle, lambda files: {**files, "more.txt": b""}))

    receipt = as_json(admin.audit.export(log := tmp_path / "log", format="csv"))["receipt"]
    page.check_json(key, "receipt", receipt)
    assert [file["name"] for file in receipt["files"]] == ["audit.csv"]
    page.check_file(receipt["files"][0], log.read_bytes())


def test_checkpoints_and_evidence_across_pruning(data, policy, person, tmp_path):
    now = datetime(2030, 1, 1, tzinfo=UTC)
    policy["retention"] = {"audit": "30d"}
    with keepfor.open(data, policy=policy, durability="normal", clock=lambda: now) as kf:
        admin, key, checkpoints = kf.acting_as("dana"), kf.public_key(), []
        erased = admin.subjects.erase("visitor", reason="asked")
        for _ in range(6):
            now += timedelta(days=12)
            for _ in range(7):
                with kf.job("helper", subject=person, purpose="support") as job:
                    job.memory.write("Prefers e-mail")
            checkpoints.append(as_json(admin.audit.checkpoint()))
        kf.sweep()
        restated = as_json(admin.erasures.get(erased.id, proof=True))
        written = admin.audit.evidence(path := tmp_path / "evidence.zip")

    evidence = page.Evidence(key, path)
    assert 0 < written.pruned == evidence.size - len(evidence.leaves)
    assert {name for leaf in evidence.leaves for name in leaf} == fields_listed_under("A leaf") - {"follows"}
    for checkpoint in checkpoints:
        page.check_json(key, "checkpoint", checkpoint)
        assert evidence.compare(checkpoint["note"]) == "consistent"
    assert set(checkpoints[-1]) - {"signature"} == fields_listed_under("A JSON checkpoint")
    assert {leaf["seq"]: leaf["hash"] for leaf in evidence.leaves}[checkpoints[-1]["seq"]] == checkpoints[-1]["hash"]
    page.check_proof(key, restated)
    assert "restated" in restated["proof"]["leaf"]
    assert evidence.compare(restated["proof"]["checkpoint"]) == "consistent"

    *start, before, last = ZipFile(path).read("log.jsonl").splitlines()
    for lines in [[*start, before], [*start, last, before], [*start, before, before]]:
        with pytest.raises(page.Rejected, match="root"):
            page.Evidence(key, repack(path, lambda files, lines=lines: {**files, "log.jsonl": b"\n".join(lines)}))

    with closing(sqlite3.connect(data / "keepfor.db")) as db:
        first, last, before, after, signature = db.execute(
            "SELECT first - (tenant << 40), last, before, after, signature FROM audit_gaps"
        ).fetchone()
    gap = {"first": first, "last": last, "before": before.hex(), "after": after.hex(), "signature": signature}
    page.check_json(key, "gap", gap)


def test_evidence_after_a_restore(kf, admin, key, data, start, tmp_path):
    kept = admin.audit.checkpoint().note
    kf.backup(backup := tmp_path / "backup.tar.gz")
    start().finish()
    lost = admin.audit.checkpoint().note
    keepfor.restore(backup, tmp_path / "new", master_key=data / "master.key", ledgers=[data / "erasure-ledger.jsonl"])
    with keepfor.open(tmp_path / "new", master_key=data / "master.key") as restored:
        restored.acting_as("dana").audit.evidence(tmp_path / "evidence.zip")

    evidence = page.Evidence(key, tmp_path / "evidence.zip")
    assert [evidence.compare(kept), evidence.compare(lost)] == ["consistent", "restored"]
    [old] = [leaf["detail"]["continues"] for leaf in evidence.leaves if leaf["event"] == "store.restore"]
    assert evidence.origin.startswith(old["origin"] + "/")
    assert evidence.root(0, old["leaves"]) == b64decode(old["root"])


def test_what_the_first_release_signed(tmp_path):
    sample = shutil.copytree(ROOT / "engine/tests/format-1", tmp_path / "sample")
    facts = json.loads((sample / "facts.json").read_text())
    page.check_json(facts["public_key"], "receipt", json.loads((sample / "receipt.json").read_text()))
    page.check_json(facts["public_key"], "checkpoint", facts["checkpoint"])
    with closing(sqlite3.connect(sample / "keepfor.db")) as db:
        seq, last_hash = db.execute("SELECT seq - (tenant << 40), hash FROM audit ORDER BY seq DESC").fetchone()
    with keepfor.open(sample, clock=lambda: datetime.fromisoformat(facts["now"])) as kf:
        kf.acting_as("dana").audit.evidence(tmp_path / "evidence.zip")
    first = page.Evidence(facts["public_key"], tmp_path / "evidence.zip").leaves[0]
    assert first["follows"] == {"seq": seq, "hash": last_hash.hex()}


def place(owner, *values):
    def framed(value):
        if isinstance(value, int):
            kind, content = 1, value.to_bytes(8, "big")
        else:
            kind, content = (2, value.encode()) if isinstance(value, str) else (3, value)
        return bytes([kind]) + len(content).to_bytes(4, "big") + content

    return owner + b"".join(map(framed, values))


def test_the_master_key_opens_each_kind_of_sealed_value(kf, admin, data, person, start, remembered):
    blake3 = pytest.importorskip("blake3").blake3
    with start() as job:
        for_host = job.seal(b"the host's own")
    kf.person(person).consent("support", notice="Version 3")
    admin.subjects.restrict(person, reason="disputed")
    kf.close()

    def unseal(key, sealed, *where):
        return AESGCM(blake3(sealed[:33], key=key).digest()).decrypt(bytes(12), sealed[33:], place(*where))

    with closing(sqlite3.connect(data / "keepfor.db")) as db:
        [(store, wrapped)] = db.execute("SELECT uid, wrapped_key FROM store")
        store_key = unseal((data / "master.key").read_bytes(), wrapped, store, "store")
        (tenant, wrapped), *others = db.execute("SELECT id, wrapped FROM keys ORDER BY slot")
        assert tenant == db.execute("SELECT uid FROM tenants").fetchone()[0][:16]
        tenant_key = unseal(store_key, wrapped, tenant, "keys")
        keys = {id: unseal(tenant_key, wrapped, tenant, "keys", id) for id, wrapped in others}
        ledger_key = blake3(store_key + store, derive_key_context="keepfor 1 ledger sealing").digest()

        def opened(table, column, values, key=None):
            rows = db.execute(f"SELECT {column}, {values} FROM {table} WHERE {column} IS NOT NULL")
            return b"".join(unseal(key or keys[sealed[1:17]], sealed, tenant, table, *row) for sealed, *row in rows)

        assert "Wohnt in Zürich".encode() in opened("versions", "body", "record, number")
        assert b"disputed" in opened("restrictions", "reason", "id")
        assert b"Version 3" in opened("consents", "terms", "id")
        assert b"helper" in opened("policies", "policy", "2", tenant_key)
        assert b"support" in opened("ledger_lines", "entry", "seq - (tenant << 40)", ledger_key)
        assert person.encode() in opened("subjects", "identifier", "id")
    assert unseal(keys[for_host[1:17]], for_host[:-8], tenant, "host") == b"the host's own"
    line = json.loads((data / "erasure-ledger.jsonl").read_text().splitlines()[-1])
    assert json.loads(unseal(ledger_key, b64decode(line["sealed"]), bytes(16), "ledger"))["id"] == line["id"]
