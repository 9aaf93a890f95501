//! One subject with rows in every table, and what export, erasure and purge then do with each.

use std::time::Duration;

use keepfor::store::{Row, Scope, Store, TABLES, Table, Value as Cell};
use keepfor_core::{keys::key_id_of, store::query::scan_of};
use keepfor_store_sqlite::SqliteStore;

use super::*;

type Rows = BTreeMap<&'static str, Vec<Row>>;

fn tenant_tables() -> impl Iterator<Item = &'static Table> {
    TABLES.iter().copied().filter(|table| table.scope == Scope::Tenant)
}

/// Read from the database itself, past all that is under test.
pub fn stored(world: &World) -> Rows {
    let store = SqliteStore::open_read_only(&world.data().join("keepfor.db"), TABLES, Duration::from_secs(5)).unwrap();
    let scans: Vec<_> =
        tenant_tables().map(|table| store::Scan { limit: 100_000, ..scan_of(1, table, Vec::new()) }).collect();
    let rows = store.read().unwrap().fetch(&scans).unwrap();
    tenant_tables().map(|table| table.name).zip(rows).collect()
}

fn has_key(rows: &Rows, table: &Table, row: &Row) -> bool {
    rows[table.name].iter().any(|other| table.key_of(other) == table.key_of(row))
}

/// Gives a person a row in every table that can hold one of theirs. A new table needs a line here.
fn fill(world: &World, person: &str, mark: &str, reader: Id) {
    let (subjects, reason) = (world.dana.subjects(), format!("{mark}-REASON"));
    give_content(world, person, mark);
    let job = world.support(person);
    job.check_tool(CheckTool::new("send_mail", true).host(format!("{mark}-MAIL.example"))).unwrap();
    job.memory().write_many(WriteMany::new().writes(["a line"; 12])).unwrap();
    let plan = job.memory().write(Write::from("a draft").key("plan")).unwrap();
    job.attach(Attach::new("vectors", format!("{mark}-VECTOR")).record(plan.id)).unwrap();
    job.memory().write(Write::from("a shorter end leaves a task").key("plan").ends(period("60d"))).unwrap();
    job.finish(FinishJob::new()).unwrap();
    // A long read by another tree leads to them through a set.
    let reader = world.kf.resume(ResumeJob::new(reader)).unwrap();
    let lines = reader.memory().list(List::new().anyone(true).limit(13_u32)).unwrap();
    assert_eq!(lines.len(), 13);
    write_and_finish(world.job("helper", "support", &[person, &format!("{mark}-ALIAS")]), "said in a group");
    let imported = [ImportItem::new().subject(person).text("brought in").id("1")];
    world.dana.memory().import_records(imported, Import::new("helper", "move").purpose("support")).unwrap();
    personal::give_belongings(world, person, mark);
    let (source, notice) = (format!("{mark}-SOURCE"), format!("{mark}-NOTICE"));
    world.kf.person(person).consent(GiveConsent::new("quality").source(source).notice(notice)).unwrap();
    let requests = world.dana.requests();
    let case = requests.open(OpenRequest::new(RequestKind::Access, person)).unwrap().id;
    requests.extend(ExtendRequest::new(case, world.clock.now() + period("60d"), format!("{mark}-DELAY"))).unwrap();
    requests.close(CloseRequest::new(case, "answered", format!("{mark}-ANSWER"))).unwrap();
    subjects.link(LinkSubjects::new(person, format!("{mark}-ALIAS"), &reason)).unwrap();
    subjects.object(ObjectToPurpose::new(person, "marketing", &reason)).unwrap();
    let advice = format!("{mark}-ADVICE");
    let hold = world.dana.holds().place(PlaceHold::new(&advice).subject(person)).unwrap();
    let release = world.dana.holds().release(ReleaseHold::new(hold.id, &advice)).unwrap();
    world.omar.changes().approve(ApproveChange::new(release.id, &advice)).unwrap();
    let erasure = subjects.erase(EraseSubject::new(person, &reason)).unwrap();
    world.omar.changes().reject(RejectChange::new(erasure.change_id.unwrap(), &reason)).unwrap();
    // This brings the audit index up to date.
    subjects.find(FindSubject::new(person)).unwrap();
    world.kf.log_deletions().unwrap();
    world.dana.audit().checkpoint().unwrap();
}

struct Filled {
    world: World,
    /// What there was before Alice came, and what was added for her.
    others: Rows,
    hers: Rows,
}

/// Only a restore or a migration gives a tenant a row in `audit_logs`.
fn restored_world() -> World {
    let first = World::new();
    World::opened(|dir, options| {
        restore(first.backup("backup"), dir, first.with_ledger())?;
        std::fs::copy(first.key(), dir.join("master.key")).unwrap();
        open(dir, options)
    })
}

