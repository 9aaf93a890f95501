//! What leads from a subject to their trees, their records and the audit entries about them.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Cx, Id, Result, key,
    schema::{
        audit::AuditIndexRow,
        identifier::SubjectKind,
        jobs::TreeTieRow,
        memory::{RecordRow, RecordTieRow, Tie, VersionRow},
    },
    store::query::Query,
    transaction::subjects::Reach,
};

impl Reach {
    pub fn trees(&self, cx: &mut Cx) -> Result<BTreeSet<Id>> {
        let ties = cx.db.rows_of(self.rows.iter().map(|row| Query::<TreeTieRow>::under(key![row.id])))?;
        Ok(ties.iter().map(|tie| tie.tree).collect())
    }

    /// Each record that an erasure would reach, with the first version that it would.
    pub fn records(&self, cx: &mut Cx) -> Result<BTreeMap<Id, u32>> {
        let mut records = BTreeMap::new();
        let mut reach = |record, first: u32| {
            _ = records.entry(record).and_modify(|known| *known = first.min(*known)).or_insert(first)
        };
        for tie in cx.db.rows_of(self.rows.iter().map(|row| Query::<RecordTieRow>::under(key![row.id])))? {
            reach(tie.record, tie.first);
        }
        // An agent is tied to its trees alone, which spares every write a row.
        if self.rows.iter().any(|row| row.kind == SubjectKind::Agent) {
            for tree in self.trees(cx)? {
                for version in cx.db.rows(Query::<VersionRow>::by(VersionRow::BY_TREE, key![tree]))? {
                    reach(version.record, version.number);
                }
            }
        }
        Ok(records)
    }
}

impl RecordRow {
    /// Ties a subject from this version on, and says whether that is new. The caller stores the record.
    pub(crate) fn tie(&mut self, cx: &mut Cx, subject: Id, first: u32) -> bool {
        match self.ties.iter_mut().find(|tie| tie.subject == subject) {
            Some(tie) if tie.first <= first => return false,
            Some(tie) => tie.first = first,
            None => self.ties.push(Tie { subject, first }),
        }
        cx.db.put(&RecordTieRow { subject, record: self.id, first });
        true
    }
}

/// Ties a subject to all that a tree has written so far.
pub(crate) fn tie_tree(cx: &mut Cx, tree: Id, subject: Id) -> Result<()> {
    for version in cx.db.rows(Query::<VersionRow>::by(VersionRow::BY_TREE, key![tree]))? {
        if let Some(mut record) = cx.db.get::<RecordRow>(key![version.record])?
            && record.tie(cx, subject, version.number)
        {
            cx.db.put(&record);
        }
    }
    Ok(())
}

/// Makes a tree's entries so far lead to a subject who has just joined it.
pub(crate) fn extend_to(cx: &mut Cx, tree: Id, subject: Id) -> Result<()> {
    for entry in cx.db.rows(Query::<AuditIndexRow>::under(key![tree]))? {
        cx.db.put(&AuditIndexRow { target: subject, seq: entry.seq });
    }
    Ok(())
}

/// Stops the entries of a tree or record from leading to these subjects.
pub(crate) fn detach(cx: &mut Cx, from: Id, subjects: &BTreeSet<Id>) -> Result<()> {
    let entries = cx.db.rows(Query::<AuditIndexRow>::under(key![from]))?;
    let keys = entries.iter().flat_map(|entry| subjects.iter().map(|subject| key![subject, entry.seq]));
    for found in cx.db.get_many::<AuditIndexRow>(keys)? {
        cx.db.delete(&found);
    }
    Ok(())
}
