//! Format 1, which is released and never changes.
//!
//! Later formats add tables, and nullable columns after these. Its encodings are still in use: the sealed value, a
//! version's [`Body`](super::memory::Body), the ledger's line, and the signed documents.

use crate::store::LiveTable;

/// Each table with its columns, in order, after `tenant`.
const TABLES: &[(&str, &str)] = &[
    ("store", "id format uid wrapped_key"),
    ("tenants", "number name uid created_at"),
    ("policy_stamps", "id stamp"),
    ("policies", "id admission policy"),
    ("changes", "id status requested_at proposal requester_hash requester about reason"),
    ("keys", "slot id wrapped"),
    ("subjects", "id hash kind circle identifier erasure erased_at_seq"),
    ("restrictions", "hash id purpose placed_at lifted_at reason"),
    (
        "trees",
        "id state purpose agents people aliases tags agent_subjects started_at open_jobs has_copy \
        conversation labels due",
    ),
    ("tree_subjects", "subject tree"),
    ("jobs", "id tree parent agent trigger member quarantine labels started_at ended_at outcome facts"),
    ("steps", "tree job seq deed"),
    ("boards", "tree name note"),
    ("host_references", "tree hash reference"),
    ("decisions", "tree job record"),
    ("contests", "tree job id at words"),
    (
        "records",
        "id shelf namespace key_hash in_force kind agent purpose people ties last_number created_at ends \
        forgotten collection personal",
    ),
    ("record_subjects", "subject record first"),
    ("versions", "seq record number kind state scope written_at ends due tree agent import_hash body"),
    ("conversations", "id owner trashed archived deleted last_message created_at updated_at heading"),
    ("messages", "conversation number speaker tree agent at body"),
    ("attachments", "id conversation size attached_at deleted name"),
    ("files", "id ticket tree job agent state size created_at name"),
    ("resources", "id kind personal maker key_id readers conversation last_version created_at deleted name"),
    ("resource_versions", "resource number content size saved_at tree agent details"),
    ("contents", "id blob"),
    ("pending_deletions", "id kind due"),
    ("holds", "id live target placed_at released_at reason"),
    ("held_copies", "tree blob"),
    ("sweeps", "id trusted_at leased_to leased_until"),
    ("erasures", "id status change reference found requested_at finished_at unscrubbed tally waiting pass due"),
    ("erased_subjects", "hash erasure"),
    ("audit", "seq at event tree job agent versions detail actor personal hash"),
    ("audit_index", "target seq"),
    ("audit_gaps", "first last before after signature"),
    ("events", "id kind at facts host_references claimed_by claimed_until"),
    ("ledger_lines", "seq id entry"),
    ("ledger_marks", "ledger seq"),
    ("ledgers", "id place lines bytes last_mac fingerprint"),
    ("ledgerless_hosts", "host seen_at"),
    ("cursors", "name position"),
];

/// How many of an audit entry's columns format 1 has. Its hash covers these whether they are null or not.
pub(crate) const AUDIT_COLUMNS: usize = 11;

pub fn tables() -> impl Iterator<Item = LiveTable> {
    TABLES.iter().map(|(name, columns)| LiveTable {
        name: (*name).to_owned(),
        columns: ["tenant"].into_iter().chain(columns.split(' ')).map(str::to_owned).collect(),
    })
}

#[cfg(test)]
mod tests {
    use crate::schema::register::TABLES;

    #[test]
    fn the_schema_has_only_grown_since() {
        for old in super::tables() {
            let now = TABLES.iter().find(|table| table.name == old.name).unwrap();
            let (kept, added) = now.columns.split_at(old.columns.len() - 1);
            assert!(kept.iter().map(|column| column.name).eq(&old.columns[1..]), "{}", old.name);
            assert!(added.iter().all(|column| column.nullable), "{}", old.name);
            assert!(old.name != "audit" || kept.len() == super::AUDIT_COLUMNS);
        }
    }

    /// A gate cannot migrate, and asks for every declared column.
    #[test]
    fn the_tables_that_a_gate_reads_are_unchanged() {
        for old in super::tables().filter(|it| ["policy_stamps", "policies", "restrictions"].contains(&&*it.name)) {
            let now = TABLES.iter().find(|table| table.name == old.name).unwrap();
            assert_eq!(now.columns.len(), old.columns.len() - 1, "{}", old.name);
        }
    }
}
