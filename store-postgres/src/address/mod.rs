//! Where a database is, and how to connect to it. No error repeats any of a URL, since a mistyped one may have its
//! password anywhere.

mod parameters;
mod passwords;
mod url;

use std::{
    error::Error as _,
    hash::{BuildHasher, RandomState},
    net::IpAddr,
    path::PathBuf,
    time::Duration,
};

use keepfor_core::{Error, Result};
pub use parameters::Parameters;
use tokio_postgres::{
    Config,
    config::{LoadBalanceHosts, SslMode, SslNegotiation, TargetSessionAttrs},
};

use crate::tls::Tls;

const POOL_SIZE: usize = 16;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// How long the network may be silent before a connection is probed, or stay deaf before it is given up.
const NETWORK_TIMEOUT: Duration = Duration::from_secs(30);

/// The driver gives these libpq's meaning.
const FOR_DRIVER: &[&str] = &[
    "application_name",
    "channel_binding",
    "connect_timeout",
    "dbname",
    "keepalives",
    "keepalives_idle",
    "keepalives_interval",
    "keepalives_retries",
    "load_balance_hosts",
    "options",
    "password",
    "sslnegotiation",
    "tcp_user_timeout",
    "user",
];

pub struct Address {
    /// What all hosts have in common.
    config: Config,
    hosts: Vec<Host>,
    password_file: Option<PathBuf>,
    pub tls: Tls,
    pub pool_size: usize,
    /// For each host, with its handshake.
    pub connect_timeout: Duration,
    /// The URL says that a pooler is in between, so that need not be found out.
    pub names_pooler: bool,
}

pub struct Host {
    /// A name, an IP address, or the directory of a Unix socket.
    name: String,
    address: Option<IpAddr>,
    port: u16,
}

impl Host {
    fn is_socket(&self) -> bool {
        self.address.is_none() && self.name.starts_with('/')
    }
}

pub fn bad_url(fault: impl std::fmt::Display) -> Error {
    Error::invalid(format!("the PostgreSQL URL, or a PG variable that adds to it, is not valid: {fault}"))
}

impl Address {
    pub fn parse(url: &str) -> Result<Self> {
        let parameters = Parameters::gather(url)?;
        let pool_size = parameters.get("pool_size").map_or(Some(POOL_SIZE), |size| size.parse().ok());
        let pool_size = pool_size.filter(|size| (2..=1000).contains(size));
        let (config, hosts) = (driver_config(&parameters)?, hosts(&parameters)?);
        refuse_unsupported(&parameters, &hosts)?;
        Ok(Self {
            pool_size: pool_size.ok_or_else(|| bad_url("pool_size must be from 2 to 1000"))?,
            tls: Tls::new(&parameters)?,
            password_file: parameters
                .get("passfile")
                .map(PathBuf::from)
                .or_else(|| keepfor_platform::libpq_file(".pgpass")),
            connect_timeout: config.get_connect_timeout().copied().unwrap_or(CONNECT_TIMEOUT),
            names_pooler: parameters.flag("pgbouncer")? == Some(true),
            config,
            hosts,
        })
    }

    /// In the order in which to try them, each with its place in the URL.
    pub fn hosts(&self) -> Vec<(usize, &Host)> {
        let mut hosts: Vec<_> = (1..).zip(&self.hosts).collect();
        if self.config.get_load_balance_hosts() == LoadBalanceHosts::Random {
            let random = RandomState::new();
            hosts.sort_by_key(|(place, _)| random.hash_one(place));
        }
        hosts
    }

    /// Also says why it has no password, if it has none. The password file is read each time, as it may be renewed.
    pub fn config_for(&self, host: &Host) -> (Config, Option<String>) {
        let mut config = self.config.clone();
        config.host(&host.name).port(host.port).ssl_mode(self.tls.ssl_mode());
        if let Some(address) = host.address {
            config.hostaddr(address);
        }
        if host.is_socket() {
            config.ssl_mode(SslMode::Disable).ssl_negotiation(SslNegotiation::Postgres);
        }
        let lack = config.get_password().is_none().then(|| self.filed_password(host));
        let lack = lack.and_then(|found| found.map(|password| _ = config.password(password)).err());
        (config, lack)
    }

    fn filed_password(&self, host: &Host) -> Result<String, String> {
        let file = self.password_file.as_deref().ok_or("there is no home directory with a .pgpass")?;
        let (port, user) = (host.port.to_string(), self.config.get_user().unwrap_or_default());
        let under = |name| passwords::look_up(file, [name, &port, self.database(), user]);
        // libpq calls its usual socket directory localhost, and which that is depends on how it was built.
        let is_usual = matches!(&*host.name, "/tmp" | "/run/postgresql" | "/var/run/postgresql");
        under(&host.name).or_else(|lack| if is_usual { under("localhost") } else { Err(lack) })
    }

