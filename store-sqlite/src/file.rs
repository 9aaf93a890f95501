//! Making the database file, and telling it from anything else.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use keepfor_core::store::{FORMAT_VERSION, LiveTable, Table};
use keepfor_core::{Cause, Error, Result};
use keepfor_store_sql::{Dialect, check_format, check_whole};

use crate::PATIENCE;
use crate::connection::{Access, Connection};
use crate::errors::{Translate, unavailable};

const APPLICATION_ID: i64 = i32::from_be_bytes(*b"kpfr") as i64;
/// A commit copies and checksums every page that it touches, whole.
const PAGE_SIZE: u32 = 2048;

pub fn log_path(path: &Path) -> PathBuf {
    beside(path, "-wal")
}

pub fn index_path(path: &Path) -> PathBuf {
    beside(path, "-shm")
}

pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn log_has_content(path: &Path) -> bool {
    fs::metadata(log_path(path)).is_ok_and(|log| log.len() > 0)
}

/// Builds the file under another name and moves it into place whole, so that no one sees a store half made.
pub fn create_if_missing(path: &Path, tables: &[&Table]) -> Result<()> {
    let cannot_create =
        |error: io::Error| unavailable(format_args!("cannot create {}: {}", path.display(), error.kind()));
    // Asked first, because a racing creator makes the database before its log.
    let has_log = log_has_content(path);
    if path.try_exists().map_err(cannot_create)? {
        return Ok(());
    }
    if has_log {
        return Err(Error::damaged(format_args!("its log {} remains without the database", log_path(path).display())));
    }

    // On Unix, SQLite copies the draft's mode to the log. Its descriptor is closed before SQLite's opens.
    let draft = keepfor_platform::draft_for(path, "").map_err(cannot_create)?.into_temp_path();
    let connection = Connection::open(&draft, Access::Write, PATIENCE)?;
    let script = format!(
        "PRAGMA page_size = {PAGE_SIZE}; PRAGMA auto_vacuum = INCREMENTAL;
         PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         BEGIN; PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT_VERSION}; {} COMMIT;
         PRAGMA journal_mode = WAL;",
        Dialect::Sqlite.schema(tables)
    );
    connection.sqlite.execute_batch(&script).translate()?;
    connection.sqlite.close().map_err(|(_, error)| error).translate()?;
    match draft.persist_noclobber(path) {
        Err(failure) if failure.error.kind() != ErrorKind::AlreadyExists => Err(cannot_create(failure.error)),
        _ => keepfor_platform::sync_parent(path).map_err(cannot_create),
    }
}

/// The path that SQLite itself resolves, beside which it keeps the log.
pub fn locate(path: &Path) -> Result<PathBuf> {
    let resolved = path.canonicalize().map_err(|error| match error.kind() {
        ErrorKind::NotFound => Cause::StoreNotFound.error(format!("there is no store at {}", path.display())),
        _ => unavailable(format_args!("{}: {error}", path.display())),
    })?;
    let metadata = fs::metadata(&resolved).translate()?;
    if !metadata.is_file() {
        return Err(Error::invalid(format!("the store's path {} is not a file", path.display())));
    }
    // SQLite would take an empty file for a new database, and delete its log.
    if metadata.len() <= 1 {
        return Err(Error::damaged("the file is empty"));
    }
    Ok(resolved)
}

/// Checks, without writing, that the file is a whole store of a format that this release opens.
pub fn verify(path: &Path, sqlite: &rusqlite::Connection, tables: &[&Table]) -> Result<()> {
    let pragma = |name| sqlite.pragma_query_value(None, name, |row| row.get::<_, i64>(0)).translate();
    if pragma("application_id")? != APPLICATION_ID {
        return Err(Error::damaged("the file is not a keepfor store"));
    }
    let format = pragma("user_version")?;
    check_format(format)?;
    // SQLite notices missing pages but not a last page cut short, which is harmless only if the log can replace it.
    let length = fs::metadata(path).translate()?.len();
    if !length.is_multiple_of(pragma("page_size")?.unsigned_abs()) && !log_has_content(path) {
        return Err(Error::damaged("the file is cut short"));
    }

    check_whole(format, tables, &names(sqlite)?)
}

fn names(sqlite: &rusqlite::Connection) -> Result<BTreeSet<String>> {
    let mut names = sqlite.prepare("SELECT name FROM sqlite_schema").translate()?;
    names.query_map([], |row| row.get(0)).and_then(Iterator::collect).translate()
}

/// Takes the schema to the current format, inside a write transaction.
pub fn upgrade(sqlite: &rusqlite::Connection, tables: &[&Table]) -> Result<()> {
    let statements = Dialect::Sqlite.upgrade(tables, &catalogue(sqlite).translate()?, &names(sqlite)?)?;
    statements.iter().try_for_each(|statement| sqlite.execute_batch(statement)).translate()?;
    sqlite.pragma_update(None, "user_version", FORMAT_VERSION).translate()
}

/// Cuts some free pages off the file, if over a quarter of it is free. True if there are more to cut.
pub fn shrink(sqlite: &rusqlite::Connection) -> Result<bool> {
    const PAGES_AT_ONCE: i64 = 1000;
    let pragma = |name| sqlite.pragma_query_value(None, name, |row| row.get::<_, i64>(0)).translate();
    // A file that format 1 made has no map of its pages, without which SQLite cannot move them.
    let (free, can_move_pages) = (pragma("freelist_count")?, pragma("auto_vacuum")? == 2);
    let is_worth_it = can_move_pages && free > (pragma("page_count")? / 4).max(PAGES_AT_ONCE / 4);
    if is_worth_it {
        sqlite.pragma(None, "incremental_vacuum", PAGES_AT_ONCE, |_| Ok(())).translate()?;
    }
    Ok(is_worth_it)
}

pub fn catalogue(sqlite: &rusqlite::Connection) -> rusqlite::Result<Vec<LiveTable>> {
    let mut query = sqlite.prepare(
        "SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_xinfo(t.name) AS c
         WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' ORDER BY t.name, c.cid",
    )?;
    let pairs = query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok(keepfor_store_sql::live_tables(pairs.collect::<rusqlite::Result<Vec<_>>>()?))
}
