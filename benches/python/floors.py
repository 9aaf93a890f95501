"""The least that an audited listing and a scrubbed erasure can cost: their SQL alone, on keepfor's tables."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from langgraph.store.base import PutOp
from langgraph.store.sqlite import SqliteStore
from timing import POLICY, agree, emit, in_turns, measure, person, scratch, support, text

import keepfor

EACH, PEOPLE = 1000, 10
RECORDS = "SELECT record FROM record_subjects WHERE tenant = 1 AND subject = ?"
NEWEST = """SELECT body FROM records JOIN versions ON seq = 1 << 40 | in_force
    WHERE records.tenant = 1 AND shelf = ? AND listed NOT NULL ORDER BY listed DESC LIMIT 10"""


def connect(database: Path) -> sqlite3.Connection:
    db = sqlite3.connect(database, isolation_level=None, check_same_thread=False)
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON; PRAGMA synchronous = NORMAL")
    return db


def fill(folder: Path, peer: SqliteStore) -> None:
    """People write in turns, as they do in life, so each one's rows are spread over all the pages."""
    with keepfor.open(folder, policy=POLICY, durability="normal") as kf:
        memories = [support(kf, person(who)).memory for who in range(PEOPLE)]
        for n in range(EACH):
            for who, memory in enumerate(memories):
                memory.write(text(n), key=f"k{n}")
                peer.put((str(who),), f"k{n}", {"text": text(n)})


def people_in(db: sqlite3.Connection) -> list[bytes]:
    return [subject for (subject,) in db.execute("SELECT DISTINCT subject FROM record_subjects")]


def listing(db: sqlite3.Connection) -> None:
    first = people_in(db)[:1]

    def newest(_: int) -> None:
        db.execute("BEGIN IMMEDIATE")
        agree(len(db.execute(NEWEST, first).fetchall()), 10)
        db.execute("INSERT INTO audit (tenant, at, event, hash) VALUES (1, 0, 'memory.read', zeroblob(32))")
        db.execute("COMMIT")

    measure("bare SQL: fetch the newest 10, and commit one audit row", newest, 3000)


def erasing(kf: keepfor.Keepfor, db: sqlite3.Connection, peer: SqliteStore) -> None:
    people, dana = people_in(db), kf.acting_as("dana")
    deletes = [[PutOp((str(who),), f"k{n}", None) for n in range(EACH)] for who in range(PEOPLE)]

    def ours(n: int) -> None:
        agree(dana.subjects.erase(person(n), reason="benchmark").scrubbed, True)

    def bare(n: int) -> None:
        db.execute("BEGIN IMMEDIATE")
        deleted = db.execute(f"DELETE FROM versions WHERE tenant = 1 AND record IN ({RECORDS})", [people[n]])
        agree(deleted.rowcount, EACH)
        db.execute(f"DELETE FROM records WHERE tenant = 1 AND id IN ({RECORDS})", [people[n]])
        db.execute("DELETE FROM record_subjects WHERE tenant = 1 AND subject = ?", [people[n]])
        db.execute("COMMIT")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def theirs(n: int) -> None:
        peer.batch(deletes[n])
        peer.conn.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    our_times, bare_times, their_times = in_turns(ours, bare, theirs, calls=PEOPLE // 2, rounds=PEOPLE // 2)
    emit("erase 1,000 scattered versions, beside a peer that scrubs", ours=our_times, theirs=their_times)
    emit("the same in bare SQL on keepfor's tables", ours=bare_times, theirs=their_times)


def main() -> None:
    with scratch() as folder, closing(connect(folder / "peer.db")) as theirs:
        peer = SqliteStore(theirs)
        peer.setup()
        fill(folder / "data", peer)
        theirs.executescript("PRAGMA wal_checkpoint(TRUNCATE); PRAGMA synchronous = FULL")
        with closing(connect(Path(shutil.copy(folder / "data" / "keepfor.db", folder)))) as db:
            db.execute("PRAGMA cache_size = -8192")
            listing(db)
            db.executescript("PRAGMA wal_checkpoint(TRUNCATE); PRAGMA synchronous = FULL")
            with keepfor.open(folder / "data") as kf:
                erasing(kf, db, peer)


if __name__ == "__main__":
    main()
