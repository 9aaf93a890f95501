//! Namespaces as wholes: which ones a job has, and emptying one.

use std::{collections::BTreeMap, ops::ControlFlow};

use super::{
    hash_namespace,
    lifespan::forget_as,
    listing::{Search, records_under, walk},
    read::note_read,
    visibility::Reader,
};
use crate::{Cx, Error, ErrorKind, Result, request};

/// Records under this first label hold a runtime's own state, such as checkpoints, and not what an agent knows. A
/// listing, a recall or the start-up context has them only when its prefix names the label.
pub const STATE_LABEL: &str = ".state";

request! {
    /// Each namespace in which `list` would find a record, in order.
    Namespaces {}
    lists {
        /// A prefix, matched whole label by whole label.
        namespace: String,
    }
}

request! {
    /// Forgets all the job's own records under a prefix, or none of them, and says how many.
    Clear {}
    lists {
        /// At least one label.
        namespace: String,
    }
}

/// A namespace can be personal, so the audit log names a version that had each.
pub(crate) fn namespaces(cx: &mut Cx, request: Namespaces) -> Result<Vec<Vec<String>>> {
    let (mut reader, mut found) = (Reader::calling(cx)?, BTreeMap::new());
    let search = Search { namespace: &request.namespace, filter: None, anyone: false, page: 500 };
    walk(cx, &mut reader, search, &mut |seen| {
        if let Some(body) = seen.body.as_ref().filter(|body| !body.namespace.is_empty()) {
            found.entry(body.namespace.clone()).or_insert(seen);
        }
        Ok(ControlFlow::Continue(()))
    })?;
    let (namespaces, seen): (Vec<_>, Vec<_>) = found.into_iter().unzip();
    note_read(cx, &mut reader, &seen)?;
    Ok(namespaces)
}

pub(crate) fn clear(cx: &mut Cx, request: Clear) -> Result<u64> {
    if request.namespace.is_empty() {
        return Err(Error::invalid("`clear` needs a namespace of at least one label"));
    }
    let (mut reader, prefix) = (Reader::calling(cx)?, hash_namespace(cx, &request.namespace)?);
    let mut forgotten = 0;
    for record in records_under(cx, &reader, &prefix)? {
        if reader.is_own(&record, record.kind) {
            match forget_as(cx, &mut reader, record.id) {
                Ok(()) => forgotten += 1,
                // What the job may not read is absent.
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(error),
            }
        }
    }
    Ok(forgotten)
}
