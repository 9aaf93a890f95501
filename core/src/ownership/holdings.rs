//! Which rows here are a subject's: what they own or made, and what their trees produced. Find and bundles both ask.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Cx, Id, Result, key,
    schema::ownership::{ContentRow, ConversationRow, DeletionRow, FileRow, FileState, MessageRow, ResourceRow},
    store::{Stored, Table, Value},
};

/// The keys of those rows, by table.
#[derive(Default)]
pub(crate) struct Holdings(BTreeMap<&'static str, Vec<Vec<Value>>>);

impl Holdings {
    pub fn of(cx: &mut Cx, subjects: &BTreeSet<Id>, trees: impl Iterator<Item = Id>) -> Result<Self> {
        let mut all = Self::default();
        for conversation in cx.db.rows_of(subjects.iter().copied().map(ConversationRow::owned_by))? {
            all.add(&conversation, conversation.deleted.then_some(conversation.id), None);
            cx.db.rows(conversation.messages())?.iter().for_each(|message| all.add(message, None, None));
            for attachment in cx.db.rows(conversation.attachments())? {
                all.add(&attachment, attachment.deleted.then_some(attachment.id), Some(attachment.id));
            }
        }
        for resource in cx.db.rows_of(subjects.iter().copied().map(ResourceRow::made_by))? {
            all.add(&resource, resource.deleted.then_some(resource.id), None);
            for version in cx.db.rows_of(resource.personal.then(|| resource.versions()))? {
                all.add(&version, None, Some(version.content));
            }
        }
        for trees in trees.collect::<Vec<_>>().chunks(200) {
            for file in cx.db.rows_of(trees.iter().copied().map(FileRow::of_tree))? {
                let stored = (file.state != FileState::Deleted).then_some(file.id);
                all.add(&file, stored, stored);
            }
            let messages = cx.db.rows_of(trees.iter().copied().map(MessageRow::of_turn))?;
            messages.iter().for_each(|message| all.add(message, None, None));
        }
        for keys in all.0.values_mut() {
            keys.sort();
            keys.dedup();
        }
        Ok(all)
    }

    /// A row, with its pending deletion and its content if it has them.
    fn add<T: Stored>(&mut self, row: &T, deletion: Option<Id>, content: Option<Id>) {
        self.0.entry(T::table().name).or_default().push(row.key());
        for (table, id) in [(DeletionRow::TABLE, deletion), (ContentRow::TABLE, content)] {
            self.0.entry(table.name).or_default().extend(id.map(|id| key![id]));
        }
    }

    pub fn keys(&self, table: &Table) -> &[Vec<Value>] {
        self.0.get(table.name).map_or(&[], Vec::as_slice)
    }
}
