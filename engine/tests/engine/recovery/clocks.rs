//! System clocks that are wrong, in either direction.

use keepfor::*;
use serde_json::json;

use super::*;

const YEAR: i64 = 365 * DAY;

fn on_a_system_clock() -> World {
    World::opened(|dir, options| open(dir, options.policy(POLICY).doubt_clock()))
}

impl World {
    fn while_off_by<T>(&self, error: i64, work: impl FnOnce() -> T) -> T {
        self.clock.advance(error);
        let answer = work();
        self.clock.advance(-error);
        answer
    }

    /// With sweeps on the way, so that no step is taken for a jump.
    fn live_for(&self, days: i64) {
        (0..days / 300).for_each(|_| assert_eq!(self.sweep_after(300 * DAY).skipped, None));
        assert_eq!(self.sweep_after(days % 300 * DAY).skipped, None);
    }

    fn invoice(&self) {
        write_and_finish(self.job("bookkeeper", "billing", &[ALICE]), "invoice");
    }
}

#[test]
fn a_keep_for_period_lasts_its_true_length_whatever_the_clock_said() {
    for error in [-25 * YEAR, -100 * DAY, 25 * YEAR] {
        let w = on_a_system_clock();
        w.while_off_by(error, || w.invoice());
        assert_eq!(w.erase(ALICE).status, ErasureStatus::Deferred);
        w.live_for(i64::from(period("7y").days()) - 5);
        assert_eq!(w.count(ALICE, "versions"), 1, "{error}");
        w.live_for(10);
        assert_eq!(w.count(ALICE, "versions"), 0, "{error}");
    }
}

#[test]
fn an_end_that_was_set_by_a_clock_far_ahead_comes_at_its_true_time() {
    type Writer = fn(&World);
    let writers: [Writer; 3] = [
        |w| _ = w.write(ALICE, Write::from("hers").key("note")),
        |w| {
            let id = w.write(ALICE, Write::from("hers").key("note").ends(period("1d"))).id;
            w.support(ALICE).memory().renew(Renew::new(id).ends(period("90d"))).unwrap();
        },
        |w| {
            let line = json!({"text": "hers", "key": "note", "subject": ALICE});
            fs::write(w.path("items.jsonl"), line.to_string()).unwrap();
            let import =
                json!({"path": w.path("items.jsonl"), "agent": "helper", "purpose": "support", "reason": "move"});
            wire::call(w.dana.handle(), "actor.memory.import_file", &import.to_string()).unwrap();
        },
    ];
    for write in writers {
        let w = on_a_system_clock();
        w.while_off_by(25 * YEAR, || write(&w));
        w.live_for(89);
        assert!(w.notes()[0]);
        w.clock.advance(2 * DAY);
        assert!(!w.notes()[0]);
        w.sweep();
        assert_eq!((w.count(ALICE, "versions"), w.events("retention.clock.redate")), (0, 1));
        assert!(w.kf.doctor().unwrap().ok);
    }
}

#[test]
fn such_an_end_has_come_even_if_the_store_was_idle_for_over_a_year_since() {
    let w = on_a_system_clock();
    w.while_off_by(25 * YEAR, || w.write(ALICE, Write::from("hers").key("note")));
    w.clock.advance(400 * DAY);
    assert!(!w.notes()[0]);
}

#[test]
fn a_clock_that_comes_back_in_two_steps_prolongs_nothing() {
    let w = World::opened(|dir, options| open(dir, options.policy(POLICY).doubt_clock().row_budget(12)));
    w.while_off_by(3 * YEAR, || (0..20).for_each(|_| _ = w.write(BOB, Write::from("his").key("note"))));
    w.while_off_by(25 * YEAR, || w.invoice());
    w.while_off_by(3 * YEAR, || w.about_nobody("helper"));
    assert_eq!(w.erase(ALICE).status, ErasureStatus::Deferred);
    w.live_for(91);
    assert_eq!(w.read(BOB, "note"), None);
    w.live_for(i64::from(period("7y").days()) - 90);
    assert_eq!(w.count(ALICE, "versions"), 0);
}

