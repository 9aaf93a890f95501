//! Clients that call at the same time.

use keepfor_simulation::{
    Backend,
    clients::{self, Flaw, Summary},
};
use keepfor_test_postgres::Server;

#[test]
fn concurrent_calls_on_sqlite_have_a_serial_order() {
    let mut summary = Summary::default();
    clients::run(Backend::Sqlite, 1, 100, None, &mut summary).unwrap();
    assert!(summary.overlapping > 0, "{summary:?}");
}

#[test]
fn concurrent_calls_on_postgres_have_a_serial_order_unless_the_queue_confirms_nothing() {
    let (_server, mut summary) = (Server::shared(), Summary::default());
    (2..=3).for_each(|seed| clients::run(Backend::Postgres, seed, 120, None, &mut summary).unwrap());
    assert!(summary.overlapping > 0 && summary.queued > 0 && summary.overtaken > 0, "{summary:?}");

    let flawed = |seed| clients::run(Backend::Postgres, seed, 150, Some(Flaw::NoValidation), &mut summary).err();
    let mut errors = (2..12).filter_map(flawed);
    assert!(errors.any(|error| error.to_string().starts_with("no serial order")));
}
