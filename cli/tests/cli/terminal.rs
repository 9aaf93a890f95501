use std::{fs::File, process::Stdio};

use crate::support::*;

#[test]
fn a_users_text_stays_text() {
    let site = Site::new();
    let reason = "a\u{1b}[2Jb\u{202e}c\u{9b}d\ne";
    site.run(&format!("hold place --subject x\u{202e}y --reason {reason}")).exits(0);
    site.put("p.yaml", "\"\\e[2J\": 1\n");
    for line in ["hold list", "hold list --json", "audit list", "audit list --json", "check p.yaml", "--\u{1b}[2J"] {
        site.run(line).hides("\u{1b}").hides("\u{202e}").hides("\u{9b}").hides("d\ne");
    }
    site.run("hold list").prints(r"a\u{1b}[2Jb\u{202e}c\u{9b}d\ne");
    assert_eq!(site.json("hold list", 0)[0]["reason"], reason);
}

#[test]
fn a_closed_pipe_is_no_fault_but_a_full_disk_is() {
    let site = Site::new();
    for line in ["audit list", "audit list --json", "schema", "completions zsh", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(Ran::of(site.command(line).stdout(writer), "").exits(0).err, "");
        if cfg!(target_os = "linux") {
            let full = Stdio::from(File::options().write(true).open("/dev/full").unwrap());
            Ran::of(site.command(line).stdout(full), "").exits(3).says("could not be written");
        }
    }
}

#[test]
fn a_bad_command_line_repeats_no_password_and_no_identifier() {
    let mut site = Site::empty();
    let url = "postgres://app:hunter2@/db";
    for line in ["", "sweep ", "sweep --dir ", "sweep --stor=", "sweep --only ", "erasure show ", "sweep --json="] {
        site.run(&format!("{line}{url}")).exits(2).hides("hunter2");
    }
    for line in ["subject ", "subject find one ", "subject contest "] {
        site.run(&format!("{line}{MIA}")).exits(2).hides(MIA);
    }
    site.run("subjet find x").exits(2).says("'subject'");
    assert_eq!(site.json("subject find", 2)["code"], "invalid_input");
    site.env.push(("KEEPFOR_STORE", url.to_owned()));
    site.run("sweep --help").exits(0).prints("KEEPFOR_STORE").hides("hunter2");
}

/// Every command that has no subcommand of its own, found through `--help`.
fn commands(site: &Site, prefix: &str) -> Vec<String> {
    let help = site.run(&format!("{prefix}--help")).exits(0).out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names: Vec<_> =
        listed.filter_map(|line| line.split_whitespace().next()).filter(|name| *name != "help").collect();
    if names.is_empty() {
        return vec![prefix.trim().to_owned()];
    }
    names.iter().flat_map(|name| commands(site, &format!("{prefix}{name} "))).collect()
}

#[test]
fn every_command_has_help_and_is_in_the_manual() {
    let commands = commands(&Site::empty(), "");
    assert!(commands.len() > 40);
    for command in commands {
        assert!(include_str!("../../../docs/cli.md").contains(&format!("`{command}")), "{command}");
    }
    Site::empty().run("completions bash").exits(0).prints("keep-for");
}

#[test]
fn as_a_library_it_returns_instead_of_exiting() {
    let run = |args: &[&str]| keepfor_cli::run(args.iter().map(Into::into));
    assert_eq!([run(&["python", "--version"]), run(&["python", "check"])], [0, 2]);
}
