//! The index against the plain scan, which is its oracle.

use keepfor::*;
use keepfor_test_postgres::Server;
use serde_json::json;

use crate::support::*;

const WORDS: [&str; 12] =
    ["peanut", "peanuts", "café", "cafe", "e-mail", "email", "went", "go", "dying", "die", "the", "東京"];
const PEOPLE: [&str; 4] = [ALICE, BOB, "carol@example.com", "dev@example.com"];

/// A small generator, so that a failure repeats.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    fn text(&mut self, most: usize) -> String {
        Vec::from_iter((0..=self.below(most)).map(|_| WORDS[self.below(WORDS.len())])).join(" ")
    }

    fn vector(&mut self) -> Vec<f32> {
        (0..8).map(|_| self.below(2001) as f32 / 1000.0 - 1.0).collect()
    }

    fn job(&mut self) -> StartJob {
        let people = (0..self.below(3)).map(|_| PEOPLE[self.below(PEOPLE.len())]);
        StartJob::new("helper").purpose("support").subjects(Vec::from_iter(people))
    }

    fn recall(&mut self) -> Recall {
        let recall = Recall::new()
            .limit(1 + self.below(6) as u32)
            .anyone(self.below(4) == 0)
            .around(self.below(5).saturating_sub(2) as u32);
        let recall = match self.below(3) {
            0 => recall.query(self.text(3)),
            1 => recall.embedding(self.vector()),
            _ => recall.query(self.text(3)).embedding(self.vector()),
        };
        match self.below(6) {
            0 => recall.filter(json!({"n": {"$gt": 4}})),
            1 => recall.namespace(["a"]),
            2 => recall.min_score(0.3),
            _ => recall,
        }
    }
}

/// Refusals are part of the game: people get restricted, and records go.
fn change_something(w: &World, dice: &mut Dice, ids: &mut Vec<Id>) -> Result<()> {
    let (person, id) =
        (PEOPLE[dice.below(PEOPLE.len())], ids.get(dice.below(ids.len() + 1)).copied().unwrap_or_default());
    let (roll, job) = (dice.below(60), w.kf.job(dice.job()));
    match roll {
        0 => drop(w.erase(person)),
        1 => _ = w.dana.subjects().restrict(RestrictSubject::new(person, "asked"))?,
        2..=5 => drop(w.dana.subjects().lift(LiftRestriction::new(person, "asked"))?),
        6 => drop(w.dana.holds().place(PlaceHold::new("lawsuit").subject(BOB))?),
        7 | 8 => w.clock.advance(DAY),
        9 => _ = w.sweep(),
        10..=13 => job?.memory().forget(Forget::new(id).anyone(true))?,
        14..=17 => _ = job?.memory().renew(Renew::new(id).anyone(true).ends(period("2d")))?,
        18 | 19 => _ = job?.memory().write(Write::new().id(id).anyone(true).state(State::Retired))?,
        20..=22 => _ = job?.memory().write(Write::from(dice.text(6)).id(id).anyone(true).scope(Scope::Tenant))?,
        _ => {
            let write = Write::from(dice.text(6))
                .key(dice.below(12).to_string())
                .data(json!({"n": dice.below(10)}))
                .embedding(dice.vector());
            let (job, write) = (
                job?,
                write.namespace(["a", "b"].into_iter().take(dice.below(3))).ends(period(["2d", "30d"][dice.below(2)])),
            );
            match roll {
                23..=25 => drop(job.memory().list(List::new().anyone(true).limit(2_u32))?),
                26 => drop(job.child(StartChild::new("helper").subject(person))?),
                _ => {}
            }
            ids.push(job.memory().write(write)?.id);
            if roll == 27 {
                job.child(StartChild::new("helper").subject(person))?;
            }
        }
    }
    Ok(())
}

