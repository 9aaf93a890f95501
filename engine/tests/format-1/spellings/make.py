"""Made this sample with the format 1 release on PYTHONPATH. That release took each spelling for a person."""

import shutil
import tempfile
from datetime import UTC, datetime
from pathlib import Path

import keepfor

here, data = Path(__file__).parent, Path(tempfile.mkdtemp())
policy = {
    "members": {"dana": ["admin", "content"]},
    "legal_bases": {"contract": "The agreement"},
    "purposes": {"support": {"basis": "contract"}},
    "agents": [{"name": "helper", "purposes": ["support"]}],
    "person_memory": [{"agent": "helper", "purpose": "support", "reason": "to help"}],
}
kf = keepfor.open(data, policy=policy, clock=lambda: datetime(2030, 1, 1, tzinfo=UTC))
dana = kf.acting_as("dana")
for spelling in [
    "+1 202-555-0143",
    "+1 (202) 555 0143",
    "Ann <ann@example.com>",
    "ann@example.com",
    "mailto:held@example.com",
    "<late@example.com>",
    "quiet@example.com\u200b",
]:
    with kf.job("helper", subject=spelling, purpose="support") as job:
        job.memory.write(f"written as {spelling}")
dana.subjects.restrict("quiet@example.com\u200b", reason="asked")
dana.holds.place(subject="mailto:held@example.com", reason="a dispute")
dana.subjects.erase("mailto:held@example.com", reason="asked")
kf.backup(here / "backup.tar.gz")
dana.subjects.erase("<late@example.com>", reason="asked")
kf.close()
for name in ["master.key", "erasure-ledger.jsonl"]:
    shutil.copy(data / name, here / name)
shutil.rmtree(data)
