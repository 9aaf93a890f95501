"""The least that an audited listing and a scrubbed erasure can cost: their SQL alone, on keepfor's tables."""

import sqlite3
from contextlib import closing
from pathlib import Path

from timing import POLICY, agree, load, measure, scratch

import keepfor

EACH, PEOPLE = 1000, 20
RECORDS = "SELECT record FROM record_subjects WHERE tenant = 1 AND subject = ?"
NEWEST = """SELECT body FROM records JOIN versions ON seq = 1 << 40 | in_force
    WHERE records.tenant = 1 AND shelf = ? AND listed NOT NULL ORDER BY listed DESC LIMIT 10"""


def connect(database: Path) -> sqlite3.Connection:
    db = sqlite3.connect(database, isolation_level=None)
    db.executescript("PRAGMA secure_delete = ON; PRAGMA synchronous = NORMAL; PRAGMA cache_size = -8192")
    return db


def floors(db: sqlite3.Connection) -> None:
    people = [subject for (subject,) in db.execute("SELECT DISTINCT subject FROM record_subjects")]

    def newest(_: int) -> None:
        db.execute("BEGIN IMMEDIATE")
        agree(len(db.execute(NEWEST, people[:1]).fetchall()), 10)
        db.execute("INSERT INTO audit (tenant, at, event, hash) VALUES (1, 0, 'memory.read', zeroblob(32))")
        db.execute("COMMIT")

    def erase(n: int) -> None:
        db.execute("BEGIN IMMEDIATE")
        agree(
            db.execute(f"DELETE FROM versions WHERE tenant = 1 AND record IN ({RECORDS})", [people[n]]).rowcount, EACH
        )
        db.execute(f"DELETE FROM records WHERE tenant = 1 AND id IN ({RECORDS})", [people[n]])
        db.execute("DELETE FROM record_subjects WHERE tenant = 1 AND subject = ?", [people[n]])
        db.execute("COMMIT")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    measure("bare SQL: fetch the newest 10, and commit one audit row", newest, 3000)
    measure("bare SQL: delete 1,000 versions with their records, and checkpoint", erase, PEOPLE // 2)


def main() -> None:
    with scratch() as folder:
        with keepfor.open(folder, policy=POLICY) as kf:
            load(kf, range(PEOPLE * EACH), each=EACH)
        with closing(connect(folder / "keepfor.db")) as db:
            floors(db)


if __name__ == "__main__":
    main()
