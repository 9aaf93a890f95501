use keepfor::Options;
use keepfor_test_postgres::Server;

use crate::support::*;

#[test]
fn a_person_is_erased_on_postgresql_and_the_password_is_never_shown() {
    let server = Server::start();
    let url = server.new_database().replace("postgres@", "postgres:hunter2@");
    let mut site = Site::empty();
    site.env.push(("KEEPFOR_STORE", url.clone()));
    site.run("sweep").exits(2).says("--no-ledger");
    site.env.push(("KEEPFOR_LEDGER", "ledger.jsonl".to_owned()));
    site.run("sweep").exits(2).says("keepfor init").hides("hunter2");
    let site = site.init(POLICY);
    assert!(!site.path("data/keepfor.db").exists());

    let kf = keepfor::open(site.path("data"), Options::new().store(url).ledger(site.path("ledger.jsonl"))).unwrap();
    remember(&kf, "desk", "care", MIA);
    kf.close();
    site.run(&format!("subject erase {MIA} --reason asked --yes --no-ledger")).exits(3);
    let erasure = site.json(&format!("subject erase {MIA} --reason asked --yes"), 0);
    site.save(&format!("erasure show {} --proof --json", text(&erasure["id"])), "receipt.json");
    site.save("public-key", "key");
    site.run("verify receipt.json --public-key key").exits(0).prints("is leaf");
    site.run("audit evidence all.zip").exits(0);
    site.run("verify all.zip --public-key key --checkpoint receipt.json").exits(0);
    site.run(&format!("subject find {MIA}")).exits(4);
    site.run("audit verify").exits(0);

    server.stop();
    site.run(&format!("subject find {MIA} --json")).exits(3).prints("unavailable").hides("hunter2");
}

#[test]
fn libpqs_variables_and_the_timeout_are_obeyed() {
    let silent = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let mut site = Site::empty();
    site.env.push(("KEEPFOR_STORE", "postgres://app@127.0.0.1/agents".to_owned()));
    site.env.push(("PGPORT", silent.local_addr().unwrap().port().to_string()));
    site.run("sweep --no-ledger --timeout 0.2").exits(3).says("within 200ms");
    site.run("sweep --no-ledger --timeout 0").exits(2).says("above zero");
    site.run("sweep --no-ledger --master-key-file a --master-key-command b").exits(2).says("not both");
    site.env.push(("PGGSSENCMODE", "require".to_owned()));
    site.run("sweep --no-ledger").exits(2).says("gssencmode");
}
