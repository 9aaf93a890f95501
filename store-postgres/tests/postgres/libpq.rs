//! libpq's variables, files and parameters.

use std::{fs, net::TcpListener, os::unix::fs::PermissionsExt, path::Path, process::Command};

use keepfor_core::{
    ErrorKind,
    store::conformance::{TABLES, commit, numbered, put},
};
use keepfor_store_postgres::PostgresStore;
use keepfor_test_postgres::{Server, psql};

use crate::{assert_unavailable, count, fresh};

#[test]
#[ignore = "the other half of `open_in`"]
fn open_the_url_of_the_environment() {
    if let Ok(url) = std::env::var("TEST_URL") {
        println!(
            "outcome: {}",
            PostgresStore::open(&url, TABLES).map_or_else(|error| error.to_string(), |_| "opened".into())
        );
    }
}

/// Opens a store in a process with only these variables, and gives "opened" or the error.
pub fn open_in(variables: &[(&str, &str)], home: &Path, url: &str) -> String {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["open_the_url_of_the_environment", "--ignored", "--nocapture"]).current_dir(home);
    let output = command.env_clear().env("HOME", home).env("TEST_URL", url).envs(variables.to_vec()).output().unwrap();
    let output = String::from_utf8(output.stdout).unwrap();
    output.split_once("outcome: ").unwrap().1.lines().next().unwrap().to_owned()
}

#[track_caller]
pub fn assert_says(outcome: impl ToString, expected: &str) {
    let outcome = outcome.to_string();
    assert!(outcome.contains(expected) && !outcome.contains("hunter2"), "no {expected:?} in {outcome:?}");
}

pub fn write_with_mode(path: &Path, content: impl AsRef<[u8]>, mode: u32) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
}

#[test]
fn variables_and_the_service_file_fill_in_what_the_url_leaves_out() {
    let ((_store, url, server), home) = (fresh(), tempfile::tempdir().unwrap());
    let (port, database, home) = (server.port().to_string(), url.rsplit('/').next().unwrap(), home.path());
    let all = [("PGHOST", "127.0.0.1"), ("PGPORT", &port), ("PGUSER", "postgres"), ("PGDATABASE", database)];
    assert_says(open_in(&all, home, "postgres://"), "opened");
    assert_says(open_in(&all, home, "postgres://127.0.0.1"), "opened");
    assert_says(open_in(&all, home, "postgres:///absent"), "does not exist");

    // This server has no TLS, so each of these must fail.
    let demands = [
        (("PGSSLMODE", "verify-full"), "TLS"),
        (("PGSSLMODE", "require"), "TLS"),
        (("PGREQUIRESSL", "1"), "TLS"),
        (("PGSSLROOTCERT", "system"), "TLS"),
        (("PGCHANNELBINDING", "require"), "channel binding"),
        (("PGGSSENCMODE", "require"), "gssencmode"),
        (("PGREQUIREAUTH", "scram-sha-256"), "require_auth"),
        (("PGSERVICE", "absent"), "service"),
    ];
    for (variable, cause) in demands {
        assert_says(open_in(&[variable], home, &url), cause);
    }
    assert_says(open_in(&[("PGSSLMODE", "require")], home, &format!("{url}?sslmode=disable")), "opened");

    let services = format!("[safe]\nsslmode=require\n\n[main]\n# a comment\nport={port}\n[odd]\npasword=hunter2\n");
    fs::write(home.join(".pg_service.conf"), services).unwrap();
    assert_says(open_in(&[("PGSERVICE", "safe"), ("PGSSLMODE", "disable")], home, &url), "TLS");
    assert_says(open_in(&[all[0], all[2], all[3]], home, "postgres://?service=main"), "opened");
    assert_says(open_in(&[("PGSERVICE", "odd")], home, &url), "line 8");
}

