//! Servers for the bindings' tests. It prints the URLs of two empty databases behind a PgBouncer, and that one's process
//! id, and runs until its input ends.

use keepfor_test_postgres::{Pooler, Server};

fn main() -> std::io::Result<()> {
    let server = Server::start();
    let pooler = Pooler::start(&server, 4);
    let [store, ledger] = [(); 2].map(|()| pooler.url(&server.new_database()));
    println!("{store} {ledger} {}", pooler.process_id());
    std::io::copy(&mut std::io::stdin(), &mut std::io::sink()).map(drop)
}
