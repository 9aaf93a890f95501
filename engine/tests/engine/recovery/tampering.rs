//! Edits of the database by someone who has no key.

use keepfor::*;
use serde_json::json;

use super::*;

/// Gives these columns of the first row the values that they have in the last.
fn swap(table: &str, columns: &str, order: &str) -> String {
    let nth =
        |what: &str, direction: &str| format!("(SELECT {what} FROM {table} ORDER BY {order} {direction} LIMIT 1)");
    format!("UPDATE {table} SET ({columns}) = {} WHERE {order} = {}", nth(columns, "DESC"), nth(order, "ASC"))
}

fn assert_doctor_names(w: &World, table: &str) {
    let check = w.check("who reads what");
    assert!(check.status == CheckStatus::Fail && format!("{check:?}").contains(&format!("`{table}`")), "{check:?}");
}

#[test]
fn an_edit_gives_nobody_anothers_memory() {
    let people = "SELECT id FROM subjects WHERE id IN (SELECT people FROM records) ORDER BY id";
    let edits = [
        ("records", swap("records", "shelf, people, ties", "id")),
        ("versions", "UPDATE versions SET record = (SELECT max(id) FROM records), number = seq + 1".to_owned()),
        (
            "trees",
            "UPDATE trees SET (people, root_people) = (SELECT people, people FROM records ORDER BY id LIMIT 1)"
                .to_owned(),
        ),
        ("subjects", format!("UPDATE subjects SET circle = ({people} LIMIT 1) WHERE id IN ({people})")),
        (
            "subjects",
            format!(
                "UPDATE subjects SET hash = (SELECT hash FROM subjects AS other WHERE other.id != subjects.id AND other.id IN ({people})) WHERE id IN ({people})"
            ),
        ),
    ];
    for (table, edit) in edits {
        let w = World::with_notes();
        let his = w.support(BOB);
        run_sql(&w.data(), &edit);
        let fresh = w.kf.job(StartJob::new("helper").subject(BOB).purpose("support"));
        for job in [Ok(his), fresh] {
            match job.and_then(|job| job.memory().context(Context::new())) {
                Err(error) => assert_eq!(error.code(), "row_altered"),
                records => assert!(!texts(records).contains(&"hers".to_owned()), "{edit}"),
            }
        }
        assert_doctor_names(&w, table);
    }
}

#[test]
fn doctor_finds_an_edit_of_each_column_that_is_authenticated() {
    // A restore fills the tables of the audit log's tree.
    let first = World::new();
    let (w, _) = first.restored(&first.backup("backup"), first.with_ledger());
    let w = w.reopened_with(|dir, options| open(dir, options.log_only_when_needed()));
    w.kf.person(ALICE).consent(GiveConsent::new("marketing")).unwrap();
    let chats = w.omar.conversations();
    let chat = chats.create(CreateConversation::new("private")).unwrap().id;
    chats.attach(AddAttachment::new(chat, "scan.pdf", "bytes")).unwrap();
    let turn = chats.turn(StartTurn::new(chat, "helper", "Hello").purpose("support")).unwrap();
    turn.memory().write("a note").unwrap();
    turn.files().put(PutFile::new("chart.png", "bytes")).unwrap();
    w.omar.resources().create(CreateResource::new(ResourceKind::Prompt, "pay", json!("salaries"))).unwrap();
    turn.board().set(SetNote::new("plan", Value::Null)).unwrap();
    assert_eq!(w.check("who reads what").status, CheckStatus::Ok);

    let store = keepfor_store_sqlite::SqliteStore::open(&w.data().join("keepfor.db"), store::TABLES).unwrap();
    let store: &dyn store::Store = &store;
    let tables = Vec::from_iter(store::TABLES.iter().filter(|table| table.columns.iter().any(|it| it.name == "mac")));
    assert!(tables.len() >= 15);
    for &table in tables {
        let scan = store::Scan { limit: 1, ..store::query::scan_of(1, table, Vec::new()) };
        let row = store.read().unwrap().fetch(&[scan]).unwrap().concat().remove(0);
        let put = |row: store::Row| {
            let mut writer = store.write(1).unwrap();
            writer.apply(vec![store::Write { tenant: 1, table, action: store::Action::Put(row) }]).unwrap();
            writer.commit(store::Commit::Unsynced).unwrap();
        };
        let is_open = |at: &usize| table.columns[*at].cover != store::Cover::Encrypted && !table.key.contains(at);
        for at in (0..row.len()).filter(is_open) {
            let mut edited = row.clone();
            edited[at] = match (&row[at], table.columns[at].ty) {
                (store::Value::Int(number), _) => store::Value::Int(number ^ 1),
                (_, store::ColumnType::Int) => store::Value::Int(1),
                (_, store::ColumnType::Text) => store::Value::Text("other".into()),
                (_, store::ColumnType::Bytes) => store::Value::Bytes(vec![1; 16]),
            };
            put(edited);
            assert_doctor_names(&w, table.name);
        }
        put(row);
    }
    assert!(w.kf.doctor().unwrap().ok);
}

#[test]
fn an_edited_row_is_not_authenticated_by_passing_the_tenant_off_as_unmigrated() {
    let tasks = "INSERT INTO backlog (tenant, target, kind, tree, bookmark, due) \
                 VALUES (1, zeroblob(16), 'migrate_records', zeroblob(16), 'null', 0)";
    for stamp in ["substr(stamp, 1, 16)", "zeroblob(17)", "stamp"] {
        let w = World::with_notes();
        w.kf.close();
        let edit = swap("records", "shelf, people, ties", "id");
        run_sql(&w.data(), &format!("{edit}; {tasks}; UPDATE policy_stamps SET stamp = {stamp}"));
        let read = open(w.data(), w.clock.options()).and_then(|kf| {
            kf.sweep(Sweep::new())?;
            kf.job(StartJob::new("helper").subject(BOB).purpose("support"))?.memory().context(Context::new())
        });
        assert!(["row_altered", "not_migrated"].contains(&code(read)), "{stamp}");
    }
}