#[test]
fn a_clock_far_ahead_deletes_and_ends_nothing_for_good() {
    let w = on_a_system_clock().noted();
    let running = w.support(BOB);
    w.invoice();
    w.while_off_by(25 * YEAR, || {
        assert_eq!((w.sweep().skipped, w.check("clock").status), (Some(SweepSkipped::ClockJump), CheckStatus::Warn));
        assert!(w.support(BOB).memory().list(List::new()).unwrap().is_empty());
        w.write(BOB, "another");
        assert_eq!(w.erase(ALICE).status, ErasureStatus::Deferred);
    });
    w.sweep();
    assert_eq!(texts(running.memory().list(List::new())), ["another", "his"]);
    assert_eq!((w.count(ALICE, "versions"), w.check("clock").status), (1, CheckStatus::Ok));
}

#[test]
fn a_key_that_was_written_again_under_a_wrong_clock_has_one_record() {
    let w = on_a_system_clock().noted();
    w.while_off_by(25 * YEAR, || w.write(BOB, Write::from("newer").key("note")));
    assert_eq!(texts(w.support(BOB).memory().list(List::new())), ["newer"]);
    w.write(BOB, Write::from("newest").key("note"));
    assert_eq!(w.read(BOB, "note").unwrap(), "newest");
}

#[test]
fn one_machine_with_a_wrong_clock_works_beside_one_with_the_right_time() {
    for error in [-25 * YEAR, 25 * YEAR] {
        let (w, wrong) = (on_a_system_clock(), Clock::default());
        wrong.advance(error);
        let other = w.beside(|_| open(w.data(), wrong.options().doubt_clock()));
        for round in 0..3 {
            other.write(ALICE, format!("round {round}"));
            assert_eq!(other.sweep().versions_deleted, 0);
            w.live_for(10);
        }
        w.live_for(65);
        assert_eq!(texts(w.support(ALICE).memory().list(List::new())), ["round 2", "round 1"]);
    }
}

#[test]
fn an_entry_from_the_future_stops_no_pruning() {
    for is_confirmed in [false, true] {
        let w = on_a_system_clock();
        w.apply(json!({"retention": {"audit": "30d"}}));
        let confirm =
            || _ = is_confirmed.then(|| w.dana.retention().confirm_clock(ConfirmClock::new("checked")).unwrap());
        w.while_off_by(25 * YEAR, || (w.about_nobody("helper").finish(FinishJob::new()).unwrap(), confirm()));
        confirm();
        w.write(BOB, "his");
        w.live_for(29);
        assert_eq!(w.events("memory.write"), 1);
        w.about_nobody("scorer");
        w.live_for(31);
        assert_eq!(w.events("memory.write"), 0, "{is_confirmed}");
        assert!(w.chain_verifies());
    }
}

#[test]
fn a_trusted_time_in_the_future_is_reported_until_the_clock_is_confirmed() {
    let w = on_a_system_clock();
    w.while_off_by(200 * DAY, || w.write(ALICE, "hers"));
    let time = || w.about_nobody("helper").now().unwrap();
    assert_eq!((time(), w.check("clock").status), (w.clock.now() + period("200d"), CheckStatus::Warn));
    w.dana.retention().confirm_clock(ConfirmClock::new("it was ahead")).unwrap();
    w.sweep();
    assert_eq!((time(), w.check("clock").status), (w.clock.now(), CheckStatus::Ok));
}

#[test]
fn dates_stand_once_a_jump_is_confirmed() {
    let w = on_a_system_clock();
    w.clock.advance(2 * YEAR);
    w.write(ALICE, Write::from("hers").key("note"));
    w.dana.retention().confirm_clock(ConfirmClock::new("it was shelved")).unwrap();
    w.live_for(89);
    assert_eq!((w.notes()[0], w.events("retention.clock.redate")), (true, 0));
}
