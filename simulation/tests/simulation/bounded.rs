//! No call holds a writer's lock for work that grows with the store, and none costs more beside data that it leaves alone.
//! Both are counted in rows, so nothing here is timed.

#![allow(clippy::unwrap_used)]

use std::sync::{
    Arc,
    atomic::{AtomicI64, Ordering},
};

use keepfor::{
    store::{TABLES, memory::MemoryStore},
    *,
};
use keepfor_simulation::meter::{Meter, Metered};
use serde_json::json;

const BUDGET: u64 = 100;
/// Enough that touching one row for each would be noticed.
const MANY: usize = 400;
const DAY: i64 = 86_400_000_000;

struct Bench {
    kf: Keepfor,
    dana: Actor,
    meter: Arc<Meter>,
    clock: Arc<AtomicI64>,
}

impl Bench {
    fn with_members(members: usize) -> Self {
        let mut policy = json!({
            "members": {"dana": ["admin", "content"]},
            "legal_bases": {"contract": "The agreement"},
            "purposes": {"support": {"basis": "contract"}},
            "agents": [{"name": "helper", "purposes": ["support"]}, {"name": "keeper", "keep_for": "1y"}],
            "person_memory": [{"agent": "helper", "purpose": "support"}],
            "retention": {"jobs": "200d", "audit": "300d"},
        });
        (0..members).for_each(|n| policy["members"][format!("member {n}")] = json!([]));
        let (meter, clock) = (Arc::<Meter>::default(), Arc::new(AtomicI64::new(20_000 * DAY)));
        let (store, time) = (Metered { inner: MemoryStore::with_tables(TABLES), meter: meter.clone() }, clock.clone());
        let options = Options::new().policy(policy).master_key([7; 32]).row_budget(BUDGET);
        let kf =
            open_store(Box::new(store), options.clock(move || Time::from_unix_micros(time.load(Ordering::SeqCst))));
        let kf = kf.unwrap();
        Self { dana: kf.acting_as("dana"), kf, meter, clock }
    }

    fn new() -> Self {
        Self::with_members(0)
    }

    fn job(&self, people: &[&str]) -> Job {
        self.kf.job(StartJob::new("helper").purpose("support").subjects(people)).unwrap()
    }

    fn advance(&self, days: i64) {
        self.clock.fetch_add(days * DAY, Ordering::SeqCst);
    }

    #[track_caller]
    fn bounded<T>(&self, call: impl FnOnce() -> Result<T>) -> T {
        self.meter.take_most();
        let (answer, most) = (call().unwrap(), self.meter.take_most());
        assert!(most <= 3 * BUDGET, "one transaction touched {most} rows under the lock");
        answer
    }

    fn count(&self, subject: impl Into<Subject>, table: &str) -> usize {
        let found = self.bounded(|| self.dana.subjects().find(FindSubject::new(subject)));
        found.counts.get(table).copied().unwrap_or(0) as usize
    }

    #[track_caller]
    fn erase(&self, subject: impl Into<Subject>) -> Erasure {
        let request = EraseSubject::new(subject, "asked");
        let preview = self.bounded(|| self.dana.subjects().erase(request.clone().dry_run(true)));
        let erasure = self.bounded(|| self.dana.subjects().erase(request));
        assert_eq!((&preview.receipt.tables, preview.status), (&erasure.receipt.tables, erasure.status));
        erasure
    }
}

fn write(job: &Job, count: usize, write: impl Fn(usize) -> Write) -> Id {
    job.memory().write_many(WriteMany::new().writes((0..count).map(write))).unwrap()[0].id
}

fn plain(_: usize) -> Write {
    Write::from("a note")
}

fn same_key(_: usize) -> Write {
    Write::from("a note").key("k")
}

