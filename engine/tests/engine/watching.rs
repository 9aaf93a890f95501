//! Statistics, spans and warnings.

use std::{collections::BTreeMap, fmt, fs, sync::Arc, thread, time::Duration};

use keepfor::*;
use parking_lot::Mutex;
use tracing::{
    Dispatch, Event, Metadata, Subscriber,
    field::{Field, Visit},
    span,
    subscriber::NoSubscriber,
};

use crate::{recovery::wait_until, support::*};

/// In every identifier, key, namespace, member's name, text and password of the tests that look for leaks.
const MARK: &str = "zq7";

#[derive(Clone, Debug, Default)]
struct Fields(BTreeMap<&'static str, String>);

impl Visit for Fields {
    fn record_str(&mut self, field: &Field, value: &str) {
        self.0.insert(field.name(), value.to_owned());
    }

    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        self.0.insert(field.name(), format!("{value:?}"));
    }
}

/// Spans and events in the order in which they began.
#[derive(Clone, Default)]
struct Recorder(Arc<Mutex<Vec<Fields>>>);

impl Recorder {
    fn add(&self, fill: impl FnOnce(&mut Fields)) -> u64 {
        let (mut all, mut fields) = (self.0.lock(), Fields::default());
        fill(&mut fields);
        all.push(fields);
        all.len() as u64
    }
}

impl Subscriber for Recorder {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.target().starts_with("keepfor")
    }

    fn new_span(&self, span: &span::Attributes) -> span::Id {
        span::Id::from_u64(self.add(|fields| span.record(fields)))
    }

    fn record(&self, span: &span::Id, values: &span::Record) {
        values.record(&mut self.0.lock()[span.into_u64() as usize - 1]);
    }

    fn event(&self, event: &Event) {
        self.add(|fields| event.record(fields));
    }

    fn record_follows_from(&self, _: &span::Id, _: &span::Id) {}
    fn enter(&self, _: &span::Id) {}
    fn exit(&self, _: &span::Id) {}
}

fn recorded(work: impl FnOnce()) -> Vec<Fields> {
    // While there is only one subscriber, another test's thread can switch a span off for this one.
    let (_second, recorder) = (Dispatch::new(NoSubscriber::new()), Recorder::default());
    tracing::subscriber::with_default(recorder.clone(), work);
    recorder.0.lock().clone()
}

fn spans(all: &[Fields]) -> Vec<String> {
    all.iter().filter_map(|Fields(it)| Some(format!("{} {}", it.get("call")?, it["code"]))).collect()
}

fn counts(kf: &Keepfor) -> Vec<String> {
    kf.stats().unwrap().calls.iter().map(|(name, timing)| format!("{name} {}", timing.count)).collect()
}

fn of_store(kf: &Keepfor) -> StoreStats {
    kf.stats().unwrap().store.unwrap()
}

type Heard = Arc<Mutex<Vec<(String, bool)>>>;

fn listening(options: Options, heard: &Heard) -> Options {
    let heard = heard.clone();
    options.on_warning(move |warning, is_returned| heard.lock().push((warning.to_owned(), is_returned)))
}

