//! Whom a job's memory is about, and where their records lie.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Cx, Id, Result, key,
    schema::{
        memory::{GroupRow, RecordRow},
        subjects::SubjectRow,
    },
    store::query::Query,
    transaction::deletable::Permit,
};

/// Where `person` records without people are kept.
const NOBODY: Id = Id([0xff; 16]);

/// Some people, each with all their identifiers.
#[derive(Clone, Default)]
pub(crate) struct People {
    /// As they were named, in order.
    pub named: Vec<Id>,
    /// For each person, the identifier that was named comes first.
    identifiers: Vec<Vec<Id>>,
}

impl People {
    pub fn unlinked(named: &[Id]) -> Self {
        Self { named: named.to_vec(), identifiers: named.iter().map(|&id| vec![id]).collect() }
    }

    pub fn with_links(cx: &mut Cx, named: &[Id]) -> Result<Self> {
        let mut people = Self { named: named.to_vec(), identifiers: Vec::new() };
        for row in cx.db.get_many::<SubjectRow>(named.iter().map(|id| key![id]))? {
            if !people.contain(row.id) {
                let others = cx.link_group(row.link_group)?.into_iter().map(|it| it.id).filter(|id| *id != row.id);
                people.identifiers.push([row.id].into_iter().chain(others).collect());
            }
        }
        Ok(people)
    }

    pub fn is_nobody(&self) -> bool {
        self.named.is_empty()
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> {
        self.identifiers.iter().flatten().copied()
    }

    /// The identifier by which the person with this one was named.
    pub fn as_named(&self, id: Id) -> Option<Id> {
        self.identifiers.iter().find(|ids| ids.contains(&id)).map(|ids| ids[0])
    }

    pub fn contain(&self, id: Id) -> bool {
        self.as_named(id).is_some()
    }

    /// Nobody is among nobody alone.
    pub fn include(&self, others: &[Id]) -> bool {
        self.is_nobody() == others.is_empty() && others.iter().all(|id| self.contain(*id))
    }

    pub fn are_among(&self, others: &[Id]) -> bool {
        self.is_nobody() == others.is_empty()
            && self.identifiers.iter().all(|ids| ids.iter().any(|id| others.contains(id)))
    }

    pub fn are_exactly(&self, others: &[Id]) -> bool {
        self.named == others || (self.include(others) && self.are_among(others))
    }

    /// The partitions of each of them alone, and of those of their groups that `wants` accepts. It is told how many
    /// people a group has, and which of them are these.
    pub fn partitions(&self, cx: &mut Cx, wants: impl Fn(usize, &[Id]) -> bool) -> Result<BTreeSet<Id>> {
        let ids = Vec::from_iter(self.ids());
        let mut groups = BTreeMap::<Id, (usize, Vec<Id>)>::new();
        for row in cx.groups_of(&ids)? {
            groups.entry(row.partition).or_insert((row.size as usize, Vec::new())).1.push(row.subject);
        }
        let groups =
            groups.into_iter().filter(|(_, (size, present))| wants(*size, present)).map(|(partition, _)| partition);
        Ok(ids.into_iter().chain(groups).chain([partition_of(cx, &self.named)]).collect())
    }
}

pub(crate) fn partition_of(cx: &Cx, people: &[Id]) -> Id {
    match people {
        [] => NOBODY,
        [person] => *person,
        group => Id(cx.tenant.lookup.lookup("group", &Vec::from_iter(group.iter().flat_map(|id| id.0))).0),
    }
}

/// The partition for a record of these people, which each of a group can then find.
pub(crate) fn open_partition(cx: &mut Cx, people: &[Id]) -> Result<Id> {
    let partition = partition_of(cx, people);
    if people.len() > 1 && cx.db.get::<GroupRow>(key![people[0], partition])?.is_none() {
        for row in cx.db.get_many::<SubjectRow>(people.iter().map(|id| key![id]))? {
            cx.db.put(&GroupRow { subject: row.id, partition, size: people.len() as u32 });
        }
    }
    Ok(partition)
}

/// For a record that has been deleted. Its group goes with the last record that a search could find there.
pub(crate) fn close_partition(cx: &mut Cx, permit: &Permit, record: &RecordRow) -> Result<()> {
    let partition = partition_of(cx, &record.people);
    let is_in_use =
        |cx: &mut Cx, index| cx.db.first(Query::<RecordRow>::by(index, key![partition])).map(|it| it.is_some());
    if record.people.len() > 1 && !is_in_use(cx, RecordRow::BY_LISTED)? && !is_in_use(cx, RecordRow::BY_KEY)? {
        let rows = cx.db.get_many::<GroupRow>(record.people.iter().map(|subject| key![subject, partition]))?;
        rows.iter().for_each(|row| cx.db.delete(permit, row));
    }
    Ok(())
}
