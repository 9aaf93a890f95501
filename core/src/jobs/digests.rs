//! Whether a reader sees a tree's content, and so its plain digests.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::labels;
use crate::{Cx, Id, Result, keys::Key, schema::policy::Permission};

/// How one answer or copy shows digests, and whose content it may show.
pub struct DigestView {
    key: Key,
    content: bool,
    /// The member whom walls bind. A person's own bundle has none.
    reader: Option<String>,
    open_trees: BTreeMap<Id, bool>,
}

impl DigestView {
    pub fn new(cx: &Cx, content: bool) -> Result<Self> {
        Ok(Self { key: Key::random(cx.entropy)?, content, reader: cx.member().ok(), open_trees: BTreeMap::new() })
    }

    pub(crate) fn for_caller(cx: &Cx) -> Result<Self> {
        Self::new(cx, cx.holds_permission(Permission::Content))
    }

    /// Whether the reader sees the tree's content, and so its plain digests. A conversation's turn is its owner's alone.
    pub fn opens(&mut self, cx: &mut Cx, tree: Id) -> Result<bool> {
        Ok(self.passes_walls(cx, tree)?
            && (self.reader.is_none() || cx.settled_tree(tree)?.is_none_or(|tree| tree.conversation.is_none())))
    }

    pub(super) fn passes_walls(&mut self, cx: &mut Cx, tree: Id) -> Result<bool> {
        let has_walls = self.content && cx.policy.labels.values().any(|label| label.wall.is_some());
        let Some(reader) = self.reader.as_ref().filter(|_| has_walls) else { return Ok(self.content) };
        if let Some(is_open) = self.open_trees.get(&tree) {
            return Ok(*is_open);
        }
        let labels = labels::of_tree(cx, tree)?;
        Ok(*self.open_trees.entry(tree).or_insert(cx.policy.opens_to(reader, &labels)))
    }

    pub fn rewrite<'d>(
        &mut self,
        cx: &mut Cx,
        tree: Id,
        digests: impl IntoIterator<Item = &'d mut String>,
    ) -> Result<()> {
        let mut digests = digests.into_iter().peekable();
        if digests.peek().is_some() && !self.opens(cx, tree)? {
            digests.for_each(|digest| *digest = self.key.mac(digest.as_bytes()).to_string());
        }
        Ok(())
    }

    /// Rewrites the fields whose names end in `_digest`.
    pub fn rewrite_fields(&mut self, cx: &mut Cx, tree: Id, fields: &mut Map<String, Value>) -> Result<()> {
        let digests = fields.iter_mut().filter_map(|(name, value)| match value {
            Value::String(digest) if name.ends_with("_digest") => Some(digest),
            _ => None,
        });
        self.rewrite(cx, tree, digests)
    }
}