#[test]
fn each_call_counts_once_for_its_own_tenant_whichever_way_it_came() {
    let w = World::new();
    let other = w.kf.create_tenant(CreateTenant::new("other", POLICY)).unwrap();
    let job = w.support(ALICE);
    job.memory().write("one").unwrap();
    wire::call(job.handle(), "job.memory.write", r#"{"text": "two"}"#).unwrap();
    assert_eq!(code(wire::call(job.handle(), "job.memory.write", r#"{"txet": "three"}"#)), "invalid_input");
    w.restrict(BOB);
    assert!(!w.admits(BOB, "support") && w.admits(ALICE, "support") && !job.cancelled().unwrap());
    assert_eq!(code(w.kf.require(Admit::new("helper").subject(BOB).purpose("support"))), "subject_restricted");
    assert_eq!(code(w.kf.acting_as("priya").holds().place(PlaceHold::new("why").subject(BOB))), "permission_denied");
    w.kf.tenant("other").unwrap().admit(Admit::new("helper")).unwrap();

    let expected = [
        "actor.holds.place 1",
        "actor.subjects.restrict 1",
        "job.cancelled 1",
        "job.memory.write 3",
        "kf.admit 2",
        "kf.create_tenant 1",
        "kf.job 1",
        "kf.require 1",
        "kf.tenant 1",
    ];
    assert_eq!(counts(&w.kf), expected);
    let stats = w.kf.stats().unwrap();
    let refusals = [("invalid_input", 1), ("permission_denied", 1), ("subject_restricted", 2)];
    assert_eq!(stats.refusals, refusals.map(|(code, count)| (code.to_owned(), count)).into());
    assert!(stats.failures.is_empty() && stats.calls["job.memory.write"].seconds > 0.0);

    assert_eq!(counts(&other), ["kf.admit 1"]);
    let stats = other.stats().unwrap();
    assert!(stats.refusals.is_empty() && stats.lock_waits.count == 0);
    assert!(counts(&w.reopened().kf).is_empty());
}

#[test]
fn a_wait_for_another_writer_is_timed() {
    let w = World::new();
    let (job, before) = (w.support(ALICE), w.kf.stats().unwrap().lock_waits);
    let other = keepfor_store_sqlite::SqliteStore::open(&w.data().join("keepfor.db"), store::TABLES).unwrap();
    let lock = store::Store::write(&other, store::STORE_SCOPE).unwrap();
    thread::scope(|scope| {
        scope.spawn(|| job.memory().write("waits").unwrap());
        thread::sleep(Duration::from_millis(2500));
        assert!(w.kf.stats().unwrap().store.is_some());
        drop(lock);
    });
    let Stats { lock_waits: waits, calls, .. } = w.kf.stats().unwrap();
    assert_eq!((waits.count - before.count, waits.slow - before.slow, calls["job.memory.write"].slow), (1, 1, 1));
    assert!((1.0..=calls["job.memory.write"].seconds).contains(&(waits.seconds - before.seconds)));
}

#[test]
fn the_store_shows_the_ledgers_lag_and_the_sweeps_of_any_process() {
    let w = World::opened(|dir, options| open(dir, options.policy(POLICY).log_only_when_needed()));
    let other = w.kf.create_tenant(CreateTenant::new("other", POLICY)).unwrap();
    let fresh = of_store(&w.kf);
    assert_eq!((fresh.ledger_lag, fresh.waiting_deletions, fresh.last_sweep), (Some(0), 0, None));

    let without = w.beside(|options| open(w.data(), options.no_ledger()));
    without.restrict(BOB);
    let lags = [&w.kf, &other, &without.kf].map(|kf| of_store(kf).ledger_lag);
    assert_eq!(lags, [Some(1), Some(0), None]);

    let job = w.support(ALICE);
    job.memory().forget(Forget::new(job.memory().write("gone").unwrap().id)).unwrap();
    job.finish(FinishJob::new()).unwrap();
    assert_eq!([&w.kf, &other].map(|kf| of_store(kf).waiting_deletions), [1, 0]);

    let (report, swept) = (w.sweep_after(DAY), of_store(&w.kf));
    assert_eq!((swept.ledger_lag, swept.waiting_deletions), (Some(0), 0));
    assert_eq!(of_store(&without.kf).last_sweep, Some(w.clock.now()));
    assert!(swept.next_due.is_some() && swept.next_due == report.next_due);
}

#[test]
fn each_call_has_one_span_with_its_code() {
    let all = recorded(|| {
        let w = World::new();
        let key = w.dana.gates().issue(IssueGate::new("edge", "why")).unwrap();
        let gate = open_gate(w.data(), &key, None).unwrap();
        assert!(!gate.admit(Admit::new("nobody")).unwrap().allowed && gate.require(Admit::new("helper")).is_ok());
        w.dana.memory().import_records([], Import::new("helper", "moving")).unwrap();
        wire::call(w.kf.handle(), "kf.admit", r#"{"agent": "nobody"}"#).unwrap();
        assert!(restore(w.path("none"), w.path("new"), w.with_ledger()).is_err());
        w.kf.close();
        assert!(w.kf.tenants().is_err());
    });
    let expected = [
        "open ok",
        "actor.gates.issue ok",
        "open_gate ok",
        "gate.admit unknown_agent",
        "gate.require ok",
        "actor.memory.import_records ok",
        "kf.admit unknown_agent",
        "restore file_not_found",
        "kf.close ok",
        "kf.tenants closed",
    ];
    assert_eq!(spans(&all), expected);
    let failed = all.iter().filter(|it| it.0.contains_key("otel.status_code")).map(|it| &it.0["otel.name"]);
    assert_eq!(Vec::from_iter(failed), ["kf.tenants"]);
}

#[test]
fn a_further_page_is_a_further_call() {
    let w = World::opened(|dir, options| open(dir, options.policy(POLICY).row_budget(32)));
    (0..5).for_each(|number| _ = w.write(&format!("person {number}"), "a note"));
    assert_eq!(w.job("helper", "support", &[]).memory().people(ListPeople::new()).unwrap().count(), 5);
    assert!(w.kf.stats().unwrap().calls["job.memory.people"].count >= 3);
}

#[test]
fn a_lasting_fault_is_told_once_and_openings_warning_is_left_to_the_opener() {
    let (w, heard) = (World::new(), Heard::default());
    fs::write(w.ledger(), "not a ledger\n").unwrap();
    let every = Duration::from_millis(5);
    let w = w.reopened_with(|dir, options| open(dir, listening(options, &heard).sweep_every(every)));
    wait_until(|| heard.lock().len() == 2);
    w.sweep();
    let heard = heard.lock().clone();
    assert_eq!(heard[0], (w.kf.warnings()[0].clone(), true));
    assert_eq!(heard[1..], [(format!("the sweep goes on without the ledger: {}", heard[0].0), false)]);
}

/// Makes calls of every outcome with marked text, and breaks the ledger halfway. Gives all that a host could log.
fn watch_marked_work(options: Options, break_ledger: impl FnOnce(&World)) -> (World, String) {
    let policy = serde_json::json!({
        "members": {"zq7-admin": ["admin", "content"], "zq7-guest": []},
        "legal_bases": {"contract": "The terms"},
        "purposes": {"support": {"basis": "contract"}},
        "agents": [{"name": "helper", "purposes": ["support"]}],
        "person_memory": [{"agent": "helper", "purpose": "support"}],
    });
    let heard = Heard::default();
    let w = World::opened(|dir, _| open(dir, listening(options.policy(policy), &heard)));
    let all = recorded(|| {
        let (admin, person) = (w.kf.acting_as("zq7-admin"), "zq7@example.com");
        let job = w.support(person);
        let note = job.memory().write(Write::from("zq7 text").key("zq7-key").namespace(["zq7-space"])).unwrap();
        job.memory().recall(Recall::from("zq7").embedding([1.0, 0.0])).unwrap();
        assert!(w.kf.acting_as("zq7-guest").subjects().erase(EraseSubject::new(person, "zq7 why")).is_err());
        assert!(wire::call(job.handle(), "job.memory.write", r#"{"zq7@example.com": "zq7"}"#).is_err());
        assert!(w.kf.tenant("zq7").is_err() && wire::call(job.handle(), "job.zq7", "{}").is_err());
        break_ledger(&w);
        job.memory().forget(Forget::new(note.id)).unwrap();
        admin.subjects().restrict(RestrictSubject::new(person, "zq7 why")).unwrap();
        assert_eq!(code(admin.subjects().erase(EraseSubject::new(person, "zq7 why"))), "ledger_unavailable");
        assert!(!w.admits(person, "support"));
        w.sweep();
    });
    let stats = w.kf.stats().unwrap();
    assert!(stats.failures["ledger_unavailable"] == 1 && stats.store.as_ref().unwrap().ledger_lag >= Some(1));
    let shown = format!("{all:?} {:?} {stats:?}", heard.lock());
    for warning in ["embedding of length 2", "not yet in the erasure ledger", "without the ledger"] {
        assert!(heard.lock().iter().any(|(heard, _)| heard.contains(warning)), "{shown}");
        assert!(all.iter().any(|it| it.0.get("message").is_some_and(|text| text.contains(warning))), "{shown}");
    }
    // The folder's random name could hold the mark.
    let shown = shown.replace(w.temp.path().to_str().unwrap(), "");
    (w, shown)
}

#[test]
fn nothing_that_is_shown_holds_content_or_an_identifier() {
    let (w, shown) = watch_marked_work(Options::new(), |w| fs::write(w.ledger(), "zq7 is no ledger\n").unwrap());
    assert!(!shown.contains(MARK), "{shown}");
    w.kf.close();
    assert_eq!(w.kf.stats().unwrap().store_error.as_deref(), Some("closed"));
}

#[cfg(feature = "postgres")]
#[test]
fn on_postgres_no_password_is_shown_and_the_counts_outlast_the_database() {
    use keepfor_test_postgres::{Server, psql};

    let server = Server::start();
    let [store, ledger] = [(); 2].map(|()| server.new_database());
    let options = Options::new().store(store.replace('@', ":zq7@")).ledger(format!("{ledger}?password=zq7"));
    let (w, shown) = watch_marked_work(options, |_| _ = psql(&ledger, "DROP SCHEMA keepfor_ledger CASCADE"));
    assert!(!shown.contains(MARK) && shown.contains("postgres://"), "{shown}");
    assert!(w.kf.stats().unwrap().lock_waits.count >= 4);

    server.stop();
    assert_eq!(code(w.kf.job(StartJob::new("helper"))), "store_unavailable");
    let stats = w.kf.stats().unwrap();
    assert_eq!((stats.store, stats.store_error.as_deref()), (None, Some("store_unavailable")));
    assert_eq!((stats.failures["store_unavailable"], stats.calls["kf.job"].count), (1, 2));
}

#[test]
fn a_purge_elsewhere_leaves_no_warning_about_what_was_forgotten_just_before() {
    let heard = Heard::default();
    let w = World::opened(|dir, options| open(dir, listening(options.policy(POLICY), &heard)));
    let job = w.support(ALICE);
    job.memory().forget(Forget::new(job.memory().write("a note").unwrap().id)).unwrap();
    let other = open(w.data(), w.clock.options()).unwrap();
    other.acting_as("dana").tenant().purge(PurgeTenant::new("they left")).unwrap();
    w.kf.close();
    assert!(heard.lock().iter().all(|(_, is_returned)| *is_returned), "{:?}", heard.lock());
}
