//! Four processes on one database.

use std::{
    process::Command,
    time::{Duration, Instant},
};

use keepfor::*;
use keepfor_test_postgres::{Server, program, psql};
use serde_json::json;

use super::*;
use crate::{
    recovery::kinds_in,
    worker::{STALLED, support_job},
};

#[test]
fn no_job_slips_in_beside_a_restriction_and_the_audit_chain_has_no_fork() {
    const ROUNDS: usize = 340;
    /// By each of the three processes that do not restrict.
    const STARTS: usize = 2;
    let server = Server::shared();
    let url = server.new_database();
    let w = world_at(&url);
    let (mut fleet, mut won) = (w.fleet(&url), 0);
    for round in 0..ROUNDS {
        let (person, restricter) = (format!("person {round}"), round % 4);
        for (at, worker) in fleet.iter_mut().enumerate() {
            match at == restricter {
                true => worker.send("actor.subjects.restrict", json!({"subject": person, "reason": "asked"})),
                false => (0..STARTS).for_each(|_| worker.send("kf.job", support_job(&person))),
            }
        }
        let cancelled = fleet[restricter].receive().unwrap()["cancelled"].as_u64().unwrap();
        assert!(!w.admits(&person, "support"));
        let starters = (0..4).filter(|at| *at != restricter).flat_map(|at| [at; STARTS]);
        let starts: Vec<_> = starters.map(|at| fleet[at].receive()).collect();
        assert!(starts.iter().filter_map(|start| start.as_ref().err()).all(|code| code == "subject_restricted"));
        // A job that began after the restriction would not have been cancelled by it.
        assert_eq!(starts.iter().flatten().count() as u64, cancelled);
        won += cancelled as usize;
    }
    assert!(0 < won && won < 3 * STARTS * ROUNDS, "the races must go both ways");
    assert!(w.chain_verifies());
    let counted = psql(&url, "SELECT count(*) FILTER (WHERE event = 'job.start'), count(*) FROM keepfor.audit");
    assert_eq!(counted, format!("{won}|{}", w.evidence().1.leaves));
}

#[test]
fn one_process_sweeps_at_a_time_and_another_takes_over_when_it_is_killed() {
    let server = Server::shared();
    let url = server.new_database();
    let w = world_at(&url).noted();
    let mut fleet: Vec<_> = (0..4).map(|machine| w.machine(&url, machine, 400)).collect();
    assert_eq!(fleet[3].call("stall in a sweep", json!({})).unwrap_err(), STALLED);
    for worker in &mut fleet[..3] {
        assert_eq!(worker.call("kf.sweep", json!({})).unwrap()["skipped"], "busy");
    }
    fleet.pop();
    let (killed_at, mut deleted) = (Instant::now(), 0);
    while deleted == 0 {
        assert!(killed_at.elapsed() < Duration::from_secs(120), "nobody took over");
        std::thread::sleep(Duration::from_millis(250));
        fleet.iter_mut().for_each(|worker| worker.send("kf.sweep", json!({})));
        deleted += fleet.iter_mut().map(|it| it.receive().unwrap()["jobs_deleted"].as_u64().unwrap()).sum::<u64>();
    }
    assert_eq!((deleted, w.count(ALICE, "versions")), (2, 0));
}

#[test]
fn a_server_that_is_down_admits_nothing_and_loses_nothing() {
    let server = Server::start();
    let url = server.new_database();
    let w = world_at(&url);
    let mut fleet = w.fleet(&url);
    for (round, halt) in [Server::stop, Server::crash].into_iter().enumerate() {
        let person = |at| format!("person {round} {at}");
        for (at, worker) in fleet.iter_mut().enumerate() {
            worker.call("remember", json!({"subject": person(at), "text": "acknowledged"})).unwrap();
        }
        halt(&server);
        for worker in &mut fleet {
            for path in ["kf.admit", "kf.job"] {
                assert_eq!(worker.call(path, support_job(BOB)).unwrap_err(), "store_unavailable");
            }
        }
        assert!(!w.kf.doctor().unwrap().ok);
        server.start_again();
        for (at, worker) in fleet.iter_mut().enumerate() {
            worker.call("kf.job", support_job(BOB)).unwrap();
            assert_eq!(w.read(&person(at), "note").as_deref(), Some("acknowledged"));
        }
    }
    assert!(w.kf.doctor().unwrap().ok);
}

#[test]
fn every_ledger_comes_to_hold_every_line() {
    let server = Server::shared();
    let url = server.new_database();
    let w = world_at(&url);
    let mut fleet = w.fleet(&url);
    for round in 0..5 {
        for (at, worker) in fleet.iter_mut().enumerate() {
            worker.send("actor.subjects.erase", json!({"subject": format!("person {round} {at}"), "reason": "asked"}));
        }
        fleet.iter_mut().for_each(|worker| _ = worker.receive().unwrap());
    }
    w.beside(|_| w.kf.create_tenant(CreateTenant::new("acme", POLICY))).erase(ALICE);
    fleet.iter_mut().for_each(|worker| worker.send("kf.sweep", json!({})));
    for (at, worker) in fleet.iter_mut().enumerate() {
        worker.receive().unwrap();
        assert_eq!(kinds_in(&w.ledger_of(at)).len(), 23);
        assert_eq!(worker.call("kf.doctor", json!({})).unwrap()["checks"][0]["status"], "ok");
    }
}

#[test]
fn an_older_dump_that_is_put_back_forgets_the_erased_person() {
    let server = Server::shared();
    let url = server.new_database();
    let w = world_at(&url).noted();
    let mut fleet = w.fleet(&url);
    let run = |name: &str, arguments: &[&str]| {
        let status = Command::new(program(name)).args(["-d", &url]).args(arguments).current_dir(w.temp.path()).status();
        assert!(status.unwrap().success());
    };
    run("pg_dump", &["--format=custom", "--file=dump"]);
    fleet[0].erase(ALICE).unwrap();
    fleet[1].call("kf.sweep", json!({})).unwrap();
    drop(fleet);
    run("pg_restore", &["--clean", "--single-transaction", "dump"]);

    // A machine whose ledger never had the line cannot know.
    w.machine(&url, 2, 0);
    assert_eq!(w.notes(), [true; 2]);
    w.machine(&url, 1, 0);
    assert_eq!(w.notes(), [false, true]);
    w.fleet(&url);
    assert!((0..4).all(|at| kinds_in(&w.ledger_of(at)) == ["tenant", "erasure"]));
    assert!(w.events("ledger.replay") == 1 && w.chain_verifies());
}
