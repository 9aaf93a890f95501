//! A throwaway PostgreSQL server on loopback, for tests and benchmarks. Every failure is a panic.

#![allow(clippy::expect_used, clippy::panic)]

mod pooler;

use std::{
    env::consts::EXE_SUFFIX,
    fs,
    io::Write,
    net::TcpListener,
    path::{Path, PathBuf},
    process::Command,
    sync::{
        Arc, LazyLock, Weak,
        atomic::{AtomicU32, Ordering},
    },
};

use parking_lot::Mutex;
pub use pooler::Pooler;
use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};
use tempfile::TempDir;

/// The superuser needs no password, and every other role does.
const ACCESS: &str = "host all postgres 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n";

/// The server refuses to run as root, so it then runs as `postgres`.
static IS_ROOT: LazyLock<bool> = LazyLock::new(|| cfg!(unix) && run(Command::new("id").arg("-u")) == "0");

/// Stopped and deleted on drop.
pub struct Server {
    directory: TempDir,
    port: u16,
    databases: AtomicU32,
}

impl Server {
    pub fn start() -> Self {
        Self::launch(false)
    }

    /// Also offers TLS, with a certificate for 127.0.0.1 from [`Server::root_certificate`].
    pub fn start_with_tls() -> Self {
        Self::launch(true)
    }

    /// One server for the tests that run at the same time, and that never stop it.
    pub fn shared() -> Arc<Self> {
        static RUNNING: Mutex<Weak<Server>> = Mutex::new(Weak::new());
        let mut running = RUNNING.lock();
        let server = running.upgrade().unwrap_or_else(|| Arc::new(Self::start()));
        *running = Arc::downgrade(&server);
        server
    }

    /// Makes an empty database and returns the superuser's URL for it.
    pub fn new_database(&self) -> String {
        self.new_database_with("")
    }

    /// The same, with options for `CREATE DATABASE`.
    pub fn new_database_with(&self, options: &str) -> String {
        let name = format!("test{}", self.databases.fetch_add(1, Ordering::Relaxed));
        psql(&self.url("postgres"), &format!("CREATE DATABASE {name} TEMPLATE template0 {options}"));
        self.url(&name)
    }

    pub fn url(&self, database: &str) -> String {
        format!("postgres://postgres@127.0.0.1:{}/{database}", self.port)
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub fn root_certificate(&self) -> PathBuf {
        self.directory.path().join("root.pem")
    }

    pub fn data_directory(&self) -> PathBuf {
        self.directory.path().join("data")
    }

    /// Shuts down cleanly, ending every session.
    pub fn stop(&self) {
        run(self.control("stop").arg("--mode=fast"));
    }

    /// Stops as a crash would: commits that were not synced may be lost.
    pub fn crash(&self) {
        run(self.control("stop").arg("--mode=immediate"));
    }

    /// Starts on the same port with the same data.
    pub fn start_again(&self) {
        assert!(self.try_start(), "PostgreSQL did not start:\n{}", self.log());
    }

    /// Restarts, and keeps a copy of the data as it was between, as a standby that then stops following would.
    pub fn make_standby(&self) {
        self.stop();
        run(Command::new("cp").arg("-a").arg(self.data_directory()).arg(self.directory.path().join("standby")));
        self.start_again();
    }

    /// Crashes, and starts on the same port with the standby's data.
    pub fn fail_over(&self) {
        self.crash();
        fs::remove_dir_all(self.data_directory()).expect("the old data");
        fs::rename(self.directory.path().join("standby"), self.data_directory()).expect("a standby");
        self.start_again();
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.directory.path().join("log")).unwrap_or_default()
    }

    fn launch(tls: bool) -> Self {
        let directory = TempDir::with_prefix("keepfor-postgres-").expect("a temporary directory");
        let mut server = Self { directory, port: 0, databases: AtomicU32::new(0) };
        let home = server.directory.path().to_owned();
        let mut settings = "listen_addresses = '127.0.0.1'\nunix_socket_directories = ''\n".to_owned();
        if tls {
            write_certificates(&home).expect("certificates");
            settings += "ssl = on\nssl_cert_file = '../server.pem'\nssl_key_file = '../server.key'\n";
        }
        if *IS_ROOT {
            run(Command::new("chown").args(["-R", "postgres"]).arg(&home));
        }
        run(server.as_owner("initdb").args(["--no-sync", "--username=postgres", "--encoding=UTF8", "--locale=C"]));
        fs::write(server.data_directory().join("pg_hba.conf"), ACCESS).expect("the access rules");
        fs::write(server.data_directory().join("postgresql.auto.conf"), settings).expect("the settings");

        // Another process may take a free port before the server does.
        for _ in 0..5 {
            server.port = TcpListener::bind("127.0.0.1:0").and_then(|free| free.local_addr()).expect("a port").port();
            if server.try_start() {
                return server;
            }
        }
        panic!("PostgreSQL did not start:\n{}", server.log());
    }

    fn try_start(&self) -> bool {
        let started = self.control("start").args(["--log=log", "-o", &format!("-p {}", self.port)]).output();
        started.expect("pg_ctl").status.success()
    }

    fn control(&self, action: &str) -> Command {
        let mut command = self.as_owner("pg_ctl");
        command.args([action, "--wait"]);
        command
    }

    fn as_owner(&self, name: &str) -> Command {
        let mut command = Command::new(if *IS_ROOT { "runuser".into() } else { program(name) });
        if *IS_ROOT {
            command.args(["-u", "postgres", "--"]).arg(program(name));
        }
        command.current_dir(self.directory.path()).arg("-D").arg(self.data_directory());
        command
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // It may be stopped already.
        self.control("stop").arg("--mode=immediate").output().ok();
    }
}

/// Runs SQL and returns what it printed: one line a row, with `|` between columns.
pub fn psql(url: &str, sql: &str) -> String {
    run(Command::new(program("psql")).args(["-XAtq", "-v", "ON_ERROR_STOP=1", "-d", url, "-c", sql]))
}

/// The path of one of PostgreSQL's programs, such as `pg_dump`.
pub fn program(name: &str) -> PathBuf {
    static DIRECTORY: LazyLock<PathBuf> = LazyLock::new(|| {
        let configured = Command::new("pg_config").arg("--bindir").output().ok();
        let configured = configured.map(|output| PathBuf::from(String::from_utf8_lossy(&output.stdout).trim()));
        let packaged = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let mut candidates = configured.into_iter().chain(packaged.map(|version| version.path().join("bin")));
        candidates
            .find(|directory| directory.join(format!("initdb{EXE_SUFFIX}")).exists())
            .expect("these tests need PostgreSQL installed")
    });
    DIRECTORY.join(name)
}

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

fn write_certificates(home: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let mut authority = CertificateParams::default();
    authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    authority.distinguished_name.push(DnType::CommonName, "test authority");
    let authority = CertifiedIssuer::self_signed(authority, KeyPair::generate()?)?;
    let key = KeyPair::generate()?;
    let certificate = CertificateParams::new(["127.0.0.1".to_owned()])?.signed_by(&key, &authority)?;
    fs::write(home.join("root.pem"), authority.pem())?;
    fs::write(home.join("server.pem"), certificate.pem())?;
    let mut key_file = keepfor_platform::open_or_create_private(&home.join("server.key"))?;
    Ok(key_file.write_all(key.serialize_pem().as_bytes())?)
}
