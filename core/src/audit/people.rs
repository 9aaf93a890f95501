//! Whose data an agent, a job or a member has read, as the report of a breach needs.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Cx, Id, Result, Time,
    audit::sets,
    key,
    keys::key_id_of,
    request,
    schema::{
        audit::{AuditIndexRow, AuditRow, SetIndexRow},
        identifier::Subject,
        jobs::JobRow,
        memory::{RecordRow, VersionId, VersionRow},
        policy::{Permission, unknown_agent, unknown_member},
        sources::SourceRow,
        subjects::SubjectRow,
    },
    store::query::{Bookmark, Query},
    transaction::db::ROW_BUDGET,
};

request! {
    /// The people whose data was read, by reads that match every filter given. Whoever has been erased since is left
    /// out. It needs `audit` and `subjects.find`.
    AuditPeople {}
    optional {
        /// Only reads by this agent's jobs.
        agent: String,
        /// Only reads by this job. A root job's id gives its whole tree's.
        job: Id,
        /// Only reads by this member, or by jobs that acted for them.
        member: String,
        /// Only reads at or after this time. A bare date means the start of that day.
        #[serde(deserialize_with = "Time::deserialize_start")]
        since: Time,
        /// Only reads at or before this time.
        until: Time,
        /// The `next` of the page before.
        after: Id,
    }
}

/// Gathers the people over several snapshots. The audit index must have caught up first.
#[derive(Default)]
pub struct Gathering {
    bookmark: Bookmark,
    subjects: BTreeSet<Id>,
    /// The trees whose sources have been added, each with the position up to which.
    followed: BTreeMap<Id, i64>,
    /// An export of the whole tenant was among the reads.
    has_everyone: bool,
}

pub fn authorise(cx: &Cx) -> Result<()> {
    cx.require(Permission::Audit).and_then(|()| cx.require(Permission::SubjectsFind))
}

fn is_a_read(event: &str) -> bool {
    let others = ["job.unseal", "job.reuse", "memory.people", "memory.embed", "subject.export", "tenant.export"];
    event.ends_with(".read") || others.contains(&event)
}

impl AuditPeople {
    fn matches(&self, cx: &mut Cx, entry: &AuditRow, member: Option<&BTreeSet<Id>>) -> Result<bool> {
        let is_wanted = is_a_read(&entry.event)
            && self.since.is_none_or(|since| since <= entry.at)
            && self.until.is_none_or(|until| entry.at <= until)
            && self.job.is_none_or(|job| [entry.job, entry.tree].contains(&Some(job)))
            && (self.agent.is_none() || self.agent == entry.agent);
        let Some(member) = member.filter(|_| is_wanted) else { return Ok(is_wanted) };
        let job = cx.db.get_many::<JobRow>(entry.job.or(entry.tree).map(|id| key![id]))?.pop();
        let reader = entry.actor.as_deref().and_then(key_id_of).or(job.and_then(|job| job.member));
        Ok(reader.is_some_and(|reader| member.contains(&reader)))
    }
}

impl Gathering {
    /// Goes through a batch of entries, and says whether that was the last.
    pub fn step(&mut self, cx: &mut Cx, request: &AuditPeople) -> Result<bool> {
        authorise(cx)?;
        cx.db.limit_to(4 * ROW_BUDGET);
        // An empty answer to a misspelt name would say that nobody was affected.
        request.agent.iter().try_for_each(|agent| cx.policy.agents.get(agent).map(drop).ok_or_else(unknown_agent))?;
        let member = request.member.as_ref().map(|member| cx.reach_of(&Subject::person(member))).transpose()?;
        if member
            .as_ref()
            .is_some_and(|it| it.rows.is_empty() && !it.hashes.iter().any(|hash| cx.tenant.has_member(*hash)))
        {
            return Err(unknown_member());
        }
        let (member, mut bookmark) = (member.map(|reach| reach.ids()), std::mem::take(&mut self.bookmark));
        let is_done = cx.each_row(Query::<AuditRow>::all(), &mut bookmark, |cx, entry| {
            if request.matches(cx, &entry, member.as_ref())? {
                self.add(cx, &entry)?;
            }
            Ok(true)
        });
        self.bookmark = bookmark;
        is_done
    }