#[test]
fn going_through_many_records() {
    let bench = Bench::new();
    let job = bench.job(&["ann"]);
    write(&job, MANY, |n| Write::from("a note").namespace(["all".to_owned(), n.to_string()]));
    let memory = job.memory();
    assert_eq!(bench.bounded(|| memory.list(List::new().limit(1000_u32))).len(), MANY);
    assert_eq!(bench.bounded(|| memory.list(List::new().namespace(["all"]).limit(1000_u32))).len(), MANY);
    assert_eq!(bench.bounded(|| memory.recall(Recall::from("note").limit(1000_u32))).len(), MANY);
    assert_eq!(bench.bounded(|| memory.namespaces(Namespaces::new())).len(), MANY);
    let without_a_purpose = bench.kf.job(StartJob::new("helper").subject("ann")).unwrap();
    assert!(bench.bounded(|| without_a_purpose.memory().context(Context::new())).is_empty());
    assert_eq!(bench.bounded(|| memory.clear(Clear::new().namespace(["all"]))), MANY as u64);
    assert_eq!(bench.count("ann", "versions"), 0);
}

#[test]
fn a_record_with_many_versions() {
    let bench = Bench::new();
    let job = bench.job(&["ann"]);
    let id = write(&job, MANY, same_key);
    assert_eq!(bench.bounded(|| job.memory().history(History::new(id))).len(), MANY);
    bench.bounded(|| job.memory().forget(Forget::new(id)));
    assert_eq!(bench.count("ann", "versions"), 0);

    write(&job, MANY, same_key);
    bench.bounded(|| job.memory().write(same_key(0).ends("1d".parse::<Period>()?)));
    bench.advance(1);
    assert_eq!(bench.bounded(|| bench.kf.sweep(Sweep::new())).versions_deleted, MANY as u64 + 1);

    write(&job, MANY, same_key);
    let shared = write(&job, MANY, |_| Write::from("a note").key("shared"));
    bench.job(&["bob"]).memory().write(Write::from("later").id(shared)).unwrap();
    assert_eq!(bench.erase("ann").receipt.removed_not_shredded, 1);
    assert!(bench.job(&["bob"]).memory().history(History::new(shared)).unwrap().iter().all(|it| it.erased));
}

#[test]
fn a_large_tree_that_someone_joins_and_that_is_erased_or_swept() {
    for erased in [Some(Subject::person("bob")), Some(Subject::new(SubjectKind::Agent, "helper")), None] {
        let bench = Bench::new();
        let job = bench.job(&["ann"]);
        write(&job, MANY, plain);
        for n in 0..MANY {
            job.step(RecordStep::new("a step")).unwrap();
            job.attach(Attach::new("tickets", n.to_string())).unwrap();
        }
        assert!(bench.count("ann", "audit") > 3 * MANY);
        bench.bounded(|| job.child(StartChild::new("helper").subject("bob")));
        assert_eq!(bench.count("bob", "versions"), MANY);
        if let Some(subject) = erased {
            assert_eq!(bench.erase(subject).status, ErasureStatus::Done);
        } else {
            bench.advance(400);
            assert!(bench.bounded(|| bench.kf.sweep(Sweep::new())).audit_entries_pruned > 3 * MANY as u64);
        }
        assert_eq!((bench.count("ann", "versions"), bench.count("ann", "steps")), (0, 0));
        let events = bench.bounded(|| bench.kf.events().claim(ClaimEvents::new("worker").limit(10_000_u32)));
        assert_eq!(events.iter().map(|event| event.references.len()).sum::<usize>(), MANY);
    }
}

#[test]
fn a_person_with_many_jobs_that_have_ended() {
    let bench = Bench::new();
    (0..MANY).for_each(|_| bench.job(&["ann"]).finish(FinishJob::new()).unwrap());
    let running = bench.job(&["ann"]);
    bench.bounded(|| bench.dana.subjects().link(LinkSubjects::new("ann", "user 1", "the same")));
    assert_eq!(bench.bounded(|| bench.dana.subjects().restrict(RestrictSubject::new("ann", "asked"))).cancelled, 1);
    assert!(running.cancelled().unwrap());
    assert_eq!(bench.erase("ann").status, ErasureStatus::Done);
}

