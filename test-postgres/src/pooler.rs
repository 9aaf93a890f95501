//! A throwaway PgBouncer in transaction mode.

use std::{
    fs,
    net::{TcpListener, TcpStream},
    path::Path,
    process::{Child, Command, Stdio},
    time::Duration,
};

use tempfile::TempDir;

use crate::{IS_ROOT, Server};

/// Stopped on drop.
pub struct Pooler {
    process: Child,
    ports: [u16; 2],
    _directory: TempDir,
}

impl Pooler {
    /// It lends each database's sessions in turn, so a client's next transaction is likely to get another.
    pub fn start(server: &Server, sessions: usize) -> Self {
        let directory = TempDir::with_prefix("keepfor-pgbouncer-").expect("a temporary directory");
        let file = directory.path().join("pgbouncer.ini");
        let packaged = Path::new("/usr/sbin/pgbouncer");
        // Another process may take a free port before the pooler does.
        for _ in 0..5 {
            let port = TcpListener::bind("127.0.0.1:0").and_then(|free| free.local_addr()).expect("a port").port();
            let settings = format!(
                "[databases]\n* = host=127.0.0.1 port={} user=postgres\n[pgbouncer]\nlisten_addr = 127.0.0.1\n\
                 listen_port = {port}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\n\
                 default_pool_size = {sessions}\nserver_round_robin = 1\nserver_login_retry = 0\n",
                server.port()
            );
            fs::write(&file, settings).expect("the settings");
            let mut command = Command::new(if packaged.exists() { packaged } else { Path::new("pgbouncer") });
            command.args(IS_ROOT.then_some("--user=postgres")).arg(&file).stderr(Stdio::null());
            let mut process = command.spawn().expect("these tests need PgBouncer installed");
            while process.try_wait().expect("its status").is_none() {
                if TcpStream::connect(("127.0.0.1", port)).is_ok() {
                    return Self { process, ports: [server.port(), port], _directory: directory };
                }
                std::thread::sleep(Duration::from_millis(5));
            }
        }
        panic!("PgBouncer did not start");
    }

    /// For a test that stops it, and so has a server that says nothing.
    pub fn process_id(&self) -> u32 {
        self.process.id()
    }

    /// One of the server's URLs, by way of the pooler.
    pub fn url(&self, direct: &str) -> String {
        let [server, own] = self.ports.map(|port| format!("127.0.0.1:{port}/"));
        direct.replace(&server, &own)
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }
}
