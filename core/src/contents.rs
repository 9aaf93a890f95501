//! Large values. They lie apart from the rows that describe them, so that listing, counting and deleting read none.

use crate::{Bytes, Cx, Error, Id, Result, key, limits, schema::ownership::ContentRow, transaction::deletable::Permit};

/// Stores bytes under a key, and gives their size.
pub(crate) fn put(cx: &mut Cx, id: Id, key: Id, bytes: &[u8]) -> Result<u32> {
    limits::size("the file", bytes.len(), limits::BLOB)?;
    let blob = cx.seal_at(key, &cx.associated_data(ContentRow::TABLE, key![id]), bytes)?;
    cx.db.put(&ContentRow { id, blob });
    Ok(bytes.len() as u32)
}

/// This asks nobody's permission.
pub(crate) fn read(cx: &mut Cx, id: Id) -> Result<Bytes> {
    let row = cx.db.get::<ContentRow>(key![id])?.ok_or_else(|| Error::damaged("a file's bytes are missing"))?;
    row.open(cx)
}

impl ContentRow {
    pub(crate) fn open(&self, cx: &mut Cx) -> Result<Bytes> {
        cx.open_at(&cx.associated_data(Self::TABLE, key![self.id]), &self.blob)?.map(Bytes).ok_or_else(Error::erased)
    }
}

pub(crate) fn delete(cx: &mut Cx, permit: &Permit, id: Id) {
    cx.db.delete_key(permit, ContentRow::TABLE, key![id]);
}
