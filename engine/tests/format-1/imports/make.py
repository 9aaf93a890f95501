"""Made this sample with the format 1 release on PYTHONPATH. That release knew an item by a hash of all of it."""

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
items = [{"id": "1", "subject": "ann", "text": "likes tea"}, {"id": "2", "subject": "ann", "text": "lives in Bern"}]
kf.acting_as("dana").memory.import_records(items, agent="helper", purpose="support", reason="moving")
kf.backup(here / "backup.tar.gz")
kf.close()
for name in ["master.key", "erasure-ledger.jsonl"]:
    shutil.copy(data / name, here / name)
shutil.rmtree(data)
