//! The manual's recipe for a master key in Vault, run as it stands.

use std::{
    env,
    io::Write,
    net::TcpListener,
    path::{Path, PathBuf},
    process::{Child, Stdio},
};

use keepfor_test_postgres::{Pooler, Server};

use crate::support::*;

const MANUAL: &str = include_str!("../../../docs/postgresql.md");

struct Vault(Child);

impl Drop for Vault {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn shell(site: &Site, script: &str) -> Ran {
    Ran::of(site.program("/bin/sh").args(["-ec", script]), "")
}

/// Gives `None` on a machine that has no Vault.
fn start_vault(site: &mut Site) -> Option<Vault> {
    let tools = [
        Path::new(env!("CARGO_BIN_EXE_keepfor")).with_file_name(""),
        PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../target/tools/bin"),
    ];
    let [built, installed] = tools.map(|folder| folder.display().to_string());
    site.env.push(("PATH", format!("{built}:{}:{installed}", env::var("PATH").unwrap())));
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    site.env.extend([("VAULT_ADDR", format!("http://{address}")), ("VAULT_TOKEN", "test".to_owned())]);
    site.env.push(("HOME", site.path("home").display().to_string()));

    if shell(site, "command -v vault").code != 0 {
        assert!(env::var_os("CI").is_none(), "CI must have vault");
        // Written past the test harness, which hides what a passing test prints.
        std::io::stderr().write_all(b"skipped the master key in Vault: there is no vault\n").unwrap();
        return None;
    }
    let mut server = site.program("vault");
    server.args(["server", "-dev", "-dev-no-store-token", "-dev-root-token-id=test"]);
    server.arg(format!("-dev-listen-address={address}")).stdout(Stdio::null()).stderr(Stdio::null());
    let vault = Vault(server.spawn().unwrap());
    let is_ready = || shell(site, "sleep 0.1; vault kv put -mount=secret ready value=1").code == 0;
    assert!((0..100).any(|_| is_ready()), "Vault did not start");
    Some(vault)
}

#[test]
fn a_deployment_with_no_directory_is_set_up_rotated_and_restored() {
    let section = MANUAL.split("\n## ").find(|section| section.starts_with("The master key")).unwrap();
    let blocks = section.split("```sh\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let [set_up, rotate, restore] = Vec::from_iter(blocks)[..] else { panic!("the recipe has three parts") };

    let (mut site, server) = (Site::empty(), Server::start());
    let pooler = Pooler::start(&server, 4);
    site.put("keepfor.yaml", POLICY);
    let Some(vault) = start_vault(&mut site) else { return };
    // Nothing can be made below a file.
    site.env.extend([("KEEPFOR_DIR", "keepfor.yaml/data".to_owned()), ("TMPDIR", "keepfor.yaml/tmp".to_owned())]);
    site.env.extend(["KEEPFOR_STORE", "KEEPFOR_LEDGER"].map(|name| (name, pooler.url(&server.new_database()))));
    let printed = shell(&site, &format!("{set_up}\necho \"$KEEPFOR_MASTER_KEY_COMMAND\"")).exits(0).prints("Created");
    site.env.push(("KEEPFOR_MASTER_KEY_COMMAND", printed.out.lines().last().unwrap().to_owned()));
    let names = std::fs::read_dir(site.path("")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(Vec::from_iter(names.filter(|name| name != "home")), ["keepfor.yaml"]);

    site.run("backup monday.tar.gz").exits(0);
    site.put("old.key", shell(&site, "sh -c \"$KEEPFOR_MASTER_KEY_COMMAND\"").exits(0).out);
    site.run("sweep --master-key-file old.key").exits(0);
    shell(&site, rotate).exits(0).prints("Keep the old key");
    site.run("sweep --master-key-file old.key --json").prints("wrong_master_key");
    site.run("doctor").exits(0).prints("ok master key").prints("warn ledger location");
    site.run(&format!("subject erase {MIA} --reason asked --yes")).exits(4);

    site.env.push(("NEW_STORE", server.new_database()));
    shell(&site, restore).exits(0).prints("Applied 1 ledger line");

    drop(vault);
    site.env.push(("VAULT_MAX_RETRIES", "0".to_owned()));
    site.run("sweep").exits(3).says("connection refused").says("the master key's command failed");
}