fn filled() -> Filled {
    let world = restored_world();
    world.apply(json!({"isolation": "strict", "retention": {"audit": "1d"}}));
    world.sweep_after(2 * DAY);
    let members = json!({"dana": ["admin", "content"], "omar": ["admin"], ALICE: [], BOB: []});
    world.apply(json!({"retention": {"audit": "forever"}}));
    world.apply(json!({"members": {"dana": ["admin", "content"], "omar": ["admin"], BOB: []}}));
    world.apply(json!({"governance": {"four_eyes": true}}));
    let reader = world.job("helper", "support", &[]).id();
    fill(&world, BOB, "HIS", reader);
    let others = stored(&world);
    let joining = world.apply(json!({"members": members}));
    for change in joining.iter().filter(|change| change.status == ChangeStatus::Pending) {
        world.omar.changes().approve(ApproveChange::new(change.id, "checked")).unwrap();
    }
    fill(&world, ALICE, "HER", reader);
    let mut hers = stored(&world);
    // An amendment waits in its table for a moment only.
    for table in tenant_tables().filter(|table| table.name != "amendments") {
        assert!(!hers[table.name].is_empty(), "`fill` leaves `{}` empty", table.name);
        hers.get_mut(table.name).unwrap().retain(|row| !has_key(&others, table, row));
        let is_erased = table.erasure != Strategy::NotApplicable;
        assert!(!is_erased || !hers[table.name].is_empty(), "`fill` gives the subject no row in `{}`", table.name);
    }
    Filled { world, others, hers }
}

/// Alice and Bob each have a row in every table, marked `HER` and `HIS`. Four eyes are on.
pub fn with_every_table() -> World {
    filled().world
}

fn approved(world: &World, erasure: Result<Erasure>) -> Change {
    world.omar.changes().approve(ApproveChange::new(erasure.unwrap().change_id.unwrap(), "checked")).unwrap()
}

#[test]
fn a_bundle_has_every_table_with_personal_data_or_says_why_not() {
    let Filled { world, hers, .. } = filled();
    let copy = Copy::own(&world, ALICE);
    let never_copied = copy.json("manifest.json")["never_copied"].as_object().unwrap().clone();
    assert_eq!(
        never_copied.keys().collect::<Vec<_>>(),
        ["audit_index", "audit_set_index", "keys", "ledger_lines", "parked_ledger_lines"]
    );
    for table in TABLES.iter().filter(|table| table.personal_data != "None" && !never_copied.contains_key(table.name)) {
        let rows = copy.rows(table.name).len();
        assert!(rows > 0, "the bundle has nothing of `{}`", table.name);
        // Each of her trees is also tied to its agent, and one of them to both her identifiers.
        let stored = match table.name {
            "tree_subjects" => hers["trees"].len() + 1,
            // It is stored under each of her identifiers.
            "consents" => hers["consents"].len() / 2,
            name => hers[name].len(),
        };
        assert!(table.erasure != Strategy::Delete || rows == stored, "{}", table.name);
    }
    copy.has(&strs(&content_marked("HER")));
    copy.has(&strs(&personal::belongings_marked("HER")));
    copy.has(&["HER-SOURCE", "HER-NOTICE", "HER-DELAY", "HER-ANSWER"]);
    copy.lacks(&["HIS-", "his-mail", BOB, "HER-ADVICE"]);
}

