//! A master key that a command prints.

use super::*;

#[test]
fn the_store_opens_at_every_step_of_a_rotation() {
    let vault = tempfile::NamedTempFile::new().unwrap();
    let (old, new) = ("1a".repeat(32), "2b".repeat(32));
    let prints = |keys: &[&str]| fs::write(&vault, keys.join("\n") + "\n").unwrap();
    let command = format!("cat '{}'", vault.path().display());
    let reopened = |w: World| w.reopened_with(|dir, options| open(dir, options.master_key_command(&command)));
    prints(&[&old]);
    let w = World::opened(|dir, options| open(dir, options.policy(POLICY).master_key_command(&command))).noted();
    let backup = w.backup("old.tar.gz");
    assert!(!w.key().exists());
    assert!(w.kf.rotate_master_key(RotateMasterKey::new()).unwrap_err().message().contains("print a new one"));

    prints(&[&new, &old]);
    let w = reopened(w);
    assert_eq!(w.check("master key").status, CheckStatus::Ok);
    assert_eq!(w.kf.rotate_master_key(RotateMasterKey::new()).unwrap().key_file, None);
    let w = reopened(w);
    let options = RestoreOptions::new(MasterKey::command(&command)).ledgers([w.ledger()]);
    assert_eq!(restore(backup, w.path("restored"), options).unwrap().tenants, 1);

    prints(&[&old]);
    assert_eq!(w.check("master key").status, CheckStatus::Warn);
    assert_eq!(code(open(w.data(), Options::new().master_key_command(&command))), "wrong_master_key");
    prints(&[&new]);
    assert_eq!(w.check("master key").status, CheckStatus::Ok);
    assert_eq!(reopened(w).notes(), [true, true]);
}

#[test]
fn a_bad_command_makes_no_store_and_is_not_repeated() {
    let temp = tempfile::tempdir().unwrap();
    let key = "5e".repeat(32);
    let cases = [
        (format!("echo {key}; exit 3"), "master_key_unavailable", "exit status: 3"),
        (format!("echo {key}5e"), "wrong_master_key", "64 hexadecimal digits"),
        (format!("echo key: {key}"), "wrong_master_key", "nothing else"),
        ("true".to_owned(), "wrong_master_key", "64 hexadecimal digits"),
        (format!("yes {key} 2>&-"), "master_key_unavailable", "failed"),
        (" ".to_owned(), "invalid_input", "shell line"),
        ("od -An -N32 -tx1 /dev/urandom | tr -d ' \\n'".to_owned(), "invalid_input", "another key each time"),
    ];
    for (command, code, cause) in cases {
        let error = open(temp.path(), Options::new().policy(POLICY).master_key_command(command)).unwrap_err();
        assert!(
            error.code() == code && error.message().contains(cause) && !error.message().contains("5e5e"),
            "{error}"
        );
    }
    assert!(names_in(temp.path()).is_empty());
}