#[test]
fn a_password_comes_from_the_variable_or_a_private_file() {
    let ((_store, url, server), home) = (fresh(), tempfile::tempdir().unwrap());
    psql(&url, r"CREATE ROLE filed LOGIN SUPERUSER PASSWORD 'hunter2:\'''");
    let (url, home, port) = (url.replace("postgres@", "filed@"), home.path(), server.port());
    assert_says(open_in(&[], home, &url), ".pgpass cannot be read");
    assert_says(open_in(&[("PGPASSWORD", r"hunter2:\'")], home, &url), "opened");

    let others = format!("#127.0.0.1:*:*:*:a\n*:1:*:*:b\n\\*:*:*:*:c\n*:*:other:*:d\n*:{port}:*:other:e\n*:*:*\n");
    let lines = format!("{others}127.0.0.1:{port}:*:filed:hunter2\\:\\\\'\r\n*:*:*:*:later\n");
    write_with_mode(&home.join(".pgpass"), &others, 0o600);
    assert_says(open_in(&[], home, &url), "no line");
    write_with_mode(&home.join("other"), &lines, 0o600);
    assert_says(open_in(&[("PGPASSFILE", "other")], home, &url), "opened");
    write_with_mode(&home.join(".pgpass"), &lines, 0o640);
    assert_says(open_in(&[], home, &url), "chmod 600");
    write_with_mode(&home.join(".pgpass"), &lines, 0o600);
    assert_says(open_in(&[], home, &url), "opened");
    assert_says(open_in(&[("PGPASSWORD", "wrong")], home, &url), "authentication failed");
}

#[test]
fn the_parameters_of_managed_services_are_taken_and_no_demand_is_passed_over() {
    let (_store, url, _server) = fresh();
    let taken = [
        "ssl=false&gssencmode=disable&client_encoding=utf8&sslcompression=0&fallback_application_name=a",
        "keepalives=1&keepalives_idle=60&keepalives_interval=5&keepalives_count=3&gssencmode=prefer",
        "target_session_attrs=read-write&load_balance_hosts=random",
        "target_session_attrs=primary&host=&hostaddr=127.0.0.1",
    ];
    for query in taken {
        assert_eq!(count(&PostgresStore::open(&format!("{url}?{query}"), TABLES).unwrap(), 1), 0);
    }
    for query in ["ssl=true", "ssl=1&sslmode=prefer", "ssl=false&sslmode=require", "requiressl=1"] {
        assert_says(assert_unavailable(PostgresStore::open(&format!("{url}?{query}"), TABLES)), "TLS");
    }
    let refused = [
        "ssl=perhaps",
        "gssencmode=require",
        "require_auth=!password",
        "sslcertmode=require",
        "sslcrldir=lists&sslmode=verify-full",
        "ssl_max_protocol_version=TLSv1.1",
        "requirepeer=postgres&host=%2Fabsent",
        "target_session_attrs=standby",
        "keepalives_count=many",
        "connect_timeout=soon",
        "hostaddr=localhost",
        "port=1,2",
    ];
    for query in refused {
        let error = PostgresStore::open(&format!("{url}?{query}"), TABLES).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidInput, "{query}");
        assert_says(error, query.split('=').next().unwrap());
    }
}

#[test]
fn several_hosts_are_tried_until_one_is_the_primary() {
    let ((_store, url, primary), standby) = (fresh(), Server::start());
    let database = url.rsplit('/').next().unwrap();
    psql(&standby.url("postgres"), &format!("CREATE DATABASE {database}"));
    standby.stop();
    fs::write(standby.data_directory().join("standby.signal"), "").unwrap();
    standby.start_again();
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let useless = format!("{},127.0.0.1:{}", silent.local_addr().unwrap(), standby.port());
    let at =
        |hosts: &str| PostgresStore::open(&format!("postgres://postgres@{hosts}/{database}?connect_timeout=2"), TABLES);

    let store = at(&format!("{useless},127.0.0.1:{}", primary.port())).unwrap();
    commit(&store, vec![put(1, &numbered(1))]).unwrap();
    assert_says(
        assert_unavailable(at(&useless)),
        "host 1: could not connect to PostgreSQL within 2s; host 2: the server is a standby",
    );
}
