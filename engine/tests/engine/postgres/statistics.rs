//! What the planner's statistics hold, which no deletion reaches.

use keepfor::store::{Cover, TABLES};
use keepfor_test_postgres::{Server, program, psql};

use super::*;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1");

/// The sealed and look-up columns that the server has samples of.
fn sampled(url: &str) -> Vec<String> {
    let all = psql(url, "SELECT tablename || '.' || attname FROM pg_stats WHERE schemaname = 'keepfor'");
    assert!(all.contains("versions.ends"));
    let private = TABLES.iter().flat_map(|table| {
        let columns = table.columns.iter().filter(|column| column.cover != Cover::MetadataOnly);
        columns.map(|column| format!("{}.{}", table.name, column.name))
    });
    private.filter(|name| all.lines().any(|line| line == name)).collect()
}

#[test]
fn no_sealed_or_look_up_value_is_sampled() {
    let server = Server::shared();
    let url = server.new_database();
    let w = world_at(&url).noted();
    psql(&url, "ANALYZE");
    assert_eq!(sampled(&url), [""; 0]);
    assert!(w.erase(ALICE).receipt.scrubbed_means.unwrap().contains("PostgreSQL"));
}

#[test]
fn a_migration_removes_the_samples_that_were_taken() {
    let server = Server::shared();
    let url = server.new_database();
    let mut load = std::process::Command::new(program("psql"));
    load.args(["-Xq", "-v", "ON_ERROR_STOP=1", "-d", &url, "-f", &format!("{SAMPLE}/postgresql.sql")]);
    assert!(load.output().unwrap().status.success());
    psql(&url, "ANALYZE");
    assert!(sampled(&url).contains(&"keys.wrapped".to_owned()));

    let key = PathBuf::from(SAMPLE).join("master.key");
    World::opened(|dir, options| open(dir, options.store(&url).master_key(key).no_ledger()));
    assert_eq!(sampled(&url), [""; 0]);
    psql(&url, "ANALYZE");
    assert_eq!(sampled(&url), [""; 0]);
}
