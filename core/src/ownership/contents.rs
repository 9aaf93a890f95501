//! Large values. They lie apart from the rows that describe them, so that listing, counting and deleting read none.

use crate::{Bytes, Cx, Error, Id, Result, key, limits, store::table};

table! {
    ContentRow in Tenant "contents" {
        /// That of its file or attachment, or the one that its version names.
        id: Id = MetadataOnly,
        blob: Vec<u8> = Encrypted,
    }
    key(id)
    register("The bytes of files, attachments and artifacts, and the definitions of resources", Contract, Delete)
}

/// Stores bytes under a key, and gives their size.
pub(super) fn put(cx: &mut Cx, id: Id, key: Id, bytes: &[u8]) -> Result<u32> {
    limits::size("the file", bytes.len(), limits::BLOB)?;
    let blob = cx.seal_at(key, &cx.place(ContentRow::TABLE, key![id]), bytes)?;
    cx.db.put(&ContentRow { id, blob });
    Ok(bytes.len() as u32)
}

/// This asks nobody's permission.
pub(super) fn read(cx: &mut Cx, id: Id) -> Result<Bytes> {
    let row = cx.db.get::<ContentRow>(key![id])?.ok_or_else(|| Error::damaged("a file's bytes are missing"))?;
    row.open(cx)
}

impl ContentRow {
    pub(crate) fn open(&self, cx: &mut Cx) -> Result<Bytes> {
        cx.open_at(&cx.place(Self::TABLE, key![self.id]), &self.blob)?.map(Bytes).ok_or_else(Error::erased)
    }
}

pub(super) fn delete(cx: &mut Cx, id: Id) {
    cx.db.delete_key(ContentRow::TABLE, key![id]);
}
