#![allow(clippy::unwrap_used)]

#[cfg(unix)]
mod certificates;
mod failures;
mod ledger;
#[cfg(unix)]
mod libpq;
mod opening;
mod pooler;
mod relay;
mod sharing;
mod tls;

use std::{sync::Arc, time::Duration};

use keepfor_core::{
    Error, ErrorKind,
    store::{
        Store,
        conformance::{Numbered, TABLES, all, read},
    },
};
use keepfor_store_postgres::PostgresStore;
use keepfor_test_postgres::{Server, psql};

const LONG: Duration = Duration::from_secs(20);

fn fresh() -> (PostgresStore, String, Arc<Server>) {
    let server = Server::shared();
    // A collation that is far from bytewise.
    let url = server.new_database_with("LOCALE_PROVIDER icu ICU_LOCALE 'en'");
    (PostgresStore::create(&url, TABLES).unwrap(), url, server)
}

fn count(store: &dyn Store, tenant: u32) -> usize {
    read(store, all(tenant, Numbered::TABLE)).unwrap().len()
}

#[track_caller]
fn assert_unavailable<T>(outcome: Result<T, Error>) -> Error {
    let error = outcome.err().unwrap();
    assert_eq!((error.kind(), error.code()), (ErrorKind::Unavailable, "store_unavailable"), "{error}");
    error
}

/// Waits until a query about the server's sessions is true.
fn wait_until(url: &str, query: &str) {
    assert!((0..1000).any(|_| psql(url, query) == "t"), "{query}");
}

mod conformance {
    keepfor_core::conformance_tests!(super::fresh());
}