    fn add(&mut self, cx: &mut Cx, entry: &AuditRow) -> Result<()> {
        self.has_everyone |= entry.event == "tenant.export";
        let read = sets::versions_of(cx, entry)?;
        let mut is_exact = entry.versions.is_some();
        for page in read.chunks(500) {
            let records = cx.db.each_of(page.iter().map(|it| Query::<RecordRow>::under(key![it.record])))?;
            let of = |it: &VersionId| Query::<VersionRow>::by(VersionRow::BY_RECORD, key![it.record, it.number]);
            for ((id, record), versions) in page.iter().zip(records).zip(cx.db.each_of(page.iter().map(of))?) {
                is_exact &= !record.is_empty();
                let ties = record.iter().flat_map(|record| &record.ties).filter(|tie| tie.first <= id.number);
                self.subjects.extend(ties.map(|tie| tie.subject));
                versions.iter().try_for_each(|version| self.add_sources(cx, version.tree.zip(version.sourced_at)))?;
            }
        }
        // What was read is gone, or was no record, so the index says whom it was about.
        if !is_exact {
            let actor = entry.actor.as_deref().and_then(key_id_of);
            let indexed = cx.db.rows(Query::<AuditIndexRow>::by(AuditIndexRow::BY_SEQ, key![entry.seq]))?;
            let mut targets = Vec::from_iter(indexed.iter().map(|row| row.target).filter(|it| Some(*it) != actor));
            while entry.versions.is_some() && !targets.is_empty() {
                let new = targets.drain(..).filter(|target| self.subjects.insert(*target));
                let below = cx.db.rows_of(new.map(|set| Query::<SetIndexRow>::by(SetIndexRow::BY_SET, key![set])))?;
                targets.extend(below.iter().map(|row| row.target));
            }
            self.subjects.extend(targets);
        }
        Ok(())
    }

    /// A summary is the data of everyone that it was made from.
    fn add_sources(&mut self, cx: &mut Cx, written: Option<(Id, i64)>) -> Result<()> {
        let mut unvisited = Vec::from_iter(written);
        while let Some((tree, position)) = unvisited.pop() {
            if self.followed.get(&tree) < Some(&position) {
                self.followed.insert(tree, position);
                for row in cx.db.rows(SourceRow::of_tree(tree))?.iter().filter(|row| row.since <= position) {
                    if row.up_to == 0 {
                        _ = self.subjects.insert(row.source)
                    } else {
                        unvisited.push((row.source, row.up_to))
                    }
                }
            }
        }
        Ok(())
    }

    /// The identifiers of so many of them after an id, and where to go on. Linked identifiers count as one person.
    pub fn page(&self, cx: &mut Cx, after: Option<Id>, size: usize) -> Result<(Vec<String>, Option<Id>)> {
        authorise(cx)?;
        let ids = match self.has_everyone {
            true => {
                let rows = cx.db.rows(Query::<SubjectRow>::all().after(after.map(|id| key![id])).limit(size))?;
                Vec::from_iter(rows.iter().map(|row| row.id))
            }
            false => Vec::from_iter(self.subjects.iter().copied().filter(|id| Some(*id) > after).take(size)),
        };
        let mut identifiers = Vec::new();
        let is_named = |row: &SubjectRow| row.kind.is_person() && row.erasure.is_none() && row.only_requested.is_none();
        for row in cx.db.get_many::<SubjectRow>(ids.iter().map(|id| key![id]))?.into_iter().filter(is_named) {
            let group = cx.link_group(row.link_group)?;
            let first = group.iter().find(|it| is_named(it) && (self.has_everyone || self.subjects.contains(&it.id)));
            if first.is_some_and(|first| first.id == row.id) {
                identifiers.extend(cx.identifier_of(row.id)?);
            }
        }
        Ok((identifiers, ids.get(size - 1).copied()))
    }
}