    /// A URL with only the hosts and the database.
    pub fn without_secrets(&self) -> String {
        let hosts = self.hosts.iter().map(|Host { name, port, .. }| match name.contains(':') {
            true => format!("[{name}]:{port}"),
            false => format!("{}:{port}", name.replace('/', "%2F")),
        });
        format!("postgres://{}/{}", Vec::from_iter(hosts).join(","), self.database())
    }

    fn database(&self) -> &str {
        self.config.get_dbname().or(self.config.get_user()).unwrap_or_default()
    }
}

fn driver_config(parameters: &Parameters) -> Result<Config> {
    let given = FOR_DRIVER.iter().filter_map(|name| Some((*name, parameters.get(name)?)));
    let quoted =
        |(name, value): (&str, &str)| format!("{name}='{}' ", value.replace('\\', "\\\\").replace('\'', "\\'"));
    // The cause names the parameter, and not its value.
    let invalid = |error: tokio_postgres::Error| bad_url(error.source().unwrap_or(&error));
    let mut config: Config = given.map(quoted).collect::<String>().parse().map_err(invalid)?;

    if config.get_user().is_none() {
        config.user(whoami::username().map_err(|_| bad_url("it names no user, and this process's user has no name"))?);
    }
    if config.get_application_name().is_none() {
        config.application_name(parameters.get("fallback_application_name").unwrap_or("keepfor"));
    }
    if config.get_tcp_user_timeout().is_none() {
        config.tcp_user_timeout(NETWORK_TIMEOUT);
    }
    if parameters.get("keepalives_idle").is_none_or(|seconds| seconds == "0") {
        config.keepalives_idle(NETWORK_TIMEOUT);
    }
    if let Some(count) = parameters.get("keepalives_count").filter(|count| *count != "0") {
        config.keepalives_retries(count.parse().map_err(|_| bad_url("keepalives_count must be a whole number"))?);
    }
    config.target_session_attrs(match parameters.get("target_session_attrs") {
        // A standby is passed over in any case.
        None | Some("any" | "primary" | "prefer-standby") => TargetSessionAttrs::Any,
        Some("read-write") => TargetSessionAttrs::ReadWrite,
        Some("read-only") => TargetSessionAttrs::ReadOnly,
        Some(_) => {
            return Err(bad_url(
                "target_session_attrs must be any, primary, prefer-standby, read-write or read-only; a standby may \
                 not have the latest restrictions, so keepfor never uses one",
            ));
        }
    });
    Ok(config)
}

fn hosts(parameters: &Parameters) -> Result<Vec<Host>> {
    let [names, addresses, ports] = ["host", "hostaddr", "port"].map(|name| parameters.list(name));
    let count = names.len().max(addresses.len());
    if [names.len(), addresses.len()].iter().any(|given| ![0, count].contains(given)) {
        return Err(bad_url("host and hostaddr must list as many servers as each other"));
    }
    if ports.len() > 1 && ports.len() != count {
        return Err(bad_url("give one port, or one for each host"));
    }
    let host = |place: usize| {
        let at = |list: &[&str]| list.get(place).filter(|it| !it.is_empty()).map(|it| (*it).to_owned());
        let port = if let [only] = ports[..] { Some(only.to_owned()) } else { at(&ports) };
        let port = port.map_or(Ok(5432), |port| port.parse()).map_err(|_| bad_url("a port must be a number"))?;
        let address = at(&addresses).map(|address| address.parse()).transpose();
        let address = address.map_err(|_| bad_url("hostaddr must be an IP address"))?;
        let name = at(&names).or(at(&addresses)).ok_or_else(|| bad_url("it names no host, and nor does PGHOST"))?;
        Ok(Host { name, address, port })
    };
    (0..count.max(1)).map(host).collect()
}

/// A demand for safety that keepfor cannot meet is never passed over.
fn refuse_unsupported(parameters: &Parameters, hosts: &[Host]) -> Result<()> {
    if !matches!(parameters.get("gssencmode"), None | Some("disable" | "prefer")) {
        return Err(bad_url("gssencmode must be disable or prefer; keepfor has no GSSAPI, so use sslmode=verify-full"));
    }
    if parameters.get("requirepeer").is_some() && hosts.iter().any(Host::is_socket) {
        return Err(bad_url(
            "requirepeer is not supported; keep the socket in a directory that only the server writes",
        ));
    }
    let methods = parameters.list("require_auth");
    let is_enforced = methods.contains(&"scram-sha-256") && parameters.get("channel_binding") == Some("require");
    if !methods.is_empty() && !is_enforced {
        return Err(bad_url("require_auth is supported only as scram-sha-256, together with channel_binding=require"));
    }
    Ok(())
}
