//! The order and the content of listings, whichever index answers them.

use keepfor::*;

use crate::support::*;

fn all(job: &Job, list: List) -> Vec<String> {
    texts(job.memory().list(list.limit(10_000_u32)))
}

#[test]
fn every_way_of_listing_agrees_with_the_order_of_writing() {
    for budget in [30, 8000] {
        let world = World::opened(|dir, options| open(dir, options.policy(POLICY).row_budget(budget)));
        let jobs = [world.support(ALICE), world.support(BOB), world.job("helper", "support", &[])];
        let spaces: [&[&str]; 6] = [&[], &["a"], &["a", "b"], &["c"], &[".state", "x"], &[".state", "x", "y"]];
        let mut written = Vec::new();
        for n in 0..400_usize {
            // The last hundred are all state, which a listing must get past.
            let (by, space, key) = (n % 3, spaces[if n < 300 { n * n / 7 % 6 } else { 4 }], (n % 97).to_string());
            jobs[by].memory().write(Write::from(n.to_string()).key(&key).namespace(space.iter().copied())).unwrap();
            written.retain(|(other, its_space, its_key, _)| (*other, *its_space, its_key) != (by, space, &key));
            written.insert(0, (by, space, key, n.to_string()));
        }
        for prefix in [&[][..], &["a"], &["a", "b"], &["none"], &[".state"], &[".state", "x", "y"]] {
            for anyone in [false, true] {
                let is_under = |space: &[&str]| {
                    space.starts_with(prefix) && (space.first() != Some(&".state") || !prefix.is_empty())
                };
                let expected = written.iter().filter(|(by, space, ..)| (anyone || *by != 1) && is_under(space));
                let expected: Vec<&String> = expected.map(|(.., text)| text).collect();
                let list = List::new().namespace(prefix.iter().copied()).anyone(anyone);
                assert_eq!(all(&jobs[0], list.clone()).iter().collect::<Vec<_>>(), expected, "{prefix:?} {anyone}");
                for limit in [3, 20, 60] {
                    let page = texts(jobs[0].memory().list(list.clone().limit(limit as u32).offset(5_u32)));
                    assert!(
                        page.iter().eq(expected.iter().copied().skip(5).take(limit)),
                        "{prefix:?} {anyone} {limit}"
                    );
                }
            }
        }
        assert_eq!(jobs[0].memory().namespaces(Namespaces::new()).unwrap(), [vec!["a"], vec!["a", "b"], vec!["c"]]);
    }
}

#[test]
fn a_record_that_a_listing_found_ended_is_listed_again_under_an_earlier_clock_or_once_renewed() {
    let world = World::new();
    let job = world.about_nobody("helper");
    let [first, _] = ["first", "second"].map(|text| job.memory().write(Write::from(text).ends(period("1d"))).unwrap());
    world.clock.advance(2 * DAY);
    assert!(all(&job, List::new()).is_empty());
    world.clock.advance(-2 * DAY);
    assert_eq!(all(&job, List::new()), ["second", "first"]);
    world.clock.advance(2 * DAY);
    assert!(all(&job, List::new()).is_empty());
    job.memory().renew(Renew::new(first.id)).unwrap();
    assert_eq!(all(&job, List::new()), ["first"]);
}

#[test]
fn a_short_listing_that_found_nothing_twice_finds_the_record_under_an_earlier_clock() {
    let world = World::new();
    let job = world.about_nobody("helper");
    job.memory().write(Write::from("brief").ends(period("1d"))).unwrap();
    world.clock.advance(2 * DAY);
    for _ in 0..2 {
        assert!(texts(job.memory().list(List::new())).is_empty());
    }
    world.clock.advance(-2 * DAY);
    assert_eq!(texts(job.memory().list(List::new())), ["brief"]);
}

#[test]
fn a_shorter_end_takes_the_older_versions_too_and_a_dry_run_counts_each_once() {
    let world = World::new();
    let job = world.support(ALICE);
    job.memory().write_many(WriteMany::new().writes(vec![Write::from("old").key("k"); 5])).unwrap();
    job.memory().write(Write::from("new").key("k").ends(period("1d"))).unwrap();
    world.clock.advance(DAY);
    assert_eq!(world.kf.sweep(Sweep::new().dry_run(true)).unwrap().versions_deleted, 6);
    assert_eq!((world.sweep().versions_deleted, world.count(ALICE, "versions")), (6, 0));
}
