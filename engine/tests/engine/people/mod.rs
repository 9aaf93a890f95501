//! People stay apart, and what is made from their data goes with them.

mod batches;
mod consent;
mod cost;
mod format_1;
mod identifiers;
mod isolation;
mod mentions;
mod own_calls;
mod readers;
mod references;
mod requests;
mod sources;
mod spellings;

use keepfor::*;
use serde_json::json;

use crate::{exports::Copy, support::*};

const CY: &str = "cy@example.com";

/// Runs each of these tests with a strict tenant, on SQLite and on PostgreSQL.
macro_rules! on_both_stores {
    ($($test:ident),+ $(,)?) => {$(
        mod $test {
            #[test]
            fn sqlite() {
                super::$test(&$crate::people::strict());
            }

            #[cfg(feature = "postgres")]
            #[test]
            fn postgres() {
                let server = keepfor_test_postgres::Server::shared();
                let url = server.new_database();
                super::$test(&$crate::people::strict_with(|options| options.store(url).master_key([7; 32])));
            }
        }
    )+};
}
use on_both_stores;

fn strict() -> World {
    strict_with(|options| options)
}

fn strict_with(adjust: impl FnOnce(Options) -> Options) -> World {
    let world = World::opened(|dir, options| {
        open(dir, adjust(options.policy(POLICY).ledger(dir.join(crate::recovery::LEDGER))))
    });
    world.apply(json!({"isolation": "strict"}));
    world
}

/// Each sample's `make.py` says what is in it.
fn of_format_1(sample: &str) -> World {
    let file = |name: &str| format!("{}/tests/format-1/{sample}/{name}", env!("CARGO_MANIFEST_DIR"));
    let key = std::path::PathBuf::from(file("master.key"));
    World::opened(|dir, options| {
        restore(file("backup.tar.gz"), dir, RestoreOptions::new(key.clone()).ledgers([file(crate::recovery::LEDGER)]))?;
        open(dir, options.master_key(key))
    })
}

fn sorted(records: Result<Vec<Record>>) -> Vec<String> {
    let mut texts = texts(records);
    texts.sort();
    texts
}

fn given(job: &Job) -> Vec<String> {
    sorted(job.memory().list(List::new().limit(1000_u32)))
}

fn anyones(job: &Job) -> Vec<String> {
    sorted(job.memory().list(List::new().anyone(true).limit(1000_u32)))
}

fn child(parent: &Job, person: &str) -> Job {
    parent.child(StartChild::new("helper").subject(person)).unwrap()
}

fn note(text: &str) -> Write {
    Write::from(text).key("note")
}

const NOTHING: [&str; 0] = [];

impl World {
    /// A support job about these people, who may be nobody.
    fn chat(&self, people: &[&str]) -> Job {
        self.job("helper", "support", people)
    }

    fn lift(&self, person: &str) {
        self.dana.subjects().lift(LiftRestriction::new(person, "settled")).unwrap();
    }

    fn hold(&self, person: &str) -> Id {
        self.dana.holds().place(PlaceHold::new("a dispute").subject(person)).unwrap().id
    }

    fn release(&self, hold: Id) {
        self.dana.holds().release(ReleaseHold::new(hold, "settled")).unwrap();
        self.sweep();
    }

    fn status_of(&self, erasure: &Erasure) -> ErasureStatus {
        self.dana.erasures().get(GetErasure::new(erasure.id)).unwrap().status
    }
}
