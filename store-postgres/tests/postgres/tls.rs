//! Each `sslmode`, against servers with and without TLS.

use keepfor_core::ErrorKind;
use keepfor_core::store::conformance::TABLES;
use keepfor_store_postgres::PostgresStore;
use keepfor_test_postgres::{Server, psql};

use crate::assert_unavailable;

#[test]
fn each_mode_encrypts_and_verifies_as_libpq_does() {
    let (server, stranger) = (Server::start_with_tls(), Server::start_with_tls());
    let url = server.new_database();
    let [root, wrong_root] =
        [&server, &stranger].map(|server| format!("sslrootcert={}", server.root_certificate().display()));
    // The same server, under a name that its certificate lacks.
    let misnamed = format!("{}?hostaddr=127.0.0.1&", url.replace("127.0.0.1", "localhost"));

    let accepted = [
        (format!("{url}?sslmode=disable"), "f"),
        (format!("{url}?"), "t"),
        (format!("{url}?sslmode=allow"), "t"),
        (format!("{url}?sslmode=require"), "t"),
        (format!("{misnamed}sslmode=verify-ca&{root}"), "t"),
        (format!("{url}?sslmode=verify-full&{root}"), "t"),
    ];
    for (case, (address, encrypted)) in accepted.into_iter().enumerate() {
        let _store = PostgresStore::create(&format!("{address}&application_name=case{case}"), TABLES).unwrap();
        let query = format!(
            "SELECT ssl FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = 'case{case}'"
        );
        assert_eq!(psql(&url, &query), encrypted, "{address}");
    }

    let refused = [
        format!("{url}?sslmode=require&{wrong_root}"),
        format!("{url}?sslmode=verify-ca&{wrong_root}"),
        format!("{url}?sslmode=verify-full&{wrong_root}"),
        format!("{url}?sslmode=verify-full"),
        format!("{misnamed}sslmode=verify-full&{root}"),
    ];
    for address in refused {
        let error = PostgresStore::open(&address, TABLES).unwrap_err();
        assert!(error.message().contains("certificate"), "{address}: {error}");
    }
}

#[test]
fn required_tls_never_falls_back() {
    let server = Server::shared();
    let url = server.new_database();
    let error = assert_unavailable(PostgresStore::create(&format!("{url}?sslmode=require"), TABLES));
    assert!(error.message().contains("TLS"), "{error}");

    let not_pem = tempfile::NamedTempFile::new().unwrap();
    let empty_root = format!("sslmode=verify-ca&sslrootcert={}", not_pem.path().display());
    for query in ["sslmode=verify-ca", "sslmode=require&sslrootcert=system", "sslrootcert=absent.pem", &empty_root] {
        let error = PostgresStore::create(&format!("{url}?{query}"), TABLES).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidInput, "{query}");
    }
}
