//! Which store a location names.

use std::{path::Path, time::Duration};

use keepfor_core::{Error, Result, store::Store};

pub(crate) const DATABASE: &str = "keepfor.db";

#[cfg_attr(not(any(feature = "postgres", feature = "sqlite")), allow(dead_code))]
pub(crate) enum Access {
    Create,
    Open,
    ReadOnly(Duration),
}

pub(crate) fn is_url(location: &str) -> bool {
    location.starts_with("postgres://") || location.starts_with("postgresql://")
}

#[cfg(feature = "sqlite")]
pub(crate) fn sqlite(file: &Path, access: Access) -> Result<Box<dyn Store>> {
    use keepfor_core::schema::register::TABLES;
    use keepfor_store_sqlite::SqliteStore;
    Ok(Box::new(match access {
        Access::Create => SqliteStore::create(file, TABLES)?,
        Access::Open => SqliteStore::open(file, TABLES)?,
        Access::ReadOnly(timeout) => SqliteStore::open_read_only(file, TABLES, timeout)?,
    }))
}

#[cfg(not(feature = "sqlite"))]
pub(crate) fn sqlite(_: &Path, _: Access) -> Result<Box<dyn Store>> {
    Err(Error::invalid(
        "this keepfor-engine was built without its `sqlite` feature; name a postgres:// URL as the store",
    ))
}

pub(crate) fn postgres(url: &str, access: Access) -> Result<Box<dyn Store>> {
    postgres_within(url, access, None)
}

#[cfg(feature = "postgres")]
pub(crate) fn postgres_within(url: &str, access: Access, timeout: Option<Duration>) -> Result<Box<dyn Store>> {
    use keepfor_core::schema::register::TABLES;
    use keepfor_store_postgres::PostgresStore;
    if !is_url(url) {
        return Err(Error::invalid("`store` is a postgres:// URL; leave it out to use SQLite in the data directory"));
    }
    Ok(Box::new(match access {
        Access::Create => PostgresStore::create_with_timeout(url, TABLES, timeout)?,
        Access::Open => PostgresStore::open_with_timeout(url, TABLES, timeout)?,
        Access::ReadOnly(timeout) => PostgresStore::open_read_only(url, TABLES, timeout)?,
    }))
}

#[cfg(feature = "postgres")]
pub use keepfor_store_postgres::{interrupt_when, is_interrupted};
#[cfg(not(feature = "postgres"))]
pub use without_postgres::*;

#[cfg(not(feature = "postgres"))]
mod without_postgres {
    use super::*;

    pub(crate) fn not_built() -> Error {
        Error::invalid("this keepfor was built without its `postgres` feature")
    }

    pub(crate) fn postgres_within(_: &str, _: Access, _: Option<Duration>) -> Result<Box<dyn Store>> {
        Err(not_built())
    }

    /// There is no server to wait for.
    pub fn interrupt_when(_: fn() -> bool) {}

    pub(crate) fn is_interrupted() -> bool {
        false
    }
}

pub(crate) fn open_read_only(location: &Path, timeout: Duration) -> Result<Box<dyn Store>> {
    match location.to_str().filter(|location| location.contains("://")) {
        Some(url) if is_url(url) => postgres(url, Access::ReadOnly(timeout)),
        Some(_) => Err(Error::invalid("a store is a data directory, its database file, or a postgres:// URL")),
        None if location.is_dir() => sqlite(&location.join(DATABASE), Access::ReadOnly(timeout)),
        None => sqlite(location, Access::ReadOnly(timeout)),
    }
}
