//! libpq's parameters, each from the first place that gives it: the URL, the service file, the environment.

use std::{
    collections::BTreeMap,
    env::{self, VarError},
    fs,
    path::{Path, PathBuf},
};

use keepfor_core::Result;
use keepfor_platform::libpq_file;

use super::{bad_url, url};

const WITH_VARIABLE: &[(&str, &str)] = &[
    ("application_name", "PGAPPNAME"),
    ("channel_binding", "PGCHANNELBINDING"),
    ("connect_timeout", "PGCONNECT_TIMEOUT"),
    ("dbname", "PGDATABASE"),
    ("gssencmode", "PGGSSENCMODE"),
    ("host", "PGHOST"),
    ("hostaddr", "PGHOSTADDR"),
    ("load_balance_hosts", "PGLOADBALANCEHOSTS"),
    ("options", "PGOPTIONS"),
    ("passfile", "PGPASSFILE"),
    ("password", "PGPASSWORD"),
    ("port", "PGPORT"),
    ("require_auth", "PGREQUIREAUTH"),
    ("requirepeer", "PGREQUIREPEER"),
    ("requiressl", "PGREQUIRESSL"),
    ("service", "PGSERVICE"),
    ("ssl_max_protocol_version", "PGSSLMAXPROTOCOLVERSION"),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION"),
    ("sslcert", "PGSSLCERT"),
    ("sslcertmode", "PGSSLCERTMODE"),
    ("sslcrl", "PGSSLCRL"),
    ("sslcrldir", "PGSSLCRLDIR"),
    ("sslkey", "PGSSLKEY"),
    ("sslmode", "PGSSLMODE"),
    ("sslnegotiation", "PGSSLNEGOTIATION"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("sslsni", "PGSSLSNI"),
    ("target_session_attrs", "PGTARGETSESSIONATTRS"),
    ("user", "PGUSER"),
];

const WITHOUT_VARIABLE: &[&str] = &[
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "keepalives_retries",
    "pgbouncer",
    "pool_size",
    "ssl",
    "tcp_user_timeout",
];

/// keepfor always speaks UTF-8, never compresses, and uses neither GSSAPI nor encrypted key files.
const WITHOUT_EFFECT: &[&str] =
    &["client_encoding", "gssdelegation", "gsslib", "krbsrvname", "sslcompression", "sslpassword"];

pub fn is_known(name: &str) -> bool {
    WITH_VARIABLE.iter().any(|(known, _)| *known == name)
        || WITHOUT_VARIABLE.contains(&name)
        || WITHOUT_EFFECT.contains(&name)
}

/// Has no `Debug`, because one of them is the password.
pub struct Parameters(BTreeMap<String, String>);

impl Parameters {
    pub fn gather(url: &str) -> Result<Self> {
        let (given, mut all) = (url::parse(url)?, BTreeMap::new());
        for (name, variable) in WITH_VARIABLE {
            match env::var(variable) {
                Ok(value) => _ = all.insert((*name).to_owned(), value),
                Err(VarError::NotPresent) => {}
                Err(VarError::NotUnicode(_)) => return Err(bad_url(format_args!("{variable} is not UTF-8"))),
            }
        }
        if let Some(name) = given.get("service").or(all.get("service")).filter(|name| !name.is_empty()) {
            all.extend(service(name)?);
        }
        all.extend(given);
        Ok(Self(all))
    }

    /// An empty value asks for the default.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    pub fn list(&self, name: &str) -> Vec<&str> {
        self.get(name).map_or(Vec::new(), |list| list.split(',').collect())
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>> {
        match self.get(name) {
            None => Ok(None),
            Some("1" | "true") => Ok(Some(true)),
            Some("0" | "false") => Ok(Some(false)),
            Some(_) => Err(bad_url(format_args!("{name} must be true, false, 1 or 0"))),
        }
    }

    /// The file that a parameter names, or else libpq's own in the home directory, if that exists.
    pub fn file(&self, name: &str, default: &str) -> Option<PathBuf> {
        self.get(name).map(PathBuf::from).or_else(|| libpq_file(default).filter(|path| path.exists()))
    }
}

fn service(name: &str) -> Result<Vec<(String, String)>> {
    let own = env::var_os("PGSERVICEFILE").map(PathBuf::from).or_else(|| libpq_file(".pg_service.conf"));
    let shared = env::var_os("PGSYSCONFDIR").map(|directory| Path::new(&directory).join("pg_service.conf"));
    for path in own.into_iter().chain(shared).filter(|path| path.exists()) {
        let fault = |why: &dyn std::fmt::Display| bad_url(format_args!("the service file {}: {why}", path.display()));
        let text = fs::read_to_string(&path).map_err(|error| fault(&error))?;
        let mut lines = text.lines().map(str::trim).zip(1..);
        if !lines.any(|(line, _)| line == format!("[{name}]")) {
            continue;
        }
        let section = lines.take_while(|(line, _)| !line.starts_with('['));
        let pairs = section.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')).map(|(line, number)| {
            let pair = line.split_once('=').filter(|(name, _)| is_known(name) && *name != "service");
            let pair = pair.ok_or_else(|| fault(&format_args!("line {number} is not a known parameter=value")))?;
            Ok((pair.0.to_owned(), pair.1.to_owned()))
        });
        // As in libpq, the first of two values counts.
        return pairs.collect::<Result<Vec<_>>>().map(|pairs| pairs.into_iter().rev().collect());
    }
    Err(bad_url("no service file has the service that it or PGSERVICE names; set PGSERVICEFILE"))
}