#[test]
fn many_deferred_erasures_that_come_free() {
    let bench = Bench::new();
    let hold = bench.dana.holds().place(PlaceHold::new("a dispute").tenant(true)).unwrap();
    for person in (0..MANY / 2).map(|n| format!("person {n}")) {
        bench.job(&[&person]).finish(FinishJob::new()).unwrap();
        bench.dana.subjects().erase(EraseSubject::new(person, "asked")).unwrap();
    }
    bench.bounded(|| bench.dana.holds().release(ReleaseHold::new(hold.id, "settled")));
    assert_eq!(bench.bounded(|| bench.kf.sweep(Sweep::new())).erasures_finished, MANY as u64 / 2);
}

#[test]
fn a_large_collection_and_a_long_conversation() {
    let bench = Bench::new();
    let (collections, conversations) = (bench.dana.collections(), bench.dana.conversations());
    let (shared, chat) = (
        collections.create(CreateCollection::new("all")).unwrap().id,
        conversations.create(CreateConversation::new("a chat")).unwrap().id,
    );
    let turn = conversations.turn(StartTurn::new(chat, "helper", "hello")).unwrap();
    for _ in 0..MANY {
        collections.write(WriteInCollection::new("a note").collection(shared)).unwrap();
        turn.conversation().reply(Reply::new("a reply")).unwrap();
    }
    assert_eq!(bench.bounded(|| collections.list(ListInCollection::new().collection(shared))).len(), MANY);
    assert_eq!(bench.bounded(|| turn.conversation().messages()).len(), MANY + 1);
    bench.bounded(|| bench.dana.resources().delete(DeleteResource::new(shared)));
    bench.bounded(|| conversations.delete(DeleteConversation::new(chat)));
    let left = bench.dana.tenant().purge(PurgeTenant::new("count").dry_run(true)).unwrap().receipt.tables;
    assert!(left.iter().all(|it| it.rows == 0 || !["versions", "messages", "backlog"].contains(&&*it.table)));
}

#[test]
fn a_person_lists_and_corrects_much_memory() {
    let bench = Bench::new();
    let (job, ann) = (bench.job(&["ann"]), bench.kf.person("ann"));
    write(&job, MANY, plain);
    let id = write(&job, MANY, same_key);
    assert_eq!(bench.bounded(|| ann.memories()).len(), MANY + 1);
    bench.bounded(|| ann.correct(CorrectMine::new(id, "right")));
    assert_eq!(bench.count("ann", "versions"), MANY + 1);
    write(&job, MANY, same_key);
    bench.bounded(|| bench.dana.subjects().correct(CorrectSubject::new("ann", id, "right", "asked")));
    assert_eq!(bench.count("ann", "versions"), MANY + 1);
    write(&job, MANY, same_key);
    bench.bounded(|| ann.forget(ForgetMine::new(id)));
    assert_eq!(bench.count("ann", "versions"), MANY);
}

#[test]
fn erasing_one_purpose_with_many_trees_and_readers() {
    for is_withdrawal in [true, false] {
        let bench = Bench::new();
        bench.dana.policy().apply(ApplyPolicy::new(json!({"isolation": "strict"}), "apart")).unwrap();
        let ann = bench.kf.person("ann");
        ann.consent(GiveConsent::new("support")).unwrap();
        write(&bench.job(&["ann"]), MANY, plain);
        for _ in 0..MANY / 2 {
            bench.job(&["ann"]).finish(FinishJob::new()).unwrap();
            bench.kf.job(StartJob::new("helper").subject("ann")).unwrap().finish(FinishJob::new()).unwrap();
            let reader = bench.job(&[]);
            reader.memory().list(List::new().anyone(true).limit(1_u32)).unwrap();
            write(&reader, 1, plain);
        }
        let erasure = bench.bounded(|| match is_withdrawal {
            true => ann.withdraw(WithdrawConsent::new("support")),
            false => bench.dana.subjects().erase(EraseSubject::new("ann", "asked").purpose("support")),
        });
        assert_eq!(erasure.status, ErasureStatus::Done);
        assert_eq!((bench.count("ann", "versions"), bench.count("ann", "jobs")), (0, MANY / 2));
    }
}

