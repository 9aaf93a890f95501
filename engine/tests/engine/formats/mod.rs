//! What each released format stored must open whole in every later release. The samples are in `tests/format-N`.

mod making;
mod migrating;
mod second;

use std::{collections::BTreeMap, fs, path::PathBuf};

use keepfor::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{
    exports::{Copy, belongings_marked, content_marked, stored, strs},
    recovery::LEDGER,
    support::*,
};

/// Those that are released.
const FORMATS: std::ops::RangeInclusive<i64> = 1..=2;

/// Erased after the backup: at once, and once a hold on them was released.
const ERASED: [&str; 2] = ["carol@example.com", "dave@example.com"];
/// After the backup, these were restricted, restricted and lifted, and erased under a hold that still stands.
const RESTRICTED: &str = "erin@example.com";
const LIFTED: &str = "frank@example.com";
const HELD: &str = "grace@example.com";

/// What the release that made a sample knew about it.
#[derive(Serialize, Deserialize)]
struct Facts {
    now: Time,
    public_key: String,
    /// Taken before the backup.
    checkpoint: Checkpoint,
    rows: BTreeMap<String, usize>,
}

struct Sample(PathBuf, i64);

impl Sample {
    fn of(format: i64) -> Self {
        Self(format!("{}/tests/format-{format}", env!("CARGO_MANIFEST_DIR")).into(), format)
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    fn json<T: DeserializeOwned>(&self, name: &str) -> T {
        serde_json::from_slice(&fs::read(self.file(name)).unwrap()).unwrap()
    }

    /// Opens copies of these files in a data directory, at the time when they were made.
    fn opened(&self, names: &[&str], open: impl FnOnce(PathBuf, Options) -> Result<Keepfor>) -> World {
        let (now, clock) = (self.json::<Facts>("facts.json").now, Clock::default());
        clock.advance(now.unix_micros() - clock.now().unix_micros());
        let world = World::opened(|dir, _| {
            fs::create_dir(dir).unwrap();
            names.iter().for_each(|name| _ = fs::copy(self.file(name), dir.join(name)).unwrap());
            open(dir.to_owned(), clock.options())
        });
        World { clock, ..world }
    }

    fn check(&self, world: &World) {
        let facts: Facts = self.json("facts.json");
        assert!(world.kf.doctor().unwrap().ok);
        if self.1 == 1 {
            let first_leaf = crate::evidence::leaves_of(&world.evidence().0).remove(0);
            assert!(first_leaf["follows"]["seq"].as_i64().unwrap() >= facts.checkpoint.seq);
        } else {
            second::check(self, world);
        }
        assert!(world.dana.audit().verify(VerifyAudit::new().checkpoint(facts.checkpoint)).unwrap().ok);
        assert_eq!(world.kf.public_key().unwrap(), facts.public_key);
        assert_eq!(world.kf.tenants().unwrap(), ["default"]);

        for (person, mark) in [(ALICE, "HER"), (BOB, "HIS")] {
            let own = Copy::own(world, person);
            own.has(&strs(&content_marked(mark)));
            own.has(&strs(&belongings_marked(mark)));
            let by_key = Read::from(format!("{mark}-KEY")).namespace([format!("{mark}-SPACE")]);
            assert_eq!(world.read(&format!("{mark}-ALIAS"), by_key), Some(format!("{mark}-TEXT")));
            assert!(!world.kf.admit(Admit::new("helper").subject(person).purpose("marketing")).unwrap().allowed);
        }
        let everything = Copy::of_tenant(world, true);
        everything.lacks(&ERASED);
        for person in ERASED.into_iter().chain([HELD]) {
            assert_eq!(world.read(person, "note"), None);
        }
        assert_eq!((world.count(HELD, "versions"), world.count(ERASED[0], "versions")), (1, 0));
        assert!(!world.kf.admit(Admit::new("helper").subject(RESTRICTED).purpose("support")).unwrap().allowed);
        assert_eq!(world.read(LIFTED, "note").unwrap(), format!("about {LIFTED}"));

        let unseal = |name| world.kf.unseal(Unseal::new(fs::read(self.file(name)).unwrap()));
        assert_eq!(&*unseal("sealed.bin").unwrap(), b"sealed for Alice");
        assert_eq!(code(unseal("sealed-and-erased.bin")), "erased");
        let receipt: Receipt = self.json("receipt.json");
        assert_eq!(world.dana.erasures().get(GetErasure::new(receipt.id)).unwrap().status, ErasureStatus::Done);
    }
}

#[test]
fn a_released_store_opens_whole() {
    for sample in FORMATS.map(Sample::of) {
        let world = sample.opened(&["keepfor.db", "master.key", LEDGER], open);
        let stored = stored(&world);
        for (table, rows) in sample.json::<Facts>("facts.json").rows {
            // An amendment waits in its table for a moment only.
            assert!((rows > 0 || table == "amendments") && stored[table.as_str()].len() >= rows, "{table}");
        }
        sample.check(&world);
    }
}

#[test]
fn a_released_backup_is_restored_and_its_ledger_replayed() {
    for sample in FORMATS.map(Sample::of) {
        let world = sample.opened(&[], |dir, options| {
            let from = RestoreOptions::new(sample.file("master.key")).ledgers([sample.file(LEDGER)]);
            assert!(restore(sample.file("backup.tar.gz"), &dir, from)?.replayed > 0);
            open(dir, options.master_key(sample.file("master.key")))
        });
        sample.check(&world);
    }
}

#[cfg(feature = "postgres")]
#[test]
fn a_released_postgresql_store_opens_whole() {
    let server = keepfor_test_postgres::Server::shared();
    for sample in FORMATS.map(Sample::of) {
        let url = server.new_database();
        let mut psql = std::process::Command::new(keepfor_test_postgres::program("psql"));
        let loaded = psql.args(["-Xq", "-v", "ON_ERROR_STOP=1", "-d", &url, "-f"]).arg(sample.file("postgresql.sql"));
        assert!(loaded.output().unwrap().status.success());
        sample.check(&sample.opened(&["master.key"], |dir, options| {
            fs::copy(sample.file("postgresql-ledger.jsonl"), dir.join(LEDGER)).unwrap();
            open(&dir, options.store(&url).ledger(dir.join(LEDGER)))
        }));
    }
}

#[test]
fn a_released_receipt_verifies() {
    for sample in FORMATS.map(Sample::of) {
        let (key, mut receipt) = (sample.json::<Facts>("facts.json").public_key, sample.json::<Value>("receipt.json"));
        assert!(verify_receipt(&receipt, &key) && verify_receipt(&sample.json::<Receipt>("receipt.json"), &key));
        receipt["found"] = false.into();
        assert!(!verify_receipt(&receipt, &key));
    }
}
