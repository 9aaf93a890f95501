"""Run with the earlier release: `fill_large.py DIRECTORY VERSIONS` makes a SQLite store of that many versions.

Each version is a record of its own, which is the most work for the migration.
"""

import sys

import keepfor

EACH = 100
POLICY = {
    "members": {"dana": ["admin", "content"]},
    "legal_bases": {"contract": "The customer agreement"},
    "purposes": {"support": {"basis": "contract"}},
    "agents": [{"name": "helper", "purposes": ["support"]}],
    "person_memory": [{"agent": "helper", "purpose": "support"}],
}

with keepfor.open(sys.argv[1], policy=POLICY, durability="normal") as kf:
    for person in range(int(sys.argv[2]) // EACH):
        with kf.job("helper", subject=f"person{person}@example.org", purpose="support") as job:
            job.memory.write_many({"text": f"note {n} " + "word " * 40, "key": f"k{n}"} for n in range(EACH))