#[test]
fn an_import_and_a_purge() {
    let bench = Bench::new();
    let items = (0..MANY).map(|n| ImportItem::new().subject(format!("person {n}")).text("a note"));
    assert_eq!(
        bench.bounded(|| bench.dana.memory().import_records(items, Import::new("helper", "moving"))).imported,
        MANY as u64
    );
    let kept = bench.kf.job(StartJob::new("keeper")).unwrap();
    kept.finish(FinishJob::new()).unwrap();
    assert_eq!(
        bench.bounded(|| Ok(bench.dana.tenant().purge(PurgeTenant::new("left")).unwrap_err().code())),
        "keep_for"
    );
    bench.advance(400);
    for dry_run in [true, false] {
        let purge = bench.bounded(|| bench.dana.tenant().purge(PurgeTenant::new("left").dry_run(dry_run)));
        assert_eq!(purge.status, ErasureStatus::Done);
        assert!(purge.receipt.tables.iter().any(|it| it.table == "versions" && it.rows == MANY as u64));
    }
}

#[test]
fn a_call_costs_no_more_beside_what_it_leaves_alone() {
    type Clutter = fn(&Bench, &Job, usize);
    let clutter: [(&str, Clutter); 6] = [
        ("others' records", |bench, _, count| _ = write(&bench.job(&["bob"]), count, plain)),
        ("state", |_, job, count| {
            _ = write(job, count, |n| Write::from("state").namespace([".state", "thread"]).key(n.to_string()))
        }),
        ("older versions", |_, job, count| _ = write(job, count, same_key)),
        ("holds", |bench, _, count| {
            (0..count).for_each(|n| _ = bench.dana.holds().place(PlaceHold::new("r").subject(n.to_string())).unwrap())
        }),
        ("ended records", |bench, job, count| {
            write(&bench.job(&[]), count, |_| {
                Write::from("ended").namespace(["notes"]).ends("1d".parse::<Period>().unwrap())
            });
            bench.advance(1);
            // The first listing moves them out of the way.
            job.memory().context(Context::new()).unwrap();
        }),
        ("members", |_, _, _| {}),
    ];
    for (name, add) in clutter {
        let [beside_few, beside_many] = [60, 300].map(|count| {
            let bench = Bench::with_members(if name == "members" { count } else { 0 });
            let job = bench.job(&["ann"]);
            let memory = job.memory();
            let note = memory.write(Write::from("a note").namespace(["notes"])).unwrap();
            add(&bench, &job, count);
            bench.kf.sweep(Sweep::new()).unwrap();
            bench.meter.take_total();
            memory.context(Context::new()).unwrap();
            memory.list(List::new().namespace(["notes"])).unwrap();
            memory.list(List::new().namespace([".state", "thread"]).limit(1_u32)).unwrap();
            memory.namespaces(Namespaces::new()).unwrap();
            memory.write(same_key(0).ends("5d".parse::<Period>().unwrap())).unwrap();
            memory.forget(Forget::new(note.id)).unwrap();
            bench.kf.sweep(Sweep::new()).unwrap();
            bench.meter.take_total()
        });
        assert!(beside_many <= beside_few + 5, "{name}: {beside_few} rows, then {beside_many}");
    }
}

#[test]
#[ignore = "waits for a minute"]
fn an_idle_process_drops_the_versions_that_it_has_listed() {
    let bench = Bench::new();
    let job = bench.job(&["ann"]);
    write(&job, 10, |_| "a note".into());
    let rows_of_a_listing = || {
        bench.meter.take_total();
        job.memory().list(List::new()).unwrap();
        bench.meter.take_total()
    };
    let [first, second] = [(); 2].map(|()| rows_of_a_listing());
    std::thread::sleep(std::time::Duration::from_secs(65));
    assert!(second + 10 <= first.min(rows_of_a_listing()));
}
