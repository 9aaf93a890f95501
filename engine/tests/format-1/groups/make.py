"""Made this sample with the format 1 release on PYTHONPATH. That release did not note whom a tree's root named."""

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
with kf.job("helper", subjects=["ann", "bob"], purpose="support") as job:
    job.memory.write("said by both", key="plan")
    job.board.set("note", "noted for both")
with kf.job("helper", subject="cy", purpose="support") as job:
    job.memory.write("before Di came")
    with job.child("helper", subject="di") as child:
        child.memory.write("after Di came")
        child.board.set("note", "noted after Di came")
with kf.job("helper", subject="ed", purpose="support") as job, job.child("helper") as child:
    child.board.set("note", "noted for Ed")
with kf.job("helper") as job:
    job.memory.write("a fact about nobody")
kf.job("helper", subject="flo", purpose="support")
kf.backup(here / "backup.tar.gz")
kf.close()
for name in ["master.key", "erasure-ledger.jsonl"]:
    shutil.copy(data / name, here / name)
shutil.rmtree(data)
