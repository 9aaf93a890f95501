//! What is a member's alone is in their own bundle, and in nothing that an admin gets.

use super::*;

const BELONGINGS: [&str; 14] = [
    "TITLE",
    "DRAFT",
    "QUESTION",
    "REPLY",
    "SCRATCH",
    "ATTACHMENT-NAME",
    "ATTACHMENT-BYTES",
    "FILE-NAME",
    "FILE-BYTES",
    "MEMORY",
    "MEMORY-KEY",
    "LEARNED",
    "PROMPT-NAME",
    "PROMPT-TEXT",
];

pub fn belongings_marked(mark: &str) -> [String; 14] {
    BELONGINGS.map(|kind| format!("{mark}-OWN-{kind}"))
}

/// Stores every kind of personal content for a member, and gives their turn, which still runs.
fn start_belongings(world: &World, member: &str, mark: &str) -> Job {
    let [title, draft, question, reply, scratch, name, bytes, file, output, memory, key, learned, prompt, text] =
        belongings_marked(mark);
    let me = world.kf.acting_as(member);
    let chat = me.conversations().create(CreateConversation::new(title)).unwrap().id;
    me.conversations().attach(AddAttachment::new(chat, name, bytes)).unwrap();
    let turn = me.conversations().turn(StartTurn::new(chat, "helper", question).purpose("support")).unwrap();
    turn.conversation().reply(Reply::new(reply)).unwrap();
    turn.board().set(SetNote::new("plan", scratch)).unwrap();
    turn.files().put(PutFile::new(file, output)).unwrap();
    turn.memory().write(learned).unwrap();
    me.conversations().set_draft(SetDraft::new(chat, draft)).unwrap();
    me.collections().write(WriteInCollection::from(memory).key(key)).unwrap();
    me.resources().create(CreateResource::new(ResourceKind::Prompt, prompt, text).personal(true)).unwrap();
    turn
}

pub(super) fn give_belongings(world: &World, member: &str, mark: &str) {
    start_belongings(world, member, mark).finish(FinishJob::new()).unwrap();
}

fn with_ann() -> World {
    let world = World::new();
    world.apply(json!({
        "members": {"dana": ["admin", "content"], "omar": ["admin"], "ann": []},
        "display_names": {"ann": "Ann Berg"},
        "groups": {"design": {"members": ["ann"]}},
    }));
    world
}

#[test]
fn no_admin_call_report_or_export_reveals_personal_content() {
    let (world, secrets) = (with_ann(), belongings_marked("ANN"));
    give_belongings(&world, "ann", "ANN");
    give_belongings(&world, "dana", "ADMIN");
    let own = Copy::own(&world, "ann");
    own.has(&strs(&secrets));
    own.has(&["Ann Berg", "design"]);
    own.lacks(&["ADMIN-OWN-"]);
    assert!(own.export.left_out.is_empty());
    assert!(own.files["index.html"].contains("ANN-OWN-REPLY"));

    let agent = Subject::new(SubjectKind::Agent, "helper");
    let copies = [Copy::of(&world, "ann", true), Copy::of(&world, "ann", false), Copy::of_tenant(&world, true)];
    for copy in copies.iter().chain([&Copy::of(&world, agent, true), &Copy::of(&world, "dana", true)]) {
        copy.lacks(&["-OWN-"]);
        assert_eq!(copy.left_out(LeftOutReason::Personal), [None]);
    }
    for table in
        ["conversations", "messages", "attachments", "files", "resources", "resource_versions", "contents", "versions"]
    {
        let rows = copies[0].rows(table);
        assert!(!rows.is_empty() && rows.iter().all(|row| row["left_out"] == "personal"), "{table}");
    }

    let (dana, report) = (&world.dana, world.temp.path().join("report.html"));
    dana.inventory().report(WriteReport::new(&report)).unwrap();
    let answers = json!([
        dana.subjects().find(FindSubject::new("ann")).unwrap(),
        dana.subjects().erase(EraseSubject::new("ann", "asked").dry_run(true)).unwrap(),
        dana.resources().usage().unwrap(),
        dana.inventory().register().unwrap(),
        world.entries(AuditEntries::new()),
        world.kf.events().pending().unwrap(),
        std::fs::read_to_string(report).unwrap(),
    ]);
    assert!(!answers.to_string().contains("-OWN-"));
    for file in std::fs::read_dir(world.data()).unwrap().map(|entry| entry.unwrap().path()) {
        assert!(!String::from_utf8_lossy(&std::fs::read(&file).unwrap()).contains("-OWN-"), "{}", file.display());
    }
}

#[test]
fn someone_that_a_turn_was_also_about_gets_none_of_the_conversation() {
    let world = with_ann();
    start_belongings(&world, "ann", "ANN").child(StartChild::new("helper").subject(ALICE)).unwrap();
    let copy = Copy::own(&world, ALICE);
    copy.lacks(&["-OWN-"]);
    assert_eq!(copy.left_out(LeftOutReason::Personal), [None]);
}

#[test]
fn the_tenant_export_has_what_the_organisation_owns_but_no_id_that_saves_a_file() {
    let world = with_ann();
    let (ann, job) = (world.kf.acting_as("ann"), world.about_nobody("helper"));
    let file = job.files().put(PutFile::new("ORG-FILE", "ORG-BYTES")).unwrap().id;
    ann.artifacts().save(SaveArtifact::new(file, "ORG-ARTIFACT")).unwrap();
    let collection = ann.collections().create(CreateCollection::new("ORG-COLLECTION")).unwrap().id;
    ann.collections().write(WriteInCollection::from("ORG-FACT").collection(collection)).unwrap();
    Copy::of_tenant(&world, false).lacks(&["ORG-", &file.to_string()]);
    Copy::own(&world, "ann").has(&["ORG-ARTIFACT", "ORG-COLLECTION"]);

    world.sweep_after(DAY);
    world.erase("ann");
    Copy::of_tenant(&world, true).has(&["ORG-FILE", "ORG-BYTES", "ORG-ARTIFACT", "ORG-COLLECTION", "ORG-FACT"]);
}
