//! How each table is exported.
//!
//! A row starts as its declared readable columns. A recipe says which rows are a subject's, and names the function that
//! adds what is sealed. A table without a recipe is still in the tenant's export, but is in no bundle.

use std::collections::BTreeMap;

use super::{Exporter, Line, owned, rows};
use crate::{
    Cx, Result,
    schema::{
        audit::{AuditIndexRow, AuditRow, LogRow, SetIndexRow, SignedRow, TileRow},
        erasure::{ErasedHashRow, ErasureRow},
        events::EventRow,
        jobs::{BoardRow, ContestRow, CopyRow, DecisionRow, HostReferenceRow, JobRow, StepRow, TreeRow, TreeTieRow},
        ledger::{AmendmentRow, LineRow, ParkedLineRow},
        memory::{GroupRow, ImportedRow, RecordReferenceRow, RecordRow, RecordTieRow, VersionRow},
        ownership::{
            AttachmentRow, ContentRow, ConversationRow, DeletionRow, FileRow, MessageRow, ResourceRow,
            ResourceVersionRow,
        },
        register::TABLES,
        requests::RequestRow,
        retention::HoldRow,
        sources::{FlaggedSourceRow, SourceRow},
        subjects::{ConsentRow, RestrictionRow, SubjectRow},
        tenants::{ChangeRow, KeyRow, PolicyRow, TenantRow},
    },
    store::{Row, Scope, Stored, Table},
};

/// Where a subject's rows are. An index is given where the table's key does not start with the id.
#[derive(Clone, Copy)]
pub(super) enum Select {
    Nothing,
    /// The recipe's function picks them.
    Anywhere,
    BySubject(Option<usize>),
    ByHash(Option<usize>),
    ByTree(Option<usize>),
    ByRecord,
    ByErasure,
    /// Those of their trees, and those that acted for them.
    Jobs,
    /// Of each of their records, from their first version on.
    Versions,
    AuditEntries,
    /// What they own or made, and what their trees produced.
    Holdings,
}

/// Completes a row's line, and says whether the copy has the row.
type Complete = fn(&mut Exporter, &mut Cx, Row, &mut Line) -> Result<bool>;

#[derive(Clone, Copy)]
pub(super) struct Recipe {
    table: &'static Table,
    pub select: Select,
    pub complete: Complete,
}

macro_rules! recipes {
    (@complete $row:ident) => { |_, _, _, _| Ok(true) };
    (@complete $row:ident $complete:path) => { |copy, cx, row, line| $complete(copy, cx, $row::from_row(row)?, line) };
    ($($row:ident: $select:expr $(, $complete:path)?;)+) => {
        static RECIPES: &[Recipe] = {
            use Select::*;
            &[$(Recipe { table: $row::TABLE, select: $select, complete: recipes!(@complete $row $($complete)?) },)+]
        };
    };
}

recipes! {
    TenantRow: Nothing, rows::tenant;
    // They are in a line of the ledger within a second.
    AmendmentRow: Nothing;
    PolicyRow: Anywhere, rows::policy;
    ChangeRow: Anywhere, rows::change;
    KeyRow: Nothing;
    SubjectRow: BySubject(None), rows::subject;
    RestrictionRow: ByHash(None), rows::restriction;
    ConsentRow: ByHash(None), rows::consent;
    RequestRow: BySubject(Some(RequestRow::BY_SUBJECT)), rows::request;
    ImportedRow: ByHash(Some(ImportedRow::BY_SUBJECT));
    TreeRow: ByTree(None), rows::tree;
    TreeTieRow: BySubject(None);
    JobRow: Jobs, rows::job;
    StepRow: ByTree(None), rows::step;
    BoardRow: ByTree(None), rows::board;
    HostReferenceRow: ByTree(None), rows::host_reference;
    DecisionRow: ByTree(None), rows::decision;
    ContestRow: ByTree(None), rows::contest;
    RecordRow: ByRecord, rows::record;
    RecordTieRow: BySubject(None);
    RecordReferenceRow: ByRecord, rows::record_reference;
    GroupRow: BySubject(None);
    SourceRow: BySubject(None);
    FlaggedSourceRow: BySubject(Some(FlaggedSourceRow::BY_SUBJECT));
    VersionRow: Versions, rows::version;
    ConversationRow: Holdings, owned::conversation;
    MessageRow: Holdings, owned::message;
    AttachmentRow: Holdings, owned::attachment;
    FileRow: Holdings, owned::file;
    ResourceRow: Holdings, owned::resource;
    ResourceVersionRow: Holdings, owned::version;
    ContentRow: Holdings, owned::content;
    DeletionRow: Holdings;
    HoldRow: Anywhere, rows::hold;
    CopyRow: ByTree(None), rows::held_copy;
    ErasureRow: ByErasure, rows::erasure;
    ErasedHashRow: ByHash(None);
    AuditRow: AuditEntries, rows::audit_entry;
    AuditIndexRow: Nothing;
    SetIndexRow: Nothing;
    TileRow: Nothing;
    LogRow: Nothing;
    SignedRow: Nothing;
    EventRow: Anywhere, rows::event;
    LineRow: Nothing, rows::ledger_line;
}

pub(super) fn of(table: &'static Table) -> Recipe {
    let listed = RECIPES.iter().find(|recipe| recipe.table.name == table.name).copied();
    listed.unwrap_or(match table.scope {
        Scope::Tenant => Recipe { table, select: Select::Nothing, complete: |_, _, _, _| Ok(true) },
        Scope::Store => Recipe { table, select: Select::Nothing, complete: |_, _, _, _| Ok(false) },
    })
}

pub(super) fn never_copied(is_bundle: bool) -> BTreeMap<&'static str, &'static str> {
    let mut never = BTreeMap::from([(KeyRow::TABLE.name, "Encryption keys never leave the store.")]);
    if is_bundle {
        for index in [AuditIndexRow::TABLE, SetIndexRow::TABLE] {
            never.insert(index.name, "The index that finds the audit entries. The entries themselves are copied.");
        }
        for lines in [LineRow::TABLE, ParkedLineRow::TABLE] {
            never.insert(lines.name, "The erasure ledger repeats erasures, restrictions and holds, which are copied.");
        }
    } else {
        never.insert(EventRow::TABLE.name, "References to rows that the host must delete go to the host alone.");
        let shared = TABLES.iter().filter(|table| table.scope == Scope::Store);
        never.extend(shared.map(|table| (table.name, "Rows about the whole store or other tenants.")));
    }
    never
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Cover;

    #[test]
    fn every_table_with_a_personal_column_has_a_recipe() {
        for table in TABLES.iter().filter(|table| table.scope == Scope::Tenant) {
            let is_personal = table.columns.iter().any(|column| column.cover != Cover::MetadataOnly);
            assert!(!is_personal || RECIPES.iter().any(|recipe| recipe.table.name == table.name), "{}", table.name);
        }
    }
}
