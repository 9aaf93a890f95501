//! Versions that a member writes. They name no agent, and belong to no job.

use super::{
    Written, hash_key, lifespan, references, removal,
    visibility::{Seen, partition_of_scope},
    write::{Write, body_of},
};
use crate::{
    Cx, Id, Result, Time,
    access::Filing,
    key,
    schema::{
        acts::Amendment,
        jobs::{TreeRow, TreeState},
        memory::{Body, Kind, RecordRow, Scope, State, VersionId, VersionRow},
    },
    store::query::Query,
    subjects::sources::Sources,
    transaction::audit::NewEntry,
};

pub(crate) fn write(cx: &mut Cx, filing: Filing, mut request: Write) -> Result<Written> {
    let mut body = body_of(&mut request)?;
    let owner = filing.collection.filter(|_| filing.personal);
    let ends = if owner.is_some() && request.ends.is_none() {
        Time::NEVER
    } else {
        lifespan::resolve(cx, request.ends, if owner.is_some() { Kind::Person } else { Kind::Work })?
    };
    let partition = owner.unwrap_or_else(|| partition_of_scope(&cx.tenant, Scope::Tenant, ""));
    let key_hash = body.key.as_deref().map(|key| hash_key(cx, key)).transpose()?;
    let namespace = key_hash.map(|_| Vec::<u8>::new());
    let same_key = key_hash.map(|key| Query::<RecordRow>::by(RecordRow::BY_KEY, key![partition, namespace, key]));
    let continued = cx.db.rows_of(same_key)?.into_iter().find(|record| {
        record.is_by_member() && Filing::of(record) == filing && (record.kind == Kind::Work || cx.now < record.ends)
    });
    let record = match continued {
        Some(record) => record,
        None => RecordRow {
            id: cx.new_id()?,
            partition,
            namespace,
            key_hash,
            in_force: None,
            kind: if filing.personal { Kind::Person } else { Kind::Work },
            agent: String::new(),
            purpose: None,
            people: owner.into_iter().collect(),
            ties: Vec::new(),
            last_number: 0,
            created_at: cx.now,
            ends,
            forgotten: false,
            collection: filing.collection,
            personal: filing.personal,
            listed: None,
            listed_in_namespace: None,
            ended_through: None,
            for_each: None,
            has_references: None,
            corrected_through: None,
            work_ties: None,
        },
    };
    append(cx, record, &mut body, ends, None)
}

/// A correction prolongs nothing about a person. It renews a `work` record, as any write does.
pub(crate) fn correct(cx: &mut Cx, seen: Seen, mut request: Write) -> Result<Written> {
    let (Body { text, data, embeddings, .. }, before) = (body_of(&mut request)?, seen.body.unwrap_or_default());
    let mut body = Body { text, data: data.or(before.data.clone()), embeddings, plugin: None, job: [0; 16], ..before };
    let ends =
        if seen.record.kind == Kind::Person { seen.record.ends } else { lifespan::resolve(cx, None, Kind::Work)? };
    let mut record = seen.record;
    references::hand_back_corrected(cx, &mut record)?;
    cx.amend(Amendment::Supersede { record: record.id, number: record.last_number + 1, at: cx.now })?;
    append(cx, record, &mut body, ends, Some(&seen.version))
}

/// A tree without jobs, whose key seals one version and goes with it. The organisation's records are about nobody.
fn new_jobless_tree(cx: &mut Cx, owner: Option<Id>) -> Result<TreeRow> {
    let people = owner.into_iter().collect();
    let tree = TreeRow { state: TreeState::Swept, people, open_jobs: 0, due: None, ..TreeRow::new(cx, None)? };
    owner.iter().for_each(|&subject| cx.db.put(&tree.tie_to(subject)));
    cx.db.put(&tree);
    Ok(tree)
}

fn append(
    cx: &mut Cx,
    mut record: RecordRow,
    body: &mut Body,
    ends: Time,
    corrected: Option<&VersionRow>,
) -> Result<Written> {
    let (owner, number) = (record.collection.filter(|_| record.personal), record.last_number + 1);
    lifespan::move_end(cx, &mut record, ends, number > 1)?;
    let mut tree = new_jobless_tree(cx, owner)?;
    // A correction keeps the sources of what it corrects.
    let mut sources = Sources::default();
    corrected.iter().for_each(|version| sources.pass_on(version.tree, version.sourced_at));
    sources.add_to(cx, &mut tree)?;
    let (tree, sourced_at) = (tree.id, tree.sourced_at);
    let seq = cx.audit(NewEntry::new("memory.write").versions(vec![VersionId { record: record.id, number }]))?;
    (record.in_force, record.last_number) = (Some(seq), number);
    record.relist(cx)?;
    owner.iter().for_each(|&owner| _ = record.tie(cx, owner, number));
    let mut version = VersionRow {
        seq,
        record: record.id,
        number,
        kind: record.kind,
        state: State::Accepted,
        scope: (record.kind == Kind::Work).then_some(record.partition),
        written_at: cx.now,
        ends,
        due: None,
        tree: Some(tree),
        agent: None,
        import_hash: None,
        body: None,
        sourced_at,
        writer_people: None,
        written_for: None,
        unembedded: None,
        mentions: None,
    };
    version.due = removal::goes_at(&cx.policy, &record, &version);
    body.dated = cx.now.unix_micros();
    version.seal(cx, tree, body)?;
    cx.db.put(&version);
    cx.db.put(&record);
    Ok(Written { id: record.id, version: number, kind: record.kind, ends: ends.unless_never() })
}