fn texts_in(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(texts_in).collect(),
        Value::Object(fields) => fields.values().flat_map(texts_in).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn a_bundles_page_shows_all_that_its_files_disclose() {
    let Filled { world, .. } = filled();
    let export = |path| world.dana.subjects().export(ExportSubject::new(ALICE, path, true).hold_reasons(true));
    for (copy, at_least) in [(Copy::own(&world, ALICE), 60), (Copy::made(&world, export), 45)] {
        let (page, mut checked) = (copy.page().to_lowercase(), 0);
        assert_eq!(copy.names[..2], ["index.html", "memory.csv"]);
        for (name, file) in &copy.files {
            assert!(!file.is_empty(), "{name}");
            let mut rows = name.strip_suffix(".jsonl").map(|table| copy.rows(table)).unwrap_or_default();
            rows.extend(name.ends_with(".bin").then(|| json!(file)));
            // A receipt explains its own terms.
            rows.iter_mut().filter_map(Value::as_object_mut).for_each(|row| _ = row.remove("receipt"));
            for text in rows.iter().flat_map(texts_in).filter(|text| text.contains([' ', '@']) || text.contains("HER-"))
            {
                assert!(page.contains(&text.to_lowercase()), "only {name} has `{text}`");
                checked += 1;
            }
        }
        assert!(checked >= at_least, "{checked}");
    }
}

#[test]
fn the_tenant_export_has_every_row_of_every_table_and_nothing_sealed() {
    let Filled { world, .. } = filled();
    let copy = Copy::of_tenant(&world, true);
    let stored = stored(&world);
    TABLES.iter().for_each(|table| assert!(copy.files.contains_key(&format!("{}.jsonl", table.name))));
    for table in tenant_tables() {
        assert_eq!(copy.rows(table.name).len(), stored[table.name].len(), "{}", table.name);
        for sealed in stored[table.name].iter().flat_map(|row| sealed_cells(table, row)) {
            copy.lacks(&[&hex::encode(sealed), &Bytes::from(sealed).to_string()]);
        }
    }
}

fn sealed_cells<'r>(table: &'static Table, row: &'r Row) -> impl Iterator<Item = &'r [u8]> {
    table.columns.iter().zip(row).filter_map(|(column, cell)| match cell {
        Cell::Bytes(bytes) if column.cover == Cover::Encrypted => Some(bytes.as_slice()),
        _ => None,
    })
}

#[test]
fn an_erasure_treats_each_table_as_the_register_says() {
    let Filled { world, others, hers } = filled();
    world.clock.advance(7 * 366 * DAY);
    let id = approved(&world, world.dana.subjects().erase(EraseSubject::new(ALICE, "HER-REQUEST"))).target.unwrap();
    let receipt = world.dana.erasures().get(GetErasure::new(id.parse::<Id>().unwrap())).unwrap().receipt;
    let after = stored(&world);
    let is_others_key = |id: Id| others["keys"].iter().any(|row| row[1] == Cell::Bytes(id.0.to_vec()));
    let is_live_key = |id: Id| after["keys"].iter().any(|row| row[1] == Cell::Bytes(id.0.to_vec()));
    assert_eq!(receipt.status, ErasureStatus::Done);

    for table in tenant_tables() {
        let name = table.name;
        let outcome = receipt.tables.iter().find(|outcome| outcome.table == name).unwrap();
        assert_eq!(outcome.strategy, table.erasure);
        assert!(others[name].iter().all(|row| has_key(&after, table, row)), "others lost rows of `{name}`");
        let mut remaining = hers[name].iter().filter(|row| after[name].contains(row));
        match table.erasure {
            // The index also leads from jobs, events and admins, and those rows say nothing of her.
            Strategy::Delete if name == "audit_index" || name == "audit_set_index" => {
                assert!(remaining.all(|row| hers["subjects"].iter().all(|subject| subject[0] != row[0])));
            }
            // A key's slot can be used again, by another key.
            Strategy::Delete if name == "keys" => assert_eq!(remaining.count(), 0),
            Strategy::Delete => {
                assert!(!hers[name].iter().any(|row| has_key(&after, table, row)), "rows of `{name}` remain");
                assert_eq!(outcome.rows, hers[name].len() as u64, "{name}");
            }
            Strategy::CryptoShred => {
                assert_eq!(remaining.count(), hers[name].len(), "rows of `{name}` went or changed");
                let sealed = hers[name].iter().flat_map(|row| sealed_cells(table, row)).filter_map(key_id_of);
                let her_keys: Vec<Id> = sealed.filter(|key| *key != Id::default() && !is_others_key(*key)).collect();
                assert!(!her_keys.is_empty() && !her_keys.into_iter().any(is_live_key), "`{name}` can be read");
            }
            // A task goes with the record that it is about, and a source's key with the source.
            Strategy::NotApplicable if name == "backlog" || name == "source_keys" => assert_eq!(remaining.count(), 0),
            Strategy::NotApplicable => assert!(hers[name].iter().all(|row| has_key(&after, table, row)), "{name}"),
        }
    }
    let everything = Copy::of_tenant(&world, true);
    everything.lacks(&["HER-"]);
    everything.has(&strs(&content_marked("HIS")));
    Copy::own(&world, BOB).has(&strs(&personal::belongings_marked("HIS")));
}

#[test]
fn a_purge_empties_each_table_and_counts_its_rows() {
    let Filled { world, .. } = filled();
    let before = stored(&world);
    let receipt =
        approved(&world, world.dana.tenant().purge(PurgeTenant::new("contract ended").override_keep_for(true))).after;
    let after = stored(&world);
    for table in tenant_tables() {
        // The purge's own ledger line stays, with the mark of the ledger that has it.
        let stays = usize::from(matches!(table.name, "ledger_lines" | "ledger_marks"));
        let outcome = receipt["tables"].as_array().unwrap().iter().find(|it| it["table"] == table.name).unwrap();
        assert_eq!(after[table.name].len(), stays, "{}", table.name);
        assert!(outcome["rows"].as_u64().unwrap() >= (before[table.name].len() - stays) as u64, "{}", table.name);
    }
}