fn answer(kf: &Keepfor, job: Id, recall: &Recall) -> Vec<(Id, u32, i64)> {
    let found = kf.resume(ResumeJob::new(job)).unwrap().memory().recall(recall.clone()).unwrap();
    found.iter().map(|it| (it.id, it.version, (it.score.unwrap() * 1e9) as i64)).collect()
}

/// `place` gives both handles their store.
fn compare_with_the_scan(seed: u64, isolation: &str, steps: usize, place: impl Fn(Options) -> Options) {
    let w = World::opened(|dir, options| {
        open(dir, place(options).policy(POLICY).durability(Durability::Normal).index_budget(0))
    });
    w.apply(json!({"isolation": isolation}));
    let indexed = open(w.data(), place(w.clock.options()).durability(Durability::Normal).index_from(2)).unwrap();
    let (mut dice, mut ids, mut found) = (Dice(seed), Vec::new(), 0);
    for step in 0..steps {
        if let Err(error) = change_something(&w, &mut dice, &mut ids) {
            assert!(!matches!(error.kind(), ErrorKind::Integrity | ErrorKind::Unavailable), "{error}");
        }
        if let Ok(job) = w.kf.job(dice.job()) {
            let recall = dice.recall();
            let scanned = answer(&w.kf, job.id(), &recall);
            assert_eq!(answer(&indexed, job.id(), &recall), scanned, "{isolation}, step {step}");
            found += scanned.len();
            job.finish(FinishJob::new()).unwrap();
        }
    }
    assert!(found > steps && records_indexed(&indexed) > steps / 15 && records_indexed(&w.kf) == 0, "{found}");
}

#[test]
fn the_index_agrees_with_the_scan_whatever_another_handle_changes() {
    compare_with_the_scan(1, "strict", 300, |options| options);
    compare_with_the_scan(2, "loose", 300, |options| options);
}

#[test]
fn the_index_agrees_with_the_scan_on_postgres() {
    let (server, temp) = (Server::shared(), tempfile::tempdir().unwrap());
    let url = server.new_database();
    compare_with_the_scan(3, "strict", 120, |options| options.store(&url).ledger(temp.path().join("ledger.jsonl")));
}

fn records_indexed(kf: &Keepfor) -> usize {
    kf.stats().unwrap().index_records as usize
}

fn with_notes(options: impl FnOnce(Options) -> Options) -> World {
    let w = World::opened(|dir, base| open(dir, options(base.policy(POLICY).index_from(2))));
    w.support(ALICE).memory().write_many(WriteMany::new().writes((0..50).map(|n| format!("note {n}")))).unwrap();
    assert_eq!(texts(w.support(ALICE).memory().recall("note 7"))[0], "note 7");
    w
}

#[test]
fn an_erasure_by_another_handle_leaves_an_idle_index_even_if_a_hold_keeps_the_rows() {
    let w = with_notes(|options| options);
    assert_eq!(records_indexed(&w.kf), 50);
    let other = w.beside(|options| open(w.data(), options));
    other.dana.holds().place(PlaceHold::new("lawsuit").subject(ALICE)).unwrap();
    assert_eq!(other.erase(ALICE).status, ErasureStatus::Deferred);
    let has_left = |_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        records_indexed(&w.kf) == 0
    };
    assert!((0..600).any(has_left));
}

#[test]
fn past_its_budget_recall_reads_the_records() {
    let stats = with_notes(|options| options.index_budget(2000)).kf.stats().unwrap();
    assert_eq!((stats.index_records, stats.index_bytes), (0, 0));
}

#[test]
fn a_change_of_languages_reaches_an_index_that_is_built() {
    let w = with_notes(|options| options);
    w.write(ALICE, "Hat zwei Katzen");
    assert_eq!(texts(w.support(ALICE).memory().recall("Katze")), [""; 0]);
    w.apply(json!({"languages": ["en", "de"]}));
    assert_eq!(texts(w.support(ALICE).memory().recall("die Katze")), ["Hat zwei Katzen"]);
}
