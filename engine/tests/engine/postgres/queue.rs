//! Short calls that run side by side, from handles that each guess at what the others have written.

use std::{collections::BTreeSet, sync::Barrier, thread};

use keepfor_test_postgres::{Pooler, Server, psql};

use super::*;

/// Handles of their own, as so many processes would have.
fn clients<const N: usize>(w: &World, url: &str) -> [World; N] {
    [(); N].map(|()| w.beside(|options| open(w.data(), options.store(url).ledger(w.ledger()))))
}

fn at_once<T: Send>(clients: &[World], call: impl Fn(&World) -> T + Sync) -> Vec<T> {
    let start = Barrier::new(clients.len());
    let run = |client| {
        start.wait();
        call(client)
    };
    thread::scope(|scope| {
        let running = Vec::from_iter(clients.iter().map(|client| scope.spawn(|| run(client))));
        running.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn one_person_is_one_subject_and_no_version_number_is_used_twice() {
    let server = Server::shared();
    let url = server.new_database();
    let w = world_at(&url);
    let clients = clients::<6>(&w, &url);
    let subjects = || psql(&url, "SELECT count(*) FROM keepfor.subjects").parse::<usize>().unwrap();
    w.write(ALICE, "so that the agent is a subject already");
    let before = subjects();
    for round in 0..10 {
        let person = format!("person {round}");
        let written = at_once(&clients, |client| [(); 2].map(|()| client.write(&person, Write::from("x").key("note"))));
        let versions = BTreeSet::from_iter(written.iter().flatten().map(|it| (it.id, it.version)));
        assert_eq!(versions, (1..=12).map(|number| (written[0][0].id, number)).collect());

        let claim = Write::from("mine").key("note").expect_version(12_u32);
        let claims = at_once(&clients, |client| client.support(&person).memory().write(claim.clone()).is_ok());
        assert_eq!(claims.iter().filter(|has_won| **has_won).count(), 1);
    }
    assert_eq!(subjects() - before, 10);
    assert!(w.chain_verifies() && w.events("memory.write") == 131);
    verify_evidence(w.evidence().0, &w.kf.public_key().unwrap(), None).unwrap();
}

#[test]
fn calls_that_commit_in_one_group_are_confirmed_one_by_one() {
    let server = Server::shared();
    let url = server.new_database();
    let (w, pooler) = (world_at(&url), Pooler::start(&server, 8));
    for (name, url) in [("direct", url.clone()), ("pooled", pooler.url(&url))] {
        // One writer's connection, so that the threads have to share transactions.
        let [small] = clients(&w, &format!("{url}?pool_size=4"));
        let threads = [(); 8].map(|()| small.beside(|_| Ok(small.kf.clone())));
        let written = at_once(&threads, |client| {
            let own = format!("{name} {:?}", thread::current().id());
            [(); 5].map(|()| [&own, name].map(|person| client.write(person, Write::from("x").key("note")).version))
        });
        assert!(written.iter().all(|rounds| rounds.map(|[own, _]| own) == [1, 2, 3, 4, 5]));
        let shared = BTreeSet::from_iter(written.iter().flatten().map(|[_, shared]| *shared));
        assert_eq!(shared, (1..=40).collect());
    }
    let in_groups = "SELECT count(*) > count(DISTINCT xmin::text) FROM keepfor.audit WHERE event = 'job.finish'";
    assert!(psql(&url, in_groups) == "t" && w.chain_verifies() && w.events("memory.write") == 160);
}

#[test]
fn what_another_process_has_changed_is_never_answered_from_a_guess() {
    let server = Server::shared();
    let url = server.new_database();
    let w = world_at(&url);
    let [other] = clients(&w, &url);
    let job = other.support(ALICE);
    let seen = || (text_of(&job, "note"), texts(job.memory().context(Context::new())));
    let only = |text: &str| (Some(text.to_owned()), vec![text.to_owned()]);
    assert_eq!(seen(), (None, vec![]));
    let id = w.write(ALICE, Write::from("first").key("note")).id;
    assert_eq!(seen(), only("first"));
    w.kf.person(ALICE).correct(CorrectMine::new(id, "second")).unwrap();
    assert_eq!(seen(), only("second"));
    w.support(ALICE).memory().forget(Forget::new(id)).unwrap();
    assert_eq!(seen(), (None, vec![]));

    w.write(ALICE, Write::from("third").key("note"));
    assert_eq!(seen(), only("third"));
    w.restrict(ALICE);
    assert_eq!(code(job.memory().read("note")), "job_cancelled");
    let start = || other.kf.job(StartJob::new("helper").purpose("support").subject(ALICE));
    assert_eq!(code(start()), "subject_restricted");
    w.dana.subjects().lift(LiftRestriction::new(ALICE, "settled")).unwrap();
    assert_eq!(text_of(&start().unwrap(), "note").as_deref(), Some("third"), "a refusal is no guess either");
    w.erase(ALICE);
    assert_eq!(other.read(ALICE, "note"), None);
}

#[test]
fn an_acknowledged_write_survives_a_crash_of_a_server_that_syncs_late() {
    let server = Server::start();
    let url = server.new_database();
    for setting in ["synchronous_commit = off", "wal_writer_delay = '10s'"] {
        psql(&url, &format!("ALTER SYSTEM SET {setting}"));
    }
    psql(&url, "SELECT pg_reload_conf()");
    let pooler = Pooler::start(&server, 4);
    let w = world_at(&url);
    let [pooled] = clients(&w, &pooler.url(&url));
    for (client, text) in [(&pooled, "through a pooler"), (&w, "directly")] {
        client.support(ALICE).memory().write(Write::from(text).key("note")).unwrap();
        server.crash();
        server.start_again();
        assert_eq!(w.read(ALICE, "note").as_deref(), Some(text));
    }
}

#[test]
fn every_read_that_was_answered_is_audited_and_none_follows_an_erasure() {
    let server = Server::shared();
    let url = server.new_database();
    let w = world_at(&url);
    let clients = clients::<4>(&w, &url);
    let mut answered = 0;
    for round in 0..10 {
        let person = format!("person {round}");
        w.write(&person, Write::from("hers").key("note"));
        let jobs = clients.each_ref().map(|client| client.support(&person));
        thread::scope(|scope| {
            let read_until_refused = |job: &Job| (0..).take_while(|_| job.memory().read("note").is_ok()).count();
            let readers = jobs.each_ref().map(|job| scope.spawn(move || read_until_refused(job)));
            w.erase(person.as_str());
            answered += readers.into_iter().map(|reader| reader.join().unwrap()).sum::<usize>();
        });
    }
    let entries = w.entries(AuditEntries::new());
    assert_eq!(entries.iter().filter(|entry| entry.event == "memory.read").count(), answered);
    let mut is_erased = false;
    for entry in &entries {
        is_erased = entry.event == "subject.erase" || (is_erased && entry.event != "memory.write");
        assert!(!is_erased || entry.event != "memory.read");
    }
    assert!(answered > 0 && w.chain_verifies());
}
