//! Runs one step of the library in a build that has only `keepfor-engine`.

use std::{env, path::Path};

use keepfor_test_host::{Outcome, check, keeps_key_order, make};

fn main() -> Outcome {
    assert!(!keeps_key_order(), "something has turned on serde_json's `preserve_order`");
    let arguments = Vec::from_iter(env::args().skip(1));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["make", dir, url] => make(Path::new(dir), url),
        ["check", dir, url, empty_url] => check(Path::new(dir), url, empty_url),
        _ => Err("give `make DIR URL` or `check DIR URL EMPTY_URL`".into()),
    }
}
